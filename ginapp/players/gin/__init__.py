"""Gin's computer players, and the network behind them."""

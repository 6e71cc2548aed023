"""Gin Rummy in the window."""

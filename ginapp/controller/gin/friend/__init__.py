"""Gin against a friend on another computer."""

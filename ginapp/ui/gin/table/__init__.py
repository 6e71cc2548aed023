"""Gin's table."""

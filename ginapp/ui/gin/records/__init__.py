"""Gin's pages among the records."""

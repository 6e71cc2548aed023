"""Gin Rummy in the history, in `.gin` records and in figures."""

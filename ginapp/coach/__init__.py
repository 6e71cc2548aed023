"""Advice on a seat's view, for each game."""

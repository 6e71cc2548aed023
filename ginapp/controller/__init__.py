"""Runs a game: its match, its seats and its saving. It knows no window."""

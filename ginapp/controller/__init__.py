"""Runs a match: seats, turn order and autosave. It emits events and knows no window."""

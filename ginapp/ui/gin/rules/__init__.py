"""Choosing the opponent and the rules, and editing house rules."""

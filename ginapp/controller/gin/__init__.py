"""Gin's match, the arena, and the coach's work on a history."""

"""Gin Rummy in words."""

from ginapp.wording import later

TITLE = later("Gin Rummy")

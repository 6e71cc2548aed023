"""Continental Rummy in words."""

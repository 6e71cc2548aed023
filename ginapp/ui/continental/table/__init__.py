"""Continental's table."""

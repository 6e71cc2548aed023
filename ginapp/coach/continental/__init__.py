"""Continental's hints."""

"""Continental's match."""

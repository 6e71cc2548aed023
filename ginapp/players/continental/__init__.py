"""Continental's computer players: a seat's view in, a move out."""

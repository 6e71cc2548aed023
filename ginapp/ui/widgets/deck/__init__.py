"""The vector deck: paints any card's face, or the back, at any size."""

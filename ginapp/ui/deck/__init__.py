"""The vector deck: paints any card's face, or the back, at any size."""

from ginapp.ui.deck.badge import paint_badge
from ginapp.ui.deck.geometry import CARD_SIZE, CORNER_RADIUS
from ginapp.ui.deck.painting import paint_back, paint_face
from ginapp.ui.deck.style import CLASSIC, DeckStyle
from ginapp.ui.deck.suits import suit_path

__all__ = [
    "CARD_SIZE",
    "CLASSIC",
    "CORNER_RADIUS",
    "DeckStyle",
    "paint_back",
    "paint_badge",
    "paint_face",
    "suit_path",
]

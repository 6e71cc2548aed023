"""The vector deck: paints any card's face, or the back, at any size."""

from ginapp.ui.widgets.deck.badge import paint_badge
from ginapp.ui.widgets.deck.geometry import CARD_SIZE, CORNER_RADIUS
from ginapp.ui.widgets.deck.painting import paint_back, paint_face
from ginapp.ui.widgets.deck.style import CLASSIC, DeckStyle
from ginapp.ui.widgets.deck.suits import suit_path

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

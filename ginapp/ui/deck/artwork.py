"""The illustrations, loaded on first use. Each is drawn to cover the whole card."""

from functools import cache
from importlib.resources import files

from PySide6.QtSvg import QSvgRenderer

from ginapp.engine.cards import Card, Rank, Suit


def face_artwork(card: Card) -> QSvgRenderer | None:
    """The courts, the joker and the ace of spades have an illustration; other cards only pips."""
    if card.rank is Rank.JOKER:
        return _load("joker")
    if card.rank >= Rank.JACK or (card.rank is Rank.ACE and card.suit is Suit.SPADES):
        return _load(f"{card.rank.name}_of_{card.suit.name}".lower())
    return None


def back_artwork() -> QSvgRenderer:
    return _load("back")


@cache
def _load(name: str) -> QSvgRenderer:
    return QSvgRenderer((files("ginapp.resources") / "cards" / f"{name}.svg").read_bytes())

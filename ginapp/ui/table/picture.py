"""A still of the table: where every card lies, and what is written on the felt."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap

from ginapp.engine.cards import Card
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import Face, blank

Facts = tuple[Hashable, ...]
_SMALL = 20_000  # pixels


class Zone(IntEnum):  # which hashes faster than an `Enum`
    STOCK = auto()
    RIBBON = auto()  # the pack spread for the cut
    DISCARDS = auto()
    KNOCK = auto()
    ASIDE = auto()  # face up, and out of play
    THEIRS = auto()
    MINE = auto()


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0


class Place(NamedTuple):
    zone: Zone
    face: Face
    pose: Pose
    covered: bool = False  # by the cards above, so it need not be painted
    lit: bool = False
    tag: str = ""
    dragged: bool = False
    flat: bool = False  # casts no shadow: in a pile, the shadows would add up to black
    seat: int = 0  # tells one opponent's cards from another's
    stands_for: Card | None = None
    behind: bool = False  # another row of the hand covers its lower half
    tag_lift: float = 0
    guess: Card | None = None  # painted faintly over a back; the card itself stays unknown
    likely: bool = False  # the guess is the coach's, and bears a question mark

    @property
    def heap(self) -> tuple[Zone, int]:
        return self.zone, self.seat


class Decal(NamedTuple):
    """Something painted on the felt that is not a card, such as a label or a name plate.

    `facts` are the further arguments of `paint(painter, rect, ...)`, which is called again only
    when they or the size change.
    """

    rect: QRectF
    paint: Callable[..., None]
    facts: Facts = ()


def _painted(
    width: float, height: float, ratio: float, paint: Callable[..., None], facts: Facts, _: object
) -> QPixmap:
    pixmap = blank(width, height, ratio)
    with theme.painting(pixmap) as painter:
        paint(painter, QRectF(0, 0, width, height), *facts)
    return pixmap


_remembered = lru_cache(maxsize=48)(_painted)


def decal_pixmap(decal: Decal, ratio: float) -> QPixmap:
    """Paint a decal. Small ones, such as tags and plates, come back often and are remembered."""
    width, height = decal.rect.width(), decal.rect.height()
    paint = _remembered if width * height * ratio**2 < _SMALL else _painted
    return paint(width, height, ratio, decal.paint, decal.facts, theme.edition())


@dataclass
class Picture:
    places: list[Place] = field(default_factory=list)  # the lowest first
    decals: list[Decal] = field(default_factory=list)
    meld_boxes: list[QRectF] = field(default_factory=list)  # the knocker's, to lay off on

    def hand(self) -> dict[Card, Pose]:
        """Return the player's cards from left to right, a row at a time."""
        return {
            p.face: p.pose for p in self.places if p.zone is Zone.MINE and isinstance(p.face, Card)
        }

"""A face for every player: a portrait, a person's initial, or a spade for want of a name."""

from collections.abc import Mapping
from functools import lru_cache
from zlib import crc32

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPixmap, QTransform

from ginapp.engine.cards import Suit
from ginapp.engine.record import Sitter
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.deck.suits import suit_path
from ginapp.ui.widgets.pictures import blank, portrait
from ginapp.ui.widgets.theme import painting
from ginapp.wording import later, tr
from ginapp.wording.opponents import sitter_name

_COLOURS = ("#2F7F78", "#9E4A3A", "#4A64A0", "#86508C", "#8F6A22", "#56792F", "#A03F62", "#3A7194")

# Those that a person may choose, with what a screen reader says of each.
PORTRAITS = {
    "ada": later("A woman with red hair"),
    "ben": later("A man with a black beard"),
    "mei": later("A woman with her hair up"),
    "sam": later("A man with a bow tie"),
    "nia": later("A woman in a head wrap"),
    "raj": later("A man with a moustache"),
    "joan": later("A woman with silver curls"),
    "gus": later("A sea captain"),
    "cat": later("A cat"),
    "hound": later("A hound"),
    "fox": later("A fox"),
    "panda": later("A panda"),
}
_chosen: Mapping[str, str] = {}
_own_name = ""


def know_portraits(by_name: Mapping[str, str], own_name: str) -> None:
    """Register each player's portrait by name. `own_name` is the player shown as "You"."""
    global _chosen, _own_name
    _own_name = own_name
    _chosen = {name: face for name, face in by_name.items() if face in PORTRAITS}


def face(sitter: Sitter, size: int, ratio: float) -> QPixmap:
    return face_of(sitter.level, sitter_name(sitter), size, ratio)


def face_of(level: str | None, name: str, size: int, ratio: float) -> QPixmap:
    if name == tr("You"):
        name = _own_name or name
    drawn = level or _chosen.get(name)
    return portrait(drawn, size, ratio) if drawn else initial(name, size, ratio, name == _own_name)


@lru_cache(maxsize=48)
def initial(name: str, size: int, ratio: float, own: bool = False) -> QPixmap:
    """Paint a name's first letter on a disc. The player's `own` has a colour that no other has."""
    you, (mine, *others) = name == tr("You"), _COLOURS
    colour = QColor(mine if you or own else others[crc32(name.encode()) % len(others)])
    pixmap, disc, rim = blank(size, size, ratio), QRectF(0, 0, size, size), size * 0.08
    with painting(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawEllipse(disc)
        painter.setBrush(colour.lighter(116))
        painter.drawEllipse(disc.adjusted(rim, rim, -rim, -rim))
        if you:
            place = QTransform().translate(size * 0.27, size * 0.25).scale(size * 0.46, size * 0.46)
            painter.fillPath(place.map(suit_path(Suit.SPADES)), QColor(theme.IVORY))
        else:
            letter = next(filter(str.isalnum, name), name[:1]).upper()
            height = round(50 * size / theme.px(100))
            theme.write(painter, disc, letter, height, theme.IVORY, bold=True)
    return pixmap

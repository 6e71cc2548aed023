"""How the markings on the felt are painted."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.names import fitted, least_width, write_name
from ginapp.ui.widgets.pictures import corner_radius
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, px, space, write

Size = TypeVar("Size", bound=int)
_TOP = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_BOTTOM = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom


class Light(Enum):
    OFF = auto()
    OPEN = auto()  # a legal target: a solid rim
    AIMED = auto()  # the one under the dragged card: a thick rim, filled


def pill(painter: QPainter, rect: QRectF, colour: QColor, radius: float | None = None) -> None:
    radius = rect.height() / 2 if radius is None else radius
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(rect, radius, radius)


def _band(rect: QRectF, top: float, bottom: float) -> QRectF:
    return QRectF(
        rect.x(), rect.y() + rect.height() * top, rect.width(), rect.height() * (bottom - top)
    )


def text_width(text: str, size: int, bold: bool = False) -> float:
    return _text_width(text, size, bold, px(size))


@lru_cache(maxsize=256)
def _text_width(text: str, size: int, bold: bool, pixels: int) -> float:
    """Return a text's width. `pixels` is only a cache key, which changes with the text size."""
    return QFontMetricsF(theme.font(size, bold)).horizontalAdvance(text)


def size_to_fit(text: str, room: float, sizes: Sequence[Size], bold: bool = False) -> Size:
    """Return the first of the sizes at which the text fits the room, or else the last."""
    return next((size for size in sizes if text_width(text, size, bold) <= room), sizes[-1])


def count_width() -> int:
    return px(88 if theme.cramped() else 144)


def words(painter: QPainter, rect: QRectF, text: str) -> None:
    write(painter, rect, text, Type.SMALL, theme.MUTED, bold=True)


def spot(painter: QPainter, rect: QRectF, light: Light, title: str = "", note: str = "") -> None:
    """Paint the outline of a place for cards, with its title."""
    if light is Light.OFF:
        pen, fill = QPen(theme.tint(theme.TEXT, 0.2), px(1.5), Qt.PenStyle.DashLine), 0.0
    else:
        aimed = light is Light.AIMED
        pen, fill = QPen(QColor(theme.MARK), px(4 if aimed else 2)), 0.16 if aimed else 0.06
    radius = corner_radius(rect.height()) + px(4)
    painter.setPen(pen)
    if theme.light():
        painter.setBrush(theme.tint(theme.PANEL, 0.16 + 3 * fill))
    else:
        painter.setBrush(theme.tint(theme.TEXT, fill) if fill else QColor(0, 0, 0, 26))
    painter.drawRoundedRect(rect.adjusted(px(2), px(2), -px(2), -px(2)), radius, radius)
    ink = theme.MUTED if light is Light.OFF else theme.ACCENT_LIGHT
    rect = rect.adjusted(space(5), 0, -space(5), 0) if theme.enlarged() > 1 else rect
    write(painter, _band(rect, 0, 0.53), title, Type.LEAD, ink, bold=True, align=_BOTTOM)
    write(painter, _band(rect, 0.53, 1), note, Type.SMALL, ink, align=_TOP)


def underline(painter: QPainter, rect: QRectF) -> None:
    pill(painter, rect, theme.tint(theme.MARK, 0.9))


def dashes(painter: QPainter, rect: QRectF) -> None:
    """Paint the dotted line under an unfinished meld."""
    painter.setPen(QPen(theme.tint(theme.TEXT, 0.45), rect.height() * 0.7, Qt.PenStyle.DotLine))
    painter.drawLine(QPointF(0, rect.center().y()), QPointF(rect.right(), rect.center().y()))


def footnote(painter: QPainter, rect: QRectF, text: str, lit: bool) -> None:
    write(painter, rect, text, 11, theme.ACCENT_LIGHT if lit else theme.MUTED, bold=lit)


def tag(painter: QPainter, rect: QRectF, text: str) -> None:
    pill(painter, rect, QColor(theme.GOLD))
    write(painter, rect, text, 11, theme.ON_GOLD, bold=True)


def caption(painter: QPainter, rect: QRectF, text: str, loud: bool) -> None:
    """Paint the caption that says what the opponent just did."""
    pill(painter, rect, theme.tint(theme.PANEL, 0.85 if loud else 0.5))
    write(painter, rect, text, Type.BODY, theme.ACCENT_LIGHT if loud else theme.TEXT, bold=loud)


def _slim(rect: QRectF) -> QRectF:
    """Return the rectangle with its height reduced, to leave room above for the prompt."""
    spare = max(rect.height() - px(38), 0) / 2
    return rect.adjusted(0, spare, 0, -spare)


def _small_count(painter: QPainter, rect: QRectF, title: str, value: int, lit: bool) -> None:
    rect, ink = _slim(rect), theme.ACCENT_LIGHT if lit else theme.TEXT
    pill(painter, rect, theme.tint(theme.PANEL, 0.55), px(10))
    write(painter, _band(rect, 0.04, 0.42), title, Type.SMALL, theme.MUTED)
    write(painter, _band(rect, 0.38, 1), str(value), Type.LEAD + 2, ink, bold=True)


def count(painter: QPainter, rect: QRectF, title: str, value: int, note: str, lit: bool) -> None:
    """Paint the badge that counts a hand's deadwood."""
    if theme.cramped():
        _small_count(painter, rect, note or title, value, lit)
        return
    pill(painter, rect, theme.tint(theme.PANEL, 0.55), px(12))
    inner = rect.adjusted(px(10), 0, -px(10), 0)
    ink = theme.ACCENT_LIGHT if lit else theme.TEXT
    top = _band(inner, 0.14, 0.52) if note else inner
    write(painter, top, title, Type.SMALL, theme.MUTED, bold=True, align=LEFT)
    write(painter, _band(inner, 0.5, 0.86), note, 11, theme.MUTED, align=LEFT)
    write(painter, inner, str(value), Type.HEADING + 2, ink, bold=True, align=RIGHT)


def face_on(plate: QRectF) -> QRectF:
    rect = _slim(plate) if theme.cramped() else plate
    size = round(rect.height()) - 2 * px(4)
    return QRectF(rect.left() + px(4), rect.top() + px(4), size, size)


def plate(
    painter: QPainter, rect: QRectF, name: str, level: str | None, note: str, on_turn: bool
) -> None:
    """Paint a player's face, name and score, with a ring if it is their turn."""
    whole, face = rect.height(), face_on(rect)
    if theme.cramped():
        rect = _slim(rect)
    size = round(face.width())
    ratio = painter.device().devicePixelRatio()
    painter.drawPixmap(face.topLeft(), face_of(level, name, size, ratio))
    if on_turn:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(QColor(theme.MARK), px(2.5)))
        painter.drawEllipse(QPointF(face.center()), size / 2 + px(2), size / 2 + px(2))
    text = rect.adjusted(_indent(rect), 0, 0, 0)
    note_height = space(15) if theme.cramped() else px(17)
    lines, font = fitted(name, text.width(), Type.BODY, whole - note_height)
    name_height = min(len(lines) * font.pixelSize() * 1.15 + px(4), whole - note_height)
    top = text.center().y() - (name_height + note_height) / 2
    upper = QRectF(text.left(), top, text.width(), name_height)
    write_name(painter, upper, name, Type.BODY, theme.TEXT)
    lower = QRectF(text.left(), upper.bottom(), text.width(), note_height)
    write(painter, lower, note, 10 if theme.cramped() else Type.SMALL, theme.MUTED, align=LEFT)


def _indent(plate: QRectF) -> float:
    return _slim(plate).height() + px(1) if theme.cramped() else plate.height() + px(6)


def plate_box(left: float, y: float, name: str, room: float) -> QRectF:
    """Return the box for a name plate, wide enough for the name if `room` allows.

    It may exceed `room` to fit the name's longest word.
    """
    box = QRectF(left, y - px(28), 0, px(56))
    wanted = max(text_width(name, Type.BODY, bold=True) + 2, px(88))
    needed = min(least_width(name), space(140))
    box.setWidth(max(min(_indent(box) + wanted, room), _indent(box) + needed))
    return box

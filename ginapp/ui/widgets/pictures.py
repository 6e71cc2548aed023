"""Vector art painted once into pixmaps, at the screen's own resolution."""

from dataclasses import replace
from enum import Enum, auto
from functools import cache, lru_cache
from importlib.resources import files
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ginapp.engine.cards import Card
from ginapp.players.roster import ROSTER, character_of
from ginapp.store.looks import Back, Cloth, Looks
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.deck.badge import paint_badge
from ginapp.ui.widgets.deck.geometry import CARD_SIZE, CORNER_RADIUS
from ginapp.ui.widgets.deck.painting import paint_back, paint_face
from ginapp.ui.widgets.deck.style import CLASSIC, DeckStyle
from ginapp.ui.widgets.theme import painting

ASPECT = CARD_SIZE.width() / CARD_SIZE.height()
_PAPER = "#F3EEDF"
_GLOW = "#E9A92E"
_MIST, _GUESS_INK = "#BCCBCB", "#2B3634"
_BACKS = {
    Back.CRIMSON: CLASSIC.back,
    Back.MIDNIGHT: ("#16305E", "#1F4180", "#3C62A3"),
    Back.FOREST: ("#123F2C", "#1A573C", "#387756"),
    Back.INK: ("#15151B", "#24242D", "#44444F"),
}


class Side(Enum):
    """What is drawn for a card whose face isn't shown: its back, or its edge under a pile."""

    BACK = auto()
    BURIED = auto()  # face up, but only its edge is seen


Face = Card | Side


def blank(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(max(1, ceil(width * ratio)), max(1, ceil(height * ratio)))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def corner_radius(height: float) -> float:
    return CORNER_RADIUS * height / CARD_SIZE.height()


def card_rect(height: int) -> QRectF:
    """Return where the card lies within its pixmap, which has a margin for the shadow."""
    margin = ceil(height * 0.06)
    return QRectF(margin, margin, round(height * ASPECT), height)


def _halo(height: int, ratio: float, colour: QColor, drop: float) -> QPixmap:
    rect = card_rect(height)
    pixmap = blank(rect.right() + rect.x(), rect.bottom() + rect.y(), ratio)
    with painting(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        for layer in range(1, 8):
            spread = (rect.x() - drop) * (layer / 7) ** 1.6
            radius = corner_radius(height) + spread
            outline = rect.adjusted(-spread, -spread, spread, spread).translated(0, drop)
            painter.drawRoundedRect(outline, radius, radius)
    return pixmap


@lru_cache(maxsize=8)
def _shadow(height: int, ratio: float) -> QPixmap:
    return _halo(height, ratio, QColor(0, 8, 4, 13), height * 0.014)


@cache
def deck_for(looks: Looks) -> DeckStyle:
    style = replace(CLASSIC, back=_BACKS[looks.back], large_indices=looks.large_indices)
    if looks.cloth is Cloth.HIGH_CONTRAST:
        black, red = "#000000", "#B00014"
        style = replace(
            style, paper="#FFFFFF", edge=black, clubs=black, spades=black, hearts=red, diamonds=red
        )
    return replace(style, clubs="#13692F", diamonds="#1550B8") if looks.four_colours else style


def card_pixmap(
    face: Face, height: int, ratio: float, flat: bool = False, looks: Looks | None = None
) -> QPixmap:
    return _card_pixmap(face, height, ratio, flat, deck_for(looks or theme.looks()))


@lru_cache(maxsize=72)
def _card_pixmap(face: Face, height: int, ratio: float, flat: bool, deck: DeckStyle) -> QPixmap:
    pixmap, rect = _shadow(height, ratio).copy(), card_rect(height)
    if flat:
        pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        if face is Side.BACK:
            paint_back(painter, rect, deck)
        elif face is Side.BURIED:
            painter.setPen(QColor(0, 0, 0, 60))
            painter.setBrush(QColor(_PAPER))
            painter.drawRoundedRect(rect, corner_radius(height), corner_radius(height))
        else:
            paint_face(painter, face, rect, deck)
    return pixmap


def guess_pixmap(card: Card, height: int, ratio: float, likely: bool) -> QPixmap:
    """Return a faint picture of a guessed card, with a question mark if it is only `likely`."""
    return _guess_pixmap(card, height, ratio, likely, deck_for(theme.looks()))


@lru_cache(maxsize=12)
def _guess_pixmap(card: Card, height: int, ratio: float, likely: bool, deck: DeckStyle) -> QPixmap:
    rect, radius = card_rect(height), corner_radius(height)
    pixmap = _card_pixmap(card, height, ratio, True, deck).copy()
    with painting(pixmap) as painter:
        painter.setBrush(theme.tint(_MIST, 0.45))
        painter.setPen(QPen(QColor(_GUESS_INK), max(1.5, height / 70), Qt.PenStyle.DashLine))
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), radius, radius)
        if likely:
            size = rect.width() * 0.25
            mark = QRectF(rect.left() + size * 0.2, rect.bottom() - size * 1.3, size, size)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(_GUESS_INK))
            painter.drawEllipse(mark)
            font = theme.font(1, bold=True)
            font.setPixelSize(round(size * 0.8))
            painter.setFont(font)
            painter.setPen(QColor(_PAPER))
            painter.drawText(mark, Qt.AlignmentFlag.AlignCenter, "?")
    return pixmap


def badge_pixmap(card: Card, height: int, ratio: float) -> QPixmap:
    """Return the badge that says which card a wild card of this height stands for."""
    rect = card_rect(height)
    pixmap = blank(rect.center().x(), rect.bottom(), ratio)
    with painting(pixmap) as painter:
        paint_badge(painter, card, rect, deck_for(theme.looks()))
    return pixmap


@lru_cache(maxsize=8)
def glow_pixmap(height: int, ratio: float) -> QPixmap:
    """Return a lit rim to lay over a card of this height."""
    pixmap, rect = _halo(height, ratio, theme.tint(_GLOW, 0.11), 0), card_rect(height)
    radius = corner_radius(height)
    with painting(pixmap) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        painter.setBrush(Qt.GlobalColor.transparent)
        painter.setPen(QPen(QColor(_GLOW), max(2.5, height / 62)))
        painter.drawRoundedRect(rect, radius, radius)
    return pixmap


@lru_cache(maxsize=64)
def svg_pixmap(name: str, size: int, ratio: float, variant: str = "") -> QPixmap:
    """Render an SVG resource as a square pixmap.

    With a `variant`, the SVG's hidden elements of that class replace those of class `usual`.
    """
    pixmap, text = blank(size, size, ratio), files("ginapp.resources").joinpath(name).read_bytes()
    if variant:
        text = text.replace(f'class="{variant}" display="none"'.encode(), b"")
        text = text.replace(b'class="usual"', b'display="none"')
    with painting(pixmap) as painter:
        QSvgRenderer(text).render(painter, QRectF(0, 0, size, size))
    return pixmap


def portrait(face: str, size: int, ratio: float) -> QPixmap:
    """Return a portrait. `face` is a computer level or an image's name, then an optional mood.

    For example, `club/hunter glad`.
    """
    name, _, mood = face.partition(" ")
    if character := character_of(name):
        name = ROSTER[character].face
    return svg_pixmap(f"faces/{name}.svg", size, ratio, mood)


def emblem(name: str, size: int, ratio: float) -> QPixmap:
    return svg_pixmap(f"emblems/{name}.svg", size, ratio)

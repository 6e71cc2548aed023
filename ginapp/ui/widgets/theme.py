"""One palette and one type scale, for the table and every panel."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ginapp.store.looks import Cloth, Looks, Scheme, TextSize
from ginapp.ui.widgets.palettes import DARK_ACCENTS, LIGHT_ACCENTS, palette_of

# The colours in use, which `choose` changes: read them as `theme.TEXT` at the time of painting.
FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT = palette_of(Cloth.GREEN, light=False)
MARK, ACCENT, ACCENT_LIGHT, ON_ACCENT, ALERT, FAULT = DARK_ACCENTS
# These are the same in both themes. Gold fills buttons, tags and stars, but is too pale for words.
GOLD, PALE_GOLD, ON_GOLD = "#E8B75A", "#F6CF82", "#231803"
IVORY = "#F6F0DF"  # words on a dark colour of their own

SMALLEST_WINDOW = QSize(1024, 700)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_FAMILIES = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Cantarell", "DejaVu Sans"]
_GROWTH = 0.62  # how much of the window's growth the type follows
_ENLARGED = {TextSize.NORMAL: 1.0, TextSize.LARGE: 1.25, TextSize.LARGEST: 1.5}

_ROOMY = 880  # the least width, in `px`, for a table with whole plates beside its buttons

_scale, _looks, _cramped, _light = 1.0, Looks(), False, False
_enlarged = 1.0


class Type(IntEnum):
    """The font sizes, in pixels at the smallest window size."""

    SMALL = 12
    BODY = 14
    LEAD = 17
    HEADING = 22
    SUM = 27
    TITLE = 32


def looks() -> Looks:
    return _looks


def light() -> bool:
    """Whether the light theme is in use."""
    return _light


def enlarged() -> float:
    """Return the factor by which the player's setting enlarges text."""
    return _enlarged


def cramped() -> bool:
    """Whether the table is small for the size of its text, and so needs its compact layout.

    Only the painted table asks this. Ordinary widgets wrap to fit.
    """
    return _cramped


def edition() -> tuple[float, Looks, bool, bool]:
    """Return a value that changes whenever cached pictures and layouts become stale."""
    return _scale, _looks, _cramped, _light


def space(length: float) -> int:
    """Scale a gap or margin, given for the smallest window, to the present window."""
    return round(length * _scale)


def px(length: float) -> int:
    """Scale a length by the window's size and the text size, for anything that holds text."""
    return ceil(round(length * _scale) * _enlarged)


def font(size: int, bold: bool = False) -> QFont:
    return QFont(_font(px(size), bold))


@cache
def _font(pixels: int, bold: bool) -> QFont:
    chosen = QFont(_FAMILIES)
    chosen.setPixelSize(pixels)
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


@contextmanager
def painting(surface: QPixmap | QWidget) -> Iterator[QPainter]:
    with QPainter(surface) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        yield painter


@lru_cache(maxsize=512)
def _fitted(text: str, most: int, least: int, bold: bool, width: int) -> tuple[QFont, str]:
    """Return the largest font from `most` to `least` pixels in which `text` fits, and the text.

    If the text is too wide even in the smallest font, it comes back elided.
    """
    for pixels in range(most, least - 1, -1):
        metrics = QFontMetrics(chosen := _font(pixels, bold))
        if metrics.horizontalAdvance(text) < width:
            return chosen, text
    return chosen, metrics.elidedText(text, Qt.TextElideMode.ElideRight, width)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
) -> None:
    """Draw one line of text. To make it fit, shrink any enlarged text to normal, then elide."""
    chosen, fitting = _fitted(text, px(size), space(size), bold, ceil(rect.width()))
    painter.setFont(chosen)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align, fitting)


def tint(colour: str, alpha: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(alpha)
    return tinted


def _scale_for(window: QSize) -> float:
    """Return the text scale for a window, which grows in steps and more slowly than the cards."""
    growth = min(
        window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height()
    )
    wanted = 1 + (growth - 1) * _GROWTH
    return max(1, min(round(wanted * 6), int(growth * 6)) / 6)


def choose(window: QSize, new_looks: Looks, light_desktop: bool = False) -> bool:
    """Set the theme's scale and colours, and return whether the widgets need restyling."""
    global _scale, _enlarged, _looks, _cramped, _light
    global MARK, ACCENT, ACCENT_LIGHT, ON_ACCENT, ALERT, FAULT
    global FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT
    before = edition()
    _scale, _enlarged, _looks = _scale_for(window), _ENLARGED[new_looks.text_size], new_looks
    _cramped = enlarged() > 1 and window.width() < px(_ROOMY)
    _light = light_desktop if _looks.scheme is Scheme.DESKTOP else _looks.scheme is Scheme.LIGHT
    FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT = palette_of(_looks.cloth, _light)
    MARK, ACCENT, ACCENT_LIGHT, ON_ACCENT, ALERT, FAULT = LIGHT_ACCENTS if _light else DARK_ACCENTS
    return edition() != before

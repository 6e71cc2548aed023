"""One palette and one type scale, for the table and every panel."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from math import ceil

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from ginapp.store.looks import Cloth, Looks, TextSize
from ginapp.ui.widgets.palettes import PALETTES

# The colours of the cloth in use, which `choose` changes.
FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT = PALETTES[Cloth.GREEN]
ACCENT = "#E8B75A"
ACCENT_LIGHT = "#F6CF82"
ON_ACCENT = "#231803"
ALERT = "#8C2F28"
FAULT = "#FF9A86"

SMALLEST_WINDOW = QSize(1024, 700)

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

_FAMILIES = ["Inter", "Segoe UI", "Helvetica Neue", "Noto Sans", "Cantarell", "DejaVu Sans"]
# How much of the window's growth the type follows, and how much larger the letters are besides.
_TEXT_SIZES = {
    TextSize.NORMAL: (0.62, 1.0),
    TextSize.LARGE: (0.85, 1.08),
    TextSize.LARGEST: (1.0, 1.16),
}

_scale, _looks = 1.0, Looks()


class Type(IntEnum):
    """Text sizes in pixels, in the smallest window."""

    SMALL = 12
    BODY = 14
    LEAD = 17
    HEADING = 22
    SUM = 27
    TITLE = 32


def scale() -> float:
    return _scale


def looks() -> Looks:
    return _looks


def edition() -> tuple[float, Looks]:
    """Whatever has been painted ahead of time is stale once this changes."""
    return _scale, _looks


def px(length: float) -> int:
    """A length from the smallest window, grown for the present one."""
    return round(length * _scale)


def letters(size: int) -> int:
    return px(size * _TEXT_SIZES[_looks.text_size][1])


def font(size: int, bold: bool = False) -> QFont:
    chosen = QFont(_FAMILIES)
    chosen.setPixelSize(letters(size))
    chosen.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return chosen


@contextmanager
def painting(surface: QPixmap | QWidget) -> Iterator[QPainter]:
    with QPainter(surface) as painter:
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        yield painter


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignCenter,
) -> None:
    painter.setFont(font(size, bold))
    painter.setPen(QColor(colour))
    fitting = painter.fontMetrics().elidedText(
        text, Qt.TextElideMode.ElideRight, ceil(rect.width())
    )
    painter.drawText(rect, align, fitting)


def tint(colour: str, alpha: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(alpha)
    return tinted


def _scale_for(window: QSize, text_size: TextSize) -> float:
    """Text grows more slowly than the cards, and in steps, since restyling is slow."""
    growth = min(
        window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height()
    )
    wanted = 1 + (growth - 1) * _TEXT_SIZES[text_size][0]
    return max(1, min(round(wanted * 6), int(growth * 6)) / 6)


def choose(window: QSize, new_looks: Looks) -> bool:
    """Says whether anything changed, so that the widgets need styling again."""
    global _scale, _looks, FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT
    before = edition()
    _scale, _looks = _scale_for(window, new_looks.text_size), new_looks
    FELT, FELT_EDGE, PANEL, RAISED, HOVER, LINE, MUTED, TEXT = PALETTES[_looks.cloth]
    return edition() != before

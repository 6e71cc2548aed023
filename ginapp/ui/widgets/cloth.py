"""Paints a felt: its light, its pattern and its nap."""

from collections.abc import Callable
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from ginapp.engine.cards import Suit
from ginapp.store.looks import Cloth
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.deck.suits import suit_path
from ginapp.ui.widgets.palettes import palette_of

_REPEAT = 96  # pixels, after which a pattern repeats


def _checks(painter: QPainter, ink: QColor) -> None:
    for start in (0, 0.5):
        painter.fillRect(QRectF(start, 0, 0.25, 1), ink)
        painter.fillRect(QRectF(0, start, 1, 0.25), ink)


def _waves(painter: QPainter, ink: QColor) -> None:
    for row in range(-1, 5):
        y, wave = row / 4, QPainterPath(QPointF(0, row / 4))
        wave.cubicTo(0.36, y - 0.25, 0.64, y + 0.25, 1, y)
        wave.lineTo(1, y + 0.09)
        wave.cubicTo(0.64, y + 0.34, 0.36, y - 0.16, 0, y + 0.09)
        painter.fillPath(wave, ink)


def _suits(painter: QPainter, ink: QColor) -> None:
    for suit, x, y in zip(Suit, (0, 0.5, 0.25, 0.75), (0.1, 0.1, 0.6, 0.6), strict=True):
        place = QTransform().translate(x, y).scale(0.25, 0.27)
        painter.fillPath(place.map(suit_path(suit)), ink)


_PATTERNS: dict[Cloth, Callable[[QPainter, QColor], None]] = {
    Cloth.GINGHAM: _checks,
    Cloth.LAGOON: _waves,
    Cloth.ROYAL: _suits,
}


def _pattern(cloth: Cloth, side: int) -> QPixmap:
    """Draw one tile of the felt's pattern, in a shade that keeps text on the felt readable."""
    tile = QPixmap(side, side)
    tile.fill(Qt.GlobalColor.transparent)
    with theme.painting(tile) as painter:
        painter.scale(side, side)
        ink = theme.tint("#FFFFFF", 0.13) if theme.light() else theme.tint("#000000", 0.1)
        _PATTERNS[cloth](painter, ink)
    return tile


def felt_pixmap(size: QSize, ratio: float, cloth: Cloth | None = None, zoom: float = 1) -> QPixmap:
    """Paint the table's felt in this cloth, or the chosen one. `zoom` scales its pattern."""
    cloth = cloth or theme.looks().cloth
    colours = palette_of(cloth, theme.light())
    # The vignette is smooth, so a small one stretched looks the same and is far quicker.
    vignette = QImage(192, 192, QImage.Format.Format_RGB32)
    glow = QRadialGradient(QPointF(96, 88), 142)
    glow.setColorAt(0, QColor(colours.felt))
    if not theme.light():
        glow.setColorAt(0.45, QColor(colours.felt).darker(116))
    glow.setColorAt(1, QColor(colours.felt_edge))
    with QPainter(vignette) as painter:
        painter.fillRect(vignette.rect(), glow)
    felt = vignette.scaled(size * ratio, mode=Qt.TransformationMode.SmoothTransformation)
    noise = Random(0).randbytes(128 * 128)
    nap = QImage(noise, 128, 128, 128, QImage.Format.Format_Indexed8)
    fibre = (255, 255, 255) if theme.light() else (0, 12, 6)
    nap.setColorTable([QColor(*fibre, shade // 12).rgba() for shade in range(256)])
    with QPainter(felt) as painter:
        if cloth in _PATTERNS:
            side = 4 * round(theme.space(_REPEAT) * ratio * zoom / 4)
            painter.drawTiledPixmap(felt.rect(), _pattern(cloth, side))
        painter.drawTiledPixmap(felt.rect(), QPixmap.fromImage(nap))
    felt.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(felt)

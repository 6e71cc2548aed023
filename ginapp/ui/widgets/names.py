"""A player's name, painted whole wherever that can be done."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel

from ginapp.engine.record import Sitter
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.faces import face
from ginapp.ui.widgets.theme import LEFT, Type, painting, space

_SMALLEST = 11


def _font(pixels: int) -> QFont:
    font = theme.font(_SMALLEST, bold=True)
    font.setPixelSize(pixels)
    return font


def _width(lines: list[str], font: QFont) -> float:
    return max(map(QFontMetricsF(font).horizontalAdvance, lines)) + 1


def _halves(name: str) -> list[str]:
    """Split a name into two lines at the space or hyphen nearest its middle, if any."""
    breaks = [place + 1 for place, letter in enumerate(name[:-1]) if letter in " -"]
    if not breaks:
        return [name]
    place = min(breaks, key=lambda each: abs(2 * each - len(name)))
    return [name[:place].rstrip(), name[place:]]


def least_width(name: str) -> float:
    """Return the width that a name needs on two lines, at the smallest size."""
    return _width(_halves(name), _font(space(_SMALLEST)))


def fitted(name: str, width: float, size: int, two_lines: float = 0) -> tuple[list[str], QFont]:
    """Return the lines and font that fit a name in `width`, by shrinking, wrapping or eliding."""
    sizes = range(theme.font(size).pixelSize(), space(_SMALLEST) - 1, -1)
    ways = [([name], each) for each in sizes]
    ways += [(_halves(name), each) for each in sizes if 2.3 * each <= two_lines]
    ways.sort(key=lambda way: -way[1] + 1.5 * len(way[0]))
    for lines, pixels in ways:
        if _width(lines, font := _font(pixels)) <= width:
            return lines, font
    font = _font(sizes[-1])
    return [QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideRight, width)], font


def write_name(
    painter: QPainter,
    rect: QRectF,
    name: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    lines, font = fitted(name, rect.width(), size, rect.height())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.TextFlag.TextDontClip, "\n".join(lines))


def write_who(
    painter: QPainter,
    rect: QRectF,
    sitter: Sitter,
    name: str,
    size: int,
    colour: str,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """Write a player's name, or paint their portrait if the name doesn't fit."""
    if not fitted(name, rect.width(), size, rect.height())[0][0].endswith("…"):
        write_name(painter, rect, name, size, colour, align)
        return
    side = round(rect.height()) - space(4)
    corner = QPointF(rect.left() if align == LEFT else rect.right() - side, rect.top() + space(1))
    painter.drawPixmap(corner.toPoint(), face(sitter, side, painter.device().devicePixelRatio()))


class NameLabel(QLabel):
    """A name, fitted to whatever width its layout can spare."""

    def __init__(self, name: str, size: Type = Type.BODY, align: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__(name, textFormat=Qt.TextFormat.PlainText)
        self._size, self._align = size, align
        self.setProperty("size_", size.name)
        self.setProperty("bold", True)

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            write_name(
                painter, QRectF(self.rect()), self.text(), self._size, theme.TEXT, self._align
            )

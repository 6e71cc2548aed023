"""The one chart: lines, bands and dots over a series, with a cursor."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import blank
from ginapp.ui.widgets.theme import RIGHT, painting, px, write

Values = Sequence[float]
Layer = Callable[[QPainter], object]

_MOST_POINTS = 600  # more than a chart has room to show, and slow to paint
_SMALL = 11  # the size of the words on a chart


class Chart(QWidget):
    """A painted chart of lines, bands and dots, each drawn over those added before it.

    Each series has one value for each of `xs`, which ascend. A subclass sets the margins, and
    overrides `paint_frame` to write its words in them.
    """

    pointed = Signal(int)  # the index nearest the mouse, or -1 when it has left
    picked = Signal(int)  # by a click or a drag

    def __init__(self, xs: Values, low: float, high: float) -> None:
        """Build an empty chart whose values run from `low` at the bottom to `high` at the top."""
        super().__init__()
        self.xs, self.low, self.high = xs, low, high
        self.left, self.right = xs[0], max(xs[-1], xs[0] + 1)
        self.cursor_at: int | None = None
        self._layers: list[Layer] = []
        self._picture: tuple[object, QPixmap] | None = None  # with what it was painted for
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(160), px(100))

    def at(self, x: float, y: float) -> QPointF:
        """Return the widget's point for the data values `x` and `y`."""
        plot = QRectF(self.contentsRect())
        across, up = (
            (x - self.left) / (self.right - self.left),
            (y - self.low) / (self.high - self.low),
        )
        return QPointF(plot.left() + plot.width() * across, plot.bottom() - plot.height() * up)

    def _points(self, ys: Values) -> list[QPointF]:
        last = len(self.xs) - 1
        indices = *range(0, last, last // _MOST_POINTS + 1), last
        return [self.at(self.xs[index], ys[index]) for index in indices]

    def add(self, layer: Layer, pen: QPen | None = None, brush: QColor | None = None) -> None:
        """Add a painting function as the chart's top layer, to run with this pen and brush."""

        def paint(painter: QPainter) -> None:
            painter.setPen(pen or Qt.PenStyle.NoPen)
            painter.setBrush(brush or Qt.BrushStyle.NoBrush)
            layer(painter)

        self._layers.append(paint)
        self._picture = None

    def line(self, ys: Values, colour: str = "", width: float = 2, dotted: bool = False) -> None:
        style = Qt.PenStyle.DotLine if dotted else Qt.PenStyle.SolidLine
        pen = QPen(QColor(colour or theme.MARK), px(width), style, Qt.PenCapStyle.RoundCap)
        self.add(lambda painter: painter.drawPolyline(self._points(ys)), pen)

    def band(self, low: Values, high: Values) -> None:
        def paint(painter: QPainter) -> None:
            painter.setClipRect(self.contentsRect())
            painter.drawPolygon([*self._points(low), *reversed(self._points(high))])
            painter.setClipping(False)

        self.add(paint, brush=theme.tint(theme.TEXT, 0.1))

    def dots(self, ys: Mapping[int, float], colour: QColor, radius: float) -> None:
        """Add a dot for each item of `ys`, which maps an index in `xs` to a value."""

        def paint(painter: QPainter) -> None:
            for index, y in list(ys.items())[:: len(ys) // _MOST_POINTS + 1]:
                painter.drawEllipse(self.at(self.xs[index], y), px(radius), px(radius))

        self.add(paint, brush=colour)

    def dividers(self, xs: Values) -> None:
        def paint(painter: QPainter) -> None:
            for x in xs:
                painter.drawLine(self.at(x, self.low), self.at(x, self.high))

        self.add(paint, QPen(QColor(theme.LINE), 1))

    def level(self, y: float) -> None:
        """Add a dashed horizontal line at the value `y`."""

        def paint(painter: QPainter) -> None:
            start, end = self.at(self.left, y), self.at(self.right, y)
            painter.drawLine(start, end)

        self.add(paint, QPen(theme.tint(theme.MUTED, 0.5), 1, Qt.PenStyle.DashLine))

    def show_cursor(self, index: int | None) -> None:
        self.cursor_at = index
        self.update()

    def paint_background(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.RAISED))
        painter.drawRoundedRect(self.rect(), px(8), px(8))

    def paint_value(self, painter: QPainter, y: float, text: str) -> None:
        """Write an axis label in the left margin, at the height of the value `y`."""
        point = self.at(self.left, y)
        margin = QRectF(0, point.y() - px(8), point.x() - px(5), px(16))
        write(painter, margin, text, _SMALL, theme.MUTED, align=RIGHT)

    def paint_frame(self, painter: QPainter) -> None:
        """Paint the chart's background and labels, under the data."""
        self.paint_background(painter)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the cursor over a cached picture of the chart, so that it moves quickly."""
        ratio = self.devicePixelRatio()
        shape = self.contentsRect(), ratio, theme.edition()
        if not self._picture or self._picture[0] != shape:
            self._picture = shape, blank(self.width(), self.height(), ratio)
            with painting(self._picture[1]) as painter:
                self.paint_frame(painter)
                for layer in self._layers:
                    layer(painter)
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._picture[1])
            if self.cursor_at is not None:
                x = self.xs[self.cursor_at]
                painter.setPen(QPen(theme.tint(theme.TEXT, 0.8), px(1)))
                painter.drawLine(self.at(x, self.low), self.at(x, self.high))

    def index_at(self, point: QPointF) -> int:
        after = bisect_left(self.xs, point.x(), key=lambda x: self.at(x, 0).x())
        near = max(after - 1, 0), min(after, len(self.xs) - 1)
        return min(near, key=lambda index: abs(self.at(self.xs[index], 0).x() - point.x()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self.index_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed.emit(index := self.index_at(event.position()))
        if event.buttons() and self.cursor_at not in (None, index):
            self.picked.emit(index)

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(-1)

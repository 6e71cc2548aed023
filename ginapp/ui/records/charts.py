"""Charts in the game's theme. Only this module imports pyqtgraph, which is slow to load."""

from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QColor, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, row
from ginapp.ui.widgets.theme import px

_MOST_POINTS = 600  # more than a chart has room to show, and slow to paint
_SHORT = 30

Values = Sequence[float]


def _thinned(values: Values) -> list[float]:
    step = len(values) // _MOST_POINTS + 1
    return [*values[:-1:step], *values[-1:]]


class Chart(QWidget):
    """`describe(i)` words the i-th of `xs`, and shows for the one nearest the pointer."""

    def __init__(
        self,
        title: str,
        xs: Values,
        describe: Callable[[int], str],
        unit: str = "",
        at_rest: int = -1,
        least: float = 10,  # the smallest range of values to show
    ) -> None:
        super().__init__()
        self._xs, self._describe, self._at_rest = xs, describe, at_rest % len(xs)
        self.reading = aside()
        self.view = pg.PlotWidget(background=theme.RAISED, enableMenu=False)
        self.view.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.view.setAntialiasing(True)
        self.view.setSizePolicy(
            QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored
        )  # not 600 by 480
        self._plot = plot = self.view.getPlotItem()
        plot.setMouseEnabled(False, False)
        plot.hideButtons()
        # Or one game would be magnified out of all sense.
        plot.setLimits(xMin=0, minXRange=2, minYRange=least)
        if unit == "%":
            plot.setLimits(yMin=0, yMax=100)
        plot.setContentsMargins(px(2), px(10), px(12), px(2))
        for side in ("left", "bottom"):
            axis = plot.getAxis(side)
            axis.setPen(theme.LINE)
            axis.setTextPen(theme.MUTED)
            axis.setStyle(tickFont=theme.font(11), maxTickLevel=0, tickLength=-px(3))
        plot.getAxis("left").setWidth(px(40))
        plot.getAxis("left").tickStrings = lambda values, *_: [f"{v:g}{unit}" for v in values]
        plot.getAxis("bottom").tickStrings = lambda values, *_: [
            f"{v:g}" if v == int(v) else "" for v in values
        ]
        self._cursor = pg.InfiniteLine(pen=pg.mkPen(theme.tint(theme.TEXT, 0.5)))
        self._cursor.hide()
        plot.addItem(self._cursor, ignoreBounds=True)
        self.view.scene().sigMouseMoved.connect(self._hover)
        top = row(label(title, bold=True), STRETCH, self.reading)
        self.setLayout(column(top, Grow(self.view), gap=4))
        self.setAccessibleName(title)
        self.setMinimumHeight(px(120))
        self._rest()

    def _rest(self) -> None:
        self._cursor.hide()
        self.reading.setText(self._describe(self._at_rest))

    def _hover(self, point: QPointF) -> None:
        x = self._plot.vb.mapSceneToView(point).x()
        after = min(bisect_left(self._xs, x), len(self._xs) - 1)
        index = min((max(after - 1, 0), after), key=lambda i: abs(self._xs[i] - x))
        self._cursor.setPos(self._xs[index])
        self._cursor.show()
        self.reading.setText(self._describe(index))

    def leaveEvent(self, event: QEvent) -> None:
        self._rest()

    def _pen(self, colour: str, width: float) -> QPen:
        """A chart's pens are measured in the screen's own pixels."""
        pen: QPen = pg.mkPen(colour, width=px(width) * self.devicePixelRatio())
        return pen

    def line(self, ys: Values, colour: str = theme.ACCENT, end: bool = True) -> None:
        pen = self._pen(colour, 2)
        self._plot.plot(_thinned(self._xs), _thinned(ys), pen=pen, antialias=True)
        if end:
            dot = pg.ScatterPlotItem([self._xs[-1]], [ys[-1]], size=px(7), pen=None, brush=colour)
            self._plot.addItem(dot)

    def dots(self, ys: Values) -> None:
        brush = theme.tint(theme.MUTED, 0.45)
        dots = pg.ScatterPlotItem(
            _thinned(self._xs), _thinned(ys), size=px(4), pen=None, brush=brush
        )
        self._plot.addItem(dots)

    def band(self, low: Values, high: Values) -> None:
        edges = [pg.PlotCurveItem(_thinned(self._xs), _thinned(ys)) for ys in (low, high)]
        band = pg.FillBetweenItem(*edges, brush=theme.tint(theme.TEXT, 0.1))
        # In a long history its wide start would flatten all the rest.
        self._plot.addItem(band, **({"ignoreBounds": True} if len(self._xs) > _SHORT else {}))

    def bars(self, ys: Values, width: float, offset: float, colour: str, hollow: bool) -> None:
        brush = QColor(0, 0, 0, 0) if hollow else QColor(colour)
        centres = [x + offset for x, y in zip(self._xs, ys, strict=True) if y]
        ys = [y for y in ys if y]
        pen = self._pen(colour, 1.5)
        if ys:
            self._plot.addItem(
                pg.BarGraphItem(x=centres, height=ys, width=width, brush=brush, pen=pen)
            )

    def levels(self, named: Mapping[str, float]) -> None:
        """Dashed lines across the chart. Each name has its own stretch, so none collide."""
        pen = pg.mkPen(theme.tint(theme.MUTED, 0.45), style=Qt.PenStyle.DashLine)
        for number, (name, y) in enumerate(sorted(named.items(), key=lambda each: each[1])):
            line = pg.InfiniteLine(y, angle=0, pen=pen)
            words = pg.InfLineLabel(
                line,
                name,
                position=0.1 + 0.16 * number,
                color=theme.TEXT,
                fill=theme.tint(theme.RAISED, 0.85),
                anchors=[(0.5, 0.9)] * 2,
            )
            words.setFont(theme.font(11))
            line.setZValue(1)  # or the player's own line would strike the name out
            self._plot.addItem(line)
        low, high = min(named.values()), max(named.values())
        headroom = pg.ScatterPlotItem([self._xs[0]], [high + (high - low) / 8], size=0, pen=None)
        self._plot.addItem(headroom)  # for the highest name

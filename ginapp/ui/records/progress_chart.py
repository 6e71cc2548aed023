"""The chart of a player's progress, on a scale of words."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chart import Chart, Values
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, px, write
from ginapp.wording import tr


class ProgressChart(Chart):
    """A line chart with one point per game, and a labelled guide line at each of `marks`."""

    def __init__(self, title: str, values: Values, marks: Mapping[float, str]) -> None:
        spare = (max(marks) - min(marks)) / 8
        super().__init__(range(len(values)), min(marks) - spare, max(marks) + spare)
        self._title, self._marks = title, marks
        for height in marks:
            self.level(height)
        self.line(values)
        self.dots({len(values) - 1: values[-1]}, QColor(theme.MARK), 4)
        names = max(map(QFontMetrics(theme.font(Type.SMALL)).horizontalAdvance, marks.values()))
        self.setContentsMargins(names + px(16), px(30), px(18), px(24))
        self.setMinimumHeight(px(150))
        self.setAccessibleName(title)

    def paint_frame(self, painter: QPainter) -> None:
        self.paint_background(painter)
        for height, name in self._marks.items():
            self.paint_value(painter, height, name)
        plot = QRectF(self.contentsRect())
        above = QRectF(plot.left(), px(6), plot.width(), px(22))
        below = QRectF(plot.left(), plot.bottom(), plot.width(), px(20))
        write(painter, above, self._title, Type.SMALL, theme.TEXT, True, align=LEFT)
        write(painter, below, tr("First game"), Type.SMALL, theme.MUTED, align=LEFT)
        write(painter, below, tr("Now"), Type.SMALL, theme.MUTED, align=RIGHT)

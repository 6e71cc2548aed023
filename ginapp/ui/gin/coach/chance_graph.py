"""The graph of winning chance. Clicking or dragging on it goes to that position."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from ginapp.coach.gin.grades import Grade
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chart import Chart
from ginapp.ui.widgets.theme import LEFT, px, write
from ginapp.wording import tr


def paint_fault(painter: QPainter, centre: QPointF, grade: Grade, size: float) -> None:
    """Paint a bad move's mark: a ring (inaccuracy), a dot (mistake) or a diamond (blunder)."""
    painter.setPen(QPen(QColor(theme.FAULT), px(1.2)))
    painter.setBrush(QColor(theme.RAISED if grade is Grade.INACCURACY else theme.FAULT))
    if grade is Grade.BLUNDER:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * size * 1.6 for x, y in corners]))
    else:
        painter.drawEllipse(centre, size, size)


class ChanceGraph(Chart):
    def __init__(
        self,
        title: str,
        chances: Sequence[float],
        faults: Mapping[int, Grade],
        height: int,
        starts: Sequence[int],
    ) -> None:
        """Graph the winning chance over a hand or a game. `starts` says where hands begin."""
        super().__init__(range(len(chances)), 0, 1)
        self._title, self._chances, self._faults = title, chances, faults
        self.band([0] * len(chances), chances)
        self.dividers(starts[1:])
        self.level(0.5)
        self.line(chances, width=1.6)
        self.add(self._paint_faults)
        self.pointed.connect(self._explain)
        self.setContentsMargins(px(42), px(19), px(7), px(9))
        self.setFixedHeight(px(height))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Winning chance"))

    def show_cursor(self, index: int | None) -> None:
        super().show_cursor(index)
        self.setAccessibleDescription("" if index is None else f"{self._chances[index]:.0%}")

    def point(self, index: int) -> QPointF:
        return self.at(index, self._chances[index])

    def index_at(self, point: QPointF) -> int:
        """Return the index of the position nearest a point, preferring a mistake close by."""
        away = {index: (self.point(index) - point).manhattanLength() for index in self._faults}
        near = [index for index in away if away[index] < px(9)]
        return min(near, key=away.__getitem__) if near else super().index_at(point)

    def _explain(self, index: int) -> None:
        chance = self._chances[index]
        self.setToolTip(tr("Your chance, with both hands known: {chance:.0%}", chance=chance))

    def paint_frame(self, painter: QPainter) -> None:
        self.paint_background(painter)
        for chance in self.low, self.high:
            self.paint_value(painter, chance, f"{chance:.0%}")
        plot = self.contentsRect()
        top = QRectF(plot.left(), px(2), plot.width(), px(14))
        write(painter, top, self._title, 10, theme.MUTED, True, LEFT)

    def _paint_faults(self, painter: QPainter) -> None:
        size = px(2.2 if len(self._chances) > self.width() / 3 else 3.2)
        for index, grade in self._faults.items():
            paint_fault(painter, self.point(index), grade, size)

"""The graph of winning chance. Clicking or dragging on it goes to that position."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.theme import LEFT, RIGHT, painting, px, write
from ginapp.wording import tr


def paint_fault(painter: QPainter, centre: QPointF, grade: Grade, size: float) -> None:
    """A ring for an inaccuracy, a dot for a mistake and a diamond for a blunder."""
    painter.setPen(QPen(QColor(theme.FAULT), px(1.2)))
    painter.setBrush(QColor(theme.RAISED if grade is Grade.INACCURACY else theme.FAULT))
    if grade is Grade.BLUNDER:
        corners = ((0, -1), (1, 0), (0, 1), (-1, 0))
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * size * 1.6 for x, y in corners]))
    else:
        painter.drawEllipse(centre, size, size)


class ChanceGraph(QWidget):
    picked = Signal(int)

    def __init__(
        self,
        title: str,
        chances: Sequence[float],
        faults: Mapping[int, Grade],
        height: int,
        starts: Sequence[int] = (),
    ) -> None:
        """With `starts`, where each hand begins, it is a whole game's and spans 0 to 100%."""
        super().__init__()
        self._chances, self._faults, self._starts = chances, faults, starts
        self._title = title
        self._cursor: int | None = None
        self._low, self._high = 0.0, 1.0
        if not starts:
            self._low = max(int(min(chances) * 20 - 0.2) / 20, 0)
            self._high = min(int(max(chances) * 20 + 1.2) / 20, 1)
        self.setFixedHeight(px(height))
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName(tr("Winning chance"))

    def show_cursor(self, index: int) -> None:
        self._cursor = index
        self.setAccessibleDescription(f"{self._chances[index]:.0%}")
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(px(39), px(19), -px(7), -px(7))

    def point(self, index: int, chance: float | None = None) -> QPointF:
        plot, chance = self._plot(), self._chances[index] if chance is None else chance
        x = plot.left() + plot.width() * index / max(len(self._chances) - 1, 1)
        return QPointF(
            x, plot.bottom() - plot.height() * (chance - self._low) / (self._high - self._low)
        )

    def _index_at(self, point: QPointF) -> int:
        """A fault within reach wins over its neighbours."""
        near = [i for i in self._faults if (self.point(i) - point).manhattanLength() < px(9)]
        return min(
            near or range(len(self._chances)), key=lambda i: abs(self.point(i).x() - point.x())
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.picked.emit(self._index_at(event.position()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        index = self._index_at(event.position())
        chance = self._chances[index]
        self.setToolTip(tr("Your chance, with both hands known: {chance:.0%}", chance=chance))
        if event.buttons() and index != self._cursor:
            self.picked.emit(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        plot, last = self._plot(), len(self._chances) - 1
        line = [self.point(index) for index in range(last + 1)]
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(self.rect(), px(8), px(8))
            painter.setBrush(theme.tint(theme.TEXT, 0.09))
            painter.drawPolygon(QPolygonF([*line, plot.bottomRight(), plot.bottomLeft()]))
            painter.setPen(QPen(QColor(theme.LINE), 1))
            for start in self._starts[1:]:
                painter.drawLine(self.point(start, 0), self.point(start, 1))
            if self._low < 0.5 < self._high:
                painter.setPen(QPen(theme.tint(theme.MUTED, 0.5), 1, Qt.PenStyle.DashLine))
                painter.drawLine(self.point(0, 0.5), self.point(last, 0.5))
            for chance, y in (
                (self._high, plot.top() - px(4)),
                (self._low, plot.bottom() - px(10)),
            ):
                margin = QRectF(0, y, plot.left() - px(4), px(14))
                write(painter, margin, f"{chance:.0%}", 10, theme.MUTED, align=RIGHT)
            top = QRectF(plot.left(), px(2), plot.width(), px(14))
            write(painter, top, self._title, 10, theme.MUTED, True, LEFT)
            if self._starts and self._cursor is not None:
                chance = self._chances[self._cursor]
                write(painter, top, f"{chance:.0%}", 12, theme.ACCENT, True, RIGHT)
            painter.setPen(QPen(QColor(theme.ACCENT), px(1.6)))
            painter.drawPolyline(QPolygonF(line))
            if self._cursor is not None:
                painter.setPen(QPen(QColor(theme.TEXT), px(1.5)))
                painter.drawLine(
                    self.point(self._cursor, self._low), self.point(self._cursor, self._high)
                )
            size = px(2.2 if len(self._chances) > self.width() / 3 else 3.2)
            for index, grade in self._faults.items():
                paint_fault(painter, self.point(index), grade, size)

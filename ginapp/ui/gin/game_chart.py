"""A game's story: both totals hand by hand, climbing to the target."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.showdown import Ending
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.theme import LEFT, Type, painting, px, write
from ginapp.wording import tr
from ginapp.wording.gin.play import ending_name

_FACE, _LINE = 30, 19


class GameChart(QWidget):
    """Under it, each hand's points stand in the row of whoever won them. A click opens a hand."""

    def __init__(self, snapshot: GinSnapshot, review: Callable[[int], None]) -> None:
        super().__init__()
        self._snapshot, self._entries, self._review = snapshot, snapshot.sheet.entries, review
        self._sides = sides(snapshot)
        names: dict[int | None, str] = dict(self._sides)
        self.setAccessibleName(
            "; ".join(
                f"{n}: {ending_name(ending)}" + f", {names.get(winner)} {points}" * bool(points)
                for n, (winner, points, ending, *_) in enumerate(self._entries, 1)
            )
        )
        self.setToolTip(tr("Click a hand for its review and its deal code"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)

    def sizeHint(self) -> QSize:
        return QSize(px(400), px(210))

    @property
    def _plot(self) -> QRectF:
        below = px(2 * _FACE + _LINE + 6)
        return QRectF(self.rect()).adjusted(px(_FACE + 6), px(8), 0, -below)

    @property
    def _step(self) -> float:
        return self._plot.width() / max(len(self._entries), 1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = int((event.position().x() - self._plot.left()) // self._step)
        if 0 <= number < len(self._entries):
            self._review(number)

    def _totals(self, seat: int) -> list[int]:
        totals = [0]
        for entry in self._entries:
            totals.append(totals[-1] + entry.points * (entry.winner == seat))
        return totals

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self._paint_lines(painter)
            self._paint_hands(painter)

    def _paint_lines(self, painter: QPainter) -> None:
        plot, rules = self._plot, self._snapshot.sheet.rules
        target = 0 if rules.hollywood or rules.one_hand else rules.target
        most = max(target, *(self._totals(seat)[-1] for seat, _ in self._sides), 1)

        def height(points: int) -> float:
            return plot.bottom() - px(6) - (plot.height() - px(6)) * points / most

        if target:
            painter.setPen(QPen(QColor(theme.LINE), px(1.5), Qt.PenStyle.DashLine))
            painter.drawLine(*(QPointF(x, height(target)) for x in (plot.left(), plot.right())))
            beside = QRectF(0, height(target) - px(10), plot.left(), px(20))
            write(painter, beside, str(target), 11, theme.MUTED, align=LEFT)
        for place, (seat, _) in reversed(list(enumerate(self._sides))):
            colour = QColor(theme.MUTED if place else theme.ACCENT)
            points = [
                QPointF(plot.left() + max(n - 0.5, 0) * self._step, height(total))
                for n, total in enumerate(self._totals(seat))
            ]
            style = Qt.PenStyle.DotLine if place else Qt.PenStyle.SolidLine
            painter.setPen(QPen(colour, px(2.5), style, Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(points)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour)
            for point, entry in zip(points[1:], self._entries, strict=True):
                if entry.winner == seat:
                    painter.drawEllipse(point, px(4.5), px(4.5))

    def _paint_hands(self, painter: QPainter) -> None:
        plot, step, side = self._plot, self._step, px(_FACE)
        size = Type.BODY if text_width("+00", Type.BODY, True) < step - 2 else Type.SMALL
        for place, (seat, name) in enumerate(self._sides):
            top = plot.bottom() + px(4) + place * side
            level, ratio = self._snapshot.sitters[seat].level, self.devicePixelRatio()
            painter.drawPixmap(QPointF(0, top + px(2)), face_of(level, name, side - px(4), ratio))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(QRectF(plot.left(), top + 1, plot.width(), side - 2), 5, 5)
            for number, entry in enumerate(self._entries):
                text = f"+{entry.points}"
                if entry.winner == seat and text_width(text, size, True) <= step:
                    cell = QRectF(plot.left() + number * step, top, step, side)
                    write(painter, cell, text, size, theme.TEXT if place else theme.ACCENT, True)
        for number, entry in enumerate(self._entries):
            cell = QRectF(plot.left() + number * step, self.height() - px(_LINE), step, px(_LINE))
            special, words = entry.ending is not Ending.KNOCK, ending_name(entry.ending)
            if special:  # its neighbours' numbers are narrow
                cell.adjust(-step / 4, 0, step / 4, 0)
            if not special or text_width(words, 11, True) > cell.width():
                words = str(number + 1) * (text_width("00", 11) < step)
            write(painter, cell, words, 11, theme.TEXT if special else theme.MUTED, special)

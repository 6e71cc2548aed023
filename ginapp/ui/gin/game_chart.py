"""A game's story: both totals hand by hand, climbing to the target."""

from collections.abc import Callable
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.showdown import Ending
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chart import Chart
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.theme import Type, px, write
from ginapp.wording import tr
from ginapp.wording.gin.play import ending_name

_FACE, _LINE = 30, 19


class GameChart(Chart):
    """A chart of both players' running totals, above each hand's points.

    A click opens that hand's review.
    """

    def __init__(self, snapshot: GinSnapshot, review: Callable[[int], None]) -> None:
        entries, rules = snapshot.sheet.entries, snapshot.sheet.rules
        totals = {
            seat: [
                *accumulate(
                    (entry.points * (entry.winner == seat) for entry in entries),
                    initial=snapshot.sheet.head_start[seat],
                )
            ]
            for seat, _ in sides(snapshot)
        }
        target = 0 if rules.hollywood or rules.one_hand else rules.target
        middles = [number + 0.5 for number in range(len(entries))]
        super().__init__([0, *middles], 0, max(target, *map(max, totals.values()), 1))
        self._snapshot, self._entries, self._sides = snapshot, entries, sides(snapshot)
        self.right, self._target = len(entries), target
        if target:
            self.level(target)
        for place, (seat, ys) in reversed(list(enumerate(totals.items()))):
            colour = theme.MUTED if place else theme.MARK
            self.line(ys, colour, 2.5, dotted=bool(place))
            won = {n: ys[n] for n, entry in enumerate(entries, 1) if entry.winner == seat}
            self.dots(won, QColor(colour), 4.5)
        self.picked.connect(lambda index: review(max(index - 1, 0)))
        self.setContentsMargins(px(_FACE + 6), px(8), 0, px(2 * _FACE + _LINE + 12))
        names: dict[int | None, str] = dict(self._sides)
        self.setAccessibleName(
            "; ".join(
                f"{n}: {ending_name(ending)}" + f", {names.get(winner)} {points}" * bool(points)
                for n, (winner, points, ending, *_) in enumerate(self._entries, 1)
            )
        )
        self.setToolTip(tr("Click a hand to review it"))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def minimumSizeHint(self) -> QSize:
        return QSize(px(300), px(210))

    def paint_frame(self, painter: QPainter) -> None:
        if self._target:
            self.paint_value(painter, self._target, str(self._target))
        plot, side = QRectF(self.contentsRect()), px(_FACE)
        step = plot.width() / len(self._entries)
        size = Type.BODY if text_width("+00", Type.BODY, True) < step - 2 else Type.SMALL
        for place, (seat, name) in enumerate(self._sides):
            top = plot.bottom() + px(10) + place * side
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

"""The list of moves, for a study and for the Turns tab: a turn to a row, and lines indented."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QWheelEvent,
)

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.turns import Did
from ginapp.controller.gin.move_rows import ENDS_A_TURN, Cell, MoveRow
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.tree import Path
from ginapp.ui.gin.coach.chance_graph import paint_fault
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.table.decals import pill, size_to_fit
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.painted_list import PaintedList
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, px, space, write
from ginapp.wording import tr
from ginapp.wording.cards import aloud
from ginapp.wording.gin.coach import grade_name
from ginapp.wording.gin.study import deed_words, ending_words, verb_of

_LINE, _INDENT, _DEEPEST, _NOTCH = 25, 11, 3, 120
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.TextFlag.TextWordWrap


@dataclass
class Wheel:
    """Turns a wheel's or a touchpad's movement into whole steps."""

    step: Callable[[int], object]
    _turned: int = 0

    def turn(self, event: QWheelEvent) -> None:
        self._turned -= event.angleDelta().y()
        while abs(self._turned) >= _NOTCH:
            by = 1 if self._turned > 0 else -1
            self._turned -= by * _NOTCH
            self.step(by)


class MoveList(PaintedList):
    """The list of a hand's moves.

    With `go`, a click leads to the position before a move, and the wheel steps through them.
    """

    def __init__(
        self, go: Callable[[Path, bool], object] | None = None, wheel: Wheel | None = None
    ) -> None:
        """Build the list.

        A click on a move calls `go` with the moves up to it, and whether to stop just before it.
        """
        super().__init__(tr("The hand's moves"))
        self._go, self._wheel = go, wheel
        self.rows: Sequence[MoveRow] = ()
        self._snapshot: GinSnapshot | None = None
        self._cursor: tuple[Path, bool] | None = None
        self._lit = -1  # the cursor's row
        if go:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the table's keys step
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rows(self, rows: Sequence[MoveRow], snapshot: GinSnapshot | None) -> None:
        before, self.rows, self._snapshot = self.rows, rows, snapshot
        if rows != before:
            self.show_texts([self._in_words(row) for row in rows])
            self._cursor = None
            if not self._go:
                self.scrollToBottom()

    def _in_words(self, row: MoveRow) -> str:
        assert self._snapshot
        if not row.cells:
            return ending_words(row.outcome, self._snapshot.view.seat) if row.outcome else row.note
        faults = (f" ({grade_name(c.grade)})" * (c.grade >= Grade.INACCURACY) for c in row.cells)
        deeds = (deed_words(c.deed) + fault for c, fault in zip(row.cells, faults, strict=True))
        return aloud(f"{dict(sides(self._snapshot))[row.seat]} {', '.join(deeds)}")

    def show_cursor(self, path: Path, before: bool) -> None:
        """Mark the table's position in the list: `before` the last move of `path`, or after it."""
        if (path, before) != self._cursor:
            self.update(self.texts.index(self._lit))
            found = (n for n, row in enumerate(self.rows) if path in (c.path for c in row.cells))
            self._cursor, self._lit = (path, before), next(found, -1)
            self.update(self.texts.index(self._lit))
            self._show_lit()

    def _show_lit(self) -> None:
        for number in self._lit + 1, self._lit - 1, self._lit:
            self.scrollTo(self.texts.index(max(number, 0)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._go and event.size().height() != event.oldSize().height():
            self._show_lit()

    def sizeHint(self) -> QSize:
        return QSize(px(180), px(_LINE) * 3)

    def _inside(self, rect: QRectF, row: MoveRow) -> QRectF:
        return rect.adjusted(px(_INDENT) * min(row.depth, _DEEPEST), 0, 0, 0)

    def row_height(self, number: int) -> int:
        if not (row := self.rows[number]).note:
            return px(_LINE)
        room = self._inside(QRectF(self.viewport().rect()), row).width() - px(26)
        metrics = QFontMetrics(theme.font(Type.SMALL))
        needed = metrics.boundingRect(QRect(0, 0, int(room), 0), _WRAPPED, row.note).height()
        return min(needed, 4 * metrics.lineSpacing()) + px(8)

    def boxes(self, number: int) -> list[tuple[Cell, QRectF]]:
        row = self.rows[number]
        rect = self._inside(self.row_box(number), row).adjusted(space(22), 1, 0, -1)
        rect.setWidth(rect.width() / 2)
        return [
            (cell, rect.translated(rect.width() * (place or cell.deed.did in ENDS_A_TURN), 0))
            for place, cell in enumerate(row.cells)
        ]

    def paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        row, snapshot = self.rows[number], self._snapshot
        assert snapshot
        for depth in range(min(row.depth, _DEEPEST)):
            gap = px(2) * (row.fork and depth + 1 == row.depth)
            rail = QRectF(px(_INDENT) * depth + px(4), rect.top() + gap, px(2), rect.height() - gap)
            painter.fillRect(rail, theme.tint(theme.MARK, 0.55))
        inside = self._inside(rect, row)
        if row.depth:
            painter.fillRect(inside.adjusted(-px(5), px(2) * row.fork, 0, 0), QColor(theme.RAISED))
        words = inside.adjusted(px(24), px(3), 0, -px(3))
        if row.note:
            write(painter, inside.adjusted(px(4), 0, 0, 0), "✎", 12, theme.ACCENT, align=LEFT)
            painter.setPen(QColor(theme.ACCENT_LIGHT))
            painter.drawText(words, _WRAPPED, row.note)
        elif row.outcome:
            write(painter, words, self._in_words(row), Type.SMALL, theme.TEXT, True, LEFT)
        elif row.instead:
            write(painter, inside, tr("or"), Type.SMALL, theme.ACCENT, True, LEFT)
        else:
            name, size = dict(sides(snapshot))[row.seat], space(18)
            face = face_of(snapshot.sitters[row.seat].level, name, size, self.devicePixelRatio())
            painter.drawPixmap(round(inside.left() + 1), round(rect.center().y() - size / 2), face)
        for cell, box in self.boxes(number):
            self._paint_cell(painter, box, cell)

    def _paint_cell(self, painter: QPainter, box: QRectF, cell: Cell) -> None:
        deed, fault = cell.deed, cell.grade >= Grade.INACCURACY
        if lit := self._cursor == (cell.path, True):
            pill(painter, box, theme.tint(theme.GOLD, 0.3), px(6))
        elif self._cursor == (cell.path, False):
            painter.fillRect(box.adjusted(box.width() - px(3), 0, 0, 0), QColor(theme.MARK))
        chip = box.adjusted(box.width() - space(12) - px(28), px(2), -space(12), -px(2))
        if deed.buried:
            painter.setPen(QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DotLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(chip, px(4), px(4))
        elif deed.card or deed.did is Did.DREW:
            paint_chip(painter, chip, deed.card)
        else:
            chip.moveLeft(chip.right())
        words = QRectF(box.left(), box.top(), chip.left() - box.left() - px(4), box.height())
        loud = lit or deed.did in (Did.TOOK, Did.KNOCKED, Did.WENT_GIN)
        ink = theme.FAULT if fault else theme.TEXT if loud else theme.MUTED
        size = size_to_fit(verb_of(deed), words.width(), (11, 10, 9, 8))
        write(painter, words, verb_of(deed), size, ink, align=RIGHT)
        if fault:
            paint_fault(
                painter, QPointF(box.right() - space(6), box.center().y()), cell.grade, space(2.8)
            )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        number = self.indexAt(event.position().toPoint()).row()
        if self._go and number >= 0:
            boxes = self.boxes(number)
            left = [cell for cell, box in boxes if box.left() <= event.position().x()]
            if not boxes:
                self._go(self.rows[number].path, False)
            elif path := (left[-1] if left else boxes[0][0]).path:
                self._go(path, self._cursor != (path, True))  # a second click makes the move

    mouseDoubleClickEvent = mousePressEvent

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._wheel:
            self._wheel.turn(event)
        else:
            super().wheelEvent(event)

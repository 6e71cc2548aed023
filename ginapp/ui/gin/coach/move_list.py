"""A hand's moves, a turn to a line. A click on one goes to the position before it."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.cards import Card
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.turns import Discard, Draw, Seat, Take
from ginapp.ui.gin.coach.chance_graph import paint_fault
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import picture_label
from ginapp.ui.widgets.layouts import STRETCH, column, grid_layout, scrolling
from ginapp.ui.widgets.theme import LEFT, painting, px, write
from ginapp.wording import tr
from ginapp.wording.cards import aloud, card_name
from ginapp.wording.gin.coach import grade_name

LINE = 23
_VERB = 11


def _told(before: Hand, move: Move) -> tuple[str, Card | None]:
    """The verb, and the card that it was done with."""
    match move:
        case Pass():
            return tr("passed"), before.table.discards[-1]
        case Take():
            return tr("took"), before.table.discards[-1]
        case Draw():
            return tr("drew"), before.stock[0]
        case Discard(card):
            return tr("threw"), card
        case Knock(card, melds):
            return tr("gin") if sum(melds).bit_count() == HAND_SIZE else tr("knock"), card
        case LayOff(card):
            return tr("laid off"), card
        case BigGin():
            return tr("big gin"), None
        case Settle():
            return tr("counted"), None


class MoveButton(Button):
    def __init__(
        self, verb: str, card: Card | None, back: bool, grade: Grade, go: Callable[[], None]
    ) -> None:
        super().__init__("", go, "line")
        self.verb, self.card, self._back = verb, None if back else card, back
        self._fault = grade if grade >= Grade.INACCURACY else None
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setToolTip(grade_name(grade) * bool(self._fault))

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(LINE))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        left = min(self.width() - px(44), px(54))
        chip = QRectF(left, px(3), px(29), self.height() - 2 * px(3))
        has_chip = self.card or self._back
        words = QRectF(px(6), 0, (chip.left() if has_chip else self.width()) - px(7), self.height())
        ink = theme.FAULT if self._fault else theme.TEXT if self.isChecked() else theme.MUTED
        size = next(
            (s for s in range(_VERB, 8, -1) if text_width(self.verb, s) <= words.width()), 8
        )
        with painting(self) as painter:
            write(painter, words, self.verb, size, ink, align=LEFT)
            if has_chip:
                paint_chip(painter, chip, self.card)
            if self._fault:
                centre = QPointF(min(chip.right() + px(9), self.width() - px(8)), self.height() / 2)
                paint_fault(painter, centre, self._fault, px(2.6))


class MoveList(QWidget):
    """Of the `hidden` seat it tells only what the other seat could see."""

    def __init__(
        self,
        hand: Hand,
        snapshot: GinSnapshot,
        grades: Mapping[int, Grade],
        hidden: Seat | None,
        go_to: Callable[[int], None],
    ) -> None:
        super().__init__()
        self.setAccessibleName(tr("The hand's moves"))
        self._group, grid = QButtonGroup(self), grid_layout(0, 0)
        self._lines: dict[int, int] = {}  # by a move's index
        names, states, line = dict(sides(snapshot)), hand.positions(), 0
        for seat, turn in groupby(range(len(hand.moves)), lambda index: states[index].turn):
            face = face_of(
                snapshot.sitters[seat].level, names[seat], px(17), self.devicePixelRatio()
            )
            grid.addWidget(holder := picture_label(face), line, 0)
            holder.setToolTip(names[seat])
            for place, index in enumerate(turn):
                verb, card = _told(states[index], move := hand.moves[index])
                secret = seat == hidden and isinstance(move, Draw | Knock)
                grade = Grade.BEST if seat == hidden else grades.get(index, Grade.BEST)
                button = MoveButton(verb, card, secret, grade, partial(go_to, index))
                said = names[seat], verb, button.card and card_name(button.card), button.toolTip()
                button.setAccessibleName(aloud(" ".join(filter(None, said))))
                self._group.addButton(button, index)
                self._lines[index] = line + place // 2
                grid.addWidget(button, self._lines[index], 1 + place % 2)
            line = grid.rowCount()
        last = len(hand.moves)
        end = MoveButton(tr("the end of the hand"), None, False, Grade.BEST, partial(go_to, last))
        end.setAccessibleName(end.verb)
        self._group.addButton(end, last)
        self._lines[last] = line
        grid.addWidget(end, line, 1, 1, 2)
        for stretched in (1, 2):
            grid.setColumnStretch(stretched, 1)
        self._area = scrolling(column(grid, STRETCH, gap=0))
        self._area.verticalScrollBar().rangeChanged.connect(self._follow)
        self.setLayout(column(self._area))

    def button(self, index: int) -> MoveButton:
        button = self._group.button(index)
        assert isinstance(button, MoveButton)
        return button

    def show_cursor(self, index: int) -> None:
        self.button(index).setChecked(True)
        self._follow()

    def _follow(self) -> None:
        """By whole lines, keeping one in sight on either side of the cursor."""
        bar, line = self._area.verticalScrollBar(), px(LINE)
        top = self._lines.get(self._group.checkedId(), 0) * line
        bar.setValue(min(max(bar.value(), top + 2 * line - self.height()), top - line))

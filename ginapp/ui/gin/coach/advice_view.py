"""The coach's words on a position: one move and why, the best move, and all of them ranked."""

from collections.abc import Callable, Collection
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QModelIndex, QRectF, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QLayout, QScrollArea, QWidget

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.reasons import Reason, cards_named
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.coach.marks import ink_of, tone_of, words_for
from ginapp.ui.gin.coach.outcomes import bar_key, outcome_figures, outcome_words, paint_outcomes
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.table.decals import pill, text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Slot,
    column,
    framed,
    laid_out_later,
    restyle,
    row,
)
from ginapp.ui.widgets.painted_list import PaintedList
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, px, write
from ginapp.wording import tr
from ginapp.wording.cards import aloud
from ginapp.wording.gin.coach import grade_words, sentence

LightUp = Callable[[Collection[Card]], None]
_ROW = 31
_WITH_FIGURES = 410  # the height of most words on a move that was asked about


class ReasonLabel(QLabel):
    """A label for one of the coach's reasons, which lights its cards on hover or focus."""

    def __init__(self, light_up: LightUp) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._cards: Collection[Card] = ()
        self._light_up = light_up
        self.setProperty("size_", Type.SMALL.name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_reason(self, reason: Reason | None) -> None:
        self.setVisible(reason is not None)
        if reason:
            self.setText(sentence(reason))
            self._cards = cards_named([reason])

    def enterEvent(self, event: QEnterEvent) -> None:
        self._light_up(self._cards)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._light_up(self._cards)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light_up(())

    def leaveEvent(self, event: QEvent) -> None:
        self._light_up(())


class ChoiceCard(QFrame):
    """A box that shows one move, its grade and the coach's reasons."""

    def __init__(self, light_up: LightUp) -> None:
        super().__init__()
        self.setObjectName("well")
        self._title = label(size=Type.SMALL, tone="muted", elide=True)
        self._grade = label(size=Type.SMALL, bold=True)
        self._move, self._light_up = label(size=Type.LEAD, bold=True, wrap=True), light_up
        self._reasons: list[ReasonLabel] = []
        self._sentences, self._figures = column(gap=5), Slot()
        top = row(Grow(self._title), self._grade)
        self._whole = column(top, self._move, self._sentences, self._figures, gap=5, margin=10)
        self.setLayout(self._whole)

    def show_choice(self, choice: Choice, table: Table, title: str, figures: bool = False) -> None:
        self._title.setText(title)
        self._grade.setText(grade_words(choice))
        restyle(self._grade, "tone", tone_of(choice.grade))
        self._move.setText(words_for(choice.move, table))
        while len(self._reasons) < len(choice.reasons):
            self._reasons.append(ReasonLabel(self._light_up))
            self._sentences.addWidget(self._reasons[-1])
        with laid_out_later(self._whole):
            for each, reason in zip_longest(self._reasons, choice.reasons):
                each.show_reason(reason)
            if figures:
                self._figures.fill(choice.forecast, partial(outcome_figures, choice.forecast))
            self._figures.setVisible(figures)
        self.updateGeometry()  # or the layout around it would go by its last height


class RankedMoves(PaintedList):
    """A list of moves, each with its cost above a bar of its likely outcomes."""

    def __init__(self, pick: Callable[[Move], object]) -> None:
        super().__init__(tr("Every move"))
        self.ranking: Ranking | None = None
        self._lines: list[tuple[str, str]] = []  # each move in words, and its price
        self._picked = 0
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        self.setResizeMode(self.ResizeMode.Fixed)
        self.setUniformItemSizes(True)
        for signal in self.clicked, self.activated:
            signal.connect(lambda at: self.ranking and pick(self.ranking.options[at.row()].move))

    def show_ranking(self, ranking: Ranking) -> None:
        before, self.ranking, options = self.ranking, ranking, ranking.options
        self._lines = [(words_for(c.move, ranking.table), ranking.price(c)) for c in options]
        self._picked = options.index(ranking.picked)
        if not before or before.options != options:
            self.show_texts(
                f"{aloud(words)}, {price}. {outcome_words(choice.forecast)}"
                for choice, (words, price) in zip(options, self._lines, strict=True)
            )
            self.scrollToTop()
        self.viewport().update()

    def place(self, top: int, width: int, rows: int) -> None:
        """Give the list room for so many rows, with any that was asked about among them."""
        self.setVerticalScrollBarPolicy(_bar(rows < len(self._lines)))
        self.setGeometry(0, top, width, rows * px(_ROW))
        if self.ranking and self.ranking.asked:
            self.scrollTo(self.texts.index(self._picked))

    def row_height(self, number: int) -> int:
        return px(_ROW)

    def paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        ranking, (words, price) = self.ranking, self._lines[number]
        assert ranking
        choice, inner = ranking.options[number], rect.adjusted(px(8), px(2), -px(8), -px(10))
        if number == self._picked or (self.hasFocus() and self.currentIndex().row() == number):
            pill(painter, rect, theme.tint(theme.HOVER, 1), px(7))
        write(painter, inner, price, Type.SMALL, ink_of(choice.grade), align=RIGHT)
        room = inner.adjusted(0, 0, -text_width(price, Type.SMALL) - px(4), 0)
        write(painter, room, words, Type.SMALL, theme.TEXT, align=LEFT)
        if tag := ranking.tags.get(choice.move):
            room.setLeft(room.left() + text_width(words, Type.SMALL) + px(6))
            write(painter, room, tag, 11, theme.ACCENT, align=LEFT)
        bar = QRectF(inner.left(), inner.bottom() + px(1), inner.width(), px(5))
        paint_outcomes(painter, bar, choice.forecast.outcomes)


def _bar(needed: bool) -> Qt.ScrollBarPolicy:
    """Decide on a scroll bar now. Left to Qt, it comes after a layout, and causes another."""
    policy = Qt.ScrollBarPolicy
    return policy.ScrollBarAlwaysOn if needed else policy.ScrollBarAlwaysOff


class _Sheet(QScrollArea):
    """The coach's words in full, over as many of the ranked moves as there is room for.

    Where that is too few, the whole sheet scrolls instead of the list, so there is one scroll bar
    at most. It places its parts itself, so new words don't lay the panel around it out again.
    """

    def __init__(self, words: QLayout, moves: RankedMoves) -> None:
        super().__init__()
        self._words, self._moves = framed(words, ""), moves
        self._content = QFrame()
        self._content.setObjectName("scrolled")
        for part in self._words, moves:
            part.setParent(self._content)
        self.setWidget(self._content)
        self.setHorizontalScrollBarPolicy(_bar(False))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(px(_ROW) * 4)
        self.viewport().setAutoFillBackground(False)
        moves.selectionModel().currentChanged.connect(self._follow_the_keys)

    def _follow_the_keys(self, current: QModelIndex) -> None:
        if self._moves.hasFocus():
            middle = self._moves.y() + self._moves.visualRect(current).center().y()
            self.ensureVisible(0, middle, 0, px(_ROW) // 2)

    def arrange(self) -> None:
        if not (ranking := self._moves.ranking):
            return
        width, rows, line = self.width(), len(ranking.options), px(_ROW)
        top = self._words.heightForWidth(width)
        most = self.height() - min(rows, 2) * line
        if crowded := top > most:
            width -= self.verticalScrollBar().sizeHint().width()
            top = self._words.heightForWidth(width)
        else:
            if ranking.asked:  # the list stays still while the player clicks through the moves
                top = max(top, min(px(_WITH_FIGURES), most))
            rows = min(rows, (self.height() - top) // line)
        self.setVerticalScrollBarPolicy(_bar(crowded))
        self._words.resize(width, top)
        self._moves.place(top, width, rows)
        self._content.resize(width, top + rows * line)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()
        super().resizeEvent(event)


class AdviceView(QWidget):
    """The coach's advice: the picked move beside the best one, above a list of all moves."""

    def __init__(self, light_up: LightUp, pick: Callable[[Move], object]) -> None:
        super().__init__()
        self._picked, self._best = ChoiceCard(light_up), ChoiceCard(light_up)
        self._footnote = label(size=Type.SMALL, tone="muted", wrap=True)
        self.status = label(size=Type.SMALL, tone="muted", elide=True)
        self.moves = RankedMoves(pick)
        key = column(bar_key(), 2, gap=0)
        self._words = column(self._picked, self._best, self._footnote, STRETCH, key, gap=6)
        self._sheet = _Sheet(self._words, self.moves)
        self.setLayout(column(self.status, Grow(self._sheet), gap=2))

    def show_ranking(self, ranking: Ranking) -> None:
        self.status.setText(ranking.status or "")
        self.status.setVisible(ranking.status is not None)
        if ranking == (before := self.moves.ranking):
            return
        picked, best, table = ranking.picked, ranking.options[0], ranking.table
        reasons = picked.reasons * ranking.why  # they compare it with the best move
        title = ranking.who * (picked.move == next(iter(ranking.tags), None))
        with laid_out_later(self._words):
            self._picked.show_choice(
                picked._replace(reasons=reasons), table, title, bool(ranking.asked)
            )
            if picked.grade is not Grade.BEST:
                self._best.show_choice(best._replace(reasons=()), table, tr("Instead"))
            self._best.setVisible(picked.grade is not Grade.BEST)
            self._footnote.setText(ranking.footnote)
        self.moves.show_ranking(ranking)
        self._sheet.arrange()
        if before and (before.table, before.picked.move) != (table, picked.move):
            self._sheet.verticalScrollBar().setValue(0)

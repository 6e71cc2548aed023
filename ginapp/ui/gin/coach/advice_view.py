"""The coach's words on a position: one move and why, the best move, and all of them ranked."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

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
from ginapp.ui.widgets.flow import height_for
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, restyle, row, scrolling
from ginapp.ui.widgets.painted_list import PaintedList
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, px, write
from ginapp.wording import tr
from ginapp.wording.cards import aloud
from ginapp.wording.gin.coach import grade_words, sentence

LightUp = Callable[[Collection[Card]], None]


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
        self.setLayout(column(top, self._move, self._sentences, self._figures, gap=5, margin=10))

    def show_choice(self, choice: Choice, table: Table, title: str, figures: bool = False) -> None:
        self._title.setText(title)
        self._grade.setText(grade_words(choice))
        restyle(self._grade, "tone", tone_of(choice.grade))
        self._move.setText(words_for(choice.move, table))
        while len(self._reasons) < len(choice.reasons):
            self._reasons.append(ReasonLabel(self._light_up))
            self._sentences.addWidget(self._reasons[-1])
        reasons = iter(choice.reasons)
        for each in self._reasons:
            each.show_reason(next(reasons, None))
        self._figures.setVisible(figures)
        if figures:
            self._figures.fill(choice.forecast, partial(outcome_figures, choice.forecast))


class RankedMoves(PaintedList):
    """A list of moves, each with its cost above a bar of its likely outcomes."""

    def __init__(self, pick: Callable[[Move], object]) -> None:
        super().__init__(tr("Every move"))
        self.ranking: Ranking | None = None
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerItem)
        for signal in self.clicked, self.activated:
            signal.connect(lambda at: self.ranking and pick(self.ranking.options[at.row()].move))

    def show_ranking(self, ranking: Ranking) -> None:
        before, self.ranking = self.ranking, ranking
        if not before or before.options != ranking.options:
            self.show_texts([self._in_words(ranking, each) for each in ranking.options])
            self.scrollToTop()
        if ranking.asked:
            self.scrollTo(self.texts.index(ranking.options.index(ranking.picked)))
        self.viewport().update()

    def _in_words(self, ranking: Ranking, choice: Choice) -> str:
        move = aloud(words_for(choice.move, ranking.table))
        return f"{move}, {ranking.price(choice)}. {outcome_words(choice.forecast)}"

    def sizeHint(self) -> QSize:
        return QSize(px(200), 3 * self.row_height(0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.setViewportMargins(0, 0, 0, self.height() % self.row_height(0))  # no row is cut
        super().resizeEvent(event)

    def row_height(self, number: int) -> int:
        return px(31)

    def paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        ranking = self.ranking
        assert ranking
        choice, inner = ranking.options[number], rect.adjusted(px(8), px(2), -px(8), -px(10))
        if choice is ranking.picked or (self.hasFocus() and self.currentIndex().row() == number):
            pill(painter, rect, theme.tint(theme.HOVER, 1), px(7))
        words, price = words_for(choice.move, ranking.table), ranking.price(choice)
        write(painter, inner, price, Type.SMALL, ink_of(choice.grade), align=RIGHT)
        room = inner.adjusted(0, 0, -text_width(price, Type.SMALL) - px(4), 0)
        write(painter, room, words, Type.SMALL, theme.TEXT, align=LEFT)
        if tag := ranking.tags.get(choice.move):
            room.setLeft(room.left() + text_width(words, Type.SMALL) + px(6))
            write(painter, room, tag, 11, theme.ACCENT, align=LEFT)
        bar = QRectF(inner.left(), inner.bottom() + px(1), inner.width(), px(5))
        paint_outcomes(painter, bar, choice.forecast.outcomes)


class AdviceView(QWidget):
    """The coach's advice: the picked move beside the best one, above a list of all moves."""

    def __init__(self, light_up: LightUp, pick: Callable[[Move], object]) -> None:
        super().__init__()
        self._picked, self._best = ChoiceCard(light_up), ChoiceCard(light_up)
        self._footnote = label(size=Type.SMALL, tone="muted", wrap=True)
        self.status = label(size=Type.SMALL, tone="muted", elide=True)
        self.moves = RankedMoves(pick)
        self._words = column(self._picked, self._best, self._footnote, STRETCH, gap=6)
        self._cards = scrolling(self._words)
        self.setLayout(
            column(self.status, Grow(self._cards, 9), 4, bar_key(), Grow(self.moves, 2), gap=2)
        )

    def show_ranking(self, ranking: Ranking) -> None:
        self.status.setText(ranking.status or "")
        self.status.setVisible(ranking.status is not None)
        if ranking == self.moves.ranking:
            return
        picked, best, table = ranking.picked, ranking.options[0], ranking.table
        reasons = picked.reasons * ranking.why  # they compare it with the best move
        title = ranking.who * (picked.move == next(iter(ranking.tags), None))
        self._picked.show_choice(
            picked._replace(reasons=reasons), table, title, bool(ranking.asked)
        )
        self._best.setVisible(picked.grade is not Grade.BEST)
        if picked.grade is not Grade.BEST:
            self._best.show_choice(best._replace(reasons=()), table, tr("Instead"))
        self._footnote.setText(ranking.footnote)
        self.moves.show_ranking(ranking)
        self._fit_cards()

    def _fit_cards(self) -> None:
        """Give the list the room that the words don't need.

        While the player clicks through the moves, the list stays still.
        """
        asked = self.moves.ranking and self.moves.ranking.asked
        width = self.width() - self._cards.verticalScrollBar().sizeHint().width()
        needed = px(300) if asked else height_for(self._words, width)
        self._cards.setMaximumHeight(needed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_cards()

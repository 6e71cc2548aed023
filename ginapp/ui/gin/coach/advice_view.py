"""The coach's words on a position: the best move and why, and what the others give up."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QEnterEvent, QFocusEvent
from PySide6.QtWidgets import QButtonGroup, QFrame, QLabel, QLayout, QWidget

from ginapp.coach.gin.advice import Advice, Choice
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.reasons import Reason, cards_named
from ginapp.engine.cards import Card
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.coach.move_line import MoveLine, tone_of
from ginapp.ui.gin.coach.outcomes import bar_key
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, column, framed, row
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words, grade_name, sentence
from ginapp.wording.gin.rules import rough_note

LightUp = Callable[[Collection[Card]], None]


class ReasonLabel(QLabel):
    """One sentence. The cards that it names are lit while it has the pointer or the focus."""

    def __init__(self, reason: Reason, light_up: LightUp, size: Type = Type.BODY) -> None:
        super().__init__(sentence(reason), textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._cards, self._light_up = cards_named([reason]), light_up
        self.setProperty("size_", size.name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def enterEvent(self, event: QEnterEvent) -> None:
        self._light_up(self._cards)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._light_up(self._cards)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._light_up(())

    def leaveEvent(self, event: QEvent) -> None:
        self._light_up(())


def choice_card(
    choice: Choice,
    table: Table,
    light_up: LightUp,
    title: str = "",
    why: bool = True,
    size: Type = Type.BODY,
) -> QFrame:
    """One move with its grade and its reasons."""
    grade = grade_name(choice.grade)
    if choice.grade is not Grade.BEST:
        grade = f"{grade} · {cost_words(choice.cost)}"
    verdict = label(grade, Type.SMALL, tone_of(choice.grade), bold=True)
    top = row(aside(title), STRETCH, verdict) if title else row(verdict)
    reasons = [ReasonLabel(reason, light_up, size) for reason in choice.reasons if why]
    move = label(words_for(choice.move, table), Type.LEAD, bold=True, wrap=True)
    return framed(column(top, move, *reasons, gap=5, margin=10))


def verdict_cards(
    made: Choice,
    best: Choice,
    table: Table,
    light_up: LightUp,
    who: str,
    why: bool = True,
    size: Type = Type.BODY,
) -> list[QFrame]:
    """The move made, and the better one if there is any. No reason is given twice."""
    if made.grade is Grade.BEST:
        return [choice_card(made, table, light_up, who, why, size)]
    own = made._replace(reasons=tuple(each for each in made.reasons if each not in best.reasons))
    return [
        choice_card(own, table, light_up, who, why, size),
        choice_card(best, table, light_up, tr("Instead"), why, size),
    ]


def advice_view(advice: Advice, table: Table, light_up: LightUp) -> QLayout:
    """Clicking a move shows what it leads to, and why it is worse than the best."""
    lines = column(gap=0)
    group = QButtonGroup(lines)

    def why(choice: Choice) -> list[QWidget]:
        if choice is advice.best:
            return []
        grade = label(grade_name(choice.grade), Type.SMALL, tone_of(choice.grade), bold=True)
        return [grade, *(ReasonLabel(reason, light_up, Type.SMALL) for reason in choice.reasons)]

    for choice in advice.options:
        line = MoveLine(choice, table, why=partial(why, choice))
        line.button.setChecked(choice is advice.best)
        group.addButton(line.button)
        lines.addWidget(line)
    chance = tr("Chance to win the game: {chance:.0%}", chance=advice.win_chance)
    chance = f"{chance}. {note}" if (note := rough_note(table.rules)) else chance
    return column(
        choice_card(advice.best, table, light_up),
        label(chance, Type.SMALL, "muted", bold=True, wrap=True),
        column(bar_key(), lines, gap=1),
        STRETCH,
        gap=8,
    )

"""Gin's page "What to work on": the costliest habit, an example, and the way to practise it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.course import COURSE
from ginapp.coach.gin.habits import Habit
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.moves import parse_move
from ginapp.store.gin.coaching import Coaching, Example
from ginapp.ui.gin.coach.analysis import Position
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.records.figures import advice_page
from ginapp.ui.widgets.card_strip import CardStrip
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, flow, framed, row
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.skill import HABITS, habit_cost
from ginapp.wording.history import day_words
from ginapp.wording.opponents import sitter_name

_CARD_HEIGHT = 80


class HabitActions(NamedTuple):
    load: Callable[[str], Record | None]
    show: Callable[[Record, Position], object]
    practise: Callable[[Habit | None], None]
    lesson: Callable[[Habit], None]


def _captioned(title: str, cards: CardStrip) -> QLayout:
    cards.setFixedHeight(px(_CARD_HEIGHT))
    return column(subheading(title), cards, gap=0)


def _example(example: Example, actions: HabitActions) -> QWidget | None:
    game, mark = example
    if not (record := actions.load(game.id)):
        return None
    hand = record.game.hands[mark.hand]
    before, move, better = hand.positions()[mark.move], hand.moves[mark.move], parse_move(mark.best)
    made, best = (words_for(each, before.table) for each in (move, better))
    named = [getattr(each, "card", None) for each in (move, better)]
    when = tr(
        "Your hand against {name} on {day}",
        name=sitter_name(game.opponent),
        day=day_words(game.started),
    )
    held = HandStrip(before.held[record.owner], before.table.wrap, named)
    cards = row(Grow(_captioned(when, held), 10), gap=24)
    if before.table.discards and not any(named):  # the choice was whether to take it
        cards.addLayout(_captioned(tr("On offer"), CardStrip([before.table.discards[-1:]])), 1)
    words = flow(
        label(tr("Your move: {move}", move=made), Type.LEAD, "fault", bold=True),
        label(tr("Better: {move}", move=best), Type.LEAD, bold=True),
        STRETCH,
        Button(tr("Show me why"), partial(actions.show, record, (mark.hand, mark.move)), "quiet"),
        gap=24,
    )
    return framed(column(cards, words, gap=8, margin=16))


def habit_page(coaching: Coaching, actions: HabitActions) -> QLayout:
    """Build the page on the player's costliest bad habit.

    Mistakes that fit no named habit are shown only if there are no others.
    """
    worst = min(coaching.habits, key=lambda each: each.habit == Habit.OTHER.value, default=None)
    if worst is None:
        text = tr("Finish a game, and the coach will look for the habit that costs you most.")
        text = tr("The coach has found no bad habit in your games.") if coaching.games else text
        puzzles = Button(tr("Try some puzzles"), partial(actions.practise, None), "primary")
        return advice_page(tr("Nothing to work on yet"), text, "", None, [puzzles])
    habit = Habit(worst.habit)
    buttons = [Button(tr("Practise this"), partial(actions.practise, habit), "primary")]
    if habit in COURSE:
        buttons.append(Button(tr("Take the lesson"), partial(actions.lesson, habit)))
    name, advice = map(tr, HABITS[habit])
    cost = habit_cost(worst.cost, len(coaching.games))
    return advice_page(name, cost, advice, _example(worst.worst, actions), buttons)

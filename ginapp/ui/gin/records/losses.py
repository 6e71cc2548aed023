"""Where the player loses: the costliest habit first, with its worst examples."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QButtonGroup, QLayout, QWidget

from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.habits import Habit
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.moves import parse_move
from ginapp.store.gin.coaching import Coaching, Example, HabitTotal
from ginapp.ui.gin.coach.analysis import Position
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.records.hand_chips import HandChips
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import aside, label, share_bar, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, framed, row, scrolling
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.skill import HABITS, habit_cost
from ginapp.wording.history import day_words
from ginapp.wording.opponents import sitter_name

_TOPICS = {
    Habit.SPECULATION: Topic.DRAW,
    Habit.LEAVING: Topic.DRAW,
    Habit.EARLY_KNOCK: Topic.KNOCK,
    Habit.LATE_KNOCK: Topic.KNOCK,
    Habit.SCORE: Topic.KNOCK,
    Habit.SHOWDOWN: Topic.KNOCK,
}


class HabitActions(NamedTuple):
    load: Callable[[str], Record | None]
    show: Callable[[Record, Position], None]
    drill: Callable[[Topic], None]


def named_habits(coaching: Coaching) -> list[HabitTotal]:
    """What has no name comes last, as there is nothing to do about it."""
    return sorted(coaching.habits, key=lambda each: each.habit == Habit.OTHER.value)


def _example(example: Example, actions: HabitActions) -> QWidget | None:
    game, mark = example
    if not (record := actions.load(game.id)):
        return None
    hand = record.game.hands[mark.hand]
    before, move, better = hand.positions()[mark.move], hand.moves[mark.move], parse_move(mark.best)
    made, best = (words_for(each, before.table) for each in (move, better))
    named = [getattr(each, "card", None) for each in (move, better)]
    when = tr("Against {name}, {day}", name=sitter_name(game.opponent), day=day_words(game.started))
    words = row(
        label(made, tone="fault", bold=True),
        label(tr("Better: {move}", move=best), elide=True),
        STRETCH,
    )
    chips = HandChips(before.held[record.owner], before.table.wrap, named)
    content = column(
        words, row(chips, STRETCH, label(when, Type.SMALL, "muted", elide=True)), gap=4
    )
    return LineButton(content, partial(actions.show, record, (mark.hand, mark.move)), made)


def _habit(total: HabitTotal, first: bool, actions: HabitActions) -> QLayout:
    habit = Habit(total.habit)
    cost = tr("It costs you {cost}.", cost=habit_cost(total.cost))
    examples = filter(None, (_example(each, actions) for each in total.worst))
    drill = Button(
        tr("Drill these"), partial(actions.drill, _TOPICS.get(habit, Topic.DISCARD)), "primary"
    )
    return column(
        label(
            tr("Your costliest habit") if first else tr("Another habit"),
            Type.SMALL,
            "accent",
            bold=True,
        ),
        label(tr(HABITS[habit].name), Type.HEADING, bold=True, wrap=True),
        label(cost, Type.LEAD, wrap=True),
        label(tr(HABITS[habit].advice), tone="muted", wrap=True),
        4,
        subheading(tr("Your worst examples")),
        column(*examples, gap=8),
        STRETCH,
        row(STRETCH, drill),
        gap=6,
        margin=16,
    )


def losses(coaching: Coaching, actions: HabitActions) -> QLayout:
    if not (habits := named_habits(coaching)):
        text = tr("Once the coach has reviewed a finished game, its findings show here.")
        text = tr("The coach has found nothing to mend in these games.") if coaching.games else text
        return column(STRETCH, label(text, tone="muted", centred=True), STRETCH)
    detail, lines = Slot(), column(subheading(tr("Games lost in 100")), gap=2, margin=10)
    group, dearest = QButtonGroup(lines), max(each.cost for each in habits) or 1

    def show(total: HabitTotal) -> None:
        detail.fill(
            total, lambda: framed(column(scrolling(_habit(total, total is habits[0], actions))))
        )

    for total in habits:
        name = tr(HABITS[Habit(total.habit)].name)
        top = row(label(name, Type.SMALL, elide=True), STRETCH, aside(f"{100 * total.cost:.1f}"))
        line = LineButton(
            column(top, share_bar(total.cost / dearest, 4), gap=3), partial(show, total), name
        )
        line.setCheckable(True)
        line.setChecked(total is habits[0])
        group.addButton(line)
        lines.addWidget(line)
    lines.addStretch()
    show(habits[0])
    return row(Grow(detail, 7), Grow(framed(column(scrolling(lines))), 3))

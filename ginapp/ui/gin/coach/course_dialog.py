"""Learn: today's practice first, then the next lesson, the puzzles and the trainers."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QFrame, QLayout

from ginapp.coach.gin.course import COURSE, Unit
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Trained, Trainer
from ginapp.controller.gin.course import Attainment
from ginapp.controller.gin.practice import Plan
from ginapp.engine.typed_cards import parse_cards
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label, share_bar, subheading
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    column,
    flow,
    framed,
    row,
    side_by_side,
)
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import Plural, later, tr
from ginapp.wording.gin.course import LESSONS
from ginapp.wording.gin.trainers import TRAINERS, level_words


class CourseActions(NamedTuple):
    lesson: Callable[[Unit], None]
    all_lessons: Callable[[], None]
    puzzles: Callable[[Habit | None], None]
    train: Callable[[Trainer], None]
    practise: Callable[[], None]
    tutorial: Callable[[], None]
    rules: Callable[[], None]
    study: Callable[[], None]


def maxims(rules: Iterable[str]) -> QLayout:
    lines = (label(each, bold=True, wrap=True) for each in rules)
    return column(subheading(tr("As a rule")), *lines, gap=6)


def _offer(title: str, headline: str, note: str, *buttons: Button) -> QFrame:
    return framed(
        column(
            subheading(title),
            label(headline, Type.LEAD, bold=True, wrap=True),
            label(note, Type.SMALL, "muted", wrap=True),
            STRETCH,
            6,
            flow(*buttons, STRETCH, gap=4),
            gap=3,
            margin=12,
        )
    )


class CourseDialog(Dialog):
    panel_width = 860

    def __init__(
        self,
        attainment: Attainment,
        trained: Mapping[Trainer, Trained],
        plan: Plan,
        actions: CourseActions,
    ) -> None:
        super().__init__()
        self._attainment, self._trained, self._plan = attainment, trained, plan
        self._actions = actions

    def _next_lesson(self) -> QFrame:
        done, unit = self._attainment.lessons, self._attainment.next_lesson
        note = tr("{done} of {count} finished", done=len(done), count=len(COURSE))
        title, text = tr("Your next lesson"), tr("Start")
        if unit is None:
            unit, title, text = min(done, key=done.__getitem__), tr("To go over"), tr("Again")
        start = Button(text, partial(self._actions.lesson, unit))
        every = Button(tr("All lessons"), self._actions.all_lessons, "quiet")
        return _offer(title, tr(LESSONS[unit].title), note, start, every)

    def _puzzles(self) -> QFrame:
        solved, rating = self._attainment.solved(), self._attainment.rating.value
        headline, note = tr("Find the best move"), tr("They adapt to you")
        if solved.of:
            headline = tr("Your rating is {rating:.0f}", rating=rating)
            note = tr("{times:,} of {of:,} solved", times=solved.times, of=solved.of)
        solve = Button(tr("Solve"), partial(self._actions.puzzles, None))
        return _offer(tr("Puzzles"), headline, note, solve)

    def _practice(self) -> QFrame:
        plan, text = (
            self._plan,
            Plural("{count} drill, {trainer} and puzzles", "{count} drills, {trainer} and puzzles"),
        )
        trainer = tr(TRAINERS[plan.trainer].title)
        note = tr(
            text if plan.drills else later("{trainer}, then puzzles"),
            count=plan.drills,
            trainer=trainer,
        )
        self.first_focus = start = Button(tr("Practise"), self._actions.practise, "primary")
        words = column(
            label(tr("Today's practice"), Type.HEADING, bold=True, wrap=True),
            label(tr("About five minutes, picked for you"), Type.LEAD, wrap=True),
            label(note, Type.SMALL, "muted", wrap=True),
            gap=3,
        )
        return framed(row(Grow(words), start, gap=18, margin=20))

    def _trainer(self, trainer: Trainer) -> QFrame:
        words, trained = TRAINERS[trainer], self._trained[trainer]
        title, tried = tr(words.title), bool(trained.answers)
        level = level_words(trained.level) if tried else tr("A minute or two")
        lines = column(
            label(title, bold=True, elide=True),
            label(level, Type.SMALL, "accent" if tried else "muted", elide=True),
            share_bar(tried * trained.level / TOP_LEVEL, 4),
            gap=2,
        )
        chips = HandStrip(parse_cards(words.emblem))
        chips.keep_width(px(54))
        button = LineButton(row(chips, Grow(lines)), partial(self._actions.train, trainer), title)
        return framed(row(Grow(button), margin=4))

    def content(self) -> QLayout:
        return column(
            label(tr("Learn"), Type.HEADING, bold=True),
            self._practice(),
            side_by_side(self._next_lesson(), self._puzzles(), gap=8),
            2,
            subheading(tr("Train one skill")),
            side_by_side(*map(self._trainer, Trainer), gap=6, least=px(190)),
            gap=8,
            margin=24,
        )

    def footer(self) -> QLayout:
        return flow(
            Button(tr("Tutorial"), self._actions.tutorial, "quiet"),
            Button(tr("Rules"), self._actions.rules, "quiet"),
            Button(tr("Study"), self._actions.study, "quiet"),
            STRETCH,
            Button(tr("Close"), self.dismiss),
        )

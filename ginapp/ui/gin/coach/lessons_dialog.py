"""The list of all the lessons, each with its puzzles."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout

from ginapp.coach.gin.course import COURSE, TO_SOLVE, Finesse, Unit
from ginapp.coach.gin.habits import Habit
from ginapp.controller.gin.course import Attainment
from ginapp.engine.typed_cards import parse_cards
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Part, column, framed, row, side_by_side
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.course import LESSONS


class LessonsDialog(Dialog):
    panel_width = 940

    def __init__(
        self,
        attainment: Attainment,
        lesson: Callable[[Unit], None],
        puzzles: Callable[[Habit], None],
    ) -> None:
        super().__init__()
        self._attainment, self._start, self._puzzles = attainment, lesson, puzzles

    def _standing(self, unit: Unit) -> str:
        solved, best = self._attainment.solved(unit), self._attainment.lessons.get(unit)
        lesson = tr("Lesson {number}", number=list(COURSE).index(unit) + 1)
        if best is not None:
            lesson = tr("✓ Done, {solved} of {count} right", solved=best, count=TO_SOLVE)
        puzzles = tr("puzzles {times:,} of {of:,}", times=solved.times, of=solved.of)
        return f"{lesson} · {puzzles}" if solved.of else lesson

    def _lesson(self, unit: Unit) -> QFrame:
        words, done = LESSONS[unit], unit in self._attainment.lessons
        title = tr(words.title)
        lines = column(
            STRETCH,
            label(title, bold=True, elide=True),
            label(self._standing(unit), Type.SMALL, "accent" if done else "muted", elide=True),
            STRETCH,
            gap=1,
        )
        chips = HandStrip(parse_cards(words.emblem))
        chips.keep_width(px(90))
        lesson = LineButton(row(chips, Grow(lines)), partial(self._start, unit), title)
        puzzles = Button(tr("Puzzles"), partial(self._puzzles, COURSE[unit]), "quiet")
        puzzles.setAccessibleName(tr("Puzzles: {theme}", theme=title))
        return framed(row(Grow(lesson), puzzles, gap=2, margin=4))

    def content(self) -> QLayout:
        parts: list[Part] = []
        for title, kind in (tr("Good habits"), Habit), (tr("For stronger players"), Finesse):
            lessons = (self._lesson(unit) for unit in COURSE if isinstance(unit, kind))
            parts.append(
                column(subheading(title), side_by_side(*lessons, gap=6, least=px(380)), gap=6)
            )
        return self.page(tr("Lessons"), *parts, buttons=[Button(tr("Back"), self.dismiss)])

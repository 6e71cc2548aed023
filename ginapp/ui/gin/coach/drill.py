"""One position at a time: the player's own mistakes as they fall due, and puzzles to suit them."""

from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.drills import Drill, Subject
from ginapp.coach.gin.puzzles import Puzzle
from ginapp.controller.gin.course import Attainment, Course
from ginapp.controller.gin.study import Study
from ginapp.engine.gin.rules import Rules
from ginapp.store.faults import StoreFault
from ginapp.ui.gin.coach.coach_panel import CoachPanel
from ginapp.ui.gin.coach.posing import PosingActivity
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, column
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.course import ASK, rating_words, subject_name
from ginapp.wording.gin.rules import rules_summary


class DrillActivity(PosingActivity):
    board_wanted = Signal(object)  # on this drill

    def __init__(
        self, context: Context, table: GinTableView, subject: Subject, own_first: bool
    ) -> None:
        self._study, self._course = Study(context.history), Course(context.history)
        self._context, self._subject, self._own_first = context, subject, own_first
        self._dice = Random(next(context.seeds))
        self._attainment = Attainment((), {})
        self.puzzle: Puzzle | None = None  # on the table, unless one of the player's own is
        self._outlook, self._gain = "", 0
        self._asked = self._right = 0
        super().__init__(context, table, self._choose(None))

    def _choose(self, last: Drill | None) -> Drill:
        due, self._outlook, self._gain = None, "", 0
        try:
            self._attainment = self._course.attainment()
            due = self._study.next_drill(self._subject) if self._own_first else None
        except StoreFault as fault:
            self._context.warn(fault)
        if due and due != last:  # one whose answer couldn't be saved would come round for ever
            self.puzzle = None
            return due
        self.puzzle = self._attainment.puzzle(self._subject, self._dice)
        return self.puzzle.drill

    def carry_on(self) -> None:
        self.pose(self._choose(self.drill))

    def on_answered(self, verdict: Verdict) -> None:
        self._asked, self._right = self._asked + 1, self._right + verdict.right
        try:
            if self.puzzle and self._course.answer(self.puzzle, verdict.right):
                before, self._attainment = self._attainment, self._course.attainment()
                self._gain = round(self._attainment.rating.value) - round(before.rating.value)
            if progress := self._study.answer(self.drill, verdict.right):
                self._outlook = (
                    tr("It will come back later.") if progress.due else tr("It is learnt.")
                )
        except StoreFault as fault:
            self._context.warn(fault)

    def prompt(self) -> Prompt:
        leave = Action(tr("Stop"), "Q", self.left.emit)
        # The board would give a puzzle's answer away, and it stops short of a knock.
        closed = (self.puzzle and self.verdict is None) or self.drill.shown
        board = Action(tr("Analyse"), "A", partial(self.board_wanted.emit, self.drill))
        analyse = [] if closed else [board]
        if self.verdict is None:
            prompt = super().prompt()
            return replace(prompt, left=[leave, *prompt.left], right=analyse)
        text = tr("Next drill") if self._own_first else tr("Next puzzle")
        onward = Action(text, ENTER, self.carry_on, primary=True)
        line = self.verdict_line()
        return Prompt(line, [onward], [leave], analyse, urgent=not self.verdict.right)

    def panel(self) -> Panel:
        return CoachPanel(
            lambda: subject_name(self._subject), lambda: (self.drill, self.verdict), self._words
        )

    def _words(self) -> QLayout:
        source = tr("One that you missed")
        if self.puzzle:
            source = rating_words(self._attainment.rating.value, self._gain)
        notes = [
            tr("{right} of {asked} right", right=self._right, asked=self._asked)
            * bool(self._asked),
            rules_summary(self.drill.rules) * (self.drill.rules != Rules()),
        ]
        heading = column(
            label(source, tone="accent", bold=True, wrap=True),
            *(label(note, Type.SMALL, "muted", wrap=True) for note in notes if note),
            gap=1,
        )
        last = label(self._outlook if self.verdict else tr(ASK), wrap=True)
        return column(heading, self.evidence(), *self.reasons(tr("You")), last, STRETCH, gap=8)

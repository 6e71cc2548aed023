"""One position at a time: first the player's own mistakes as they fall due, then fresh ones."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.coach.advice import Verdict
from ginapp.coach.drills import TOPICS, Drill, check_answer
from ginapp.coach.generator import generate
from ginapp.coach.grades import Topic
from ginapp.controller.events import Snapshot
from ginapp.controller.study import Study
from ginapp.engine.moves import Move
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.engine.sheet import Sheet
from ginapp.engine.showdown import Ending
from ginapp.store.faults import StoreFault
from ginapp.ui.activity import Activity, Panel
from ginapp.ui.coach.advice_view import verdict_cards
from ginapp.ui.coach.adviser import Adviser
from ginapp.ui.coach.marks import marks_for
from ginapp.ui.coach.talk import TalkPanel
from ginapp.ui.coach.tracker_grid import TrackerGrid
from ginapp.ui.house import House
from ginapp.ui.labels import label
from ginapp.ui.layouts import STRETCH, column
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.prompts import ENTER
from ginapp.ui.theme import Type
from ginapp.wording import tr
from ginapp.wording.rules import rules_summary


def _snapshot(drill: Drill) -> Snapshot:
    sheet = Sheet(drill.rules)
    for seat, points in enumerate(drill.scores):
        sheet = sheet.add(seat, points, Ending.KNOCK)
    sitters = Sitter(), Sitter(tr("Opponent"))
    return Snapshot(drill.view(), sitters, sheet)


class Drilling(Activity):
    """The tracker is always on show, since a drill starts with no memory of the hand."""

    def __init__(self, house: House, study: Study, topic: Topic | None, late: bool | None) -> None:
        super().__init__(house.table)
        self._house, self._study, self._topic, self._late = house, study, topic, late
        self._adviser = Adviser(house.jobs, house.table)
        self._adviser.changed.connect(self.changed)
        self.drill: Drill | None = None
        self.verdict: Verdict | None = None
        self._from_the_box = self._waiting = False
        self._outlook = ""
        self._asked = self._right = 0

    def redraw(self) -> None:
        self.panel_wanted.emit()
        if self.drill:
            self._pose(self.drill)
        else:
            self.table.director.jump_to(None)
            self.carry_on()

    def carry_on(self) -> None:
        if self._waiting:
            return
        try:
            due = self._study.next_drill(self._topic, self._late)
        except StoreFault as fault:
            self.trouble.emit(fault)
            due = None
        # One whose answer couldn't be saved would come round for ever.
        self._from_the_box = due is not None and due != self.drill
        if due and self._from_the_box:
            self._pose(due)
        else:
            self._waiting = True
            topic = self._topic or TOPICS[self._asked % len(TOPICS)]
            job = partial(generate, topic, next(self._house.seeds))
            self._house.jobs.run(job, self._pose, self._give_up)

    def _give_up(self, problem: Problem) -> None:
        self._house.warn(problem)
        if self.active:
            self.left.emit()

    def _pose(self, drill: Drill) -> None:
        self.drill, self.verdict, self._waiting = drill, None, False
        if self.active:
            self.tableau.spectating, self.tableau.order = False, []
            self._adviser.tracked = None
            self._adviser.forget()
            self.table.director.jump_to(_snapshot(drill), animate=True)

    def on_shown(self) -> None:
        self._adviser.follow(self.tableau.view, tracking=True)

    def play(self, move: Move) -> None:
        if self.drill and not self._waiting:
            self._waiting = True
            self._house.jobs.run(partial(check_answer, self.drill, move), self._mark, self._give_up)

    def _mark(self, verdict: Verdict) -> None:
        assert self.drill
        self.verdict, self._waiting, self._outlook = verdict, False, ""
        self._asked, self._right = self._asked + 1, self._right + verdict.right
        try:
            if progress := self._study.answer(self.drill, verdict.right):
                self._outlook = (
                    tr("It will come back later.") if progress.due else tr("It is learnt.")
                )
        except StoreFault as fault:
            self.trouble.emit(fault)
        if self.active:
            tableau, table = self.tableau, self.tableau.view.table
            tableau.spectating, tableau.draft, tableau.selected = True, None, None
            tableau.marks = marks_for(verdict.made.move, table, tr("yours"))
            if not verdict.right:
                tableau.marks |= marks_for(verdict.best.move, table, tr("better"))
            self.changed.emit()

    def prompt(self) -> Prompt:
        leave = Action(tr("Stop"), "Q", self.left.emit)
        if self.verdict is None:
            prompt = super().prompt()
            return replace(prompt, left=[leave, *prompt.left])
        line = tr("✓ Right") if self.verdict.right else tr("✗ There was a better move")
        onward = Action(tr("Next drill"), ENTER, self.carry_on, primary=True)
        return Prompt(line, [onward], [leave], urgent=not self.verdict.right)

    def panel(self) -> Panel:
        return TalkPanel(
            lambda: tr("What would you do?") if self.verdict is None else tr("The answer"),
            lambda: (self.drill, self.verdict, self._adviser.tracked),
            self._words,
        )

    def _words(self) -> QLayout:
        if self.drill is None:
            return column(label(tr("Finding a position…"), tone="muted"), STRETCH)
        source = tr("One that you missed") if self._from_the_box else tr("A fresh position")
        if self._asked:
            source += " · " + tr("{right} of {asked} right", right=self._right, asked=self._asked)
        heading = label(source, Type.SMALL, "accent", bold=True, wrap=True)
        if self.verdict is None:
            grid = TrackerGrid()
            grid.show_cards(self._adviser.tracked)
            rules = label(rules_summary(self.drill.rules), Type.SMALL, "muted", wrap=True)
            return column(heading, rules, grid, STRETCH, gap=6)
        made, best, _ = self.verdict
        cards = verdict_cards(made, best, self.drill.view().table, tr("You"))
        return column(heading, *cards, label(self._outlook, tone="muted"), STRETCH, gap=8)

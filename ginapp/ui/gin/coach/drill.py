"""One position at a time: first the player's own mistakes as they fall due, then fresh ones."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.drills import TOPICS, Drill, check_answer
from ginapp.coach.gin.generator import generate
from ginapp.coach.gin.grades import Topic
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.controller.gin.study import Study
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.store.faults import StoreFault
from ginapp.ui.gin.coach.advice_view import verdict_cards
from ginapp.ui.gin.coach.adviser import Adviser
from ginapp.ui.gin.coach.coach_panel import CoachPanel
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.coach.tracker_grid import TrackerGrid
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Activity
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, column
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.rules import rules_summary


def _snapshot(drill: Drill) -> GinSnapshot:
    sheet = ScoreSheet(replace(drill.rules, hollywood=False))  # it knows one game's scores
    for seat, points in enumerate(drill.scores):
        sheet = sheet.add(seat, points, Ending.KNOCK)
    sitters = Sitter(), Sitter(tr("Opponent"))
    return GinSnapshot(view=drill.view(), sitters=sitters, sheet=sheet)


class DrillActivity(Activity):
    """The tracker is always on show, since a drill starts with no memory of the hand."""

    tableau: GinTableau
    board_wanted = Signal(object)  # on this drill

    def __init__(
        self,
        context: Context,
        table: GinTableView,
        study: Study,
        topic: Topic | None,
        late: bool | None,
    ) -> None:
        super().__init__(table)
        self._context, self._study, self._topic, self._late = context, study, topic, late
        self._adviser = Adviser(context, table)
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
            self.table.animator.jump_to(None)
            self.carry_on()

    def carry_on(self) -> None:
        if self._waiting:
            return
        try:
            due = self._study.next_drill(self._topic, self._late)
        except StoreFault as fault:
            self._context.warn(fault)
            due = None
        # One whose answer couldn't be saved would come round for ever.
        self._from_the_box = due is not None and due != self.drill
        if due and self._from_the_box:
            self._pose(due)
        else:
            self._waiting = True
            topic = self._topic or TOPICS[self._asked % len(TOPICS)]
            job = partial(generate, topic, next(self._context.seeds))
            self._context.jobs.run(job, self._pose, self._give_up)

    def _give_up(self, problem: Problem) -> None:
        self._context.warn(problem)
        if self.active:
            self.left.emit()

    def _pose(self, drill: Drill) -> None:
        self.drill, self.verdict, self._waiting = drill, None, False
        if self.active:
            self.tableau.spectate(False)
            self.tableau.show_trails()
            self.tableau.arrange([])
            self._adviser.tracked = None
            self._adviser.forget()
            self.table.animator.jump_to(_snapshot(drill), animate=True)

    def on_shown(self) -> None:
        self._adviser.follow(self.tableau.view, tracking=True)

    def play(self, move: object) -> None:
        assert isinstance(move, Move)
        if self.drill and not self._waiting:
            self._waiting = True
            self._context.jobs.run(
                partial(check_answer, self.drill, move), self._mark, self._give_up
            )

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
            self._context.warn(fault)
        if self.active:
            tableau, table = self.tableau, self.tableau.view.table
            marks = marks_for(verdict.made.move, table, tr("yours"))
            if not verdict.right:
                marks |= marks_for(verdict.best.move, table, tr("better"))
            tableau.spectate(True)
            tableau.lay_out(None)
            tableau.select(None)
            tableau.mark(marks)
            self.changed.emit()

    def prompt(self) -> Prompt:
        leave = Action(tr("Stop"), "Q", self.left.emit)
        analyse = [Action(tr("Analyse"), "A", lambda: self.board_wanted.emit(self.drill))]
        if self.verdict is None:
            prompt = super().prompt()
            return replace(prompt, left=[leave, *prompt.left], right=analyse)
        line = tr("✓ Right") if self.verdict.right else tr("✗ There was a better move")
        onward = Action(tr("Next drill"), ENTER, self.carry_on, primary=True)
        return Prompt(line, [onward], [leave], analyse, urgent=not self.verdict.right)

    def panel(self) -> Panel:
        return CoachPanel(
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
        cards = verdict_cards(made, best, self.drill.view().table, self.table.light_up, tr("You"))
        return column(heading, *cards, label(self._outlook, tone="muted"), STRETCH, gap=8)

"""A position set on the table for one move, with the evidence beside it: a drill or a lesson's."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.drills import Drill, check_answer
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.ui.gin.coach.advice_view import verdict_cards
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.coach.pack_grid import PackGrid
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Activity
from ginapp.ui.play.context import Context
from ginapp.ui.table.geometry import Spot
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import column
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.course import stage_words

Marks = dict[Card | Spot, str]


def _snapshot(drill: Drill) -> GinSnapshot:
    sheet = ScoreSheet(replace(drill.rules, hollywood=False))  # it knows one game's scores
    for seat, points in enumerate(drill.scores):
        sheet = sheet.add(seat, points, Ending.KNOCK)
    view, sitters = drill.view(), (Sitter(), Sitter(tr("Opponent")))
    knock = view.table.showdown
    theirs = sum(knock.melds) | knock.shown.unmelded if knock else None
    return GinSnapshot(view=view, sitters=sitters, sheet=sheet, their_cards=theirs)


class PosingActivity(Activity):
    """Nothing that the coach thinks is on show until the player has moved."""

    table: GinTableView
    tableau: GinTableau

    def __init__(self, context: Context, table: GinTableView, drill: Drill) -> None:
        super().__init__(table)
        self._context, self.drill = context, drill
        self.verdict: Verdict | None = None
        self._judging = False
        self._grid: PackGrid | None = None

    @property
    def to_answer(self) -> bool:
        return self.verdict is None

    def pose(self, drill: Drill) -> None:
        self.drill, self.verdict = drill, None
        self.redraw()

    def redraw(self) -> None:
        self.panel_wanted.emit()
        self.tableau.spectate(not self.to_answer)
        self.tableau.show_trails()
        self.tableau.arrange([])
        self.table.animator.jump_to(_snapshot(self.drill), animate=True)

    def on_shown(self) -> None:
        self.tableau.mark(self._marks())

    def _marks(self) -> Marks:
        if self.verdict is None:
            return {}
        made, best, _ = self.verdict
        if self.verdict.right:
            return marks_for(made.move, self.tableau.view.table, tr("yours"))
        return self._contrast(made.move, tr("yours"), best.move, tr("better"))

    def _contrast(self, worse: Move, its_tag: str, best: Move, tag: str) -> Marks:
        """Where both moves are with one card, its tag says what to do with it."""
        table = self.tableau.view.table
        marks, better = marks_for(worse, table, its_tag), marks_for(best, table, tag)
        return marks_for(best, table) if marks.keys() == better.keys() else marks | better

    def play(self, move: object) -> None:
        assert isinstance(move, Move)
        if not self._judging:
            self._judging = True
            self._context.jobs.run(partial(check_answer, self.drill, move), self._judge, self._fail)

    def _fail(self, problem: Problem) -> None:
        self._judging = False
        self._context.explain(problem)

    def _judge(self, verdict: Verdict) -> None:
        self.verdict, self._judging = verdict, False
        self.on_answered(verdict)
        self.show_step()

    def on_answered(self, verdict: Verdict) -> None:
        raise NotImplementedError

    def show_step(self) -> None:
        """In the same position."""
        if self.active:
            self.tableau.spectate(not self.to_answer)
            self.tableau.lay_out(None)
            self.tableau.select(None)
            self.tableau.expect_at(None)
            self.on_shown()
            self.changed.emit()

    def light_up(self, cards: Collection[Card]) -> None:
        self.table.light_up(cards)
        if self._grid:
            self._grid.light_up(cards)

    def verdict_line(self) -> str:
        assert self.verdict
        return tr("✓ Right") if self.verdict.right else tr("✗ There was a better move")

    def evidence(self, lit: Collection[Card] = ()) -> QLayout:
        view = self.drill.view()
        self._grid = PackGrid(view)
        self._grid.light_up(lit)
        return column(label(stage_words(view), Type.SMALL, "muted", wrap=True), self._grid, gap=6)

    def reasons(self, who: str) -> list[QWidget]:
        if self.verdict is None:
            return []
        made, best, _ = self.verdict
        table = self.drill.view().table
        return [*verdict_cards(made, best, table, self.light_up, who, size=Type.SMALL)]

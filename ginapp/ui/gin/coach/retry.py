"""A reviewed fault posed again, with only what the player knew, until a right move is found."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.advice import Choice, Verdict, assess
from ginapp.coach.gin.review import Decision
from ginapp.controller.gin.snapshot import snapshot_of
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.ui.gin.coach.advice_view import choice_card
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.coach_panel import CoachPanel
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.gin.coach.ranking_view import RankingView
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Activity
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.keys import ENTER, ESCAPE
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words, grade_name


class RetryActivity(Activity):
    """A wrong move is priced without its reasons, which would name the right one."""

    table: GinTableView
    tableau: GinTableau
    review_wanted = Signal(object)  # at this position
    board_wanted = Signal(object)

    def __init__(
        self, context: Context, table: GinTableView, analysis: Analysis, fault: Decision
    ) -> None:
        super().__init__(table)
        self._context, self._analysis = context, analysis
        analysis.advised.connect(self._rank)
        self._take_up(fault)

    @property
    def position(self) -> Position:
        return self.fault.hand, self.fault.index

    def _take_up(self, fault: Decision) -> None:
        self.fault, record = fault, self._analysis.record
        game = record.game.rewound(*self.position)
        self._snapshot = snapshot_of(replace(record, game=game), record.owner)
        self._wrong: tuple[Choice, ...] = ()  # the latest first
        self._ranking: Ranking | None = None  # once the answer is found
        self._analysis.ask_for_advice(self.position)

    def redraw(self) -> None:
        self.tableau.spectate(self._ranking is not None)
        self.tableau.show_trails()
        self.table.animator.jump_to(self._snapshot, animate=True)
        self.panel_wanted.emit()

    def on_shown(self) -> None:
        table = self._snapshot.view.table
        marks = marks_for(self.fault.made.move, table, tr("played"))
        for choice in reversed(self._wrong):
            marks |= marks_for(choice.move, table, cost_words(choice.cost))
        self.tableau.mark(self._ranking.marks() if self._ranking else marks)

    def _show(self) -> None:
        if self.active:
            self.on_shown()
            self.changed.emit()

    def play(self, move: object) -> None:
        if isinstance(move, Move):
            job, done = partial(assess, self._snapshot.view, move), partial(self._judge, self.fault)
            self._context.jobs.run(job, done, self._context.explain)

    def _judge(self, fault: Decision, verdict: Verdict) -> None:
        if not self.active or fault is not self.fault or self._ranking:
            return
        made = verdict.made
        if verdict.right:
            tagged = (made, tr("yours")), (fault.made, tr("played"))
            self._ranking = Ranking(self._snapshot.view.table, verdict.best, *tagged)
            self._rank()
            self._ranking.changed.connect(self._show)
            self.tableau.spectate(True)
        else:
            self._wrong = made, *(each for each in self._wrong if each.move != made.move)
        self.tableau.lay_out(None)
        self.tableau.select(None)
        self.tableau.expect_at(None)
        self._show()

    def _rank(self) -> None:
        advice = self._analysis.advice.get(self.position)
        if advice and self._ranking and not self._ranking.options:
            self._ranking.complete(advice.options)

    def ask_about(self, target: Card | Spot) -> None:
        if self._ranking:
            self._ranking.ask_about(target)

    def _go_on(self, fault: Decision) -> None:
        self._take_up(fault)
        self.tableau.arrange([])
        self.redraw()

    def prompt(self) -> Prompt:
        back = partial(self.review_wanted.emit, self.position)
        later = [each for each in self._analysis.faults if (each.hand, each.index) > self.position]
        onward = [Action(tr("Next fault"), "N", partial(self._go_on, each)) for each in later[:1]]
        analyse: Callable[[], object] = partial(self.board_wanted.emit, self.position)
        if self._ranking:
            review = Action(tr("To the review"), ESCAPE, back)
            *others, last = review, *onward
            keys = {ENTER: last.do, "M": self._ranking.pick_next, "A": analyse}
            return Prompt(tr("✓ Right"), [*others, replace(last, primary=True)], keys=keys)
        prompt = super().prompt()
        if self.tableau.draft:
            return prompt
        give_up = Action(tr("Show the answer"), "H", back)
        keys = {**prompt.keys} if self.tableau.selected else {**prompt.keys, ESCAPE: back}
        prompt = replace(prompt, left=[give_up], right=onward, keys=keys | {"A": analyse})
        if self._wrong and not self.tableau.selected:
            grade, cost = grade_name(self._wrong[0].grade), cost_words(self._wrong[0].cost)
            line = tr("✗ {grade}, {cost}. Try another", grade=grade, cost=cost)
            return replace(prompt, line=line, urgent=True)
        return prompt

    def panel(self) -> Panel:
        return CoachPanel(
            lambda: tr("That is right") if self._ranking else tr("Find a better move"),
            lambda: (self.position, self._wrong, self._ranking),
            self._words,
        )

    def _words(self) -> QLayout:
        faults, light_up = self._analysis.faults, self.table.light_up
        place = tr(
            "Hand {hand} · fault {number} of {count}",
            hand=self.fault.hand + 1,
            number=faults.index(self.fault) + 1,
            count=len(faults),
        )
        heading = label(place, Type.SMALL, "accent", bold=True, wrap=True)
        if self._ranking:
            return column(heading, Grow(RankingView(self._ranking, light_up, tr("You"))), gap=8)
        tries = [
            *((each, tr("You tried")) for each in self._wrong),
            (self.fault.made, tr("Played")),
        ]
        table = self._snapshot.view.table
        cards = [choice_card(choice, table, light_up, title, why=False) for choice, title in tries]
        return column(heading, *cards, STRETCH, gap=8)

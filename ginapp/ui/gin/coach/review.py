"""Stepping through a reviewed game on the table, with both hands open."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.grades import Grade
from ginapp.controller.gin.snapshot import snapshot_of
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import Move
from ginapp.ui.gin.coach.advice_view import verdict_cards
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.marks import marks_for, words_for
from ginapp.ui.gin.coach.summary_dialog import game_graph
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Activity
from ginapp.ui.play.panel import FairDeal, Panel
from ginapp.ui.table.action_bar import Action, Prompt, stepping
from ginapp.ui.table.keys import ESCAPE
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row, scrolling
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.play import opponent_name


class ReviewActivity(Activity):
    """A position is shown before its move is made, as the mover saw it."""

    tableau: GinTableau
    summary_wanted = Signal()
    play_on = Signal(object)  # from this game
    watch = Signal(object)

    def __init__(self, table: GinTableView, analysis: Analysis, position: Position) -> None:
        super().__init__(table)
        self.analysis, self.position = analysis, position

    @property
    def game(self) -> Game:
        return self.analysis.record.game.rewound(*self.position)

    @property
    def next_move(self) -> Move | None:
        number, index = self.position
        return next(iter(self.analysis.record.game.hands[number].moves[index:]), None)

    @property
    def mover(self) -> str:
        return tr("You") if self.tableau.view.my_turn else opponent_name(self.tableau.seen)

    def redraw(self) -> None:
        self.go_to(self.position)
        self.panel_wanted.emit()

    def go_to(self, position: Position) -> None:
        self.position, record = position, self.analysis.record
        self.tableau.spectate(True)
        self.tableau.show_trails()
        snapshot = snapshot_of(replace(record, game=self.game), record.owner, open_hands=True)
        self.table.animator.jump_to(snapshot, animate=True)

    def on_shown(self) -> None:
        table, decision = self.tableau.view.table, self.analysis.decision_at(self.position)
        if move := self.next_move:
            self.tableau.mark(marks_for(move, table))
        if move and decision and decision.grade >= Grade.INACCURACY:
            played = marks_for(move, table, tr("played"))
            self.tableau.mark(played | marks_for(decision.best.move, table, tr("better")))

    def step(self, steps: int) -> None:
        positions = self.analysis.positions
        self.go_to(
            positions[min(max(positions.index(self.position) + steps, 0), len(positions) - 1)]
        )

    def step_hand(self, steps: int) -> None:
        self.go_to((min(max(self.position[0] + steps, 0), self.analysis.total - 1), 0))

    def prompt(self) -> Prompt:
        move, faults = self.next_move, [(each.hand, each.index) for each in self.analysis.faults]
        line, positions = tr("The hand ends here"), self.analysis.positions
        actions = stepping(self.step, self.position != positions[0], self.position != positions[-1])
        if faults:
            fault = next((each for each in faults if each > self.position), faults[0])
            actions.append(Action(tr("Next fault"), "N", partial(self.go_to, fault), True, True))
        onward = []
        if move:
            line = f"{self.mover}: {words_for(move, self.tableau.view.table)}"
            onward = [
                Action(tr("Play from here"), "P", lambda: self.play_on.emit(self.game)),
                Action(tr("Watch Master play it"), "W", lambda: self.watch.emit(self.game)),
            ]
        leave = [
            Action(tr("Leave"), ESCAPE, self.left.emit),
            Action(tr("Summary"), "U", self.summary_wanted.emit),
        ]
        keys = {"Up": partial(self.step_hand, -1), "Down": partial(self.step_hand, 1)}
        return Prompt(line, actions, leave, onward, keys)

    def panel(self) -> Panel:
        return ReviewPanel(self)


class ReviewPanel(Panel):
    def __init__(self, review: ReviewActivity) -> None:
        super().__init__()
        self._review, analysis = review, review.analysis
        self._title = label(size=Type.LEAD, bold=True, centred=True)
        self._chance = label(size=Type.SMALL, tone="muted", bold=True, wrap=True)
        self.game_graph = game_graph(analysis, 74)
        self.game_graph.picked.connect(lambda index: review.go_to(analysis.positions[index]))
        self.hand_graph, self._verdict = Slot(), Slot()
        earlier = Button("‹", partial(review.step_hand, -1), "quiet")
        later = Button("›", partial(review.step_hand, 1), "quiet")
        earlier.setToolTip(tr("The hand before (↑)"))
        later.setToolTip(tr("The next hand (↓)"))
        heading = row(earlier, STRETCH, self._title, STRETCH, later)
        parts = heading, self.game_graph, self.hand_graph, self._chance, Grow(self._verdict)
        self.setLayout(column(*parts, margin=14, gap=8))

    def refresh(self) -> None:
        review, analysis = self._review, self._review.analysis
        number, index = review.position
        self._title.setText(tr("Hand {number} of {count}", number=number + 1, count=analysis.total))
        chance = analysis.hands[number].chances[index]
        self._chance.setText(
            tr("Your winning chance, with both hands known: {chance:.0%}", chance=chance)
        )
        self.game_graph.show_cursor(analysis.starts[number] + index)
        self.hand_graph.fill(number, partial(self._graph_of, number))
        if isinstance(self.hand_graph.content, ChanceGraph):
            self.hand_graph.content.show_cursor(index)
        if review.tableau.snapshot:
            self._verdict.fill(review.position, lambda: scrolling(self._judgement()))

    def _graph_of(self, number: int) -> ChanceGraph:
        analysis = self._review.analysis
        faults = {each.index: each.grade for each in analysis.faults if each.hand == number}
        graph = ChanceGraph(analysis.hands[number].chances, faults, 94)
        graph.picked.connect(lambda index: self._review.go_to((number, index)))
        return graph

    def _judgement(self) -> QLayout:
        review, analysis = self._review, self._review.analysis
        decision, view = analysis.decision_at(review.position), review.tableau.view
        if decision is None:
            note = tr("There was nothing to decide here.") if review.next_move else ""
            deal, fair = analysis.record.game.deals[review.position[0]], FairDeal()
            fair.show_deal(deal.fingerprint, deal.code)
            return column(label(note, tone="muted", wrap=True), STRETCH, fair)
        # The reasons say "you", so they are left off the opponent's moves.
        made, best, light_up = decision.made, decision.best, review.table.light_up
        cards = verdict_cards(made, best, view.table, light_up, review.mover, view.my_turn)
        return column(*cards, STRETCH, gap=8)

"""The player's place at one match: it joins the table to the controller and the opponent."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject, Signal

from ginapp.controller.events import Event, Snapshot
from ginapp.controller.match import Match
from ginapp.controller.worker import choose_move
from ginapp.engine.moves import Move
from ginapp.engine.problems import Problem
from ginapp.engine.record import Record
from ginapp.engine.view import View
from ginapp.players.baseline import Baseline
from ginapp.store.faults import StoreFault
from ginapp.store.history import History
from ginapp.ui.jobs import Jobs
from ginapp.ui.table.table import Table


class Sitting(QObject):
    """The opponent thinks at once, but moves only when the table has shown all before it."""

    trouble = Signal(object)  # a `Problem` that the player should hear of
    finished = Signal()  # the player has seen the last hand out

    def __init__(self, table: Table, history: History, jobs: Jobs, seeds: Iterator[int]) -> None:
        super().__init__(table)
        self._table, self._history, self._jobs, self.seeds = table, history, jobs, seeds
        self.match: Match | None = None
        self._paused = False
        self._asked: View | None = None
        self._reply: Move | None = None
        table.intents.played.connect(self.play)
        table.intents.carry_on.connect(self._carry_on)
        table.intents.reordered.connect(self._save_order)
        table.director.shown.connect(self._save_order)
        table.director.idle.connect(self._let_opponent_move)

    @property
    def snapshot(self) -> Snapshot | None:
        return self.match.snapshot(self.match.record.owner) if self.match else None

    def start(self, record: Record) -> None:
        """Cut and deal a new game."""
        self._table.director.clear()
        match = self._sit(record)
        self.lay_off_by_hand(self._table.director.lay_offs_by_hand)
        match.begin()

    def sit_down(self, record: Record) -> None:
        """Take up a stored game. The table shows it at the next `redraw`."""
        self._table.tableau.order = self._history.hand_order(record.id, record.owner)
        self._sit(record)

    def leave(self) -> None:
        self.match = None

    def redraw(self) -> None:
        """Show the match as it truly stands, whatever state the table has got into."""
        self._asked = None
        self._table.director.jump_to(self.snapshot)
        self.lay_off_by_hand(self._table.director.lay_offs_by_hand)

    def _sit(self, record: Record) -> Match:
        self._asked = self._reply = None
        self.match = match = Match(record, self.seeds, self._save)
        match.watch(record.owner, self._show)
        return match

    def pause(self, paused: bool) -> None:
        """The opponent waits while something covers the table."""
        self._paused = paused
        self._let_opponent_move()

    def lay_off_by_hand(self, by_hand: bool) -> None:
        self._table.director.lay_offs_by_hand = by_hand
        if self.match:
            self.match.lay_off_by_hand(self.match.record.owner, by_hand)

    def play(self, move: Move) -> None:
        if self.match:
            self.match.play(self.match.record.owner, move)

    def resign(self) -> None:
        if self.match and not self.match.record.game.over:
            self._table.director.hurry()
            self.match.resign(self.match.record.owner)
            self._table.director.hurry()
            self.finished.emit()

    def _carry_on(self) -> None:
        if self.match and self.match.record.game.over:
            self.finished.emit()
        elif self.match:
            self._table.director.hurry()
            self.match.next_hand()

    def _show(self, event: Event) -> None:
        self._table.director.play(event)
        self._ask_opponent()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except StoreFault as fault:
            self.trouble.emit(fault)

    def _save(self, record: Record) -> None:
        with self._reporting():
            self._history.save(record)

    def _save_order(self) -> None:
        if self.match:
            record = self.match.record
            with self._reporting():
                self._history.save_hand_order(record.id, record.owner, self._table.tableau.order)

    def _ask_opponent(self) -> None:
        view = self.match.on_turn if self.match else None
        if not self.match or not view or view == self._asked or view.table.showdown:
            return
        record = self.match.record
        if level := record.sitters[view.seat].level:
            self._asked, self._reply = view, None
            seed = int(record.id[:8], 16)
            self._jobs.run(
                partial(choose_move, level, seed, view),
                partial(self._hear, view),
                partial(self._stand_in, view),
            )

    def _hear(self, view: View, move: Move) -> None:
        if view == self._asked:
            self._reply = move
            self._let_opponent_move()

    def _stand_in(self, view: View, problem: Problem) -> None:
        """The baseline needs no files, so it can play for a level that can't."""
        self.trouble.emit(problem)
        self._hear(view, Baseline().move(view))

    def _let_opponent_move(self) -> None:
        if self._paused or self._table.director.busy or not self.match:
            return
        self._ask_opponent()
        view, move = self._asked, self._reply
        if view and move and view == self.match.on_turn:
            self._asked = self._reply = None
            self.match.play(view.seat, move)

"""A match on the table, with its computer players making their moves."""

from collections.abc import Iterator

from ginapp.controller.events import Event, Snapshot
from ginapp.controller.match import Match
from ginapp.engine.moves import Move
from ginapp.engine.record import Record
from ginapp.engine.table import Seat
from ginapp.engine.view import View
from ginapp.ui.activity import Activity
from ginapp.ui.jobs import Jobs
from ginapp.ui.opponents import Opponents
from ginapp.ui.table.table import Table


class Showing(Activity):
    """A computer player thinks at once, but moves only when the table has shown all before it."""

    def __init__(self, table: Table, jobs: Jobs, record: Record, seeds: Iterator[int]) -> None:
        super().__init__(table)
        self.seat = record.owner
        self.match = Match(record, seeds, self.save)
        self.match.watch(self.seat, self.hear)
        self._opponents = Opponents(jobs)
        self._opponents.replied.connect(self.on_idle)
        self._opponents.trouble.connect(self.trouble)

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def snapshot(self) -> Snapshot:
        return self.match.snapshot(self.seat)

    def save(self, record: Record) -> None:
        """Called at every change. Most matches that are only shown are not kept."""

    def level_at(self, seat: Seat) -> str | None:
        return self.record.sitters[seat].level

    def redraw(self) -> None:
        self._opponents.forget()
        self.table.director.jump_to(self.snapshot)

    def carry_on(self) -> None:
        self.table.director.hurry()
        self.match.next_hand()

    def hear(self, event: Event) -> None:
        if self.active:
            self.table.director.play(event)
            if view := self.match.on_turn:
                self.computer_move(view)

    def computer_move(self, view: View) -> Move | None:
        level = self.level_at(view.seat)
        if level is None or view.table.showdown:
            return None
        # Its dice come from the cut, which says nothing of any deal.
        return self._opponents.move_for(view, level, self.record.cut_seed or 0)

    def on_idle(self) -> None:
        ready = self.active and not self.paused and not self.table.director.busy
        if ready and (view := self.match.on_turn) and (move := self.computer_move(view)):
            self.match.play(view.seat, move)

"""Two people at one computer. The table shows one seat, and is bare whenever the seat changes."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ginapp.controller.events import Dealt, Event
from ginapp.engine.record import Record
from ginapp.engine.table import SEATS, Seat, other
from ginapp.ui.house import House
from ginapp.ui.screens.game_panel import Tab
from ginapp.ui.sitting import Sitting
from ginapp.ui.table.action_bar import Prompt
from ginapp.wording import tr
from ginapp.wording.opponents import sitter_name
from ginapp.wording.play import opponent_name, their_last_turn


class SharedSitting(Sitting):
    def __init__(self, house: House, record: Record) -> None:
        super().__init__(house, record)
        self.match.watch(other(self.seat), self.hear)

    @property
    def people(self) -> tuple[Seat, ...]:
        return SEATS

    def hear(self, event: Event) -> None:
        view = event.snapshot.view
        if isinstance(event, Dealt):
            # Both have been looking at the last hand's result, or at the home screen.
            if self.active and view.my_turn:
                news = tr("Hand {number}", number=event.snapshot.hand_number)
                self._pass_to(view.seat, news, partial(super().hear, event))
        elif view.seat == self.seat and not self.table.curtain.down:
            super().hear(event)

    def redraw(self) -> None:
        view = self.match.on_turn
        if view is None or view.table.showdown:  # both hands lie open
            self.seat = view.seat if view else self.seat
            super().redraw()
        else:
            self._pass_to(
                view.seat, their_last_turn(self.match.snapshot(view.seat)), super().redraw
            )

    def on_idle(self) -> None:
        if self.active and (view := self.match.on_turn) and view.seat != self.seat:
            self.redraw()

    def _pass_to(self, seat: Seat, news: str, then: Callable[[], None]) -> None:
        self.table.director.jump_to(None)
        self.seat, self.tab = seat, Tab.SCORE
        self.adviser.forget()
        self.adviser.tracked = None
        self.table.curtain.lower_for(sitter_name(self.record.sitters[seat]), news, then)
        self.changed.emit()

    def prompt(self) -> Prompt:
        prompt, snapshot = super().prompt(), self.tableau.snapshot
        if snapshot and self.tableau.in_play and not snapshot.view.my_turn:
            return replace(prompt, line=tr("Over to {name}…", name=opponent_name(snapshot)))
        return prompt

"""How a Continental match's events are played on the felt."""

from functools import partial
from math import sqrt
from random import uniform

from ginapp.controller.continental import Event, Happening, Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.continental.rules import HAND_SIZE
from ginapp.engine.continental.table import Phase
from ginapp.engine.turns import Seat
from ginapp.ui.continental.tableau import Reshuffle, Tableau
from ginapp.ui.sounds import Cue
from ginapp.ui.table.base.director import ON_THE_CUT, BaseDirector, Step
from ginapp.ui.table.base.tableau import Ritual
from ginapp.ui.table.picture import Place, Zone

_BETWEEN_ROUNDS = 90  # of the deal
_BETWEEN_LAID = 60
_ON_THE_RUNS = 800
_ON_THE_SHUFFLE = 1000
_THINKING = (350, 750)  # for one opponent; each of several is quicker


class Director(BaseDirector):
    _tableau: Tableau

    def play(self, event: Event) -> None:
        what, snapshot, _ = event
        table = snapshot.view.table
        if what in (Happening.JUMPED, Happening.RESIGNED):
            self.jump_to(snapshot, animate=True)
        elif what is Happening.DEALT:
            self._queue(self._deal_steps(event))
        elif table.outcome:
            self._queue([partial(self._lay_down, snapshot), self._result])
        elif self._tableau.snapshot and table.reshuffles > self._tableau.view.table.reshuffles:
            self._queue([partial(self._heap, snapshot), self._shuffle, self._square_up])
        else:
            self._queue([partial(self._move, snapshot)])

    def _thinking(self) -> float:
        view = self._tableau.view
        return 0 if view.my_turn else uniform(*_THINKING) / sqrt(view.table.seats - 1)

    def _move(self, snapshot: Snapshot) -> float:
        if snapshot.view.my_turn:
            self._felt.intents.refusal = ""
        self._take_in(snapshot)
        self._cue(Cue.DISCARD if snapshot.view.table.phase is Phase.DRAW else Cue.DRAW)
        return self._felt.refresh() + self._thinking()

    def _deal_steps(self, event: Event) -> list[Step]:
        gather = partial(self._gather, event.snapshot)
        rounds = event.cut.rounds if event.cut else ()
        cuts = [partial(self._cut, each) for cards in rounds for each in (None, cards)]
        return [gather, *cuts, *[gather] * bool(cuts), self._deal, self._begin]

    def _cut(self, cards: dict[Seat, Card] | None) -> float:
        self._tableau.ritual, self._tableau.cut = Ritual.SPREAD, cards
        return self._felt.refresh() + (ON_THE_CUT if cards else 150)

    def _deal(self) -> float:
        view = self._tableau.view

        def delay(place: Place, number: int) -> float:
            if place.zone not in (Zone.MINE, Zone.THEIRS):
                return (HAND_SIZE + 1) * _BETWEEN_ROUNDS * (place.zone is Zone.DISCARDS)
            seat, table = view.seat if place.zone is Zone.MINE else place.seat, view.table
            return (
                number + (seat - table.dealer - 1) % table.seats / table.seats
            ) * _BETWEEN_ROUNDS

        return self._deal_out(delay)

    def _heap(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        tableau.reshuffle, tableau.performing, tableau.drag = Reshuffle.HEAPED, True, None
        self._take_in(snapshot)
        self._cue(Cue.DISCARD)
        return self._felt.refresh() + 250

    def _shuffle(self) -> float:
        self._tableau.reshuffle = Reshuffle.SPREAD
        self._cue(Cue.DEAL)
        return self._felt.refresh() + _ON_THE_SHUFFLE

    def _square_up(self) -> float:
        self._tableau.reshuffle, self._tableau.performing = None, False
        return self._felt.refresh() + self._thinking()

    def _lay_down(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        tableau.performing, tableau.pointer_in_hand = True, False
        self._felt.intents.refusal = ""
        tableau.update(snapshot)  # unannounced, or the hand would be scored before it is seen
        self._cue(Cue.KNOCK)

        def delay(place: Place, number: int) -> float:
            return number * _BETWEEN_LAID * (place.heap == (Zone.THEIRS, tableau.shown))

        return self._felt.refresh(delays=delay) + _ON_THE_RUNS

    def _result(self) -> float:
        snapshot = self._tableau.seen
        self._tableau.performing = False
        self._take_in(snapshot)
        self._felt.refresh()
        winner = snapshot.sheet.outcomes[-1].winner
        if winner is not None and not snapshot.sitters[winner].level:
            self.cued.emit(Cue.WIN)
        return 0

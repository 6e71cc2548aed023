"""How a Continental match's events are played on the felt."""

from functools import partial
from math import sqrt
from random import uniform

from ginapp.controller.events import Change, Snapshot
from ginapp.engine.continental.rules import HAND_SIZE
from ginapp.engine.continental.table import Phase
from ginapp.ui.continental.table.tableau import ContinentalTableau, Reshuffle
from ginapp.ui.table.animator import Animator, Step
from ginapp.ui.table.picture import Place, Zone
from ginapp.ui.widgets.sounds import Cue

_BETWEEN_ROUNDS = 90  # of the deal
_BETWEEN_LAID = 60
_ON_THE_RUNS = 800
_ON_THE_SHUFFLE = 1000
_THINKING = (350, 750)  # for one opponent; each of several is quicker


class ContinentalAnimator(Animator):
    _tableau: ContinentalTableau

    def _steps_for(self, change: Change, snapshot: Snapshot) -> list[Step]:
        if change is Change.RESHUFFLED:
            return [partial(self._heap, snapshot), self._shuffle, self._square_up]
        return [partial(self._open_hands if change is Change.LAID_DOWN else self._move, snapshot)]

    def _thinking(self) -> float:
        view = self._tableau.view
        return 0 if view.my_turn else uniform(*_THINKING) / sqrt(view.table.seats - 1)

    def _move(self, snapshot: Snapshot) -> float:
        self._take_turn(snapshot)
        self._cue(Cue.DISCARD if self._tableau.view.table.phase is Phase.DRAW else Cue.DRAW)
        return self._felt.refresh() + self._thinking()

    def _delay(self, place: Place, number: int) -> float:
        if place.zone not in (Zone.MINE, Zone.THEIRS):
            return (HAND_SIZE + 1) * _BETWEEN_ROUNDS * (place.zone is Zone.DISCARDS)
        view = self._tableau.view
        seat, table = view.seat if place.zone is Zone.MINE else place.seat, view.table
        return (number + (seat - table.dealer - 1) % table.seats / table.seats) * _BETWEEN_ROUNDS

    def _heap(self, snapshot: Snapshot) -> float:
        self._tableau.shuffle(Reshuffle.HEAPED)
        self._take_in(snapshot)
        self._cue(Cue.DISCARD)
        return self._felt.refresh() + 250

    def _shuffle(self) -> float:
        self._tableau.shuffle(Reshuffle.SPREAD)
        self._cue(Cue.DEAL)
        return self._felt.refresh() + _ON_THE_SHUFFLE

    def _square_up(self) -> float:
        self._tableau.shuffle(None)
        return self._felt.refresh() + self._thinking()

    def _open_hands(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        self._lay_down(snapshot)
        tableau.animate(True)

        def delay(place: Place, number: int) -> float:
            return number * _BETWEEN_LAID * (place.heap == (Zone.THEIRS, tableau.shown))

        return self._felt.refresh(delays=delay) + _ON_THE_RUNS

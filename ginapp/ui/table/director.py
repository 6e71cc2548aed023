"""How a game of gin's events are played on the felt."""

from functools import partial
from random import uniform

from ginapp.controller.events import Dealt, Event, HandEnded, Jumped, Knocked, LaidOff, Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.moves import Discard, Pass
from ginapp.engine.table import Phase
from ginapp.ui.motion import FLIGHT
from ginapp.ui.sounds import Cue
from ginapp.ui.table.base.director import ON_THE_CUT, BaseDirector, Step
from ginapp.ui.table.base.tableau import Ritual
from ginapp.ui.table.picture import Place, Zone
from ginapp.ui.table.tableau import Tableau

_BETWEEN_CARDS = 48
_ON_THE_KNOCK = 900
_ON_A_LAY_OFF = 380
_THINKING = {Phase.OFFER: (500, 800), Phase.DRAW: (250, 550), Phase.DISCARD: (400, 900)}


class Director(BaseDirector):
    _tableau: Tableau
    lay_offs_by_hand = False

    def play(self, event: Event) -> None:
        snapshot = event.snapshot
        match event:
            case Jumped():
                self.jump_to(snapshot, animate=True)
            case Dealt():
                self._queue(self._deal_steps(event))
            case Knocked():
                self._queue([partial(self._open_hands, snapshot)])
            case LaidOff():
                self._queue([partial(self._lay_off, snapshot)])
            case HandEnded():
                self._queue([partial(self._result, snapshot)])
            case _:
                self._queue([partial(self._move, snapshot)])

    def _thinking(self) -> float:
        view = self._tableau.view
        if view.my_turn or view.table.phase not in _THINKING:
            return 0
        return uniform(*_THINKING[view.table.phase])

    def _move(self, snapshot: Snapshot) -> float:
        if snapshot.view.my_turn:
            self._felt.intents.refusal = ""
        self._take_in(snapshot)
        self._tableau.performing = snapshot.reveal is not None and snapshot.resigned is None
        if snapshot.resigned is None and not isinstance(
            move := snapshot.view.table.history[-1].move, Pass
        ):
            self._cue(Cue.DISCARD if isinstance(move, Discard) else Cue.DRAW)
        return self._felt.refresh() + self._thinking()

    def _deal_steps(self, event: Dealt) -> list[Step]:
        snapshot, seat = event.snapshot, event.snapshot.view.seat
        steps: list[Step] = [partial(self._gather, snapshot)]
        if event.cut:
            for cards in event.cut.rounds:
                steps += [self._cut, partial(self._cut, (cards[seat], cards[1 - seat]))]
            steps.append(partial(self._gather, snapshot))
        return [*steps, self._deal, self._begin]

    def _cut(self, cards: tuple[Card, Card] | None = None) -> float:
        self._tableau.ritual, self._tableau.cut = Ritual.SPREAD, cards
        return self._felt.refresh() + (ON_THE_CUT if cards else 150)

    def _deal(self) -> float:
        view = self._tableau.view
        dealer = Zone.MINE if view.table.dealer == view.seat else Zone.THEIRS

        def delay(place: Place, number: int) -> float:
            if place.zone in (Zone.MINE, Zone.THEIRS):
                return (2 * number + (place.zone is dealer)) * _BETWEEN_CARDS
            return 22 * _BETWEEN_CARDS if place.zone is Zone.DISCARDS else 0

        return self._deal_out(delay)

    def _open_hands(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        self._cue(Cue.KNOCK)
        tableau.drag = tableau.selected = None
        tableau.pointer_in_hand = False
        self._felt.intents.refusal = ""
        if snapshot.reveal:
            tableau.update(snapshot)  # unannounced, or a gin would be scored before it is seen
        else:
            self._take_in(snapshot)
        tableau.performing = not (self.lay_offs_by_hand and len(snapshot.view.legal_moves()) > 1)
        arrival = self._felt.refresh(delays=lambda place, n: 30 * n * (place.zone is Zone.THEIRS))
        return arrival + _ON_THE_KNOCK * tableau.performing

    def _lay_off(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        self._motion.cancel(self)
        self._cue(Cue.LAY_OFF)
        before = tableau.ticking = tableau.defender_count
        self._take_in(snapshot)
        tableau.performing |= not self.lay_offs_by_hand or snapshot.view.legal_moves()[1:] == []
        after = tableau.defender_count
        arrival = self._felt.refresh()

        def tick(progress: float) -> None:
            count = None if progress == 1 else round(before + (after - before) * progress)
            if count != tableau.ticking:
                tableau.ticking = count
                self._felt.refresh()

        self._motion.run(self, FLIGHT * 1.4, tick)
        return arrival + _ON_A_LAY_OFF

    def _result(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        tableau.performing, tableau.drag = False, None
        winner = snapshot.reveal.outcome.winner if snapshot.reveal else None
        if winner is not None and not snapshot.sitters[winner].level:
            self.cued.emit(Cue.WIN)
        self._take_in(snapshot)
        self._felt.refresh()
        return 0

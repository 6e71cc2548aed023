"""The one animation queue: it plays a match's events on the felt, in order."""

from collections import deque
from collections.abc import Callable
from functools import partial
from random import uniform

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.controller.events import Dealt, Event, HandEnded, Jumped, Knocked, LaidOff, Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.moves import Discard, Pass
from ginapp.engine.table import Phase
from ginapp.store.settings import Speed
from ginapp.ui.motion import FLIGHT
from ginapp.ui.sounds import Cue
from ginapp.ui.table.felt import Felt
from ginapp.ui.table.picture import Place, Zone
from ginapp.ui.table.tableau import Ritual

Step = Callable[[], float]
"""Changes the table, and returns how long to dwell on it, in milliseconds at normal speed."""

_BETWEEN_CARDS = 48
_ON_THE_CUT = 1100
_ON_THE_KNOCK = 900
_ON_A_LAY_OFF = 380
_THINKING = {Phase.OFFER: (500, 800), Phase.DRAW: (250, 550), Phase.DISCARD: (400, 900)}


class Director(QObject):
    shown = Signal()  # a new snapshot is on the table
    idle = Signal()
    cued = Signal(object)  # a sound that goes with what is being shown

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt, self._tableau, self._motion = felt, felt.tableau, felt.motion
        self._steps: deque[Step] = deque()
        self._dwell = QTimer(self, singleShot=True)
        self._dwell.timeout.connect(self._advance)
        self.lay_offs_by_hand = self._hurrying = False

    @property
    def busy(self) -> bool:
        return self._dwell.isActive()

    def clear(self) -> None:
        """Drop whatever was still to be played, and whatever the player was doing."""
        self._steps.clear()
        self._dwell.stop()
        self._felt.curtain.remove()
        self._motion.finish()
        tableau = self._tableau
        tableau.ritual = tableau.cut = tableau.drag = tableau.selected = tableau.ticking = None
        tableau.performing = tableau.dealing = tableau.pointer_in_hand = False
        self._felt.intents.refusal = ""

    def jump_to(self, snapshot: Snapshot | None, animate: bool = False) -> None:
        """Show a position as it stands."""
        self.clear()
        if snapshot:
            self._take_in(snapshot)
        else:
            self._tableau.snapshot = None
        self._felt.refresh(animate)
        self._dwell.start(self._motion.stretched(FLIGHT))

    def play(self, event: Event) -> None:
        snapshot = event.snapshot
        mine = self._tableau.in_play and self._tableau.view.my_turn
        match event:
            case Jumped():
                self.jump_to(snapshot, animate=True)
                return
            case Dealt():
                self._steps += self._deal_steps(event)
            case Knocked():
                self._steps.append(partial(self._open_hands, snapshot))
            case LaidOff():
                self._steps.append(partial(self._lay_off, snapshot))
            case HandEnded():
                self._steps.append(partial(self._result, snapshot))
            case _:
                self._steps.append(partial(self._move, snapshot))
        # The player's own move never waits for the last one to finish.
        if (len(self._steps) == 1 and mine) or not self.busy:
            self._advance()

    def hurry(self) -> None:
        """Play all that is queued at once."""
        if not self.busy:
            return
        performing = self._tableau.performing
        self._hurrying = True
        while self._steps:
            self._steps.popleft()()
            self._motion.finish()
        self._hurrying = False
        if performing:
            self._motion.finish()
        self._dwell.start(0)

    def _advance(self) -> None:
        if not self._steps:
            self.idle.emit()
            return
        dwell = 0
        while self._steps and not dwell:
            dwell = self._motion.stretched(self._steps.popleft()())
        self._dwell.start(dwell)

    def _cue(self, cue: Cue) -> None:
        if not self._hurrying:  # or all that is skipped would sound at once
            self.cued.emit(cue)

    def _take_in(self, snapshot: Snapshot) -> None:
        self._tableau.update(snapshot)
        self.shown.emit()

    def _thinking(self) -> float:
        """A pause before the opponent moves, as a person would make."""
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

    def _gather(self, snapshot: Snapshot) -> float:
        tableau = self._tableau
        tableau.ritual, tableau.performing = Ritual.GATHERED, True
        tableau.order, tableau.cut, tableau.drag = [], None, None
        self._felt.intents.refusal = ""
        self._take_in(snapshot)
        return self._felt.refresh()

    def _cut(self, cards: tuple[Card, Card] | None = None) -> float:
        self._tableau.ritual, self._tableau.cut = Ritual.SPREAD, cards
        return self._felt.refresh() + (_ON_THE_CUT if cards else 150)

    def _deal(self) -> float:
        view = self._tableau.view
        dealer = Zone.MINE if view.table.dealer == view.seat else Zone.THEIRS

        def delay(place: Place, number: int) -> float:
            if place.zone in (Zone.MINE, Zone.THEIRS):
                return (2 * number + (place.zone is dealer)) * _BETWEEN_CARDS
            return 22 * _BETWEEN_CARDS if place.zone is Zone.DISCARDS else 0

        self._tableau.ritual, self._tableau.dealing = None, True
        self._cue(Cue.DRAW if self._motion.speed is Speed.OFF else Cue.DEAL)
        return self._felt.refresh(delays=delay)

    def _begin(self) -> float:
        self._tableau.performing = self._tableau.dealing = False
        self._felt.refresh()
        return self._thinking()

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

"""The one animation queue: it plays a match's events on the felt, in order."""

from collections import deque
from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.store.settings import Speed
from ginapp.ui.motion import FLIGHT
from ginapp.ui.sounds import Cue
from ginapp.ui.table.base.felt import Felt
from ginapp.ui.table.base.tableau import Ritual
from ginapp.ui.table.stage import Delays

Step = Callable[[], float]
"""Changes the table, and returns how long to dwell on it, in milliseconds at normal speed."""

ON_THE_CUT = 1100


class BaseDirector(QObject):
    shown = Signal()  # a new snapshot is on the table
    idle = Signal()
    cued = Signal(object)  # a sound that goes with what is being shown

    def __init__(self, felt: Felt) -> None:
        super().__init__(felt)
        self._felt, self._tableau, self._motion = felt, felt.tableau, felt.motion
        self._steps: deque[Step] = deque()
        self._dwell = QTimer(self, singleShot=True)
        self._dwell.timeout.connect(self._advance)
        self._hurrying = False

    @property
    def busy(self) -> bool:
        return self._dwell.isActive()

    def clear(self) -> None:
        """Drop whatever was still to be played, and whatever the player was doing."""
        self._steps.clear()
        self._dwell.stop()
        self._felt.curtain.remove()
        self._motion.finish()
        self._tableau.let_go()
        self._felt.intents.refusal = ""

    def jump_to(self, snapshot: object, animate: bool = False) -> None:
        """Show a position as it stands."""
        self.clear()
        if snapshot:
            self._take_in(snapshot)
        else:
            self._tableau.snapshot = None
        self._felt.refresh(animate)
        self._dwell.start(self._motion.stretched(FLIGHT))

    def _queue(self, steps: Sequence[Step]) -> None:
        # The player's own move never waits for the last one to finish.
        own = not self._steps and self._tableau.to_play()
        self._steps += steps
        if own or not self.busy:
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

    def _take_in(self, snapshot: object) -> None:
        self._tableau.update(snapshot)
        self.shown.emit()

    def _thinking(self) -> float:
        """A pause before the opponent moves, as a person would make."""
        raise NotImplementedError

    def _gather(self, snapshot: object) -> float:
        tableau = self._tableau
        tableau.ritual, tableau.performing = Ritual.GATHERED, True
        tableau.order, tableau.drag = [], None
        self._felt.intents.refusal = ""
        self._take_in(snapshot)
        return self._felt.refresh()

    def _deal_out(self, delays: Delays) -> float:
        self._tableau.ritual, self._tableau.dealing = None, True
        self._cue(Cue.DRAW if self._motion.speed is Speed.OFF else Cue.DEAL)
        return self._felt.refresh(delays=delays)

    def _begin(self) -> float:
        self._tableau.performing = self._tableau.dealing = False
        self._felt.refresh()
        return self._thinking()

"""The end of a match: who won, the final standings, and a rematch."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.controller.continental import Snapshot
from ginapp.ui.continental.standings import standings
from ginapp.ui.controls import Button
from ginapp.ui.screens.finale import Finale
from ginapp.ui.theme import px
from ginapp.wording import later, tr
from ginapp.wording.continental.play import about, seat_names
from ginapp.wording.continental.players import personas


class Finish(Finale):
    replay_wanted = Signal()

    def __init__(self, snapshot: Snapshot) -> None:
        winner = snapshot.sheet.winner
        self._face = None if winner is None else personas(snapshot.sitters)[winner].face
        super().__init__(festive=winner is not None and self._face is None)
        self._snapshot = snapshot

    def content(self) -> QLayout:
        sheet, sitters = self._snapshot.sheet, self._snapshot.sitters
        title = tr("The lead is shared")
        if sheet.winner is not None:
            title = about(sitters, sheet.winner, later("You win!"), later("{name} wins"))
        quitter = None if sheet.resigned is None else seat_names(sitters)[sheet.resigned]
        order = sorted(range(sheet.seats), key=lambda s: (s == sheet.resigned, -sheet.totals[s]))
        table = standings(sitters, sheet, order, self.devicePixelRatio())
        table.setContentsMargins(px(18), px(12), px(18), px(12))
        story = self.story(self._snapshot.hand_number, quitter)
        watch = Button(tr("Watch the hands again"), self.replay_wanted.emit)
        return self.finale(self._face, title, story, table, [watch])

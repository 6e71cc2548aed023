"""The end of a match: who won, the final standings, and a rematch."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.ui.continental.standings import standings
from ginapp.ui.launch.result import ResultDialog
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.theme import px
from ginapp.wording import later, tr
from ginapp.wording.continental.play import about, seat_names
from ginapp.wording.continental.players import personas


class ContinentalResult(ResultDialog):
    replay_wanted = Signal()

    def __init__(self, snapshot: ContinentalSnapshot) -> None:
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
        return self.result_page(self._face, title, story, table, [watch])

"""The end of a match: who won, the final standings, and a rematch."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.ui.continental.standings import standings
from ginapp.ui.launch.result import ResultDialog
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.layouts import column
from ginapp.ui.widgets.screen import box
from ginapp.wording import later, tr
from ginapp.wording.continental.play import about, seat_names
from ginapp.wording.continental.players import personas


class ContinentalResult(ResultDialog):
    replay_wanted = Signal()
    panel_width = 760

    def __init__(self, snapshot: ContinentalSnapshot) -> None:
        winner = snapshot.sheet.winner
        won = None if winner is None else personas(snapshot.sitters)[winner]
        super().__init__(festive=bool(won and not won.face))
        self._face = (won.face, won.name) if won else None
        self._snapshot = snapshot

    def body(self) -> QLayout:
        sheet, sitters = self._snapshot.sheet, self._snapshot.sitters
        title = tr("The lead is shared")
        if sheet.winner is not None:
            title = about(sitters, sheet.winner, later("You win!"), later("{name} wins"))
        quitter = None if sheet.resigned is None else seat_names(sitters)[sheet.resigned]
        order = sorted(range(sheet.seats), key=lambda s: (s == sheet.resigned, -sheet.totals[s]))
        table = standings(sitters, sheet, order, self.devicePixelRatio())
        story = self.story(self._snapshot.hand_number, quitter)
        return column(self.heading(self._face, title, story), box(table, margin=20), gap=16)

    def looks_back(self) -> list[Button]:
        return [Button(tr("Watch the hands again"), self.replay_wanted.emit)]

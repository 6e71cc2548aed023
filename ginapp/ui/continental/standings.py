"""Who is at a match and how they stand, for the side panel."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.engine.continental.game import ScoreSheet
from ginapp.engine.record import Sitter
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import aside, label, picture_label
from ginapp.ui.widgets.layouts import Slot, grid_layout
from ginapp.ui.widgets.names import NameLabel
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.continental.play import seat_names
from ginapp.wording.continental.players import DIFFICULTIES, personas


def _standings(sitters: Sequence[Sitter], sheet: ScoreSheet, ratio: float) -> QLayout:
    """Return a row for each seat's total, with a sole leader's in the accent colour."""
    grid, names, cast = grid_layout(8, 3), seat_names(sitters), personas(sitters)
    grid.setColumnStretch(1, 1)
    grid.setContentsMargins(0, 0, 0, 0)
    for seat in range(sheet.seats):
        level, leads = sitters[seat].level, sheet.leaders == [seat]
        grid.addWidget(picture_label(face_of(cast[seat].face, names[seat], px(26), ratio)), seat, 0)
        grid.addWidget(NameLabel(names[seat]), seat, 1, 1, 1 if level else 2)
        if level:
            grid.addWidget(aside(tr(DIFFICULTIES[level])), seat, 2)
        total = label(str(sheet.totals[seat]), Type.LEAD, "accent" if leads else "plain", bold=True)
        grid.addWidget(total, seat, 3, Qt.AlignmentFlag.AlignRight)
    grid.setColumnMinimumWidth(3, px(22))
    return grid


class Standings(Slot):
    """A widget that shows each player's total score, in seating order."""

    def show_snapshot(self, snapshot: ContinentalSnapshot) -> None:
        sheet, ratio = snapshot.sheet, self.devicePixelRatio()
        self.fill(sheet, lambda: _standings(snapshot.sitters, sheet, ratio))

"""The end of a game: who won, the final score with its bonuses, and a rematch."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ginapp.controller.events import Snapshot
from ginapp.engine.table import other
from ginapp.ui.motion import Motion
from ginapp.ui.pictures import portrait, svg_pixmap
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.shower import Shower
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, Button, column, framed, label, picture_label, row, rule
from ginapp.wording import tr
from ginapp.wording.play import opponent_name


class Finish(Sheet):
    rematch = Signal()
    home_wanted = Signal()
    review_wanted = Signal()
    panel_width = 500

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self._snapshot = snapshot
        self._won = snapshot.winner == snapshot.view.seat

    def open_over(self, parent: QWidget, motion: Motion) -> None:
        super().open_over(parent, motion)
        if self._won:
            shower = Shower(self, motion)
            shower.lower()
            shower.start(110, 3200)
            self.closed.connect(shower.stop)

    def content(self) -> QLayout:
        snapshot, name = self._snapshot, opponent_name(self._snapshot)
        level, ratio = snapshot.sitters[other(snapshot.view.seat)].level, self.devicePixelRatio()
        if self._won or not level:
            emblem = svg_pixmap("trophy.svg", px(104), ratio)
        else:
            emblem = portrait(level, px(96), ratio)
        title = tr("You win!") if self._won else tr("{name} wins", name=name)
        if snapshot.resigned is not None:
            story = tr("You resigned in hand {number}.", number=snapshot.hand_number)
        elif snapshot.hand_number == 1:
            story = tr("In a single hand.")
        else:
            story = tr("After {count} hands.", count=snapshot.hand_number)
        buttons = (
            Button(tr("Close"), self.dismiss, "quiet"),
            Button(tr("Review"), self.review_wanted.emit),
            Button(tr("New game…"), self.home_wanted.emit),
            Button(tr("Rematch"), self.rematch.emit, "primary"),
        )
        self.first_focus = buttons[-1]
        return column(
            picture_label(emblem),
            label(title, Type.TITLE, "accent" if self._won else "plain", bold=True, centred=True),
            label(story, tone="muted", centred=True),
            8,
            framed(self._tally(name)),
            10,
            row(buttons[0], STRETCH, *buttons[1:]),
            gap=6,
            margin=26,
        )

    def _tally(self, name: str) -> QLayout:
        sheet, seat = self._snapshot.sheet, self._snapshot.view.seat
        seats = seat, other(seat)
        tallies = [sheet.tally(each) for each in seats]
        lines = [(tr("Hands won"), [len(sheet.wins(each)) for each in seats])]
        titles = tr("Hand points"), tr("Shutout"), tr("Game bonus"), tr("Box bonus")
        parts = [
            (title, points) for title, *points in zip(titles, *tallies, strict=True) if any(points)
        ]
        if self._snapshot.resigned is not None:  # end bonuses are for games played out
            totals = [tally.hand_points for tally in tallies]
        else:
            totals = [tally.total for tally in tallies]
            lines += parts if len(parts) > 1 else []
        grid = QGridLayout()
        grid.setContentsMargins(px(18), px(14), px(18), px(14))
        grid.setVerticalSpacing(px(6))
        grid.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        for place, who in enumerate((tr("You"), name), 1):
            grid.setColumnMinimumWidth(place, px(84))
            grid.addWidget(label(who, Type.SMALL, "muted", bold=True), 0, place, right)
            for number, (_, points) in enumerate(lines, 1):
                grid.addWidget(label(str(points[place - 1])), number, place, right)
            total = label(str(totals[place - 1]), Type.HEADING, bold=True)
            grid.addWidget(total, len(lines) + 2, place, right)
        for number, (title, _) in enumerate(lines, 1):
            grid.addWidget(label(title, tone="muted"), number, 0)
        grid.addWidget(rule(), len(lines) + 1, 0, 1, 3)
        grid.addWidget(
            label(
                tr("Final score")
                if self._snapshot.resigned is None
                else tr("Score at resignation"),
                bold=True,
            ),
            len(lines) + 2,
            0,
        )
        return grid

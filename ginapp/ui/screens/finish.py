"""The end of a game: who won, the final score with its bonuses, and a rematch."""

from math import cos, sin
from random import Random

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from ginapp.controller.events import Snapshot
from ginapp.engine.cards import Suit
from ginapp.engine.table import other
from ginapp.ui import theme
from ginapp.ui.deck import suit_path
from ginapp.ui.motion import Motion
from ginapp.ui.pictures import portrait, svg_pixmap
from ginapp.ui.screens.home import picture_label
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, Button, column, framed, label, row, rule
from ginapp.wording import tr
from ginapp.wording.play import opponent_name

_SHOWER = 3200  # milliseconds
_SHOWER_COLOURS = (theme.ACCENT, theme.TEXT, theme.ACCENT_LIGHT, "#D9534A")


class Finish(Sheet):
    rematch = Signal()
    home_wanted = Signal()
    panel_width = 480

    def __init__(self, snapshot: Snapshot) -> None:
        super().__init__()
        self._snapshot = snapshot
        self._won = snapshot.winner == snapshot.view.seat
        self._fallen = 1.0

    def open_over(self, parent: QWidget, motion: Motion) -> None:
        super().open_over(parent, motion)
        if self._won:
            motion.run("shower", _SHOWER, self._fall)
            self.closed.connect(lambda: motion.cancel("shower"))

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
            Button(tr("See the table"), self.dismiss, "quiet"),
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
        grid.addWidget(label(tr("Final score"), bold=True), len(lines) + 2, 0)
        return grid

    def _fall(self, progress: float) -> None:
        self._fallen = progress
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A shower of suits behind the winner's panel."""
        super().paintEvent(event)
        if self._fallen == 1:
            return
        dice = Random(1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for piece in range(110):
                across, late, spin = dice.random(), dice.random() * 0.45, dice.uniform(-9, 9)
                size, fall = px(dice.uniform(14, 30)), (self._fallen - late) / 0.55
                if 0 < fall < 1:
                    x = across * self.width() + sin(fall * spin) * px(26)
                    painter.resetTransform()
                    painter.translate(x, fall**1.3 * (self.height() + 2 * size) - size)
                    painter.rotate(fall * spin * 30)
                    painter.scale(size * cos(fall * spin), size)
                    colour = theme.tint(_SHOWER_COLOURS[piece % 7 % 4], 0.9)
                    painter.fillPath(suit_path(Suit(piece % 4)), colour)

"""The result of a hand, which slides in over the piles."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QFrame, QWidget

from ginapp.ui.table.decals import size_to_fit
from ginapp.ui.widgets.confetti import Confetti
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, column, restyle
from ginapp.ui.widgets.motion import SLIDE, Motion, ease
from ginapp.ui.widgets.theme import Type, px

_SIZES = Type.SUM, Type.HEADING, Type.LEAD, Type.BODY


class Result(NamedTuple):
    headline: str
    sum: str
    note: str
    won: bool
    cheer: bool
    home: QRectF


class Banner(QFrame):
    def __init__(self, parent: QWidget, motion: Motion) -> None:
        super().__init__(parent)
        self.setObjectName("panel")
        self._motion = motion
        self._home = QRect()
        self.headline = label(size=Type.HEADING, bold=True, centred=True, wrap=True)
        self.sum = label(size=Type.SUM, tone="accent", bold=True, centred=True, wrap=True)
        self.note = label(size=Type.SMALL, tone="muted", centred=True, wrap=True)
        self.setLayout(
            column(STRETCH, self.headline, self.sum, self.note, STRETCH, gap=5, margin=8)
        )
        self.hide()
        self._confetti = Confetti(parent, motion)
        self._confetti.stackUnder(self)

    def show_result(self, result: Result | None, cheer: bool) -> None:
        if result is None:
            self._motion.cancel(self)
            self._confetti.stop()
            self.hide()
            return
        self.headline.setText(result.headline)
        self.sum.setText(result.sum)
        self.note.setText(result.note)
        restyle(self, "won", result.won)
        self._home = home = result.home.toRect()
        for line, sizes in ((self.headline, _SIZES[1:]), (self.sum, _SIZES)):
            restyle(
                line, "size_", size_to_fit(line.text(), home.width() - px(28), sizes, True).name
            )
        if (short := self.heightForWidth(home.width()) - home.height()) > 0:
            home.adjust(0, -short // 2, 0, short // 2)
        if self.isHidden():
            self._slide(0)
            self.show()
            self._motion.run(self, SLIDE, self._slide)
            if cheer and result.cheer:
                self._confetti.start(44, 2000)
        elif not self._motion.moving:
            self._slide(1)

    def _slide(self, progress: float) -> None:
        self.setGeometry(
            self._home.translated(-round((1 - ease(progress)) * self._home.right()), 0)
        )

"""The result of a hand, which slides in over the piles."""

from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from ginapp.ui.table.decals import size_to_fit
from ginapp.ui.widgets.confetti import Confetti
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, column, restyle, row
from ginapp.ui.widgets.motion import SLIDE, Motion, ease
from ginapp.ui.widgets.theme import Type, px, space

_SIZES = Type.LEAD, Type.BODY, Type.SMALL
_POINTS = 44


class Result(NamedTuple):
    headline: str
    sum: str
    note: str
    won: bool
    cheer: bool
    home: QRectF
    points: int = 0
    face: tuple[str | None, str] | None = None  # of whoever scored them


class Banner(QFrame):
    def __init__(self, parent: QWidget, motion: Motion) -> None:
        super().__init__(parent)
        self.setObjectName("panel")
        self._motion = motion
        self._home = QRect()
        self._face, self.points = QLabel(), label(size=Type.TITLE, bold=True)
        self.headline = label(size=Type.LEAD, bold=True, centred=True, wrap=True)
        self.sum = label(tone="accent", bold=True, centred=True)
        self.note = label(size=Type.SMALL, tone="muted", centred=True, wrap=True)
        lead = row(STRETCH, self._face, self.points, STRETCH)
        lines = lead, self.headline, self.sum, self.note
        self.setLayout(column(STRETCH, *lines, STRETCH, gap=3, margin=8))
        self.hide()
        self._confetti = Confetti(parent, motion)
        self._confetti.stackUnder(self)

    def show_result(self, result: Result | None, cheer: bool) -> None:
        if result is None:
            self._motion.cancel(self)
            self._confetti.stop()
            self.hide()
            return
        self._show_points(result)
        self.headline.setText(result.headline)
        self.sum.setText(result.sum)
        self.note.setText(result.note)
        restyle(self, "won", result.won)
        self._home = home = result.home.toRect()
        for line, sizes in ((self.headline, _SIZES[:2]), (self.sum, _SIZES[1:])):
            restyle(
                line, "size_", size_to_fit(line.text(), home.width() - px(28), sizes, True).name
            )
        if (short := self.heightForWidth(home.width()) - home.height()) > 0:
            home.adjust(0, -short, 0, 0)  # the prompt is just below
        if self.isHidden():
            self._slide(0)
            self.show()
            self._motion.run(self, SLIDE, self._slide)
            if cheer and result.cheer:
                self._confetti.start(44, 2000)
        elif not self._motion.moving:
            self._slide(1)

    def _show_points(self, result: Result) -> None:
        self.points.setText(f"+{result.points}")
        if (style := f"font-size: {space(_POINTS)}px") != self.points.styleSheet():
            self.points.setStyleSheet(style)
        self.points.setVisible(bool(result.points))
        restyle(self.points, "tone", "accent" if result.won else "plain")
        self._face.setVisible(bool(result.points and result.face))
        if result.face:
            self._face.setPixmap(face_of(*result.face, space(_POINTS), self.devicePixelRatio()))

    def _slide(self, progress: float) -> None:
        self.setGeometry(
            self._home.translated(-round((1 - ease(progress)) * self._home.right()), 0)
        )

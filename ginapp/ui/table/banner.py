"""The result of a hand, which slides in over the piles."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QWidget

from ginapp.ui.motion import SLIDE, Motion, ease
from ginapp.ui.table.geometry import Geometry, Spot
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, column, label


class Banner(QFrame):
    def __init__(self, parent: QWidget, motion: Motion) -> None:
        super().__init__(parent)
        self.setObjectName("panel")
        self._motion = motion
        self._home = QRect()
        self.headline = label(size=Type.HEADING, bold=True, centred=True)
        self.sum = label(size=Type.HEADING, tone="accent", bold=True, centred=True)
        self.note = label(size=Type.SMALL, tone="muted", centred=True, wrap=True)
        self.setLayout(
            column(STRETCH, self.headline, self.sum, self.note, STRETCH, gap=6, margin=10)
        )
        self.hide()

    def show_lines(self, lines: tuple[str, str, str] | None, geometry: Geometry) -> None:
        if lines is None:
            self._motion.cancel(self)
            self.hide()
            return
        for line, text in zip((self.headline, self.sum, self.note), lines, strict=True):
            line.setText(text)
        piles = geometry.box(Spot.STOCK, True).united(geometry.box(Spot.KNOCK, True))
        width = max(px(420), round(piles.width()) + px(40))
        self._home = QRect(0, 0, width, max(px(134), round(piles.height()) + px(32)))
        self._home.moveCenter(piles.center().toPoint())
        if self.isHidden():
            self._slide(0)
            self.show()
            self._motion.run(self, SLIDE, self._slide)
        elif not self._motion.moving:
            self._slide(1)

    def _slide(self, progress: float) -> None:
        self.setGeometry(
            self._home.translated(-round((1 - ease(progress)) * self._home.right()), 0)
        )

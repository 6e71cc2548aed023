"""The top of the panel beside a game: which hand it is, and of what kind of game."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import column, row
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr


class HandHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title = label(size=Type.LEAD, bold=True)
        self.badge = label(size=Type.SMALL, tone="accent", bold=True, wrap=True)
        self.badge.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._about = label(size=Type.SMALL, tone="muted", wrap=True)
        top = row(self._title, self.badge)
        top.setStretchFactor(self.badge, 1)
        self.setLayout(column(top, self._about, gap=1))

    def show_hand(self, number: int, kind: str, about: str) -> None:
        self._title.setText(tr("Hand {number}", number=number))
        self.badge.setText(kind)
        self._about.setText(about)

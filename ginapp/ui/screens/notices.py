"""Warnings that stay at the top of the window until they are dismissed. Play goes on."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from ginapp.ui import theme
from ginapp.ui.widgets import Button, column, discard_widget, framed, label, row
from ginapp.wording import tr

_MOST_SHOWN = 3


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._stack = column(gap=0)
        self.setLayout(self._stack)
        self.setStyleSheet(f"#notice {{ background: {theme.ALERT}; }}")
        self._told: set[Hashable] = set()
        self._shown: dict[str, QFrame] = {}

    @property
    def texts(self) -> list[str]:
        return list(self._shown)

    def tell(self, text: str, once: Hashable = None) -> None:
        """A trouble that comes back at every move is told only once under its key."""
        if text in self._shown or once in self._told:
            return
        if once is not None:
            self._told.add(once)
        if len(self._shown) == _MOST_SHOWN:
            self._dismiss(self.texts[0])
        line = row(margin=8)
        line.addWidget(label(text, wrap=True), 1)
        line.addWidget(Button(tr("Dismiss"), partial(self._dismiss, text)))
        self._shown[text] = framed(line, "notice")
        self._stack.addWidget(self._shown[text])

    def dismiss_all(self) -> None:
        for text in self.texts:
            self._dismiss(text)

    def _dismiss(self, text: str) -> None:
        discard_widget(self._shown.pop(text))

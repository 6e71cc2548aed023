"""Lines at the top of the window. A warning stays until it is dismissed, and play goes on."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QWidget

from ginapp.ui.controls import Button
from ginapp.ui.labels import label
from ginapp.ui.layouts import column, discard_widget, framed, row
from ginapp.wording import tr

_MOST_SHOWN = 2
_CONFIRMATION_SHOWN = 6000  # milliseconds


class Notices(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._told: set[Hashable] = set()
        self._shown: dict[str, QFrame] = {}
        self.confirmation = label(wrap=True)
        self._good_news = framed(row(self.confirmation, margin=10), "news")
        self._stack = column(self._good_news, gap=0)
        self.setLayout(self._stack)
        self._good_news.hide()
        self._fading = QTimer(self, singleShot=True, interval=_CONFIRMATION_SHOWN)
        self._fading.timeout.connect(self._good_news.hide)

    @property
    def texts(self) -> list[str]:
        return list(self._shown)

    def confirm(self, text: str) -> None:
        self.confirmation.setText(text)
        self._good_news.show()
        self._fading.start()

    def tell(self, text: str, once: Hashable = None) -> None:
        """A trouble that comes back at every move is told only once under its key."""
        if text in self._shown or once in self._told:
            return
        if once is not None:
            self._told.add(once)
        line = row(margin=8)
        line.addWidget(label(text, wrap=True), 1)
        line.addWidget(Button(tr("Dismiss"), partial(self._dismiss, text)))
        self._shown[text] = framed(line, "notice")
        self._stack.addWidget(self._shown[text])
        self._show_the_first()

    def dismiss_all(self) -> None:
        for text in self.texts[:_MOST_SHOWN]:
            self._dismiss(text)

    def _dismiss(self, text: str) -> None:
        discard_widget(self._shown.pop(text))
        self._show_the_first()

    def _show_the_first(self) -> None:
        """The rest wait their turn, so that the table keeps its room."""
        for number, notice in enumerate(self._shown.values()):
            notice.setVisible(number < _MOST_SHOWN)

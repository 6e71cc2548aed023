"""Lines at the top of the window, under which play goes on."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from ginapp.ui.widgets.announcing import announce
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, share_bar
from ginapp.ui.widgets.layouts import Grow, column, discard_widget, framed, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr

_MOST_SHOWN = 2
_TO_NOTICE, _TO_READ_A_LETTER = 2000, 60  # milliseconds
_ABOVE = 160  # the room left under a toast, for what a side panel keeps at its foot


class Toast(QLabel):
    """A brief message that goes away by itself. It floats over the side panel, or the table."""

    def __init__(self, parent: QWidget, free_side: Callable[[], QWidget | None]) -> None:
        super().__init__(parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._central, self._free_side = parent, free_side
        self.setObjectName("news")
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._fading = QTimer(self, singleShot=True)
        self._fading.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        self.show()
        self.raise_()
        self.fit()
        self._fading.start(_TO_NOTICE + _TO_READ_A_LETTER * len(text))
        announce(self, text)

    def withdraw(self, text: str) -> None:
        """Hide the message early, if it is this one."""
        if self.text() == text:
            self.hide()

    def fit(self) -> None:
        if not self.isVisible():
            return
        if (side := self._free_side()) and side.isVisible():  # where it covers no card
            width, whole = side.width() - px(16), self._central.size()
            height = self.heightForWidth(width)
            self.setGeometry(
                whole.width() - width - px(8), whole.height() - height - px(_ABOVE), width, height
            )
        else:
            wanted = self.fontMetrics().horizontalAdvance(self.text()) + px(48)
            width = min(wanted, self._central.width() - px(48))
            left = (self._central.width() - width) // 2
            self.setGeometry(left, px(4), width, self.heightForWidth(width))


class Progress(QFrame):
    """A line that shows how far some long work has come, and may offer to cancel it."""

    def __init__(self, cancel: Callable[[], None] | None = None) -> None:
        super().__init__()
        self.setObjectName("work")
        self._words, self._bar = label(), share_bar(0, 6)
        last = Button(tr("Cancel"), cancel, "quiet") if cancel else 8
        self.setLayout(row(8, self._words, Grow(self._bar), last, gap=14, margin=3))

    def show_share(self, text: str, share: float) -> None:
        self._words.setText(text)
        self._bar.setValue(round(share * self._bar.maximum()))


class Notices(QWidget):
    """The warnings above the table. Each stays until it is dismissed."""

    def __init__(self) -> None:
        super().__init__()
        self._told: dict[Hashable, str] = {}
        self._shown: dict[str, QFrame] = {}
        self._stack = column(gap=0)
        self.setLayout(self._stack)

    @property
    def texts(self) -> list[str]:
        return list(self._shown)

    def tell(self, text: str, once: Hashable = None) -> None:
        """Show a warning above the table.

        A warning given a `once` key isn't shown again until that key is withdrawn.
        """
        if text in self._shown or once in self._told:
            return
        if once is not None:
            self._told[once] = text
        dismiss = Button(tr("Dismiss"), partial(self._dismiss, text))
        self._shown[text] = framed(row(Grow(label(text, wrap=True)), dismiss, margin=8), "notice")
        self._stack.addWidget(self._shown[text])
        self._show_the_first()
        announce(self, text)

    def withdraw(self, once: Hashable) -> None:
        """Remove the warning with the key `once`, so that it may be shown again later."""
        if (text := self._told.pop(once, None)) in self._shown:
            self._dismiss(text)

    def show_strip(self, strip: QWidget) -> None:
        self._stack.insertWidget(0, strip)

    def dismiss_all(self) -> None:
        for text in self.texts[:_MOST_SHOWN]:
            self._dismiss(text)

    def _dismiss(self, text: str) -> None:
        discard_widget(self._shown.pop(text))
        self._show_the_first()

    def _show_the_first(self) -> None:
        """Show only the first few warnings, so that the table keeps its room."""
        for number, notice in enumerate(self._shown.values()):
            notice.setVisible(number < _MOST_SHOWN)

"""Covers the table between two people's turns at one computer."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, row
from ginapp.ui.widgets.pictures import Side, card_pixmap
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr

ARMING = 700  # milliseconds: the last player's double click or double Enter must not lift it
_HAMMERING = 0.3  # of that: a key that comes round so fast is still the last player's


class Curtain(QWidget):
    """The cover over the table while two people at one computer change places.

    The caller must take the cards off the table first.
    """

    def __init__(self, table: QWidget) -> None:
        super().__init__(table)
        self._words = "", ""
        self._lifted: Callable[[], None] | None = None
        self._content = Slot()
        self.setLayout(column(self._content))
        self._arming = QTimer(self, singleShot=True)
        self._arming.timeout.connect(self._show_button)
        self.hide()

    @property
    def down(self) -> bool:
        return self._lifted is not None

    @property
    def armed(self) -> bool:
        return self.down and not self._arming.isActive()

    def hold(self, share: float = _HAMMERING) -> None:
        self._arming.start(max(self._arming.remainingTime(), round(ARMING * share)))
        self._show_button()

    def _show_button(self) -> None:
        for button in self.findChildren(Button):
            button.setEnabled(self.armed)

    def lower_for(self, name: str, news: str, lifted: Callable[[], None]) -> None:
        self._words, self._lifted = (name, news), lifted
        self.hold(1)
        self.fit()
        self.raise_()
        self.show()

    def fit(self) -> None:
        if self.down and (table := self.parentWidget()):
            self.setGeometry(table.rect())
            self._content.fill((self._words, theme.edition()), self._build)
            self._show_button()

    def remove(self) -> None:
        self._lifted = None
        if (table := self.parentWidget()) and self.isAncestorOf(table.focusWidget() or table):
            table.setFocus()
        self.hide()

    def lift(self) -> None:
        if self.armed and (lifted := self._lifted):
            self.remove()
            lifted()

    def _build(self) -> QLayout:
        name, news = self._words
        return column(
            STRETCH,
            picture_label(card_pixmap(Side.BACK, px(168), self.devicePixelRatio())),
            label(
                tr("{name}, your turn", name=name), Type.TITLE, bold=True, centred=True, wrap=True
            ),
            label(news, Type.LEAD, "accent", centred=True, wrap=True),
            label(tr("Make sure that nobody else is looking."), tone="muted", centred=True),
            10,
            row(STRETCH, Button(tr("Show my cards"), self.lift, "primary", "Enter"), STRETCH),
            STRETCH,
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), theme.tint(theme.PANEL, 0.55))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

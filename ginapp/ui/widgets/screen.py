"""A dialog that takes the whole window, on the felt, and the boxes that it is made of."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.cloth import felt_pixmap
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Part,
    column,
    framed,
    least_height,
    scrolling,
)
from ginapp.ui.widgets.theme import px, space


def box(*parts: Part, gap: int = 6, margin: int = 16) -> QFrame:
    return framed(column(*parts, gap=gap, margin=margin), "panel")


class _Felt:
    """A picture of the felt, painted again only for another size or cloth."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """Free the cached picture of the felt, which is large."""
        self._pixmap, self._made_for = QPixmap(), object()

    def cover(self, widget: QWidget) -> None:
        if (
            wanted := (widget.size(), widget.devicePixelRatio(), theme.edition())
        ) != self._made_for:
            self._pixmap, self._made_for = felt_pixmap(*wanted[:2]), wanted
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


class Backdrop(QWidget):
    """A widget of plain felt that covers its parent, to hide the table behind a dialog."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._parent, self._felt = parent, _Felt()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(parent.rect())
        parent.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self.setGeometry(self._parent.rect())
        return False

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._felt.cover(self)


class Screen(Dialog):
    """A dialog that fills the window: a centred, scrolling `body` above a `footer`."""

    frame_name = ""
    panel_width = 968

    def __init__(self) -> None:
        super().__init__()
        self._felt = _Felt()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def body(self) -> QLayout:
        raise NotImplementedError

    def _panel_layout(self) -> QLayout:
        self._scrolled, footer = column(STRETCH, self.body(), STRETCH, gap=0), self.footer()
        self._below = framed(column(footer) if footer else column(), "")
        if not footer:
            self._below.hide()
        self._scroller = scrolling(self._scrolled)
        return column(STRETCH, Grow(self._scroller), self._below, STRETCH, gap=0)

    def fit(self) -> None:
        if self.panel:
            side = max((self.width() - px(self.panel_width)) // 2, space(14))
            self._scrolled.setContentsMargins(side, space(10), side, space(10))
            self._below.setContentsMargins(side, space(6), side, space(12))
            if not self._below.isHidden():  # it keeps close to a body that is short
                self._scroller.setMaximumHeight(
                    least_height(self._scrolled, self.width()) + space(24)
                )
            self.panel.setGeometry(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._scroller.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _slide(self, progress: float) -> None:
        """Skip the slide-in animation that other dialogs have."""

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._felt.cover(self)

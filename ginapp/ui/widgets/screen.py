"""A dialog that takes the whole window, on the felt, and the boxes that it is made of."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy, QWidget

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Part,
    column,
    framed,
    least_height,
    row,
    scrolling,
)
from ginapp.ui.widgets.pictures import felt_pixmap
from ginapp.ui.widgets.reflow import narrow
from ginapp.ui.widgets.theme import px, space


def box(*parts: Part, gap: int = 6, margin: int = 16) -> QFrame:
    return framed(column(*parts, gap=gap, margin=margin), "panel")


def side_by_side(*parts: QWidget, gap: int = 12, across: int = 0) -> QLayout:
    """Of one width, whatever they hold. In rows of so many, if `across` is given."""
    for part in parts:
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    if not across:
        return row(*map(Grow, parts), gap=gap)
    starts = range(0, len(parts), across)
    return column(*(side_by_side(*parts[n : n + across], gap=gap) for n in starts), gap=gap)


class _Felt:
    """Painted again only for another size or cloth."""

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        """It is large, and its holder may outlast being closed."""
        self._pixmap, self._made_for = QPixmap(), object()

    def cover(self, widget: QWidget) -> None:
        if (wanted := (widget.size(), widget.devicePixelRatio(), theme.FELT)) != self._made_for:
            self._pixmap, self._made_for = felt_pixmap(*wanted[:2]), wanted
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, self._pixmap)


class Backdrop(QWidget):
    """Bare felt over all of its parent, for dialogs that have nothing to do with the table."""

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
    """Its `body` is centred, and scrolls where it must. Its `footer` stays in sight."""

    frame_name = ""
    panel_width = 968

    def __init__(self) -> None:
        super().__init__()
        self._felt = _Felt()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def body(self) -> QLayout:
        raise NotImplementedError

    def footer(self) -> QLayout | None:
        return None

    def content(self) -> QLayout:
        self._body = column(STRETCH, self.body(), STRETCH, gap=0)
        footer = self.footer()
        self._footer = framed(column(footer) if footer else column(), "")
        if not footer:
            self._footer.hide()
        self._area = scrolling(self._body)
        return column(STRETCH, Grow(self._area), self._footer, STRETCH, gap=0)

    def fit(self) -> None:
        if self.panel:
            side = max((self.width() - px(self.panel_width)) // 2, space(14))
            self._body.setContentsMargins(side, space(10), side, space(10))
            self._footer.setContentsMargins(side, space(6), side, space(12))
            if self.window().isVisible():  # until then its size is not the real one
                narrow(self._footer, self.width() - 2 * side)
            if not self._footer.isHidden():  # it keeps close to a body that is short
                tall = least_height(self._body, self.width())
                self._area.setMaximumHeight(tall + space(24))
            self.panel.setGeometry(self.rect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._area.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _slide(self, progress: float) -> None:
        """There is nothing to slide over."""

    def hideEvent(self, event: QHideEvent) -> None:
        self._felt.forget()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._felt.cover(self)

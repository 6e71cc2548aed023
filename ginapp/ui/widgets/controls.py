"""Themed buttons, strips of choices and drop-downs."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QFrame,
    QLayout,
    QPushButton,
    QStyledItemDelegate,
)

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.layouts import restyle, row
from ginapp.ui.widgets.theme import painting, px

T = TypeVar("T")
Look = Literal["plain", "primary", "quiet", "link", "choice", "line", "offer", "tile"]
_BOX_PADDING = 46  # a drop-down's borders, padding and arrow


def drop_down(options: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> QComboBox:
    values = list(options)
    box = _DropDown()
    box.setItemDelegate(QStyledItemDelegate(box))  # the default one ignores the style sheet
    box.addItems(list(options.values()))
    box.setCurrentIndex(values.index(chosen) if chosen in options else 0)
    box.setMaxVisibleItems(16)
    box.setMaximumWidth(px(220))
    box.currentIndexChanged.connect(lambda index: choose(values[index]))
    return box


class _DropDown(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint the box with its drop-down arrow, eliding a choice that is too long to fit."""
        text, room = self.currentText(), self.width() - px(_BOX_PADDING)
        if (
            self.width() < self.sizeHint().width()
            and self.fontMetrics().horizontalAdvance(text) > room
        ):
            self._paint_as(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        else:
            super().paintEvent(event)
        tip = QPointF(self.width() - px(15), self.height() / 2 + px(2))
        with painting(self) as painter:
            painter.setPen(QPen(QColor(theme.MUTED), px(1.6)))
            painter.drawPolyline([tip + QPointF(-px(4), -px(4)), tip, tip + QPointF(px(4), -px(4))])

    def _paint_as(self, text: str) -> None:
        # Qt builds these classes on import, which the first window can't afford.
        from PySide6.QtWidgets import QStyle, QStyleOptionComboBox, QStylePainter

        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        option.currentText = text
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling past it must not change it


class Button(QPushButton):
    """A button that can show its shortcut key. A click leaves the focus where it was."""

    def __init__(
        self, text: str, pressed: Callable[[], object], look: Look = "plain", key: str = ""
    ) -> None:
        super().__init__(text.replace("&", "&&"))
        self._key = key
        self.setProperty("look", look)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(lambda: pressed())
        self.setProperty("keyed", bool(key))

    def show_key(self, key: str) -> None:
        self._key = key
        restyle(self, "keyed", bool(key))

    def _cap_width(self) -> int:
        if not self._key:
            return 0
        return QFontMetrics(theme.font(11, bold=True)).horizontalAdvance(self._key) + px(11)

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(self._cap_width() + px(6) * bool(self._key), 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._key:
            return
        lit = self.property("look") == "primary" and self.isEnabled()
        ink = theme.ON_GOLD if lit else theme.MUTED
        width, height = self._cap_width(), px(18)
        cap = QRectF(self.width() - width - px(9), (self.height() - height) / 2, width, height)
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.45)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(ink, 0.16))
            painter.drawRoundedRect(cap, px(4), px(4))
            painter.setPen(ink)
            painter.setFont(theme.font(11, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)


class LineButton(Button):
    """A button whose face is a layout of labels and pictures."""

    def __init__(
        self, content: QLayout, pressed: Callable[[], object], name: str, look: Look = "line"
    ) -> None:
        super().__init__("", pressed, look)
        content.setContentsMargins(*[px(8), px(8 if look == "tile" else 4)] * 2)
        self.setLayout(content)
        self.setAccessibleName(name)
        self._content = content

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self._content.sizeHint().height())


class Choices(QFrame, Generic[T]):
    """A strip of options of which one is chosen."""

    def __init__(self, options: Mapping[T, str], chosen: T, choose: Callable[[T], object]) -> None:
        super().__init__()
        self.setObjectName("choices")
        self._group = QButtonGroup(self)
        self.buttons = {value: self._button(value, text, choose) for value, text in options.items()}
        self.setLayout(row(*self.buttons.values(), gap=2, margin=2))
        self.show_chosen(chosen)

    def _button(self, value: T, text: str, choose: Callable[[T], object]) -> Button:
        button = Button(text, lambda: None, "choice")
        button.setCheckable(True)
        # The arrow keys check a button without clicking it.
        button.toggled.connect(lambda checked: checked and choose(value))
        self._group.addButton(button)
        return button

    def show_chosen(self, value: T) -> None:
        if button := self.buttons.get(value):
            button.blockSignals(True)
            button.setChecked(True)
            button.blockSignals(False)
        elif checked := self._group.checkedButton():
            self._group.setExclusive(False)
            checked.setChecked(False)
            self._group.setExclusive(True)

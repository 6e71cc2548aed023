"""The small themed parts that panels are built from."""

from collections.abc import Callable, Mapping
from typing import Generic, Literal, TypeVar

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import (
    QColor,
    QFontMetrics,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QButtonGroup,
    QComboBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QProgressBar,
    QPushButton,
    QScrollArea,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from ginapp.ui import theme
from ginapp.ui.theme import Type, px

T = TypeVar("T")
Tone = Literal["plain", "muted", "accent", "fault", "alert"]
Look = Literal["plain", "primary", "quiet", "choice", "line", "tile"]

_BOX_PADDING = 46  # a drop-down's borders, padding and arrow

STRETCH = None
Part = QWidget | QLayout | int | None  # an int is a space, and None a stretch


class _Eliding(QLabel):
    """It gives way, with an ellipsis, rather than widening its panel."""

    def minimumSizeHint(self) -> QSize:
        return QSize(1, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, rect = self.fontMetrics(), self.contentsRect()
        if metrics.horizontalAdvance(self.text()) <= rect.width():
            super().paintEvent(event)
            return
        fitting = metrics.elidedText(self.text(), Qt.TextElideMode.ElideRight, rect.width())
        with QPainter(self) as painter:
            painter.drawText(rect, self.alignment(), fitting)


def label(
    text: str = "",
    size: Type = Type.BODY,
    tone: Tone = "plain",
    *,
    bold: bool = False,
    centred: bool = False,
    wrap: bool = False,
    elide: bool = False,
) -> QLabel:
    """Always plain text: a name such as `<b>` must stay what it is."""
    made = (_Eliding if elide else QLabel)(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("size_", size.name)
    made.setProperty("tone", tone)
    made.setProperty("bold", bold)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return made


def restyle(widget: QWidget, name: str, value: object) -> None:
    """Change a property that the style sheet reads."""
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))  # for the padding


def _fill(box: QBoxLayout, parts: tuple[Part, ...], gap: int, margin: int) -> QBoxLayout:
    box.setSpacing(px(gap))
    box.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        if part is None:
            box.addStretch()
        elif isinstance(part, int):
            box.addSpacing(px(part))
        elif isinstance(part, QLayout):
            box.addLayout(part)
        else:
            box.addWidget(part)
    return box


def row(*parts: Part, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _fill(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = 10, margin: int = 0) -> QBoxLayout:
    return _fill(QVBoxLayout(), parts, gap, margin)


def grid_layout(across: int, down: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(px(across))
    grid.setVerticalSpacing(px(down))
    return grid


def framed(layout: QLayout, name: str = "well") -> QFrame:
    frame = QFrame()
    frame.setObjectName(name)
    frame.setLayout(layout)
    return frame


def picture_label(pixmap: QPixmap) -> QLabel:
    holder = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
    holder.setPixmap(pixmap)
    return holder


class LatePicture(QLabel):
    """Drawn just after its panel first shows, which therefore doesn't wait for it."""

    def __init__(self, size: QSize, draw: Callable[[], QPixmap]) -> None:
        super().__init__(alignment=Qt.AlignmentFlag.AlignCenter)
        self._size = size
        self._draw: Callable[[], QPixmap] | None = draw
        self.setMinimumSize(size)

    def sizeHint(self) -> QSize:
        return self._size

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if draw := self._draw:
            self._draw = None
            QTimer.singleShot(0, self, lambda: self.setPixmap(draw()))


def figure(value: str, title: str, note: str = "", tone: Tone = "plain") -> QFrame:
    """One number on a tile."""
    lines = [
        label(value, Type.SUM, tone, bold=True, centred=True),
        label(title, Type.SMALL, bold=True, centred=True),
    ]
    if note:
        lines.append(
            label(
                note, Type.SMALL, "fault" if tone == "fault" else "muted", centred=True, wrap=True
            )
        )
    return framed(column(*lines, gap=1, margin=8))


def share_bar(share: float, height: int) -> QProgressBar:
    bar = QProgressBar(maximum=1000, textVisible=False)
    bar.setValue(round(1000 * share))
    bar.setFixedHeight(px(height))
    return bar


def rule() -> QFrame:
    line = framed(row(), "rule")
    line.setFixedHeight(1)
    return line


def scrolling(layout: QLayout, focus: bool = False) -> QScrollArea:
    """With `focus`, Tab reaches it, so that the keyboard can scroll it."""
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(framed(layout, "scrolled"))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    area.viewport().setAutoFillBackground(False)
    return area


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
        """A styled box loses its arrow, and chops a long choice."""
        text, room = self.currentText(), self.width() - px(_BOX_PADDING)
        if (
            self.width() < self.sizeHint().width()
            and self.fontMetrics().horizontalAdvance(text) > room
        ):
            self._paint_as(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        else:
            super().paintEvent(event)
        tip = QPointF(self.width() - px(15), self.height() / 2 + px(2))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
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


def discard_widget(widget: QWidget) -> None:
    """Safe even from inside one of the widget's own handlers."""
    widget.hide()
    widget.deleteLater()


class Slot(QWidget):
    """Holds content that is simply built again when what it shows has changed."""

    def __init__(self) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self._shown: object = self
        self.content: QWidget | None = None

    def fill(self, shown: object, build: Callable[[], QWidget | QLayout]) -> None:
        if shown == self._shown:
            return
        if self.content:
            discard_widget(self.content)
        built = build()
        self._shown, self.content = (
            shown,
            framed(built, "") if isinstance(built, QLayout) else built,
        )
        self._box.addWidget(self.content)


class Button(QPushButton):
    """It can show the key that does the same. A click leaves the focus where it was."""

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
        ink = theme.ON_ACCENT if self.property("look") == "primary" else theme.MUTED
        width, height = self._cap_width(), px(18)
        cap = QRectF(self.width() - width - px(9), (self.height() - height) / 2, width, height)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(ink, 0.16))
            painter.drawRoundedRect(cap, px(4), px(4))
            painter.setPen(ink)
            painter.setFont(theme.font(11, bold=True))
            painter.drawText(cap, Qt.AlignmentFlag.AlignCenter, self._key)


class LineButton(Button):
    """Labels that can be clicked."""

    def __init__(
        self, content: QLayout, pressed: Callable[[], object], name: str, look: Look = "line"
    ) -> None:
        super().__init__("", pressed, look)
        content.setContentsMargins(*[px(8), px(4 if look == "line" else 8)] * 2)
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

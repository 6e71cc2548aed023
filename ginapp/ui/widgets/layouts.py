"""Rows, columns and frames, and the slot whose content is built again."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from ginapp.ui.widgets.theme import px


class Grow(NamedTuple):
    """A part that takes this share of the spare room."""

    part: QWidget | QLayout
    share: int = 1


STRETCH = None
Part = QWidget | QLayout | Grow | int | None  # an int is a space, and None a stretch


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
    for each in parts:
        part, share = each if isinstance(each, Grow) else (each, 0)
        if part is None:
            box.addStretch()
        elif isinstance(part, int):
            box.addSpacing(px(part))
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)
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


def rule() -> QFrame:
    line = framed(row(), "rule")
    line.setFixedHeight(1)
    return line


class _Scroller(QScrollArea):
    def viewportEvent(self, event: QEvent) -> bool:
        # Qt can leave wrapped text as wide as it was before the scroll bar came.
        if event.type() is QEvent.Type.Resize and (content := self.widget()):
            content.setMaximumWidth(self.viewport().width())
        return super().viewportEvent(event)


def scrolling(layout: QLayout, focus: bool = False) -> QScrollArea:
    """With `focus`, Tab reaches it, so that the keyboard can scroll it."""
    area = _Scroller(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(framed(layout, "scrolled"))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    area.viewport().setAutoFillBackground(False)
    return area


def scroll_to(widget: QWidget) -> None:
    """Bring it into sight, in whichever `scrolling` holds it."""
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    if isinstance(holder, QScrollArea):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        holder.ensureWidgetVisible(widget, 0, 0)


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

"""Rows, columns and frames, and the slot whose content is built again."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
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

from ginapp.ui.widgets.reflow import REFLOWED, move_item, narrow, scroller_of
from ginapp.ui.widgets.theme import space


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
    box.setSpacing(space(gap))
    box.setContentsMargins(*[space(margin)] * 4)
    for each in parts:
        part, share = each if isinstance(each, Grow) else (each, 0)
        if part is None:
            box.addStretch()
        elif isinstance(part, int):
            box.addSpacing(space(part))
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
    grid.setHorizontalSpacing(space(across))
    grid.setVerticalSpacing(space(down))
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
    wanted = 0

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return QSize(hint.width(), self.wanted or hint.height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest) and self.widget():
            if event.type() is QEvent.Type.Resize:
                # Qt can leave wrapped text as wide as it was before the scroll bar came.
                self._content.setMaximumWidth(self.viewport().width())
            QTimer.singleShot(0, self, self._reflow)  # once its own width is settled
        return super().viewportEvent(event)

    @property
    def _content(self) -> QWidget:
        content = self.widget()
        assert content
        return content

    def _reflow(self) -> None:
        if self.isVisible():
            narrow(self._content, self.viewport().width())


def scrolling(layout: QLayout, focus: bool = False, height: int = 0) -> QScrollArea:
    """With `focus`, Tab reaches it, so that the keyboard can scroll it.

    It is as tall as `height` where there is room.
    """
    area = _Scroller(widgetResizable=True)
    area.wanted = height
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(framed(layout, "scrolled"))
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    area.viewport().setAutoFillBackground(False)
    return area


def scroll_to(widget: QWidget) -> None:
    """Bring it into sight, in whichever `scrolling` holds it."""
    if holder := scroller_of(widget):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        holder.ensureWidgetVisible(widget, 0, 0)


def fit_within(panel: QWidget, room: QSize) -> None:
    """What is too wide reflows. What is too tall scrolls, but for a last row of buttons."""
    narrow(panel, room.width())
    box = panel.layout()
    if not box or box.objectName() == "scrolls" or least_height(box, room.width()) <= room.height():
        return
    panel.setProperty(REFLOWED, True)
    outer = column(gap=8)
    outer.setObjectName("scrolls")
    outer.setContentsMargins(box.contentsMargins())
    box.setContentsMargins(0, 0, 0, 0)
    last = box.findChildren(QHBoxLayout, options=Qt.FindChildOption.FindDirectChildrenOnly)[-1:]
    pinned = isinstance(box, QVBoxLayout) and last and box.indexOf(last[0]) == box.count() - 1
    footer = box.takeAt(box.count() - 1) if pinned else None
    focused = panel.focusWidget()
    area = scrolling(box, focus=True, height=room.height())
    outer.addWidget(area, 1)
    if footer:
        move_item(footer, outer)
    panel.setLayout(outer)
    area.show()
    if focused:
        focused.setFocus()
    narrow(panel, room.width())


def least_height(box: QLayout, width: int) -> int:
    if box.hasHeightForWidth():
        return box.minimumHeightForWidth(width)
    return box.minimumSize().height()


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

"""Rows, columns and frames, and the slot whose content is built again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLayout,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from ginapp.ui.widgets.flow import Flow, Tiles
from ginapp.ui.widgets.theme import space


class Grow(NamedTuple):
    """Wraps a widget or layout so that it takes this share of a layout's spare room."""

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


def flow(*parts: Part, gap: int = 10, margin: int = 0) -> QBoxLayout:
    """Return a row that breaks into lines where it lacks the room."""
    return _fill(Flow(), parts, gap, margin)


def side_by_side(*parts: QWidget, gap: int = 12, least: int = 0) -> QBoxLayout:
    """Lay widgets out as equal-width tiles, in more rows if they would otherwise be too narrow.

    A tile is too narrow if it clips its content, or is under `least` pixels wide.
    """
    tiles = Tiles()
    tiles.least = least
    for part in parts:
        part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    return _fill(tiles, tuple(map(Grow, parts)), gap, 0)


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


class _Scrolled(QFrame):
    def heightForWidth(self, width: int) -> int:
        """Return the content's minimum height, so that it is squeezed before it scrolls."""
        box = self.layout()
        return least_height(box, width) if box else 0


class _Scroller(QScrollArea):
    wanted = 0

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        return QSize(hint.width(), self.wanted or hint.height())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and (content := self.widget()):
            # Qt can leave wrapped text as wide as it was before the scroll bar came.
            content.setMaximumWidth(self.viewport().width())
        elif event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()  # so that a dialog can grow with its content
        return super().viewportEvent(event)


def scrolling(layout: QLayout, focus: bool = False, height: int = 0) -> QScrollArea:
    """Return an area that scrolls up and down, and is as tall as `height` where there is room.

    With `focus`, Tab reaches it, so that the keyboard can scroll it.
    """
    area, content = _Scroller(widgetResizable=True), _Scrolled()
    area.wanted = height
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    content.setObjectName("scrolled")
    content.setLayout(layout)
    area.setWidget(content)
    area.setFocusPolicy(Qt.FocusPolicy.TabFocus if focus else Qt.FocusPolicy.NoFocus)
    area.viewport().setAutoFillBackground(False)
    return area


def scrolling_page(body: QLayout, footer: QLayout | None = None) -> tuple[QLayout, QScrollArea]:
    """Lay out `body` in a scrolling area above a fixed footer, keeping the body's margins."""
    page = column()
    page.setContentsMargins(body.contentsMargins())
    page.setSpacing(body.spacing() + space(4))
    body.setContentsMargins(0, 0, 0, 0)
    page.addWidget(area := scrolling(body), 1)
    if footer:
        page.addLayout(footer)
    return page, area


def scroller_of(widget: QWidget) -> QScrollArea | None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    return holder if isinstance(holder, QScrollArea) else None


def scroll_to(widget: QWidget) -> None:
    """Bring a widget into sight, in every scrolling area that holds it."""
    if holder := scroller_of(widget):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    while holder:
        holder.ensureWidgetVisible(widget, 0, 0)
        holder = scroller_of(holder)


def least_height(box: QLayout, width: int) -> int:
    if box.hasHeightForWidth():
        return box.minimumHeightForWidth(width)
    return box.minimumSize().height()


@contextmanager
def laid_out_later(box: QLayout) -> Iterator[None]:
    """Hold a layout still, as Qt would otherwise run it for every widget that is shown in it."""
    box.setEnabled(False)
    try:
        yield
    finally:
        box.setEnabled(True)
        box.invalidate()


def discard_widget(widget: QWidget) -> None:
    """Delete a widget, safely even from inside one of the widget's own handlers."""
    widget.hide()
    widget.deleteLater()


class Slot(QWidget):
    """A widget whose content is rebuilt whenever the value that it shows has changed."""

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

"""Makes a layout fit less room than it was built for, as large text in a small window needs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLayoutItem,
    QScrollArea,
    QWidget,
)

REFLOWED = "reflowed"  # a property: only building it again gives a widget its first shape back
_DOWN = QBoxLayout.Direction.TopToBottom


def scroller_of(widget: QWidget) -> QScrollArea | None:
    holder = widget.parentWidget()
    while holder and not isinstance(holder, QScrollArea):
        holder = holder.parentWidget()
    return holder if isinstance(holder, QScrollArea) else None


def move_item(item: QLayoutItem, box: QBoxLayout, share: int = 0) -> None:
    if widget := item.widget():
        box.addWidget(widget, share, item.alignment())
    elif layout := item.layout():
        box.addLayout(layout, share)
    elif _is_stretch(item):
        box.addStretch(share)


def _is_stretch(item: QLayoutItem) -> bool:
    spacer = not item.widget() and not item.layout()
    return spacer and bool(item.expandingDirections() & Qt.Orientation.Horizontal)


def _break(row: QBoxLayout, room: int) -> None:
    """Into lines, as words are. Each keeps to the side that the row kept to."""
    shares = [row.stretch(place) for place in range(row.count())]
    items = [item for _ in shares if (item := row.takeAt(0))]
    lines: list[list[tuple[QLayoutItem, int]]] = [[]]
    used = 0
    for item, share in zip(items, shares, strict=True):
        # What could shrink to nothing still needs room to be read.
        width = max(item.minimumSize().width(), min(item.sizeHint().width(), room // 4))
        begun = any(not each.isEmpty() for each, _ in lines[-1])
        if begun and not item.isEmpty() and used + width > room:
            lines.append([])
            used = 0
        used += width + row.spacing() * bool(width)
        lines[-1].append((item, share))
    before, after = _is_stretch(items[0]), any(map(_is_stretch, items[1:]))
    row.setDirection(_DOWN)
    for line in lines:
        row.addLayout(box := QHBoxLayout())
        box.setSpacing(row.spacing())
        if before and line is not lines[0]:
            box.addStretch()
        stretched = any(_is_stretch(item) for item, _ in line[before and line is lines[0] :])
        for item, share in line:
            move_item(item, box, share)
        if after and not stretched:
            box.addStretch()


def _narrow(layout: QLayout, room: int) -> None:
    if layout.minimumSize().width() <= room:
        return
    margins = layout.contentsMargins()
    inner = room - margins.left() - margins.right()
    stacked = isinstance(layout, QBoxLayout) and layout.direction() is _DOWN
    # A row of one part can't be broken, however often it is asked.
    if stacked or sum(not item.isEmpty() for item in _items(layout)) < 2:
        _narrow_parts(layout, inner, break_rows=True)
        return
    _narrow_parts(layout, inner // 3, break_rows=False)
    if isinstance(layout, QBoxLayout) and layout.minimumSize().width() > room:
        _break(layout, inner)
        _narrow_parts(layout, inner, break_rows=True)


def _items(layout: QLayout) -> list[QLayoutItem]:
    return [item for place in range(layout.count()) if (item := layout.itemAt(place))]


def _narrow_parts(layout: QLayout, room: int, break_rows: bool) -> None:
    for item in _items(layout):
        if item.minimumSize().width() <= room:
            continue
        widget = item.widget()
        if isinstance(widget, QLabel):
            widget.setWordWrap(True)
        elif inside := widget.layout() if widget else item.layout():
            if break_rows:
                _narrow(inside, room)
            else:
                _narrow_parts(inside, room, break_rows)
        if widget:
            widget.updateGeometry()
    layout.invalidate()


def narrow(content: QWidget, room: int) -> None:
    """Long labels wrap, and then rows break, from the outside in, until the content fits."""
    if (layout := content.layout()) and layout.minimumSize().width() > room:
        content.setProperty(REFLOWED, True)
        _narrow(layout, room)

"""Rows that break into lines where they lack the room, as words do."""

from functools import cached_property
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QLayout, QLayoutItem, QSpacerItem

from ginapp.ui.widgets.theme import px

_READABLE = 160  # the width that a growing part asks for, though it could do with less


class _Cell(NamedTuple):
    item: QLayoutItem | None  # None is a stretch
    width: int
    share: int  # of the line's spare width


_STRETCH = _Cell(None, 0, 1)


def height_for(item: QLayoutItem, width: int) -> int:
    return item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()


class Flow(QHBoxLayout):
    """A row layout that wraps onto more lines when its widgets don't fit.

    Stretch items set the alignment of each line. Widgets may be hidden and shown; to add or remove
    one, build a new row.
    """

    def __init__(self) -> None:
        super().__init__()
        self._heights: dict[int, int] = {}  # by width; Qt asks again and again

    def invalidate(self) -> None:
        self._heights = {}
        vars(self).pop("_cells", None)
        super().invalidate()

    @cached_property
    def _cells(self) -> list[_Cell]:
        cells = []
        for place in range(self.count()):
            item, share = self.itemAt(place), self.stretch(place)
            if item and not item.isEmpty():
                hint = item.sizeHint().width()
                width = min(hint, px(_READABLE)) if share else hint
                cells.append(_Cell(item, max(width, item.minimumSize().width()), share))
            elif (
                item
                and item.spacerItem()
                and item.expandingDirections() & Qt.Orientation.Horizontal
            ):
                cells.append(_STRETCH)
        return cells

    def _lines(self, room: int) -> list[list[_Cell]] | None:
        """Split the layout's items into lines of width `room`; None if one line will do."""
        cells, starts, used = self._cells, [0], 0
        for place, cell in enumerate(cells):
            if cell.item:
                if used and used + cell.width > room:
                    starts.append(place)
                    used = 0
                used += cell.width + self.spacing()
        if len(starts) == 1:
            return None
        lines = []
        for start, end in zip(starts, [*starts[1:], len(cells)], strict=True):
            line = cells[start:end]
            if _STRETCH not in line[1:-1] and not any(c.item and c.share for c in line):
                before = [_STRETCH] * (_STRETCH in cells[: start + 1])
                after = [_STRETCH] * (_STRETCH in cells[end - 1 :])
                line = [*before, *(cell for cell in line if cell.item), *after]
            lines.append(line)
        return lines

    def _place(self, rect: QRect) -> list[list[tuple[QLayoutItem, QRect]]] | None:
        """Return each item's rectangle, line by line, or None if all fit on one line."""
        rect, gap = rect.marginsRemoved(self.contentsMargins()), self.spacing()
        if (lines := self._lines(rect.width())) is None:
            return None
        placed, top = [], rect.top()
        for line in lines:
            parts = [cell for cell in line if cell.item]
            spare = rect.width() - sum(cell.width for cell in parts) - gap * (len(parts) - 1)
            shares = (
                [cell.share for cell in line] if any(c.share for c in line) else [1] * len(line)
            )
            if spare < 0 or any(cell.share for cell in parts):  # a stretch takes only what is left
                line, shares = parts, [cell.share or spare < 0 for cell in parts]
            spans, left = [], float(rect.left())
            for cell, share in zip(line, shares, strict=True):
                width = cell.width + spare * share / sum(shares)
                if cell.item:
                    spans.append((cell.item, int(left), int(left + width) - int(left)))
                left += width + gap * bool(cell.item)
            height = max(height_for(item, width) for item, _, width in spans)
            placed.append([(item, QRect(x, top, width, height)) for item, x, width in spans])
            top += height + gap
        return placed

    def setGeometry(self, rect: QRect) -> None:
        if not (lines := self._place(rect)):
            super().setGeometry(rect)
            return
        QLayout.setGeometry(self, rect)
        spare = rect.bottom() - self.contentsMargins().bottom() - lines[-1][0][1].bottom()
        each = max(spare, 0) // len(lines)
        for number, line in enumerate(lines):
            for item, place in line:
                item.setGeometry(place.adjusted(0, number * each, 0, (number + 1) * each))

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = self._height(width)
        return self._heights[width]

    def _height(self, width: int) -> int:
        if lines := self._place(QRect(0, 0, width, 0)):
            return lines[-1][0][1].bottom() + 1 + self.contentsMargins().bottom()
        return (
            super().heightForWidth(width)
            if super().hasHeightForWidth()
            else self.sizeHint().height()
        )

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        margins = self.contentsMargins()
        widest = max((c.item.minimumSize().width() for c in self._cells if c.item), default=0)
        return QSize(widest + margins.left() + margins.right(), super().minimumSize().height())


class Tiles(Flow):
    """A layout that gives its widgets equal widths, on as few lines as possible."""

    least = 0  # width of a tile

    def _lines(self, room: int) -> list[list[_Cell]] | None:
        items = [cell.item for cell in self._cells if cell.item]
        if not items:
            return None
        widgets = filter(None, (item.widget() for item in items))
        widest = max(self.least, 1, *(each.minimumSizeHint().width() for each in widgets))
        most = max((room + self.spacing()) // (widest + self.spacing()), 1)
        across = ceil(len(items) / ceil(len(items) / most))
        cells = [_Cell(item, 0, 1) for item in items]
        if across > 2:  # a short last line keeps to the columns
            cells += [_Cell(QSpacerItem(0, 0), 0, 1)] * (-len(cells) % across)
        return [cells[start : start + across] for start in range(0, len(cells), across)]

"""A list whose rows are painted, and so can change within a frame."""

from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

from ginapp.ui.widgets.theme import painting

_Index = QModelIndex | QPersistentModelIndex


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return QSize(1, self._view.row_height(index.row()))


class PaintedList(QListView):
    """A list view whose rows are measured and painted by a subclass.

    Each row also has plain text, for screen readers.
    """

    def __init__(self, name: str) -> None:
        super().__init__()
        self.texts = QStringListModel(self)
        self.setModel(self.texts)
        self.setItemDelegate(_Delegate(self))
        self.setAccessibleName(name)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_texts(self, texts: Iterable[str]) -> None:
        place = self.verticalScrollBar().value()
        self.texts.setStringList(list(texts))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def row_box(self, number: int) -> QRectF:
        return QRectF(self.visualRect(self.texts.index(number)))

    def paintEvent(self, event: QPaintEvent) -> None:
        stale, number = event.region(), self.indexAt(event.rect().topLeft()).row()
        bottom = event.rect().bottom()
        with painting(self.viewport()) as painter:
            while (box := self.visualRect(self.texts.index(number))) and box.top() <= bottom:
                if stale.intersects(box):
                    self.paint_row(painter, QRectF(box), number)
                number += 1

    def row_height(self, number: int) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        raise NotImplementedError

"""A list whose rows are painted, and so can change within a frame."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, QStringListModel, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QListView, QStyledItemDelegate, QStyleOptionViewItem

_Index = QModelIndex | QPersistentModelIndex


class _Delegate(QStyledItemDelegate):
    def __init__(self, view: "PaintedList") -> None:
        super().__init__(view)
        self._view = view

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._view.paint_row(painter, QRectF(self._view.visualRect(index)), index.row())
        painter.restore()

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

    def show_texts(self, texts: Sequence[str]) -> None:
        place = self.verticalScrollBar().value()
        self.texts.setStringList(list(texts))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(place)

    def row_box(self, number: int) -> QRectF:
        return QRectF(self.visualRect(self.texts.index(number)))

    def row_height(self, number: int) -> int:
        raise NotImplementedError

    def paint_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        raise NotImplementedError

"""The page "My games": a list that sorts by any column, and what can be done with a game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor, QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from ginapp.store.stats.category import Category
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import aside
from ginapp.ui.widgets.layouts import STRETCH, column, flow
from ginapp.ui.widgets.theme import px, space
from ginapp.wording import tr
from ginapp.wording.history import marked_unaided, unaided_key

T = TypeVar("T")
Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_RESULT_COLUMN = 3
_MEASURED_ROWS = 40


class GameActions(NamedTuple):
    """The callbacks for the game list's buttons. All but `new_game` take a game's id."""

    review: Callable[[str], None]
    resume: Callable[[str], None]
    export: Callable[[str], None]
    delete: Callable[[str], None]
    new_game: Callable[[], None]


@dataclass(frozen=True)
class Column(Generic[T]):
    title: str
    text: Callable[[T], str]
    key: Callable[[T], Any] | None = None  # to sort by, in place of the text


@dataclass
class Order:
    column: int = 0
    direction: Qt.SortOrder = Qt.SortOrder.DescendingOrder


def result_words(won: bool | None, resigned: bool, unaided: bool) -> str:
    if won is None:
        return tr("Unfinished")
    return marked_unaided(tr("Won"), unaided) if won else tr("Resigned") if resigned else tr("Lost")


class _Games(QAbstractTableModel):
    """A list of games, sorted in Python: a proxy model would call back for every comparison."""

    def __init__(self, parent: QWidget, games: Sequence[Any], columns: Sequence[Column[Any]]):
        super().__init__(parent)
        self._games, self._columns, self._places = games, columns, list(range(len(games)))
        self._text = cache(lambda place, n: columns[n].text(games[place]))  # asked dozens of times

    def game_at(self, row: int) -> Any:
        return self._games[self._places[row]]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._games)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        across = orientation is Qt.Orientation.Horizontal
        shown = across and role == Qt.ItemDataRole.DisplayRole
        return self._columns[section].title if shown else None

    def data(self, index: Index, role: int = 0) -> str | QColor | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return self._text(self._places[index.row()], index.column())
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == _RESULT_COLUMN:
            return QColor(theme.ACCENT if self.game_at(index.row()).won else theme.MUTED)
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        by = self._columns[column]
        keys = list(map(by.key or (lambda game: by.text(game).casefold()), self._games))
        self.beginResetModel()
        self._places = sorted(
            range(len(keys)), key=keys.__getitem__, reverse=order is Qt.SortOrder.DescendingOrder
        )
        self.endResetModel()


class Listing(QWidget):
    """A sortable table of past games, the newest first. It keeps its sorting in `order`."""

    def __init__(
        self,
        games: Sequence[T],
        columns: Sequence[Column[T]],
        order: Order,
        actions: GameActions,
        review: str,
    ) -> None:
        super().__init__()
        self._order, self._model = order, _Games(self, games, columns)
        self.view = view = QTableView(showGrid=False)
        view.setModel(self._model)
        view.setTabKeyNavigation(False)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(px(28))
        header = view.horizontalHeader()
        header.setResizeContentsPrecision(_MEASURED_ROWS)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)  # the opponents' names
        header.setMinimumSectionSize(space(120))
        header.setDefaultAlignment(theme.LEFT)
        header.setHighlightSections(False)
        header.setSortIndicator(order.column, order.direction)
        view.setSortingEnabled(True)
        self._review = Button(review, lambda: actions.review(self._chosen.id), "primary")
        self._resume = Button(tr("Continue"), lambda: actions.resume(self._chosen.id))
        buttons = flow(
            Button(tr("Export…"), lambda: actions.export(self._chosen.id), "quiet"),
            Button(tr("Delete…"), lambda: actions.delete(self._chosen.id), "quiet"),
            STRETCH,
            aside(unaided_key()),
            self._resume,
            self._review,
        )
        self.setLayout(column(view, buttons))
        header.sortIndicatorChanged.connect(self._keep_order)
        view.doubleClicked.connect(self.open_chosen)
        view.selectionModel().currentRowChanged.connect(self._offer)
        view.selectRow(0)
        for number in range(len(columns)):  # a header takes no focus
            QShortcut(QKeySequence(str(number + 1)), self, partial(self._sort_by, number))

    def _sort_by(self, column: int) -> None:
        up = Qt.SortOrder.AscendingOrder
        again = self._order == Order(column, up)
        self.view.sortByColumn(column, Qt.SortOrder.DescendingOrder if again else up)

    def _keep_order(self, column: int, direction: Qt.SortOrder) -> None:
        self._order.column, self._order.direction = column, direction
        self.view.selectRow(0)

    @property
    def _chosen(self) -> Any:
        return self._model.game_at(max(self.view.currentIndex().row(), 0))

    def _offer(self) -> None:
        game = self._chosen
        self._resume.setVisible(game.won is None and game.category is not Category.IMPORTED)
        self._review.setEnabled(game.won is not None or game.hands > 0)

    def open_chosen(self) -> None:
        (self._review if self._review.isEnabled() else self._resume).click()

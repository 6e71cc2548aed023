"""The history as a list, with what can be done to a game in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

from ginapp.store.facts import Category, Facts
from ginapp.store.ledger import Row
from ginapp.ui import theme
from ginapp.ui.theme import px
from ginapp.ui.widgets import STRETCH, Button, column, row
from ginapp.wording import tr
from ginapp.wording.history import category_title
from ginapp.wording.opponents import sitter_title
from ginapp.wording.rules import rules_title

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_RESULT_COLUMN = 3


class GameActions(NamedTuple):
    """Each takes a game's id."""

    review: Callable[[str], None]
    resume: Callable[[str], None]
    export: Callable[[str], None]
    delete: Callable[[str], None]


def _result(facts: Facts) -> str:
    if facts.won is None:
        return tr("Unfinished")
    return tr("Won") if facts.won else tr("Resigned") if facts.resigned else tr("Lost")


def _cells(game: Row) -> tuple[str, ...]:
    facts, accuracy = game.facts, game.marks and game.marks.accuracy
    return (
        f"{facts.started.astimezone():%Y-%m-%d %H:%M}",
        sitter_title(facts.opponent),
        rules_title(facts.rules),
        _result(facts),
        "{} – {}".format(*facts.score),
        "" if accuracy is None else f"{accuracy:.0%}",
        category_title(facts.category),
    )


class _Games(QAbstractTableModel):
    def __init__(self, parent: QWidget, rows: Sequence[Row]) -> None:
        super().__init__(parent)
        self._rows = rows
        self._titles = (
            *(tr("Started"), tr("Opponent"), tr("Rules"), tr("Result")),
            *(tr("Score"), tr("Accuracy"), tr("Kind")),
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self._rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> str | None:
        across = orientation is Qt.Orientation.Horizontal
        return self._titles[section] if across and role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> str | QColor | None:
        game = self._rows[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return _cells(game)[index.column()]
        if role == Qt.ItemDataRole.ForegroundRole and index.column() == _RESULT_COLUMN:
            return QColor(theme.ACCENT if game.facts.won else theme.MUTED)
        return None


class GameList(QWidget):
    def __init__(self, rows: Sequence[Row], actions: GameActions) -> None:
        super().__init__()
        self._rows, self._actions = rows, actions
        self.view = view = QTableView(showGrid=False)
        view.setModel(_Games(self, rows))
        view.setTabKeyNavigation(False)
        view.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        view.verticalHeader().hide()
        view.verticalHeader().setDefaultSectionSize(px(28))
        header = view.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        header.setDefaultAlignment(theme.LEFT)
        header.setHighlightSections(False)
        for section in (0, 1):
            header.setSectionResizeMode(section, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(section, px(170))
        self._review = Button(tr("Review"), lambda: actions.review(self._chosen.id), "primary")
        self._resume = Button(tr("Continue"), lambda: actions.resume(self._chosen.id))
        buttons = row(
            Button(tr("Export…"), lambda: actions.export(self._chosen.id), "quiet"),
            Button(tr("Delete…"), lambda: actions.delete(self._chosen.id), "quiet"),
            STRETCH,
            self._resume,
            self._review,
        )
        self.setLayout(column(view, buttons))
        view.doubleClicked.connect(self.open_chosen)
        view.selectionModel().currentRowChanged.connect(self._offer)
        view.selectRow(0)

    @property
    def _chosen(self) -> Facts:
        return self._rows[max(self.view.currentIndex().row(), 0)].facts

    def _offer(self) -> None:
        facts = self._chosen
        self._resume.setVisible(facts.won is None and facts.category is not Category.IMPORTED)
        self._review.setEnabled(facts.won is not None or facts.hands > 0)

    def open_chosen(self) -> None:
        (self._review if self._review.isEnabled() else self._resume).click()

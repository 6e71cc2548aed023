"""How the table and the review are worked, by mouse and by keyboard."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtWidgets import QLayout, QStackedWidget, QWidget

from ginapp.ui.launch.launcher import Launcher
from ginapp.ui.widgets.controls import Choices
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, column, framed, grid_layout, row
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr


def _table(lines: Sequence[tuple[str, str, str]]) -> QWidget:
    grid = grid_layout(22, 5)
    grid.setColumnStretch(1, 1)
    for number, (what, mouse, keys) in enumerate([("", tr("Mouse"), tr("Keyboard")), *lines]):
        size = Type.BODY if number else Type.SMALL
        grid.addWidget(label(what, bold=True), number, 0)
        grid.addWidget(label(mouse, size, "muted", bold=not number, wrap=True), number, 1)
        grid.addWidget(label(keys, size, "accent" if number else "muted", bold=True), number, 2)
    return framed(column(grid, STRETCH), "")


class ShortcutsDialog(Dialog):
    panel_width = 900

    def __init__(self, launcher: Launcher[Any, Any]) -> None:
        super().__init__()
        self._launcher = launcher

    def _in_play(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Draw"), tr("Click the stock, or drag from it"), tr("D or Enter")),
            (tr("Take the discard"), tr("Click it, or drag it into your hand"), "T"),
            (tr("Choose a card"), tr("Click it"), tr("← → Home End")),
            (tr("Discard it"), tr("Drag or double-click it, or click the discards"), tr("Enter")),
            (tr("Move it"), tr("Drag it, or the Move buttons"), tr("Shift ← →")),
            *self._launcher.controls(),
            (tr("Sort"), tr("The strip under your hand"), "S"),
            (tr("Hint"), tr("The Hint button"), "H"),
            (tr("Undo; redo; replay a deal"), tr("The Coach menu"), "Z; Y; X"),
            (tr("Skip an animation"), tr("Click the table"), tr("Enter")),
        ]

    def content(self) -> QLayout:
        tables = QStackedWidget()
        tables.addWidget(_table(self._in_play()))
        tables.addWidget(_table(self._launcher.review_controls()))
        tabs = Choices({0: tr("In play"), 1: tr("In a review")}, 0, tables.setCurrentIndex)
        others = aside(tr("F9 folds the side panel. The menus show the rest."))
        return self.page(tr("Mouse and keys"), row(tabs, STRETCH), tables, others)

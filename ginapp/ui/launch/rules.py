"""The rules in force, and a glossary."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.controls import Choices
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, grid_layout, row, scrolling
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr


def _entries(entries: dict[str, str], gap: int) -> QLayout:
    grid = grid_layout(18, gap)
    grid.setColumnStretch(1, 1)
    for number, (term, text) in enumerate(entries.items()):
        grid.addWidget(label(term, tone="accent", bold=True), number, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(text, wrap=True), number, 1)
    return column(grid, STRETCH)


class RulesDialog(Dialog):
    panel_width = 780

    def __init__(self, title: str, rules: dict[str, str], terms: dict[str, str]) -> None:
        super().__init__()
        self._title, self._rules, self._terms = title, rules, terms

    def content(self) -> QLayout:
        pages = {tr("Rules"): (self._rules, 14), tr("Glossary"): (self._terms, 7)}
        body = Slot()
        body.setFixedHeight(px(400))

        def turn_to(name: str) -> None:
            body.fill(name, lambda: scrolling(_entries(*pages[name]), focus=True))

        turn_to(tr("Rules"))
        tabs = Choices({name: name for name in pages}, tr("Rules"), turn_to)
        return self.page(self._title, row(tabs, STRETCH), body)

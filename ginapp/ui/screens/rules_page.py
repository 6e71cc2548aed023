"""The rules in force, and a glossary."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from ginapp.engine.rules import Rules
from ginapp.ui.controls import Choices
from ginapp.ui.labels import label
from ginapp.ui.layouts import STRETCH, Slot, column, grid_layout, row, scrolling
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.theme import px
from ginapp.wording import tr
from ginapp.wording.rulebook import glossary, rulebook
from ginapp.wording.rules import rules_title


def _entries(entries: dict[str, str], gap: int) -> QLayout:
    grid = grid_layout(18, gap)
    grid.setColumnStretch(1, 1)
    for number, (term, text) in enumerate(entries.items()):
        grid.addWidget(label(term, tone="accent", bold=True), number, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(text, wrap=True), number, 1)
    return column(grid, STRETCH)


class RulesPage(Sheet):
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


def gin_rules(rules: Rules) -> RulesPage:
    title = tr("Gin Rummy: {rules}", rules=rules_title(rules))
    return RulesPage(title, rulebook(rules), glossary())

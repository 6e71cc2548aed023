"""The statistics and the history: every game's pages, under one row of tabs."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QComboBox, QLayout, QStackedWidget

from ginapp.ui.records.game_list import GamePages, Listing
from ginapp.ui.widgets.controls import Button, Choices, drop_down
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.layouts import Grow, column, row
from ginapp.ui.widgets.names import NameLabel
from ginapp.ui.widgets.theme import Type, cramped
from ginapp.wording import tr

Page = tuple[GamePages, int]


class RecordsDialog(Dialog):
    panel_width = 1000
    panel_height = 660

    def __init__(self, name: str, games: Sequence[GamePages], first: Page) -> None:
        super().__init__()
        self._name, self._games, self._page = name, games, first
        for game in games:
            game.page_wanted.connect(partial(self._go_to, game))

    def content(self) -> QLayout:
        pages = {(game, n): title for game in self._games for n, title in enumerate(game.titles)}
        self._tabs = tabs = Choices(pages, self._page, self._turn_to)
        self.first_focus = tabs.buttons[self._page]
        title = NameLabel(self._name, Type.HEADING)
        top = row(Grow(title), tabs, Button(tr("Close"), self.dismiss), gap=14)
        self._list: QComboBox | None = None
        if cramped():
            tabs.hide()
            self.first_focus = self._list = drop_down(pages, self._page, self._go_to_page)
            top.insertWidget(1, self._list)
        self._stack = QStackedWidget()
        for game in self._games:
            self._stack.addWidget(game)
        self._turn_to(self._page)
        return column(top, Grow(self._stack), margin=20, gap=12)

    def _go_to(self, game: GamePages, number: int) -> None:
        self._go_to_page((game, number))

    def _go_to_page(self, page: Page) -> None:
        self._tabs.buttons[page].click()
        (self._list or self._tabs.buttons[page]).setFocus()
        if self._list:
            self._list.setCurrentIndex(list(self._tabs.buttons).index(page))

    def _turn_to(self, page: Page) -> None:
        self._page = game, number = page
        game.turn_to(number)
        self._stack.setCurrentWidget(game)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and (lists := [each for each in self.findChildren(Listing) if each.isVisible()]):
            lists[0].open_chosen()
        else:
            super().keyPressEvent(event)

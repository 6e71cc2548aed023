"""The statistics and the history: pages over one set of filters."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.grades import Topic
from ginapp.store.facts import Category
from ginapp.store.ledger import Ledger
from ginapp.store.statistics import statistics
from ginapp.ui.controls import Button, Choices
from ginapp.ui.labels import label, picture_label
from ginapp.ui.layouts import STRETCH, Slot, column, framed, row, scrolling
from ginapp.ui.pictures import svg_pixmap
from ginapp.ui.records.filters import Choice, filter_row
from ginapp.ui.records.game_list import GameActions, GameList, Listing
from ginapp.ui.records.losses import losses
from ginapp.ui.records.overview import overview
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.theme import Type, px
from ginapp.wording import tr


class Page(Enum):
    OVERVIEW = auto()
    PROGRESS = auto()
    LOSSES = auto()
    FAIRNESS = auto()
    GAMES = auto()
    CONTINENTAL = auto()


class RecordsSheet(Sheet):
    """The statistics start from counted games, if there are any, and the list from every kind."""

    panel_width = 1000
    panel_height = 660

    def __init__(
        self,
        name: str,
        ledger: Ledger,
        page: Page,
        actions: GameActions,
        drill: Callable[[Topic, bool], None],
        continental: Callable[[], QLayout],
    ) -> None:
        super().__init__()
        self._name, self._ledger, self._page = name, ledger, page
        self._actions, self._drill, self._continental = actions, drill, continental
        counted = any(r.facts.category is Category.COUNTED and r.facts.hands for r in ledger.rows)
        first = Category.COUNTED if counted else None
        self.choice = Choice(category=None if page is Page.GAMES else first)
        self._other_category = first if page is Page.GAMES else None
        self._reviews_left = 0

    def content(self) -> QLayout:
        pages = {
            Page.OVERVIEW: tr("Overview"),
            Page.PROGRESS: tr("Progress"),
            Page.LOSSES: tr("Where I lose"),
            Page.FAIRNESS: tr("Fair deals"),
            Page.GAMES: tr("Games"),
            Page.CONTINENTAL: tr("Continental"),
        }
        tabs = Choices(pages, self._page, self._turn_to)
        self.first_focus = tabs.buttons[self._page]
        self._filters, self.body = Slot(), Slot()
        self._note = label(size=Type.SMALL, tone="muted")
        title = label(self._name, Type.HEADING, bold=True, elide=True)
        top = row(title, tabs, Button(tr("Close"), self.dismiss), gap=14)
        top.setStretch(0, 1)
        self._gin_only = framed(row(self._filters, self._note), "")
        page = column(top, margin=20, gap=12)
        page.addWidget(self._gin_only)
        page.addWidget(self.body, 1)
        self._show()
        return page

    def _turn_to(self, page: Page) -> None:
        if (page is Page.GAMES) != (self._page is Page.GAMES):
            category, self._other_category = self._other_category, self.choice.category
            self.choice = replace(self.choice, category=category)
        self._page = page
        self._show()

    def _choose(self, choice: Choice) -> None:
        self.choice = choice
        self._show()

    def show_backlog(self, left: int) -> None:
        self._reviews_left = left
        damaged = len(self._ledger.damaged)
        notes = [
            tr("Games still being reviewed: {count}", count=left) * bool(left),
            tr("Damaged games left out: {count}", count=damaged) * bool(damaged),
        ]
        self._note.setText("\n".join(filter(None, notes)))

    def show_ledger(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._show()

    def _show(self) -> None:
        self._filters.fill(
            (self._ledger, self._page is Page.GAMES),
            lambda: filter_row(self._ledger, lambda: self.choice, self._choose),
        )
        if self._gin_only.parent() or self._page is Page.CONTINENTAL:  # or it would be a window
            self._gin_only.setHidden(self._page is Page.CONTINENTAL)
        self.body.fill((self._ledger, self._page, self.choice), self._build)
        self.show_backlog(self._reviews_left)

    def _build(self) -> QWidget | QLayout:
        if self._page is Page.CONTINENTAL:
            return self._continental()
        games = self._ledger.games(self.choice.filter)
        if not games or not (self._page is Page.GAMES or self._anything_scored):
            return self._empty()
        if self._page is Page.GAMES:
            return GameList(games, self._actions)
        figures = statistics(self._ledger, self.choice.filter)
        if self._page is Page.OVERVIEW:
            return scrolling(overview(figures, self._actions.review))
        if self._page is Page.LOSSES:
            return losses(figures.coaching, self._drill)
        from ginapp.ui.records import trends  # it loads pyqtgraph

        if self._page is Page.PROGRESS:
            return trends.progress(figures)
        return trends.fair_deals(figures.fairness)

    @property
    def _anything_scored(self) -> bool:
        return any(each.facts.hands or each.facts.won is not None for each in self._ledger.rows)

    def _empty(self) -> QLayout:
        if self._anything_scored:
            title = tr("No games fit these filters")
            text = tr(
                "Assisted, replayed and imported games are kept apart: look under Every kind."
            )
        else:
            title = tr("Your story starts with one game of gin")
            text = tr(
                "Finish one, and this page shows your rating, your accuracy and your luck, and "
                "where you lose most. You can also drop .gin records on the window. "
                "Continental has a tab of its own."
            )
        words = label(text, tone="muted", centred=True, wrap=True)
        words.setContentsMargins(px(220), 0, px(220), 0)
        trophy = picture_label(svg_pixmap("trophy.svg", px(96), self.devicePixelRatio()))
        return column(
            STRETCH, trophy, label(title, Type.HEADING, bold=True, centred=True), words, STRETCH
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if enter and (lists := [each for each in self.findChildren(Listing) if each.isVisible()]):
            lists[0].open_chosen()
        else:
            super().keyPressEvent(event)

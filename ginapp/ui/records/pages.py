"""The pages of statistics that every game has."""

from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.engine.games import GameName
from ginapp.ui.records.game_list import Order
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import Grow, Slot, column, row
from ginapp.wording import Plural, tr

_DAMAGED = Plural("One damaged game is left out.", "{count} damaged games are left out.")


class Page(Enum):
    OVERVIEW = auto()
    HABIT = auto()
    GAMES = auto()
    DETAILS = auto()  # it has no tab, and opens from the overview


@dataclass
class Bookmark:
    """The player's place in the statistics: the card game, page and sort order last shown."""

    game: GameName = GameName.GIN
    page: Page = Page.OVERVIEW
    order: Order = field(default_factory=Order)


class GamePages(QWidget):
    """The statistics pages of one card game.

    A subclass reads its figures in `follow_history`, and builds each page.
    """

    page_wanted = Signal(Page)
    _bookmark: Bookmark

    def __init__(self) -> None:
        super().__init__()
        self._body, self._note = Slot(), aside()
        self._figures_read = 0
        self.setLayout(column(Grow(self._body), self._note, gap=4))

    def follow_history(self) -> None:
        """Read the history, and call `_show_anew` if the figures have changed."""
        raise NotImplementedError

    def _build(self, bookmark: Bookmark) -> QWidget | QLayout:
        raise NotImplementedError

    def turn_to(self, bookmark: Bookmark) -> None:
        """Show the statistics page that the bookmark names, rebuilding it if it is out of date."""
        self._bookmark = bookmark
        shown = self._figures_read, bookmark.page, theme.edition()
        self._body.fill(shown, lambda: self._build(bookmark))

    def _details_page(self, filters: QLayout, figures: QWidget) -> QLayout:
        note = tr("These figures include replayed deals, and games with open hands.")
        back = Button(tr("Back"), partial(self.page_wanted.emit, Page.OVERVIEW))
        return column(filters, Grow(figures), row(Grow(label(note, tone="muted", wrap=True)), back))

    def _show_anew(self) -> None:
        self._figures_read += 1
        if self._body.content:
            self.turn_to(self._bookmark)

    def _show_note(self, damaged: int, news: str = "") -> None:
        self._note.setText(f"{news} {tr(_DAMAGED, count=damaged) * bool(damaged)}".strip())
        self._note.setHidden(not self._note.text())

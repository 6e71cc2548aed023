"""Gin's pages of statistics."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin import COACH_VERSION
from ginapp.engine.gin.game import Record
from ginapp.store.faults import StoreFault
from ginapp.store.gin.coaching import coaching_of
from ginapp.store.gin.csv_export import write_csv
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.play import play_in
from ginapp.store.gin.statistics import statistics
from ginapp.ui.gin.records.details import details
from ginapp.ui.gin.records.filters import Choice, filter_row
from ginapp.ui.gin.records.game_list import gin_columns
from ginapp.ui.gin.records.habit import HabitActions, habit_page
from ginapp.ui.gin.records.overview import gin_overview
from ginapp.ui.gin.study.flow import StudyFlow
from ginapp.ui.play.context import Context
from ginapp.ui.records.figures import empty_page, page_scroller
from ginapp.ui.records.file_dialogs import ask_where
from ginapp.ui.records.game_list import GameActions, Listing
from ginapp.ui.records.pages import Bookmark, GamePages, Page
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row
from ginapp.wording import Plural, tr
from ginapp.wording.gin.skill import skill_words

_REVIEWING = Plural("The coach is looking at one game…", "The coach is looking at {count} games…")


class GinPages(GamePages):
    def __init__(
        self, context: Context, actions: GameActions, coach: StudyFlow, shelf: Callable[[], None]
    ) -> None:
        super().__init__()
        self._shelf = shelf
        self._context, self._actions, self._coach = context, actions, coach
        self._choice, self._reviews_left = Choice(), 0
        self._take_up(Ledger(context.history, COACH_VERSION))
        coach.queue.progressed.connect(self._show_reviews)
        coach.queue.catch_up()
        self._show_reviews()

    def _take_up(self, ledger: Ledger) -> None:
        self._ledger, self._statistics = ledger, statistics(ledger)
        self._play = play_in(ledger, self._context.history)
        self._show_anew()

    def _load(self, game_id: str) -> Record | None:
        try:
            return self._context.history.load_as(KIND, game_id)
        except StoreFault:
            return None  # it is reported where the player tries to open it

    def follow_history(self) -> None:
        """Reload the statistics, and redraw them if they have changed.

        While games await the coach's review, redraw only for a new skill level or number of games.
        """
        with self._context.explaining():
            ledger, shown = Ledger(self._context.history, COACH_VERSION), self._statistics.coaching
            if self._coach.queue.left and len(ledger.rows) == len(self._ledger.rows):
                changed = skill_words(coaching_of(ledger.rows).skill) != skill_words(shown.skill)
            else:
                changed = ledger.rows != self._ledger.rows
            if changed:
                self._take_up(ledger)

    def _show_reviews(self) -> None:
        before, left = self._reviews_left, self._coach.queue.left
        self._reviews_left = left
        if before and not left:
            self.follow_history()
        self._show_note(len(self._ledger.damaged), tr(_REVIEWING, count=left) * bool(left))

    def _build(self, bookmark: Bookmark) -> QWidget | QLayout:
        games, ratio = [row.facts for row in self._ledger.games()], self.devicePixelRatio()
        if games and bookmark.page is Page.GAMES:
            return Listing(games, gin_columns(), bookmark.order, self._actions, tr("Review"))
        if not any(game.hands or game.won is not None for game in games):
            title = tr("Your story starts with one game of gin")
            text = tr("Finish one, and these pages show how you are doing, and what to work on.")
            empty = empty_page(title, text, ratio, self._actions.new_game)
            return column(Grow(empty), row(STRETCH, self._to_the_shelf()))
        if bookmark.page is Page.HABIT:
            coach = self._coach
            actions = HabitActions(self._load, coach.show_move, coach.drill, coach.lesson)
            return habit_page(self._statistics.coaching, actions)
        if bookmark.page is Page.DETAILS:
            return self._details()
        show_details = partial(self.page_wanted.emit, Page.DETAILS)
        return gin_overview(self._statistics, self._play, show_details, ratio, self._to_the_shelf())

    def _to_the_shelf(self) -> Button:
        return Button(tr("Achievements"), self._shelf)

    def _details(self) -> QLayout:
        def choose(choice: Choice) -> None:
            self._choice, chosen = choice, statistics(self._ledger, choice.filter)
            figures.fill(choice, lambda: page_scroller(details(chosen)))

        figures = Slot()
        choose(self._choice)
        return self._details_page(filter_row(self._ledger, lambda: self._choice, choose), figures)


def ask_to_export_table(context: Context) -> None:
    def write(path: Path) -> None:
        write_csv(path, Ledger(context.history, COACH_VERSION).rows)

    note = tr("It lists gin games only: Continental matches are left out.")
    ask_where(context, tr("Export a table of games"), "games.csv", write, note)

"""All that the shell knows of a game. Each game has one, as `ui.<game>.launcher.LAUNCHER`."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from ginapp.controller.events import S
from ginapp.controller.match import Match, shuffled
from ginapp.controller.seats import holders_for
from ginapp.controller.session import Session
from ginapp.engine.logged import AnyDeal, G
from ginapp.engine.record import Recorded
from ginapp.store.settings import Sorting
from ginapp.ui.launch.home import Highlights
from ginapp.ui.launch.summary import Summary
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.motion import Motion

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.ui.launch.new_game import NewGameDialog
    from ginapp.ui.launch.result import ResultDialog
    from ginapp.ui.launch.rules import RulesDialog
    from ginapp.ui.play.game_activity import GameActivity
    from ginapp.ui.records.game_list import GameActions
    from ginapp.ui.records.pages import GamePages
    from ginapp.ui.table.view import TableView


T = TypeVar("T", bound="TableView")


class MenuPlace(Enum):
    """Where in the menus a game may add items."""

    GAME = auto()
    COACH = auto()
    EXPORT = auto()
    TROPHIES = auto()
    RECORDS = auto()
    HELP = auto()


class MenuItem(NamedTuple):
    place: MenuPlace
    text: str
    keys: str
    do: Callable[[], object]


class Launcher(ABC, Generic[G, S]):
    """Opens one card game's screens for the main window.

    To keep start-up fast, import a screen only to open it.
    """

    match_type: type[Match[G, S]]
    deal_words: str  # for a deal code of this game that is typed in another
    code_groups: int
    read_code: Callable[[str], AnyDeal]
    summary_of: Callable[[Session[G, S]], Summary]  # an unfinished game
    next_game: Callable[[Context], Summary]  # the one that `new_game` would deal
    highlights: Highlights | None = None  # the first game that has any fills the home screen

    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator

    @cached_property
    @abstractmethod
    def table(self) -> "TableView":
        """Return the game's table, which is made when it is first needed."""

    @abstractmethod
    def new_game_dialog(self) -> "NewGameDialog": ...

    @abstractmethod
    def new_game(self, deal: AnyDeal | None = None) -> None:
        """Start a game with the present settings, and with `deal` as its first deal if given."""

    @abstractmethod
    def review(self, record: Recorded[G], hand: int | None) -> None:
        """Open a review of one hand, or of the whole game. `record` has no unfinished hand."""

    @abstractmethod
    def rules(self, snapshot: S | None) -> "RulesDialog":
        """Return the dialog with the rules of the game on the table, or else of the next game."""

    @abstractmethod
    def controls(self) -> list[tuple[str, str, str]]:
        """List this game's own table actions for the help, each with its mouse and key controls."""

    @abstractmethod
    def review_controls(self) -> list[tuple[str, str, str]]:
        """List a review's actions for the help, each with its mouse and key controls."""

    @abstractmethod
    def resign_words(self, snapshot: S) -> tuple[str, str]:
        """Return the title and the text of the question that is asked before resigning."""

    @abstractmethod
    def records(self, actions: "GameActions") -> "GamePages": ...

    @abstractmethod
    def _activity(self, session: Session[G, S]) -> "GameActivity[G, S]": ...

    @abstractmethod
    def _result(self, snapshot: S, record: Recorded[G]) -> "ResultDialog": ...

    @abstractmethod
    def _rematch(self, last: Recorded[G]) -> Recorded[G]: ...

    def menu_items(self) -> list[MenuItem]:
        return []

    def catch_up(self) -> None:
        """Start the game's background work on the history, such as reviewing new games."""

    def _added(self, make: Callable[[Motion, Sorting], T]) -> T:
        table = make(self._central.motion, self._context.preferences.current.sorting)
        self._central.add_table(table)
        return table

    def session(self, record: Recorded[G]) -> Session[G, S]:
        context, levels = self._context, (sitter.level for sitter in record.sitters)
        match = self.match_type(record, shuffled(context.seeds))
        holders = holders_for(match, levels, context.jobs, context.warn)
        return Session(match, holders, context.history, context.warn)

    def activity(self, session: Session[G, S]) -> "GameActivity[G, S]":
        def review(hand: int | None) -> None:
            if record := session.revealed():
                self.review(record, hand)

        activity = self._activity(session)
        activity.finished.connect(
            partial(self._navigator.go, partial(self._result_screen, session))
        )
        activity.review_wanted.connect(review)
        activity.game_review_wanted.connect(partial(review, None))
        return activity

    def _play_again(self, session: Session[G, S], last: Recorded[G]) -> None:
        self._navigator.start(self._rematch(last))

    def _result_screen(self, session: Session[G, S]) -> "ResultDialog":
        record = session.revealed()
        assert record
        dialog = self._result(session.snapshot, record)
        dialog.rematch.connect(partial(self._play_again, session, record))
        dialog.new_game_wanted.connect(self._navigator.set_up_game)
        dialog.home_wanted.connect(self._navigator.show_home)
        self.catch_up()
        return dialog

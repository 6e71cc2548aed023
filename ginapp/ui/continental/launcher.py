"""Continental as the shell sees it: setting up, its matches and its records."""

from functools import cached_property, partial

from ginapp.controller.continental.match import ContinentalMatch, ContinentalSession, new_record
from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.game import Game, Record
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.engine.logged import AnyDeal
from ginapp.players.continental.levels import LEVELS
from ginapp.ui.continental.new_game import ContinentalNewGame, next_game, summary_of
from ginapp.ui.continental.seating import choices_of, seating
from ginapp.ui.launch.launcher import Launcher, MenuItem, MenuPlace
from ginapp.ui.launch.result import ResultDialog
from ginapp.ui.launch.rules import RulesDialog
from ginapp.ui.play.game_activity import GameActivity
from ginapp.ui.records.game_list import GameActions
from ginapp.ui.records.pages import GamePages
from ginapp.ui.table.view import TableView
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import later, tr
from ginapp.wording.continental.rulebook import glossary, rulebook


class ContinentalLauncher(Launcher[Game, ContinentalSnapshot]):
    match_type = ContinentalMatch
    read_code = staticmethod(Deal.from_code)
    summary_of, next_game = staticmethod(summary_of), staticmethod(next_game)
    deal_words, code_groups = later("A Continental deal"), 8

    @cached_property
    def table(self) -> TableView:
        from ginapp.ui.continental.table.view import ContinentalTableView

        return self._added(ContinentalTableView)

    def new_game_dialog(self) -> ContinentalNewGame:
        context, navigator = self._context, self._navigator
        links = (
            (tr("Tutorial"), self.tutorial),
            (tr("Rules"), navigator.show_rules),
            (tr("Replay a deal"), navigator.ask_for_code),
            (tr("Add a friend…"), self._add_friend),
        )
        people = context.history.profile, *context.friends()
        return ContinentalNewGame(context.preferences, people, links)

    def menu_items(self) -> list[MenuItem]:
        return [MenuItem(MenuPlace.HELP, tr("T&utorial"), "", self.tutorial)]

    def tutorial(self) -> None:
        from ginapp.ui.continental.tutorial import ContinentalTutorial

        self._navigator.go(ContinentalTutorial(self.table, self._context.preferences))

    def _add_friend(self) -> None:
        """Ask for a friend's name, and seat the friend in the last computer's seat or a new one."""
        history, preferences = self._context.history, self._context.preferences

        def create(name: str) -> None:
            seats = list(preferences.current.continental_seats)
            computers = [place for place, choice in enumerate(seats) if choice in LEVELS]
            place = max(computers, default=min(len(seats), SEAT_COUNTS[-1] - 2))
            seats[place : place + 1] = [history.profiles.create(name).id]
            preferences.change(continental_seats=tuple(seats))

        self._central.open_dialog(NameDialog(tr("Your friend's name"), "", create))

    def new_game(self, deal: AnyDeal | None = None) -> None:
        """Start a match. If `deal` is given, it sets the number of seats."""
        assert isinstance(deal, Deal | None)
        context, settings = self._context, self._context.preferences.current
        seat = partial(seating, context.history.profile, context.friends())
        sitters = seat(settings.continental_seats)
        if deal:
            sitters = seat(choices_of(sitters, deal.seats))
        record = new_record(settings.continental_hands, sitters, context.seeds, deal)
        self._navigator.start(record)

    def _rematch(self, last: Record) -> Record:
        return new_record(last.game.length, last.sitters, self._context.seeds)

    def _activity(self, session: ContinentalSession) -> GameActivity[Game, ContinentalSnapshot]:
        from ginapp.ui.continental.activity import ContinentalActivity

        return ContinentalActivity(self._context, self.table, session)

    def _result(self, snapshot: ContinentalSnapshot, record: Record) -> ResultDialog:
        from ginapp.ui.continental.result import ContinentalResult

        dialog = ContinentalResult(record)
        dialog.replay_wanted.connect(partial(self.review, record, None))
        return dialog

    def review(self, record: Record, hand: int | None) -> None:
        from ginapp.ui.continental.replay import Replay

        self._navigator.go(Replay(self._context, self.table, record, hand or 0))

    def rules(self, snapshot: ContinentalSnapshot | None) -> RulesDialog:
        usual = self._context.preferences.current.continental_hands
        length = snapshot.sheet.length if snapshot else usual
        return RulesDialog(tr("Continental Rummy"), rulebook(length), glossary())

    def controls(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Go out"), tr("The button, or drag a card to its spot"), "G"),
            (tr("Choose in the other row"), tr("Click a card there"), "↑ ↓"),
            (tr("See the other hands"), tr("The button, after a hand"), "O"),
        ]

    def review_controls(self) -> list[tuple[str, str, str]]:
        return [
            (tr("Watch a hand again"), tr("Click its line in the panel"), "R"),
            (tr("Step through the moves"), tr("Back and Forward"), tr("← → Home End")),
            (tr("…or the hands"), tr("The Next hand button"), "↑ ↓"),
            (tr("Go to the next choice"), tr("The Next choice button"), "N"),
            (tr("See it from another seat"), tr("The Next seat button"), "V"),
            (tr("Leave"), tr("The button"), tr("Esc")),
        ]

    def resign_words(self, snapshot: ContinentalSnapshot) -> tuple[str, str]:
        return tr("Resign this match?"), tr(
            "It ends the match for everyone, and whoever leads among the others wins. To stop for "
            "now, just close the window or start another game: this one is kept."
        )

    def records(self, actions: GameActions) -> GamePages:
        from ginapp.ui.continental.records import ContinentalPages

        return ContinentalPages(self._context, actions)


LAUNCHER = ContinentalLauncher

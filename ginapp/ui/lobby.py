"""Between games: choosing one, starting it, giving it up, and seeing it out."""

from collections.abc import Callable
from functools import partial

from ginapp.controller.match import new_record
from ginapp.engine.deals import Deal
from ginapp.engine.problems import Problem
from ginapp.engine.record import Record, Sitter
from ginapp.engine.rules import PRESETS
from ginapp.store.faults import StoreFault
from ginapp.store.history import History
from ginapp.store.settings import Settings
from ginapp.ui.preferences import Preferences
from ginapp.ui.room import Room
from ginapp.ui.screens.deal_code import DealCodeSheet
from ginapp.ui.screens.finish import Finish
from ginapp.ui.screens.home import Home, UnfinishedGames
from ginapp.ui.screens.sheet import Question
from ginapp.ui.sitting import Sitting
from ginapp.wording import tr
from ginapp.wording.play import opponent_name


class Lobby:
    def __init__(
        self,
        room: Room,
        sitting: Sitting,
        history: History,
        preferences: Preferences,
        warn: Callable[[Problem], None],
    ) -> None:
        self._room, self._sitting, self._history = room, sitting, history
        self._preferences, self._warn = preferences, warn
        sitting.finished.connect(self._show_finish)
        room.covered.connect(self._never_leave_the_table_bare)

    @property
    def in_progress(self) -> Record | None:
        match = self._sitting.match
        return match.record if match and not match.record.game.over else None

    def _load(self, game_id: str) -> Record | None:
        try:
            return self._history.load(game_id)
        except StoreFault as fault:
            self._warn(fault)
            return None

    def welcome(self) -> None:
        """The home screen, over the last unfinished game."""
        self._sitting.pause(True)
        if record := next(filter(None, map(self._load, self._history.unfinished())), None):
            self._sitting.sit_down(record)
            # Its cards are slow to paint and lie mostly hidden, so the window doesn't wait.
            self._room.first_painted.connect(self._sitting.redraw)
        self.show_home()

    def _never_leave_the_table_bare(self, covered: bool) -> None:
        if not covered and self._sitting.match is None:
            self.show_home()

    def show_home(self) -> None:
        current = self.in_progress
        others = set(self._history.unfinished()) - {current.id if current else None}
        home = Home(self._preferences.current, current, len(others))
        home.closable = self._sitting.match is not None
        home.new_game.connect(self.new_game)
        home.code_wanted.connect(self.ask_for_code)
        home.list_wanted.connect(self.show_unfinished)
        self._room.open(home)

    def show_unfinished(self) -> None:
        records = list(filter(None, map(self._load, self._history.unfinished())))
        self._room.open(UnfinishedGames(records, self.resume))

    def ask_for_code(self, choice: Settings | None = None) -> None:
        sheet = DealCodeSheet()
        sheet.entered.connect(partial(self.new_game, choice or self._preferences.current))
        self._room.open(sheet)

    def new_game(self, choice: Settings, deal: Deal | None = None) -> None:
        """The game on the table, if any, is already saved and can be resumed."""
        self._preferences.change(opponent=choice.opponent, preset=choice.preset)
        sitters = Sitter(), Sitter(level=choice.opponent)
        self.start(new_record(PRESETS[choice.preset], sitters, self._sitting.seeds, 0, deal))

    def start(self, record: Record) -> None:
        self._sitting.start(record)
        self._room.close_sheet()

    def resume(self, record: Record) -> None:
        self._sitting.sit_down(record)
        self._sitting.redraw()
        self._room.close_sheet()

    def ask_to_resign(self) -> None:
        snapshot = self._sitting.snapshot
        if snapshot is None or self.in_progress is None:
            return
        text = tr(
            "It ends the game as a loss to {name}. To stop for now, just close the window or "
            "start another game: this one is kept.",
            name=opponent_name(snapshot),
        )
        question = Question(tr("Resign this game?"), text, tr("Resign"), tr("Play on"))
        question.agreed.connect(self._sitting.resign)
        self._room.open(question)

    def _show_finish(self) -> None:
        match, snapshot = self._sitting.match, self._sitting.snapshot
        assert match
        assert snapshot
        rules, sitters = match.record.game.rules, match.record.sitters
        finish = Finish(snapshot)
        finish.rematch.connect(lambda: self.start(new_record(rules, sitters, self._sitting.seeds)))
        finish.home_wanted.connect(self.show_home)
        self._room.open(finish)

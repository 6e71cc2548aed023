"""Between games: choosing one, starting it, giving it up, and seeing it out."""

from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ginapp.controller.match import new_record
from ginapp.engine.deals import Deal
from ginapp.engine.record import Record, Sitter
from ginapp.engine.rules import PRESETS, Rules
from ginapp.store.faults import StoreFault
from ginapp.store.settings import Settings
from ginapp.ui.house import House
from ginapp.ui.screens.deal_code import DealCodeSheet
from ginapp.ui.screens.finish import Finish
from ginapp.ui.screens.home import Home, UnfinishedGames
from ginapp.ui.screens.sheet import Question
from ginapp.ui.sitting import Sitting
from ginapp.wording import tr
from ginapp.wording.play import opponent_name

if TYPE_CHECKING:
    from ginapp.ui.coach.classroom import Classroom
    from ginapp.ui.records.office import Office


class Lobby:
    """`sitting` is the player's game. It is kept while a review or a drill has the table."""

    def __init__(self, house: House) -> None:
        self._house, self._room = house, house.room
        self.sitting: Sitting | None = None
        self._room.uncovered.connect(self._never_leave_the_table_bare)

    @cached_property
    def classroom(self) -> "Classroom":
        from ginapp.ui.coach.classroom import Classroom  # not needed for the first window

        return Classroom(self._house, self.start_at, self.come_back)

    @cached_property
    def office(self) -> "Office":
        from ginapp.ui.records.office import Office  # likewise

        return Office(self._house, self)

    @property
    def in_progress(self) -> Record | None:
        return self.sitting.record if self.sitting and not self.sitting.record.game.over else None

    @property
    def at_table(self) -> Sitting | None:
        return self.sitting if self.sitting and self.sitting.active else None

    @property
    def rules_in_force(self) -> Rules:
        snapshot = self._house.table.tableau.snapshot
        return snapshot.sheet.rules if snapshot else PRESETS[self._house.preferences.current.preset]

    def load(self, game_id: str) -> Record | None:
        try:
            return self._house.history.load(game_id)
        except StoreFault as fault:
            self._house.explain(fault)
            return None

    def _sit(self, record: Record) -> Sitting:
        self.sitting = sitting = Sitting(self._house, record)
        sitting.finished.connect(self._show_finish)
        sitting.review_wanted.connect(self._review_hand)
        self._room.hand_over(sitting)
        return sitting

    def welcome(self) -> None:
        """The home screen, over the last unfinished game."""
        self.sitting = None
        if record := next(filter(None, map(self.load, self._house.history.unfinished())), None):
            self._sit(record)
        else:
            self._room.hand_over(None)
        self.show_home()
        # The game's cards are slow to paint and lie mostly hidden, so the window doesn't wait.
        if self._room.painted:
            self._room.redraw()

    def _never_leave_the_table_bare(self) -> None:
        if self._room.activity is None:
            self.show_home()

    def come_back(self) -> None:
        """From a review, a drill or the tutorial."""
        if self.sitting:
            self._room.begin(self.sitting)
        else:
            self.welcome()

    def show_home(self, for_new_game: bool = False) -> None:
        house, current = self._house, self.in_progress
        others = set(house.history.unfinished()) - {current.id if current else None}
        home = Home(
            house.preferences.current,
            current,
            len(others),
            for_new_game,
            house.history.profile.name,
        )
        home.closable = self._room.activity is not None
        home.new_game.connect(self.new_game)
        home.continued.connect(self.come_back)
        home.code_wanted.connect(self.ask_for_code)
        home.list_wanted.connect(self.show_unfinished)
        home.tutorial_wanted.connect(lambda: self.classroom.tutorial())
        home.tutorial_skipped.connect(lambda: house.preferences.change(tutorial_offered=True))
        home.drills_wanted.connect(lambda: self.classroom.offer_drills())
        home.statistics_wanted.connect(lambda: self.office.show_statistics())
        home.profiles_wanted.connect(lambda: self.office.show_profiles())
        self._room.open(home)

    def show_unfinished(self) -> None:
        records = list(filter(None, map(self.load, self._house.history.unfinished())))
        self._room.open(UnfinishedGames(records, self.resume))

    def ask_for_code(self, choice: Settings | None = None) -> None:
        sheet = DealCodeSheet()
        sheet.entered.connect(partial(self.new_game, choice or self._house.preferences.current))
        self._room.open(sheet)

    def new_game(self, choice: Settings, deal: Deal | None = None) -> None:
        """The game on the table, if any, is already saved and can be resumed."""
        self._house.preferences.change(
            opponent=choice.opponent,
            preset=choice.preset,
            practice=choice.practice,
            tutorial_offered=True,
        )
        me = self._house.history.profile
        sitters = Sitter(me.name, None, me.id), Sitter(level=choice.opponent)
        record = new_record(PRESETS[choice.preset], sitters, self._house.seeds, 0, deal)
        self.start(replace(record, practice=choice.practice))

    def start(self, record: Record) -> None:
        self._sit(record).deal()
        self._room.close_sheet()

    def start_at(self, record: Record) -> None:
        """A new game that begins part-way through."""
        self.resume(record)
        assert self.sitting
        self.sitting.save(record)

    def resume(self, record: Record) -> None:
        self._room.begin(self._sit(record))

    def ask_to_resign(self) -> None:
        if (sitting := self.at_table) and self.in_progress:
            text = tr(
                "It ends the game as a loss to {name}. To stop for now, just close the window or "
                "start another game: this one is kept.",
                name=opponent_name(sitting.snapshot),
            )
            question = Question(tr("Resign this game?"), text, tr("Resign"), tr("Play on"))
            question.agreed.connect(sitting.resign)
            self._room.open(question)

    def _review_hand(self, number: int) -> None:
        assert self.sitting
        self.classroom.review(self.sitting.record, number)

    def _show_finish(self) -> None:
        assert self.sitting
        record = self.sitting.record
        finish = Finish(self.sitting.snapshot)
        finish.rematch.connect(partial(self._rematch, record))
        finish.home_wanted.connect(self.show_home)
        finish.review_wanted.connect(lambda: self.classroom.review(record))
        self._room.open(finish)
        self.classroom.backlog.catch_up()

    def _rematch(self, last: Record) -> None:
        record = new_record(last.game.rules, last.sitters, self._house.seeds, last.owner)
        self.start(replace(record, practice=last.practice))

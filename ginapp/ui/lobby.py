"""Between games of gin: starting one, giving it up, and seeing it out."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ginapp.controller.match import new_record
from ginapp.engine.deals import Deal
from ginapp.engine.record import Record, Sitter, all_people
from ginapp.engine.rules import Rules
from ginapp.store.faults import StoreFault
from ginapp.store.settings import FRIEND, GameName
from ginapp.ui.house import House
from ginapp.ui.reception import Reception
from ginapp.ui.screens.sheet import Question
from ginapp.wording import tr
from ginapp.wording.play import opponent_name

if TYPE_CHECKING:
    from ginapp.ui.coach.classroom import Classroom
    from ginapp.ui.continental.parlour import Parlour
    from ginapp.ui.records.office import Office
    from ginapp.ui.sitting import Sitting
    from ginapp.ui.tournament.host import Host


class Lobby:
    """`sitting` is the player's game. It is kept while a review or a drill has the table."""

    def __init__(self, house: House) -> None:
        self._house, self._room = house, house.room
        self.sitting: Sitting | None = None
        self.reception = Reception(house, self)
        self._room.uncovered.connect(self._never_leave_the_table_bare)

    @cached_property
    def classroom(self) -> "Classroom":
        from ginapp.ui.coach.classroom import Classroom  # not needed for the first window

        return Classroom(self._house, self.start_at, self.come_back)

    @cached_property
    def office(self) -> "Office":
        from ginapp.ui.records.office import Office  # likewise

        return Office(self._house, self)

    @cached_property
    def host(self) -> "Host":
        from ginapp.ui.tournament.host import Host  # likewise

        return Host(self._house, self)

    @cached_property
    def parlour(self) -> "Parlour":
        from ginapp.ui.continental.parlour import Parlour  # likewise

        return Parlour(self._house, self)

    @property
    def in_progress(self) -> Record | None:
        return self.sitting.record if self.sitting and not self.sitting.record.game.over else None

    @property
    def at_table(self) -> "Sitting | None":
        return self.sitting if self.sitting and self.sitting.active else None

    @property
    def rules_in_force(self) -> Rules:
        snapshot = self.at_table.snapshot if self.at_table else self._house.table.tableau.snapshot
        return snapshot.sheet.rules if snapshot else self._house.preferences.current.rules

    def load(self, game_id: str) -> Record | None:
        try:
            return self._house.history.load(game_id)
        except StoreFault as fault:
            self._house.explain(fault)
            return None

    def _sit(self, record: Record) -> "Sitting":
        from ginapp.ui.shared_sitting import SharedSitting  # likewise
        from ginapp.ui.sitting import Sitting

        kind = SharedSitting if all_people(record.sitters) else Sitting
        self.sitting = sitting = kind(self._house, record)
        sitting.finished.connect(self._show_finish)
        sitting.review_wanted.connect(self._review_hand)
        self._house.preferences.change(game=GameName.GIN, tutorial_offered=True)
        self._room.hand_over(sitting)
        return sitting

    def _sit_at_saved(self, game_id: str) -> object:
        """None if it can't be read."""
        if self._house.history.kind_of(game_id) == GameName.CONTINENTAL.value:
            return (match := self.parlour.load(game_id)) and self.parlour.sit(match)
        return (record := self.load(game_id)) and self._sit(record)

    def open_up(self) -> None:
        """The first home screen doesn't wait for its gin game to be laid out beneath it."""
        history = self._house.history
        last = history.unfinished(None)[:1]
        gin = self._house.preferences.current.game is GameName.GIN
        if not (
            gin and last and last == history.unfinished()[:1] and (record := self.load(last[0]))
        ):
            self.welcome()
            return
        home = self.reception.gin_home(False, record)
        self.reception.open(home)

        def lay_out() -> None:
            if self._room.activity is None:
                self._sit(record).redraw()
                home.closable = True

        self._room.first_painted.connect(lay_out)

    def welcome(self) -> None:
        """The home screen, over the last unfinished game."""
        self.sitting = None
        if not any(map(self._sit_at_saved, self._house.history.unfinished(None))):
            self._room.hand_over(None)
        self.reception.show_home()
        # The game's cards are slow to paint and lie mostly hidden, so the window doesn't wait.
        if self._room.painted:
            self._room.redraw()

    def _never_leave_the_table_bare(self) -> None:
        if self._room.activity is None:
            self.reception.show_home()

    def come_back(self) -> None:
        """From a review, a drill or the tutorial."""
        if self.sitting:
            self._room.begin(self.sitting)
        else:
            self.welcome()

    def new_game(self, deal: Deal | None = None) -> None:
        """As the settings have it. A game on the table is already saved, and can be resumed."""
        settings, me = self._house.preferences.current, self._house.history.profile
        opponent = Sitter(level=settings.opponent)
        if settings.opponent == FRIEND:
            friend = min(
                self.reception.friends(), key=lambda each: each.id != settings.friend, default=None
            )
            if friend is None:
                self.reception.add_friend(then_play=True)
                return
            opponent = Sitter(friend.name, None, friend.id)
        sitters = Sitter(me.name, None, me.id), opponent
        record = new_record(settings.rules, sitters, self._house.seeds, 0, deal)
        self.start(replace(record, practice=settings.practice and opponent.level is not None))

    def start(self, record: Record) -> None:
        self._sit(record).deal()
        self._room.close_sheet()

    def start_at(self, record: Record, way_back: Callable[[], None]) -> None:
        """A new game that begins part-way through. It is first saved when a move is made."""
        self._sit(record).way_back = way_back
        self.come_back()

    def resume(self, record: Record) -> None:
        self._room.begin(self._sit(record))

    def resume_saved(self, game_id: str) -> None:
        """Read afresh, for the tutor may have let a move stand since the game was listed."""
        if record := self.load(game_id):
            self.resume(record)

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
        self.classroom.review(replace(self.sitting.record, owner=self.sitting.seat), number)

    def _show_finish(self) -> None:
        from ginapp.ui.screens.finish import Finish

        assert self.sitting
        record = self.sitting.record
        finish = Finish(self.sitting.snapshot, in_tournament=self.host.take_result(record))
        finish.tournament_wanted.connect(lambda: self.host.show())
        finish.rematch.connect(partial(self._rematch, record))
        finish.home_wanted.connect(self.reception.show_gin_home)
        finish.review_wanted.connect(
            lambda seat: self.classroom.review(replace(record, owner=seat), back=self._show_finish)
        )
        self._room.open(finish)
        self.classroom.backlog.catch_up()

    def _rematch(self, last: Record) -> None:
        record = new_record(last.game.rules, last.sitters, self._house.seeds, last.owner)
        self.start(replace(record, practice=last.practice))

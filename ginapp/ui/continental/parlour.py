"""Between matches of Continental: choosing one, starting it, giving it up, and seeing it out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from ginapp.controller.continental import new_record
from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.record import Record
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.players.continental.levels import LEVELS
from ginapp.store.continental.kind import CONTINENTAL
from ginapp.store.settings import GameName
from ginapp.ui.activity import Command
from ginapp.ui.continental.finish import Finish
from ginapp.ui.continental.home import ContinentalHome, match_row
from ginapp.ui.continental.replay import Replay
from ginapp.ui.continental.seating import choices_of, seating
from ginapp.ui.continental.sitting import Commands, Sitting
from ginapp.ui.continental.table import Table
from ginapp.ui.house import House
from ginapp.ui.screens.naming import NameSheet
from ginapp.ui.screens.rules_page import RulesPage
from ginapp.ui.screens.sheet import Question
from ginapp.ui.screens.unfinished import Waiting
from ginapp.wording import tr
from ginapp.wording.continental.rulebook import glossary, rulebook

if TYPE_CHECKING:
    from ginapp.ui.lobby import Lobby


class Parlour:
    """`sitting` is the match last sat at. It is kept while a replay has the table."""

    def __init__(self, house: House, lobby: "Lobby") -> None:
        self._house, self._room, self._lobby = house, house.room, lobby
        self.table = Table(house.table.motion, house.preferences.current.sorting)
        self.sitting: Sitting | None = None
        self._room.add_table(self.table)

    def load(self, game_id: str) -> Record | None:
        with self._house.explaining():
            return self._house.history.load_as(CONTINENTAL, game_id)
        return None

    def _unfinished(self) -> list[str]:
        return self._house.history.unfinished(CONTINENTAL.name)

    def waiting(self) -> list[Waiting]:
        records = filter(None, map(self.load, self._unfinished()))
        return [
            Waiting(partial(match_row, each), partial(self.resume_saved, each.id))
            for each in records
        ]

    def _commands(self, length: int) -> Commands:
        return {
            Command.RULES: partial(self.show_rules, length),
            Command.DEAL_CODE: self.ask_for_code,
        }

    def sit(self, record: Record) -> Sitting:
        commands = {**self._commands(record.game.length), Command.RESIGN: self._ask_to_resign}
        self.sitting = sitting = Sitting(self._house, self.table, record, commands)
        sitting.finished.connect(self._show_finish)
        sitting.replay_wanted.connect(lambda number: self.replay(sitting.record, number))
        self._lobby.sitting = None
        self._house.preferences.change(game=GameName.CONTINENTAL)
        self._room.hand_over(sitting)
        return sitting

    def resume(self, record: Record) -> None:
        self._room.begin(self.sit(record))

    def resume_saved(self, game_id: str) -> None:
        if record := self.load(game_id):
            self.resume(record)

    def replay_saved(self, game_id: str, back: Callable[[], None]) -> None:
        if record := self.load(game_id):
            self.replay(record, 0, back)

    def _continue(self, record: Record) -> None:
        if self.sitting and self.sitting.active and self.sitting.record.id == record.id:
            self._room.close_sheet()
        else:
            self.resume(record)

    def home(self, for_new_game: bool) -> ContinentalHome:
        house, lobby = self._house, self._lobby
        if self.sitting and self.sitting.active and not self.sitting.record.game.over:
            current: Record | None = self.sitting.record
        else:
            current = next(filter(None, map(self.load, self._unfinished())), None)
        links: list[tuple[str, Callable[[], object]]] = [
            (tr("Statistics"), lambda: lobby.office.show_continental()),
            (tr("Rules"), self._rules_from_home),
            (tr("Deal code"), self.ask_for_code),
            (tr("Add a friend…"), self._add_friend),
        ]
        people = house.history.profile, *lobby.reception.friends()
        home = ContinentalHome(
            house.preferences,
            current,
            for_new_game,
            people,
            lobby.reception.links(links, current.id if current else None),
        )
        home.new_game.connect(self.new_game)
        if current:
            home.continued.connect(partial(self._continue, current))
        return home

    def _add_friend(self) -> None:
        """A new profile, in the last computer's seat, or else in a new one."""
        history, preferences = self._house.history, self._house.preferences

        def create(name: str) -> None:
            seats = list(preferences.current.continental_seats)
            computers = [place for place, choice in enumerate(seats) if choice in LEVELS]
            place = max(computers, default=min(len(seats), SEAT_COUNTS[-1] - 2))
            seats[place : place + 1] = [history.profiles.create(name).id]
            preferences.change(continental_seats=tuple(seats))

        back = partial(self._lobby.reception.show_home, for_new_game=True)
        self._room.open(NameSheet(tr("Your friend's name"), "", create, back))

    def show_rules(self, length: int) -> RulesPage:
        page = RulesPage(tr("Continental Rummy"), rulebook(length), glossary())
        self._room.open(page)
        return page

    def _rules_from_home(self) -> None:
        page = self.show_rules(self._house.preferences.current.continental_hands)
        page.back = partial(self._lobby.reception.show_home, for_new_game=True)

    def ask_for_code(self) -> None:
        self._lobby.reception.ask_for_code(GameName.CONTINENTAL)

    def read_code(self, text: str) -> Deal:
        return Deal.from_code(text)

    def new_game(self, deal: Deal | None = None) -> None:
        """As the settings have it, but a deal from a code brings its own number of seats."""
        house, settings = self._house, self._house.preferences.current
        seat = partial(seating, house.history.profile, self._lobby.reception.friends())
        sitters = seat(settings.continental_seats)
        if deal:
            sitters = seat(choices_of(sitters, deal.seats))
        record = new_record(settings.continental_hands, sitters, house.seeds, deal)
        alone = sum(not sitter.level for sitter in sitters) == 1
        self.start(replace(record, practice=settings.continental_practice and alone))

    def start(self, record: Record) -> None:
        self.sit(record).match.begin()
        self._room.close_sheet()

    def _rematch(self, last: Record) -> None:
        record = new_record(last.game.length, last.sitters, self._house.seeds)
        self.start(replace(record, owner=last.owner, practice=last.practice))

    def _ask_to_resign(self) -> None:
        assert self.sitting
        text = tr(
            "It ends the match for everyone, and whoever leads among the others wins. To stop for "
            "now, just close the window or start another game: this one is kept."
        )
        question = Question(tr("Resign this match?"), text, tr("Resign"), tr("Play on"))
        question.agreed.connect(self.sitting.resign)
        self._room.open(question)

    def _show_finish(self) -> None:
        assert self.sitting
        record, finish = self.sitting.record, Finish(self.sitting.snapshot)
        finish.rematch.connect(partial(self._rematch, record))
        finish.home_wanted.connect(partial(self._lobby.reception.show_home, for_new_game=True))
        finish.replay_wanted.connect(partial(self.replay, record, 0, self._show_finish))
        self._room.open(finish)

    def replay(self, record: Record, number: int, back: Callable[[], None] | None = None) -> None:
        """Afterwards the table is as it was, and `back` opens the sheet that led here."""
        before = self._room.activity

        def leave() -> None:
            if before is self.sitting and self.sitting:
                self._room.begin(self.sitting)
            else:
                self._lobby.come_back()
            if back:
                back()

        replay = Replay(self.table, record, number, self._commands(record.game.length))
        replay.left.connect(leave)
        self._room.begin(replay)

"""The home screens, and the sheets that lead from them to a game."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from ginapp.engine.deals import Deal
from ginapp.engine.record import Record, Sitter
from ginapp.store.profiles import Profile
from ginapp.store.settings import GameName, Settings
from ginapp.ui.house import House
from ginapp.ui.screens.deal_code import DealCodeSheet
from ginapp.ui.screens.front_page import FrontPage, Links
from ginapp.ui.screens.home import Home
from ginapp.ui.screens.house_rules import HouseRulesSheet
from ginapp.ui.screens.naming import NameSheet
from ginapp.ui.screens.unfinished import UnfinishedGames, Waiting, game_row
from ginapp.wording import tr
from ginapp.wording.opponents import shortened, sitter_name

if TYPE_CHECKING:
    from ginapp.ui.lobby import Lobby


class Reception:
    def __init__(self, house: House, lobby: "Lobby") -> None:
        self._house, self._room, self._lobby = house, house.room, lobby

    def friends(self) -> list[Profile]:
        history, everyone = self._house.history, []
        with self._house.explaining():
            everyone = history.profiles.all()
        return [profile for profile in everyone if profile.id != history.profile.id]

    def show_home(self, for_new_game: bool = False) -> None:
        """For the game last chosen."""
        gin = self._house.preferences.current.game is GameName.GIN
        current = self._lobby.in_progress
        self.open(
            self.gin_home(for_new_game, current) if gin else self._lobby.parlour.home(for_new_game)
        )

    def open(self, home: FrontPage) -> None:
        home.closable = self._room.activity is not None
        home.game_chosen.connect(self._choose_game)
        self._room.open(home)

    def _choose_game(self, game: GameName) -> None:
        self._house.preferences.change(game=game)
        self.show_home(for_new_game=True)

    def links(self, own: Links, current: str | None) -> Links:
        """A home screen's own, between the profile's and that to any other unfinished games."""
        history = self._house.history
        name = shortened(sitter_name(Sitter(history.profile.name)), 12)
        links = [
            (tr("Profile: {name}", name=name), lambda: self._lobby.office.show_profiles()),
            *own,
        ]
        if others := set(history.unfinished(None)) - {current}:
            links.append((tr("Unfinished ({count})", count=len(others)), self.show_unfinished))
        return links

    def gin_home(self, for_new_game: bool, current: Record | None) -> Home:
        own: Links = [
            (tr("Statistics"), lambda: self._lobby.office.show_statistics()),
            (tr("Tournament"), lambda: self._lobby.host.show()),
            (tr("Drills"), lambda: self._lobby.classroom.offer_drills()),
            (tr("Deal code"), self.ask_for_code),
        ]
        links = self.links(own, current.id if current else None)
        home = Home(self._house.preferences, current, for_new_game, self.friends(), links)
        home.new_game.connect(self._lobby.new_game)
        home.continued.connect(self._lobby.come_back)
        home.tutorial_wanted.connect(lambda: self._lobby.classroom.tutorial())
        home.house_rules_wanted.connect(self.edit_house_rules)
        home.friend_wanted.connect(self.add_friend)
        return home

    def show_gin_home(self) -> None:
        self._choose_game(GameName.GIN)

    def edit_house_rules(self, back: Callable[[], None] | None = None) -> None:
        leave = back or self.show_gin_home

        def save(settings: Settings) -> None:
            self._house.preferences.change(
                house_rules=settings.house_rules, preset=settings.preset, target=settings.target
            )
            leave()

        sheet = HouseRulesSheet(self._house.preferences.current, save)
        sheet.back = leave
        self._room.open(sheet)

    def add_friend(self, then_play: bool = False) -> None:
        def create(name: str) -> None:
            self._house.preferences.change(friend=self._house.history.profiles.create(name).id)
            if then_play:
                sheet.back = self._lobby.new_game

        sheet = NameSheet(tr("Your friend's name"), "", create, self.show_gin_home)
        self._room.open(sheet)

    def show_unfinished(self) -> None:
        history = self._house.history
        gin = history.unfinished()
        records = filter(None, map(self._lobby.load, gin))
        games = [
            Waiting(partial(game_row, each), partial(self._lobby.resume_saved, each.id))
            for each in records
        ]
        if len(history.unfinished(None)) > len(gin):
            games += self._lobby.parlour.waiting()
        self._room.open(UnfinishedGames(games))

    def ask_for_code(self, expected: GameName = GameName.GIN) -> None:
        gin = GameName.GIN
        sheet = DealCodeSheet(
            expected, {gin: Deal.from_code, GameName.CONTINENTAL: self._lobby.parlour.read_code}
        )
        sheet.entered.connect(
            lambda game, deal: (self._lobby if game is gin else self._lobby.parlour).new_game(deal)
        )
        self._room.open(sheet)

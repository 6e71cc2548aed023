"""The way into the statistics, the history and the profiles, and what they can change."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from ginapp.coach import COACH_VERSION
from ginapp.store.ledger import Ledger
from ginapp.store.profiles import Profile
from ginapp.store.settings import GameName
from ginapp.ui.house import House
from ginapp.ui.records.game_list import GameActions
from ginapp.ui.records.profiles_sheet import ProfileActions, ProfilesSheet
from ginapp.ui.records.records_sheet import Page, RecordsSheet
from ginapp.ui.records.transfer import Transfer
from ginapp.ui.screens.naming import NameSheet
from ginapp.ui.screens.sheet import Question
from ginapp.wording import tr
from ginapp.wording.history import profile_name

if TYPE_CHECKING:
    from ginapp.ui.lobby import Lobby


class Office:
    def __init__(self, house: House, lobby: "Lobby") -> None:
        self._house, self._room, self._lobby = house, house.room, lobby
        self._history, self._backlog = house.history, lobby.classroom.backlog
        self._reviews_left = 0
        self.transfer = Transfer(house)
        self.transfer.imported.connect(self._show_imported)
        self._backlog.progressed.connect(self._show_backlog)

    def show_statistics(self) -> None:
        self._show_for_the_game(Page.OVERVIEW)

    def _show_gin_games(self) -> None:
        self._show(Page.GAMES)

    def show_continental(self) -> None:
        self._show(Page.CONTINENTAL)

    def show_history(self) -> None:
        self._show_for_the_game(Page.GAMES)

    def _show_for_the_game(self, page: Page) -> None:
        gin = self._house.preferences.current.game is GameName.GIN
        self._show(page if gin else Page.CONTINENTAL)

    def _show_imported(self, gin: bool) -> None:
        self._show(Page.GAMES if gin else Page.CONTINENTAL)

    def _show(self, page: Page) -> None:
        actions = GameActions(
            self._review, self._lobby.resume_saved, self.transfer.ask_to_export, self._delete
        )
        with self._house.explaining():
            name, ledger = profile_name(self._history.profile), Ledger(self._history, COACH_VERSION)
            drill = self._lobby.classroom.drill
            self._room.open(RecordsSheet(name, ledger, page, actions, drill, self._continental))
            self._backlog.catch_up()

    def _continental(self) -> QLayout:
        from ginapp.ui.continental.records import records_page  # only for those who look

        parlour, back = self._lobby.parlour, self.show_continental
        actions = GameActions(
            partial(parlour.replay_saved, back=back),
            parlour.resume_saved,
            self.transfer.ask_to_export,
            partial(self._delete, back=back),
        )
        return records_page(self._house, actions)

    def _show_backlog(self) -> None:
        """The figures are drawn again only when the last review is in, so the page holds still."""
        before, self._reviews_left = self._reviews_left, self._backlog.left
        if isinstance(sheet := self._room.sheet, RecordsSheet):
            sheet.show_backlog(self._reviews_left)
            if before and not self._reviews_left:
                with self._house.explaining():
                    sheet.show_ledger(Ledger(self._history, COACH_VERSION))

    def _review(self, game_id: str) -> None:
        if record := self._lobby.load(game_id):
            self._lobby.classroom.review(record, back=self._show_gin_games)

    def _ask(
        self, title: str, text: str, delete: Callable[[], None], back: Callable[[], None]
    ) -> None:
        def agreed() -> None:
            with self._house.explaining():
                delete()
            self._lobby.welcome()  # or a deleted game that is on the table would be saved again
            back()

        question = Question(title, text, tr("Delete"), tr("Keep"))
        question.back = back
        question.agreed.connect(agreed)
        self._room.open(question)

    def _delete(self, game_id: str, back: Callable[[], None] | None = None) -> None:
        text = tr("It leaves your history and your statistics for good.")
        self._ask(
            tr("Delete this game?"),
            text,
            partial(self._history.delete, game_id),
            back or self._show_gin_games,
        )

    def ask_to_delete_all(self) -> None:
        text = tr(
            "Every game and drill of {name} goes for good, and the rating with them.",
            name=profile_name(self._history.profile),
        )
        self._ask(
            tr("Delete the whole history?"), text, self._history.delete_all, self.show_history
        )

    def review_again(self) -> None:
        with self._house.explaining():
            self._backlog.study.rebuild()
            self.show_statistics()

    def show_profiles(self) -> None:
        actions = ProfileActions(self._create, self._switch, self._rename, self._delete_profile)
        with self._house.explaining():
            self._room.open(
                ProfilesSheet(self._history.profiles.all(), self._history.profile, actions)
            )

    def _create(self) -> None:
        create = self._history.profiles.create
        self._room.open(NameSheet(tr("New profile"), "", create, self.show_profiles))

    def _rename(self, profile: Profile) -> None:
        rename = partial(self._history.profiles.rename, profile.id)
        self._room.open(NameSheet(tr("Rename"), profile_name(profile), rename, self.show_profiles))

    def _switch(self, profile: Profile) -> None:
        with self._house.explaining():
            self._history.profiles.switch(profile.id)
        self._lobby.welcome()
        self._backlog.catch_up()

    def _delete_profile(self, profile: Profile) -> None:
        text = tr("{name}'s games, statistics and drills go for good.", name=profile_name(profile))
        delete = partial(self._history.profiles.delete, profile.id)
        self._ask(tr("Delete this profile?"), text, delete, self.show_profiles)

"""What gin puts on the home screen, and the way to the daily deal, the tour and the trophies."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cached_property, partial
from typing import TYPE_CHECKING, NamedTuple

from ginapp.engine.games import GameName
from ginapp.store.faults import StoreFault
from ginapp.store.friends import Friend, Friends, GameSoFar
from ginapp.ui.gin.summary import summary_elsewhere
from ginapp.ui.launch.home import Progress, Way
from ginapp.ui.launch.launcher import MenuItem, MenuPlace
from ginapp.ui.launch.summary import Elsewhere
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.wording import tr

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from PySide6.QtWidgets import QLayout

    from ginapp.ui.gin.career.flow import CareerFlow
    from ginapp.ui.gin.daily.flow import DailyFlow
    from ginapp.ui.gin.friends.flow import FriendsFlow
    from ginapp.ui.gin.study.flow import StudyFlow
    from ginapp.ui.gin.table.view import GinTableView
    from ginapp.ui.gin.tour.flow import TourFlow


class Features(NamedTuple):
    """The lazy loaders of gin's table view, coach and network play."""

    table: Callable[[], "GinTableView"]
    coach: Callable[[], "StudyFlow"]
    friends: Callable[[], "FriendsFlow"]


class GinHighlights:
    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        features: Features,
    ) -> None:
        self._context, self._navigator = context, navigator
        self._features = features

    @cached_property
    def career(self) -> "CareerFlow":
        from ginapp.ui.gin.career.flow import CareerFlow

        return CareerFlow(self._context, self._navigator)

    @cached_property
    def tour(self) -> "TourFlow":
        from ginapp.ui.gin.tour.flow import TourFlow

        return TourFlow(self._context, self._navigator, self.career)

    @cached_property
    def daily(self) -> "DailyFlow":
        from ginapp.ui.gin.daily.flow import DailyFlow

        table, coach, *_ = self._features
        return DailyFlow(self._context, self._navigator, self.career, table, coach)

    def menu_items(self) -> list[MenuItem]:
        return [
            MenuItem(MenuPlace.GAME, tr("Toda&y's deal"), "Ctrl+J", lambda: self.daily.play()),
            MenuItem(MenuPlace.GAME, tr("&Calendar of deals"), "", lambda: self.daily.calendar()),
            MenuItem(MenuPlace.GAME, tr("Th&e tour"), "", lambda: self.tour.show()),
            MenuItem(MenuPlace.TROPHIES, tr("&Achievements"), "", lambda: self.career.shelf()),
        ]

    def tutorial(self) -> None:
        self._features.coach().tutorial()

    def progress(self, at_once: bool) -> Progress | None:
        if at_once and not ("career" in vars(self) and self.career.up_to_date):
            return None
        if (career := self.career.outline()) is None:
            return None
        boxes = (
            ((career.days, date.today()), partial(self.daily.today_box, career)),
            (None, self._practice_box),
            (career.tour, partial(self.tour.box, career.tour)),
        )
        return Progress(self.career.skill_line(career), boxes)

    def _practice_box(self) -> "QLayout":
        from ginapp.ui.gin.coach.practice_box import practice_box

        ratio = self._context.central.devicePixelRatio()
        return practice_box(lambda: self._features.coach().practise(), ratio)

    def ways(self) -> list[Way]:
        to = self._navigator
        play = partial(to.set_up_game, GameName.GIN)
        return [
            Way("cards", tr("Play"), tr("Friends, tournaments and more"), play),
            Way("book", tr("Learn"), tr("Lessons, puzzles, the rules"), self._learn),
            Way("scroll", tr("Records"), tr("How you are doing"), to.show_statistics),
        ]

    def elsewhere(self) -> list[Elsewhere]:
        with suppress(StoreFault):  # the list of friends reports it
            store = Friends(self._context.history)
            friends, names = store.all(), store.names()
            return [self._game_with(f, names[f.id], f.standing) for f in friends if f.standing]
        return []

    def _game_with(self, friend: Friend, name: str, game: GameSoFar) -> Elsewhere:
        flow = self._features.friends
        return Elsewhere(
            summary_elsewhere(name, game),
            friend.seen,
            lambda: flow().visits.meet(friend),
            lambda: flow().ask_to_forget(friend),
        )

    def _learn(self) -> None:
        self._features.coach().show_course()

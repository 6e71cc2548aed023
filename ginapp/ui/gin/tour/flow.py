"""From the map to a match of the tour, and on from its result."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from ginapp.controller.gin.tour import tour_record
from ginapp.engine.record import Sitter
from ginapp.store.faults import StoreFault
from ginapp.store.gin.tour import FINAL, PLACES, Tour, TourMatch, unfinished_game
from ginapp.ui.gin.career.flow import CareerFlow
from ginapp.ui.gin.tour.box import tour_box
from ginapp.ui.gin.tour.guide import Guide
from ginapp.ui.gin.tour.head_start import HeadStartOffer
from ginapp.ui.gin.tour.screen import TourActions, TourScreen
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.controls import Button
from ginapp.wording import tr
from ginapp.wording.opponents import character_name

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.ui.gin.activity import GinActivity


class TourFlow:
    def __init__(self, context: Context, navigator: Navigator, career: CareerFlow) -> None:
        self._context, self._navigator, self._career = context, navigator, career
        self._place: str | None = None  # the one chosen on the map

    @property
    def _tour(self) -> Tour | None:
        career = self._career.outline()
        return career.tour if career else None

    def box(self, tour: Tour) -> QLayout:
        return tour_box(tour, self.play, self.show, self._context.central.devicePixelRatio())

    def show(self) -> None:
        self._place = None
        self._navigator.go(self._screen)

    def _screen(self) -> TourScreen | None:
        if not (career := self._career.outline()):
            return None
        place = self._place or (career.tour.next_match or FINAL).place
        actions = TourActions(self.play, self._unfinished, self._career.card)
        screen = TourScreen(career, place, actions)
        screen.place_chosen.connect(partial(setattr, self, "_place"))
        screen.follow_history(lambda: self._tour, self._navigator.refresh)
        return screen

    def _unfinished(self, match: TourMatch) -> str | None:
        with suppress(StoreFault):  # reading the career reports it
            return unfinished_game(self._context.history, match)
        return None

    def host(self, activity: "GinActivity", place: str) -> None:
        """Set a game up for a tour venue: use its felt, and explain its rules to a newcomer."""
        guide = Guide(activity, partial(self._is_new, place), self._context.central.toast.say)
        activity.cloth = PLACES[place].cloth if place in PLACES else None
        activity.came_to_rest.connect(guide.follow)

    def _is_new(self, place: str) -> bool:
        return not ((tour := self._tour) and tour.has_played_at(place))

    def play(self, match: TourMatch) -> None:
        """Resume a tour match, or else start it, first offering any head start that is due."""
        if game_id := self._unfinished(match):
            self._navigator.resume_saved(game_id)
        elif (tour := self._tour) and (points := tour.head_start(match)):
            offer = HeadStartOffer(match.opponent, points, partial(self._start, match))
            self._context.central.open_dialog(offer)
        else:
            self._start(match, 0)

    def _start(self, match: TourMatch, head_start: int) -> None:
        me, seeds = self._context.history.profile, self._context.seeds
        self._navigator.start(tour_record(match, Sitter(me.name, None, me.id), seeds, head_start))

    def ways_on(self, match: TourMatch, won: bool) -> list[Button]:
        """Return the buttons under a tour match's result: try again, next opponent, or the map."""
        coming = tour.next_match if (tour := self._tour) else None
        if not won:
            onward = tr("Try again"), partial(self.play, match)
        elif coming and coming.place == match.place:
            name = character_name(coming.opponent)
            onward = tr("On to {name}", name=name), partial(self.play, coming)
        else:
            return [Button(tr("Travel on") if coming else tr("See the map"), self.show, "primary")]
        return [Button(tr("Map"), self.show), Button(*onward, "primary")]

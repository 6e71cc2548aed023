"""The player's career, read again only when the history has changed, and the way to its screens."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ginapp.coach.gin import COACH_VERSION
from ginapp.store.faults import StoreFault
from ginapp.store.gin.achievements import Achievement
from ginapp.store.gin.career import Career, Outline, career_in, career_stamp, outline_in
from ginapp.store.gin.ledger import Ledger
from ginapp.store.history import History
from ginapp.ui.gin.career.shelf import ShelfScreen
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.dialog import Dialog
from ginapp.wording import tr
from ginapp.wording.gin.skill import skill_words


class CareerFlow:
    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._navigator = context, navigator
        self._career: Outline | None = None
        self._stamp: object = None
        self._chosen: Achievement | None = None  # on the shelf

    @property
    def up_to_date(self) -> bool:
        with suppress(StoreFault):
            return self._stamp == career_stamp(self._context.history)
        return False

    def outline(self) -> Outline | None:
        """Return the player's career without achievements, or None if it can't be read."""
        if not self.up_to_date:
            self._read(outline_in)
        return self._career

    def current(self) -> Career | None:
        """Return the whole career, or None if the history can't be read."""
        if not (self.up_to_date and isinstance(self._career, Career)):
            self._read(career_in)
        return self._career if isinstance(self._career, Career) else None

    def _read(self, work_out: Callable[[Ledger, History], Outline]) -> None:
        self._career, history = None, self._context.history
        try:
            stamp = career_stamp(history)
            self._career, self._stamp = work_out(Ledger(history, COACH_VERSION), history), stamp
        except StoreFault as fault:
            self._context.warn(fault)

    def skill_line(self, career: Outline) -> str:
        """Say which computer opponent the player is as good as, or greet a new player."""
        if not (career.skill.games or career.skill.awaits_reviews):
            return tr("Welcome to the table.")
        return " ".join(skill_words(career.skill))

    def card(self, character: str, play: Callable[[], object] | None = None) -> None:
        """Open the dialog about a computer opponent, with a button that calls `play` if given."""
        self._navigator.go(partial(self._card, character, play))

    def _card(self, character: str, play: Callable[[], object] | None) -> Dialog | None:
        from ginapp.store.gin.observed import observed
        from ginapp.ui.gin.career.card import CharacterCard

        if not (career := self.outline()):
            return None
        seen = observed(self._context.history, character)
        card = CharacterCard(character, career.rivals[character], seen, play)
        self.follow_rivals(card)
        return card

    def follow_rivals(self, dialog: Dialog) -> None:
        """Rebuild a dialog whenever the player's record against the opponents changes."""
        dialog.follow_history(
            lambda: (now := self.outline()) and now.rivals, self._navigator.refresh
        )

    def shelf(self, chosen: Achievement | None = None) -> None:
        self._chosen = chosen
        self._navigator.go(self._shelf)

    def _shelf(self) -> Dialog | None:
        if not (career := self.current()):
            return None
        screen = ShelfScreen(career, self._chosen, partial(self._review, career))
        screen.chosen.connect(partial(setattr, self, "_chosen"))
        screen.follow_history(
            lambda: (now := self.current()) and now.achievements, self._navigator.refresh
        )
        return screen

    def _review(self, career: Career, achievement: Achievement) -> None:
        self._navigator.review_saved(career.achievements[achievement].source)

"""Gin's side of the first screen: continue a game, or choose an opponent and deal."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.engine.cards import parse_card
from ginapp.engine.record import Record
from ginapp.store.profiles import Profile
from ginapp.store.settings import GameName
from ginapp.ui.controls import Button
from ginapp.ui.labels import label
from ginapp.ui.layouts import STRETCH, column, framed, row
from ginapp.ui.preferences import Preferences
from ginapp.ui.screens.front_page import FrontPage, Links
from ginapp.ui.screens.pickers import OpponentPicker, RulesPicker
from ginapp.ui.screens.unfinished import game_row
from ginapp.ui.theme import Type
from ginapp.wording import tr


class Home(FrontPage):
    tutorial_wanted = Signal()
    house_rules_wanted = Signal()
    friend_wanted = Signal()
    game = GameName.GIN

    def __init__(
        self,
        preferences: Preferences,
        current: Record | None,
        for_new_game: bool,
        friends: Sequence[Profile],
        links: Links,
    ) -> None:
        super().__init__(preferences, current is not None and not for_new_game, links)
        self._current, self._friends = current, friends
        preferences.changed.connect(self._show_choice)

    def content(self) -> QLayout:
        ratio, settings = self.devicePixelRatio(), self._preferences.current
        change = self._preferences.change
        self._opponent = OpponentPicker(settings, change, self._friends, self.friend_wanted.emit)
        self._rules = RulesPicker(settings, change, self.house_rules_wanted.emit)
        motto = tr("Make sets and runs, and knock before they do.")
        page = self.masthead(tr("Gin Rummy"), motto, [parse_card(c) for c in ("JS", "QH", "KC")])
        if self._current:
            page.addWidget(game_row(self._current, self.continue_button(), ratio))
        elif not settings.tutorial_offered:
            page.addWidget(self._tutorial_offer())
        page.addLayout(
            column(
                2,
                label(tr("Opponent"), Type.SMALL, "muted", bold=True),
                self._opponent,
                label(tr("Rules"), Type.SMALL, "muted", bold=True),
                self._rules,
                8,
                self.footer(),
                gap=6,
            )
        )
        self._show_choice()
        return page

    def _show_choice(self) -> None:
        self._opponent.show_choice(self._preferences.current)
        self._rules.show_choice(self._preferences.current)

    def _tutorial_offer(self) -> QFrame:
        words = column(
            label(tr("New to Gin Rummy?"), bold=True),
            label(tr("Learn it at the table in five minutes."), Type.SMALL, "muted"),
            gap=1,
        )
        skip = Button(tr("Skip"), self._skip_tutorial, "quiet")
        return framed(
            row(
                6,
                words,
                STRETCH,
                skip,
                Button(tr("Start the tutorial"), self.tutorial_wanted.emit),
                margin=10,
            )
        )

    def _skip_tutorial(self) -> None:
        self._preferences.change(tutorial_offered=True)
        self.rebuild()

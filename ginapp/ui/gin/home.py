"""Gin's side of the first screen: continue a game, or choose an opponent and deal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.table import other
from ginapp.engine.typed_cards import parse_card
from ginapp.store.profiles import Profile
from ginapp.ui.gin.rules.pickers import OpponentPicker, RulesPicker
from ginapp.ui.launch.home import HomeDialog, Link
from ginapp.ui.launch.unfinished import waiting_row
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face
from ginapp.ui.widgets.labels import aside, label, subheading
from ginapp.ui.widgets.layouts import STRETCH, column, framed, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.gin.play import my_name, points_of
from ginapp.wording.gin.rules import rules_title
from ginapp.wording.opponents import sitter_name


def game_row(session: GinSession, button: Button, ratio: float) -> QFrame:
    snapshot, me = session.snapshot, session.owner
    sheet, rival = snapshot.sheet, snapshot.sitters[other(me)]
    standing = tr(
        "{me} {mine}, {name} {theirs}",
        me=my_name(snapshot.sitters, me),
        mine=points_of(sheet, me),
        name=sitter_name(rival),
        theirs=points_of(sheet, other(me)),
    )
    picture = partial(face, rival, px(40), ratio)
    return waiting_row(session, standing, rules_title(sheet.rules), picture, button)


class GinHome(HomeDialog):
    tutorial_wanted = Signal()
    house_rules_wanted = Signal()
    friend_wanted = Signal()

    def __init__(
        self,
        preferences: Preferences,
        current: GinSession | None,
        for_new_game: bool,
        friends: Sequence[Profile],
        links: Sequence[Link],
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
        opponent, rules = subheading(tr("Opponent")), subheading(tr("Rules"))
        page.addLayout(
            column(2, opponent, self._opponent, rules, self._rules, 8, self.footer(), gap=6)
        )
        self._show_choice()
        return page

    def _show_choice(self) -> None:
        self._opponent.show_choice(self._preferences.current)
        self._rules.show_choice(self._preferences.current)

    def _tutorial_offer(self) -> QFrame:
        words = column(
            label(tr("New to Gin Rummy?"), bold=True),
            aside(tr("Learn it at the table in five minutes.")),
            gap=1,
        )
        skip = Button(tr("Skip"), self._skip_tutorial, "quiet")
        start = Button(tr("Start the tutorial"), self.tutorial_wanted.emit)
        return framed(row(6, words, STRETCH, skip, start, margin=10))

    def _skip_tutorial(self) -> None:
        self._preferences.change(tutorial_offered=True)
        self.rebuild()

"""The first screen: continue a game, or choose an opponent and deal."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.engine.cards import parse_card
from ginapp.engine.record import Record
from ginapp.store.profiles import Profile
from ginapp.ui.deck import paint_face
from ginapp.ui.pictures import blank, painting
from ginapp.ui.preferences import Preferences
from ginapp.ui.screens.pickers import OpponentPicker, RulesPicker
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.screens.unfinished import game_row
from ginapp.ui.table.geometry import card_box
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import (
    STRETCH,
    Button,
    column,
    framed,
    label,
    picture_label,
    row,
)
from ginapp.wording import tr


def _fan(ratio: float) -> QPixmap:
    pixmap = blank(px(156), px(100), ratio)
    with painting(pixmap) as painter:
        for name, angle in (("JS", -17), ("QH", 0), ("KC", 17)):
            painter.resetTransform()
            painter.translate(px(78), px(142))
            painter.rotate(angle)
            paint_face(painter, parse_card(name), card_box(0, -px(96), px(84)))
    return pixmap


class Home(Sheet):
    """Its choices are settings, so they are remembered as they are made."""

    new_game = Signal()
    continued = Signal()
    tutorial_wanted = Signal()
    house_rules_wanted = Signal()
    friend_wanted = Signal()
    panel_width = 760

    def __init__(
        self,
        preferences: Preferences,
        current: Record | None,
        for_new_game: bool,
        friends: Sequence[Profile],
        links: Sequence[tuple[str, Callable[[], object]]],
    ) -> None:
        super().__init__()
        self._preferences, self._current = preferences, current
        self._friends, self._links = friends, links
        self._continuing = current is not None and not for_new_game
        preferences.changed.connect(self._show_choice)

    def content(self) -> QLayout:
        ratio, settings = self.devicePixelRatio(), self._preferences.current
        change = self._preferences.change
        self._opponent = OpponentPicker(settings, change, self._friends, self.friend_wanted.emit)
        self._rules = RulesPicker(settings, change, self.house_rules_wanted.emit)
        start = Button(
            tr("New game"), self.new_game.emit, "plain" if self._continuing else "primary"
        )
        self.first_focus = start
        title = column(
            STRETCH,
            label(tr("Gin Rummy"), Type.TITLE, bold=True),
            label(tr("Make sets and runs, and knock before they do."), tone="muted"),
            STRETCH,
            gap=2,
        )
        page = column(row(STRETCH, picture_label(_fan(ratio)), title, STRETCH, gap=16), margin=22)
        if self._current:
            resume = Button(
                tr("Continue"), self.continued.emit, "primary" if self._continuing else "plain"
            )
            self.first_focus = resume if self._continuing else start
            page.addWidget(game_row(self._current, resume, ratio))
        elif not settings.tutorial_offered:
            page.addWidget(self._tutorial_offer())
        links = row(*(Button(text, do, "quiet") for text, do in self._links), gap=0)
        page.addLayout(
            column(
                2,
                label(tr("Opponent"), Type.SMALL, "muted", bold=True),
                self._opponent,
                label(tr("Rules"), Type.SMALL, "muted", bold=True),
                self._rules,
                8,
                row(links, STRETCH, start),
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

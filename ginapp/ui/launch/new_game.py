"""What setting up any game has: its title, the way to the others, and the button that deals."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QLayout

from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.ui.launch.summary import Link, Summary, summary_row
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.card_fan import card_fan
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, flow, row
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.history import game_title


class NewGameDialog(Dialog):
    """The dialog that sets up a game. Its choices are settings, saved as they are made."""

    new_game = Signal()
    continued = Signal()
    game_chosen = Signal(GameName)
    panel_width = 790
    waiting: Summary | None = None  # the game to continue
    lead = 560  # fixes the top edge, so that the switch between games stays under the pointer

    def __init__(self, preferences: Preferences, links: Sequence[Link]) -> None:
        super().__init__()
        self._preferences, self._links = preferences, links

    def masthead(self, title: str, motto: str, cards: Sequence[Card]) -> QBoxLayout:
        """Build the top of the dialog: the game's title, and any unfinished game to continue."""
        names = {game: game_title(game) for game in GameName}
        games = Choices(names, self._preferences.current.game, self.game_chosen.emit)
        top = flow(label(title, Type.TITLE, bold=True), STRETCH, column(games, STRETCH))
        words = column(STRETCH, top, label(motto, tone="muted", wrap=True), STRETCH, gap=2)
        fan = card_fan(cards, self.devicePixelRatio())
        fan.setFixedWidth(space(156))
        page = column(row(fan, Grow(words), gap=16), margin=22)
        if self.waiting:
            resume = Button(tr("Continue"), self.continued.emit)
            page.addWidget(summary_row(self.waiting, self.devicePixelRatio(), resume))
        return page

    def footer(self) -> QLayout:
        links = row(*(Button(text, do, "quiet") for text, do in self._links), gap=0)
        self.first_focus = start = Button(tr("New game"), self.new_game.emit, "primary")
        return flow(links, STRETCH, row(Button(tr("Close"), self.cancel), start))

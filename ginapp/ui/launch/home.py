"""What the first screen has for any game: its title, the way to the others, and a new game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QBoxLayout, QLayout

from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.table.geometry import card_box
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.deck.painting import paint_face
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import LatePicture, label
from ginapp.ui.widgets.layouts import STRETCH, column, row
from ginapp.ui.widgets.pictures import blank
from ginapp.ui.widgets.theme import Type, painting, px
from ginapp.wording import tr
from ginapp.wording.history import game_title

Link = tuple[str, Callable[[], object]]


def _fan(cards: Sequence[Card], ratio: float) -> QPixmap:
    pixmap = blank(px(156), px(100), ratio)
    with painting(pixmap) as painter:
        for card, angle in zip(cards, (-17, 0, 17), strict=True):
            painter.resetTransform()
            painter.translate(px(78), px(142))
            painter.rotate(angle)
            paint_face(painter, card, card_box(0, -px(96), px(84)))
    return pixmap


class HomeDialog(Dialog):
    """Its choices are settings, so they are remembered as they are made."""

    new_game = Signal()
    continued = Signal()
    game_chosen = Signal(GameName)
    panel_width = 760
    lead = 524  # so that the switch between the games stays under the pointer

    def __init__(self, preferences: Preferences, continuing: bool, links: Sequence[Link]) -> None:
        super().__init__()
        self._preferences, self._continuing, self._links = preferences, continuing, links

    def masthead(self, title: str, motto: str, cards: Sequence[Card]) -> QBoxLayout:
        """The page, with its top filled in."""
        names = {game: game_title(game) for game in GameName}
        games = Choices(names, self._preferences.current.game, self.game_chosen.emit)
        top = row(label(title, Type.TITLE, bold=True), STRETCH, column(games, STRETCH))
        words = column(STRETCH, top, label(motto, tone="muted"), STRETCH, gap=2)
        fan = LatePicture(QSize(px(156), px(100)), partial(_fan, cards, self.devicePixelRatio()))
        fan.setFixedWidth(px(156))
        return column(row(fan, words, gap=16), margin=22)

    def _button(self, text: str, pressed: Callable[[], None], first: bool) -> Button:
        button = Button(text, pressed, "primary" if first else "plain")
        self.first_focus = button if first else self.first_focus
        return button

    def continue_button(self) -> Button:
        return self._button(tr("Continue"), self.continued.emit, self._continuing)

    def footer(self) -> QLayout:
        links = row(*(Button(text, do, "quiet") for text, do in self._links), gap=0)
        start = self._button(tr("New game"), self.new_game.emit, not self._continuing)
        return row(links, STRETCH, start)

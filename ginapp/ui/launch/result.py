"""The screen at the end of any game: who won, and the ways on."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.ui.launch.summary import Face
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import Tone, label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, flow, row
from ginapp.ui.widgets.pictures import svg_pixmap
from ginapp.ui.widgets.screen import Screen
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr


class ResultDialog(Screen):
    rematch = Signal()
    new_game_wanted = Signal()
    home_wanted = Signal()

    def __init__(self, festive: bool) -> None:
        super().__init__()
        self.confetti = (110, 3200) if festive else None

    def story(self, hands: int, resigner: str | None) -> str:
        if resigner is not None:
            return tr("{name} resigned in hand {number}.", name=resigner, number=hands)
        return tr("In a single hand.") if hands == 1 else tr("After {count} hands.", count=hands)

    def heading(self, winner: Face | None, title: str, story: str, *beside: QWidget) -> QLayout:
        """Build the heading: the winner's portrait or a trophy, beside the title and story."""
        size, ratio = space(92), self.devicePixelRatio()
        picture = face_of(*winner, size, ratio) if winner else svg_pixmap("trophy.svg", size, ratio)
        tone: Tone = "accent" if self.confetti else "plain"
        words = column(
            STRETCH,
            label(title, Type.TITLE, tone, bold=True, wrap=True),
            label(story, Type.LEAD, "muted", wrap=True),
            STRETCH,
            gap=0,
        )
        return row(picture_label(picture), Grow(words), *beside, gap=16)

    def looks_back(self) -> list[Button]:
        """Build the buttons that open a review of the game."""
        raise NotImplementedError

    def ways_on(self) -> list[Button]:
        """Return the buttons that lead to another game. The last has the focus."""
        other = Button(tr("New game…"), self.new_game_wanted.emit)
        return [other, Button(tr("Rematch"), self.rematch.emit, "primary")]

    def footer(self) -> QLayout:
        back, home = self.looks_back(), Button(tr("Home"), self.home_wanted.emit)
        onward = self.ways_on()
        self.first_focus = onward[-1]
        return flow(*back, STRETCH, home, *onward, gap=8)

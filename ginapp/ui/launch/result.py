"""The dialog at the end of any game: who won, a table of the scores, and the ways on."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import Tone, label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, column, framed, row
from ginapp.ui.widgets.pictures import portrait, svg_pixmap
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr


class ResultDialog(Dialog):
    rematch = Signal()
    home_wanted = Signal()

    def __init__(self, festive: bool) -> None:
        super().__init__()
        self.confetti = (110, 3200) if festive else None

    def story(self, hands: int, resigner: str | None) -> str:
        if resigner is not None:
            return tr("{name} resigned in hand {number}.", name=resigner, number=hands)
        return tr("In a single hand.") if hands == 1 else tr("After {count} hands.", count=hands)

    def ways_on(self) -> list[Button]:
        home = Button(tr("New game…"), self.home_wanted.emit)
        return [home, Button(tr("Rematch"), self.rematch.emit, "primary")]

    def result_page(
        self, face: str | None, title: str, story: str, scores: QLayout, looks: Sequence[Button]
    ) -> QLayout:
        """With no face, it shows the trophy. `looks` lead back into the game."""
        size, ratio, onward = px(96), self.devicePixelRatio(), self.ways_on()
        self.first_focus = onward[-1]
        tone: Tone = "accent" if self.confetti else "plain"
        return column(
            picture_label(
                portrait(face, size, ratio) if face else svg_pixmap("trophy.svg", size, ratio)
            ),
            label(title, Type.TITLE, tone, bold=True, centred=True, wrap=True),
            label(story, tone="muted", centred=True),
            8,
            framed(scores),
            4,
            row(*looks),
            10,
            row(Button(tr("Close"), self.dismiss, "quiet"), STRETCH, *onward),
            gap=6,
            margin=24,
        )

"""Games that wait to be taken up again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QLayout

from ginapp.ui.launch.summary import Summary, summary_row
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, column, scrolling
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr


class Unfinished(NamedTuple):
    summary: Summary
    resume: Callable[[], None]
    remove: Callable[[], None]


class UnfinishedGames(Dialog):
    panel_width = 720

    def __init__(self, games: Sequence[Unfinished]) -> None:
        super().__init__()
        self._games = games

    def content(self) -> QLayout:
        rows = []
        for game in self._games:
            resume = Button(tr("Continue"), game.resume, "primary")
            remove = Button(tr("Remove…"), game.remove, "quiet")
            rows.append(summary_row(game.summary, self.devicePixelRatio(), remove, resume))
            self.first_focus = self.first_focus or resume
        if not rows:
            text = tr("No game is waiting. One that you leave halfway will be kept here.")
            return self.page(tr("Unfinished games"), label(text, tone="muted", wrap=True))
        games = scrolling(column(*rows, STRETCH, gap=8))
        games.setFixedHeight(px(70 * min(len(rows), 5.5)))
        return self.page(tr("Unfinished games"), games)

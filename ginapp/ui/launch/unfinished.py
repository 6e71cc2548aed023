"""Games that wait to be taken up again."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.controller.events import S
from ginapp.controller.session import Session
from ginapp.engine.logged import G
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import LatePicture, label
from ginapp.ui.widgets.layouts import STRETCH, column, framed, row, scrolling
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import local, tr
from ginapp.wording.history import game_kind


def waiting_row(
    session: Session[G, S], standing: str, rules: str, face: Callable[[], QPixmap], button: Button
) -> QFrame:
    snapshot = session.snapshot
    detail = tr(
        "{rules} · hand {number} · started {date}",
        rules=" · ".join(filter(None, [rules, game_kind(snapshot)])),
        number=snapshot.hand_number,
        date=f"{local(session.started):%Y-%m-%d %H:%M}",
    )
    words = column(
        label(standing, bold=True, elide=True),
        label(detail, Type.SMALL, "muted", elide=True),
        gap=1,
    )
    picture = LatePicture(QSize(px(40), px(40)), face)
    return framed(row(picture, words, STRETCH, button, gap=12, margin=10))


class Unfinished(NamedTuple):
    row: Callable[[Button, float], QFrame]
    resume: Callable[[], None]


class UnfinishedGames(Dialog):
    panel_width = 680

    def __init__(self, games: Sequence[Unfinished]) -> None:
        super().__init__()
        self._games = games

    def content(self) -> QLayout:
        buttons = [Button(tr("Continue"), game.resume, "primary") for game in self._games]
        rows = [
            game.row(button, self.devicePixelRatio())
            for game, button in zip(self._games, buttons, strict=True)
        ]
        if not rows:
            return self.page(tr("Unfinished games"), label(tr("There are none."), tone="muted"))
        self.first_focus = buttons[0]
        games = scrolling(column(*rows, STRETCH, gap=8))
        games.setFixedHeight(px(70 * min(len(rows), 5.5)))
        return self.page(tr("Unfinished games"), games)

"""Games that wait to be taken up again."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.engine.logged import G
from ginapp.engine.record import Record, Recorded
from ginapp.engine.table import other
from ginapp.ui.controls import Button
from ginapp.ui.faces import face_of
from ginapp.ui.labels import LatePicture, label
from ginapp.ui.layouts import STRETCH, column, framed, row, scrolling
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.opponents import sitter_name
from ginapp.wording.play import game_kind, my_name, points_of
from ginapp.wording.rules import rules_title


def game_row(record: Record, button: Button, ratio: float) -> QFrame:
    """An unfinished game, with the button that takes it up again."""
    game, rival = record.game, other(record.owner)
    sitter = record.sitters[rival]
    standing = tr(
        "{me} {mine}, {name} {theirs}",
        me=my_name(record.sitters, record.owner),
        mine=points_of(game.sheet, record.owner),
        name=sitter_name(sitter),
        theirs=points_of(game.sheet, rival),
    )
    face = partial(face_of, sitter.level, sitter_name(sitter), px(40), ratio)
    return waiting_row(record, standing, rules_title(game.rules), face, button)


def waiting_row(
    record: Recorded[G], standing: str, rules: str, face: Callable[[], QPixmap], button: Button
) -> QFrame:
    detail = tr(
        "{rules} · hand {number} · started {date}",
        rules=" · ".join(filter(None, [rules, game_kind(record)])),
        number=len(record.game.hands),
        date=f"{record.started.astimezone():%Y-%m-%d %H:%M}",
    )
    words = column(
        label(standing, bold=True, elide=True),
        label(detail, Type.SMALL, "muted", elide=True),
        gap=1,
    )
    picture = LatePicture(QSize(px(40), px(40)), face)
    return framed(row(picture, words, STRETCH, button, gap=12, margin=10))


class Waiting(NamedTuple):
    row: Callable[[Button, float], QFrame]
    resume: Callable[[], None]


class UnfinishedGames(Sheet):
    panel_width = 680

    def __init__(self, games: Sequence[Waiting]) -> None:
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

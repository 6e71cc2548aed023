"""Each hand of a daily deal beside Master's play of the same cards."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.controller.gin.daily import DailyMatch, first_difference
from ginapp.engine.gin.daily import PLAYER
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.turns import Draw, Take
from ginapp.players.gin.levels import STRONGEST
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.daily.result import ending_tile
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.gin.study.flow import StudyFlow
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import STRETCH, column, row, side_by_side
from ginapp.ui.widgets.screen import Screen, box
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.opponents import character_name


def _parting(mine: Game, masters: Game, index: int | None) -> list[QWidget]:
    """Build the widgets that show the first move at which the player and Master differed.

    Master is the strongest computer player, which has played the same deal.
    """
    if index is None:
        return [label(tr("The Owl made every move that you made."), wrap=True)]
    hand, moves = mine.hand.positions()[index], (mine.hand.moves[index], masters.hand.moves[index])
    so_far = mine.hand.table.history[: index + 1]
    turn = max(sum(s.seat == PLAYER and isinstance(s.move, Take | Draw) for s in so_far), 1)
    made, masters_move = (words_for(move, hand.table) for move in moves)
    return [
        subheading(tr("First difference: turn {turn}", turn=turn)),
        HandStrip(hand.held[PLAYER], lit=[getattr(move, "card", None) for move in moves]),
        label(tr("You: {move}", move=made), wrap=True),
        label(tr("The Owl: {move}", move=masters_move), wrap=True),
    ]


class DailyComparison(Screen):
    def __init__(self, daily: DailyMatch, masters: Sequence[Game], coach: StudyFlow) -> None:
        super().__init__()
        self._hands, self._coach = list(zip(daily.ended(), masters, strict=True)), coach
        if len(masters) == 1:
            self.panel_width = 760

    def body(self) -> QLayout:
        return column(
            label(tr("The Owl, with your cards"), Type.TITLE, bold=True, wrap=True),
            label(
                tr("The strongest player here. It saw only what you saw."), tone="muted", wrap=True
            ),
            4,
            side_by_side(*(self._hand(*each) for each in self._hands), least=px(290)),
            gap=2,
        )

    def _hand(self, record: Record, masters: Game) -> QFrame:
        parted, ratio = first_difference(record.game, masters), self.devicePixelRatio()
        review = partial(self._coach.show_move, record, (0, parted or 0))
        watch = Button(tr("Watch The Owl"), partial(self._coach.watch, record), "quiet")
        return box(
            side_by_side(
                ending_tile(None, tr("You"), record.game, ratio),
                ending_tile(STRONGEST, character_name(STRONGEST), masters, ratio),
                gap=4,
                least=px(200),
            ),
            4,
            *_parting(record.game, masters, parted),
            STRETCH,
            row(Button(tr("Review"), review, "quiet"), STRETCH, watch, gap=0),
            gap=4,
            margin=12,
        )

    def footer(self) -> QLayout:
        self.first_focus = Button(tr("Back"), self.cancel, "primary")
        return row(STRETCH, self.first_focus)

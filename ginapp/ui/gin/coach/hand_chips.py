"""A few cards in small, or a hand with its melds first."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import best_arrangement, meld_order
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.theme import painting, px
from ginapp.wording.cards import card_names

_WIDE, _TALL, _GAP = 28, 42, 8


class Chips(QWidget):
    def __init__(self, groups: Sequence[Sequence[Card]], lit: Collection[Card | None] = ()) -> None:
        super().__init__()
        self._groups, self._lit = groups, lit
        width = px(_WIDE + 1) * sum(map(len, groups)) + px(_GAP) * (len(groups) - 1)
        self.setFixedSize(width, px(_TALL))
        self.setAccessibleName(" / ".join(map(card_names, groups)))

    def paintEvent(self, event: QPaintEvent) -> None:
        left = 0
        with painting(self) as painter:
            for group in self._groups:
                for card in group:
                    paint_chip(
                        painter, QRectF(left, 0, px(_WIDE), px(_TALL)), card, card in self._lit
                    )
                    left += px(_WIDE + 1)
                left += px(_GAP)


def hand_chips(held: Mask, wrap: bool, lit: Collection[Card | None]) -> Chips:
    melds, loose, _ = best_arrangement(held, wrap)
    return Chips([*map(meld_order, melds), sorted(cards_in(loose))], lit)

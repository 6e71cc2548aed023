"""Groups of cards in small, as wide as there is room for."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.engine.cards import Card
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.theme import painting, px
from ginapp.wording.cards import card_names

_GAP, _RISE = 0.2, 0.2  # of a card's width


class CardStrip(QWidget):
    """A row of small cards in groups. The cards in `lit` are raised a little."""

    def __init__(self, groups: Sequence[Sequence[Card]], lit: Collection[Card | None] = ()) -> None:
        super().__init__()
        self._groups, self._lit = [group for group in groups if group], lit
        self.setAccessibleName(" / ".join(map(card_names, self._groups)))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def keep_width(self, width: int) -> None:
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setFixedWidth(width)

    def sizeHint(self) -> QSize:
        return QSize(px(300), px(48))

    def paintEvent(self, event: QPaintEvent) -> None:
        across = sum(map(len, self._groups)) + _GAP * (len(self._groups) - 1)
        width = min((self.width() - 2) / across, self.height() / 1.7)
        left, top = 1.0, self.height() - 1.6 * width
        with painting(self) as painter:
            for group in self._groups:
                for card in group:
                    lit = card in self._lit
                    rect = QRectF(left, max(top - _RISE * width * lit, 2), width - 1, width * 1.5)
                    paint_chip(painter, rect, card, lit)
                    left += width
                left += _GAP * width

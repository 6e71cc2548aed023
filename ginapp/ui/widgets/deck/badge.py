"""The label on a wild card that says what it stands for. It lies under the corner index."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from ginapp.engine.cards import Card
from ginapp.ui.widgets.deck.geometry import CARD_SIZE
from ginapp.ui.widgets.deck.ranks import rank_path
from ginapp.ui.widgets.deck.style import DeckStyle
from ginapp.ui.widgets.deck.suits import suit_path

_LABEL = QRectF(4, 168, 56, 128)
_GOLD, _RIM = "#F9DF9E", "#9C6A22"


def paint_badge(painter: QPainter, card: Card, rect: QRectF, style: DeckStyle) -> None:
    """Paint a badge on the wild card in `rect`, showing the `card` that it stands for."""
    ink, middle = QColor(style.ink(card.suit)), _LABEL.center().x()
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / CARD_SIZE.width(), rect.height() / CARD_SIZE.height())
    painter.setPen(QPen(QColor(_RIM), 2.5))
    painter.setBrush(QColor(_GOLD))
    painter.drawRoundedRect(_LABEL, 10, 10)
    for top in (10, 20):  # an equals sign
        painter.fillRect(QRectF(middle - 12, _LABEL.top() + top, 24, 5), QColor(_RIM))
    rank = QTransform().translate(middle, _LABEL.top() + 35).scale(41, 41)
    suit = QTransform().translate(middle - 17, _LABEL.top() + 85).scale(34, 34)
    painter.fillPath(rank.map(rank_path(card.rank)), ink)
    painter.fillPath(suit.map(suit_path(card.suit)), ink)
    painter.restore()

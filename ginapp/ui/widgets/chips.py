"""A card in small: its rank and its suit, in the deck's own inks."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QTransform

from ginapp.engine.cards import Card, Rank
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.deck.ranks import rank_path
from ginapp.ui.widgets.deck.suits import suit_path
from ginapp.ui.widgets.pictures import blank, deck_for
from ginapp.wording.cards import card_name

_RIM = 4  # room around a chip for its lit edge


def paint_chip(painter: QPainter, rect: QRectF, card: Card | None, lit: bool = False) -> None:
    """Paint a card as a small box with its rank and suit, or a card back for None."""
    ratio = painter.deviceTransform().m11()
    lengths = rect.x(), rect.y(), rect.width(), rect.height()
    x, y, width, height = (round(length * ratio) / ratio for length in lengths)
    painter.drawPixmap(
        QPointF(x - _RIM, y - _RIM), _chip(width, height, ratio, card, lit, theme.edition())
    )


@lru_cache(maxsize=256)
def _chip(
    width: float, height: float, ratio: float, card: Card | None, lit: bool, _: object
) -> QPixmap:
    """Return the picture of a card as a small box. The last argument is only a cache key."""
    pixmap = blank(width + 2 * _RIM, height + 2 * _RIM, ratio)
    with theme.painting(pixmap) as painter:
        _paint(painter, QRectF(_RIM, _RIM, width, height), card, lit)
    return pixmap


def _paint(painter: QPainter, rect: QRectF, card: Card | None, lit: bool) -> None:
    deck, side = deck_for(theme.looks()), min(rect.width(), rect.height())
    edge = QPen(QColor(theme.MARK), side / 6) if lit else QPen(QColor(deck.edge), 1)
    painter.setPen(edge)
    painter.setBrush(QColor(deck.paper if card else deck.back[1]))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), side / 6, side / 6)
    if card is None:
        return
    if card.rank is Rank.JOKER:
        star = QTransform().translate(rect.center().x(), rect.center().y() - side * 0.33)
        painter.fillPath(
            star.scale(side * 0.66, side * 0.66).map(rank_path(card.rank)), QColor(deck.joker)
        )
        return
    rank, suit = QRectF(rect), QRectF(0, 0, side * 0.6, side * 0.6)
    if rect.height() > rect.width():
        rank.setHeight(rect.height() * 0.56)
        suit.moveCenter(rect.adjusted(0, rect.height() * 0.46, 0, 0).center())
    else:
        rank.adjust(side * 0.06, 0, -rect.width() * 0.44, 0)
        suit.moveCenter(rect.adjusted(rect.width() * 0.48, 0, 0, 0).center())
    ink, text, font = QColor(deck.ink(card.suit)), card_name(card)[:-1], theme.font(1, bold=True)
    font.setPixelSize(max(round(side * 0.74), 1))
    squeeze = min(1, rank.width() * 0.9 / QFontMetricsF(font).horizontalAdvance(text))  # for a 10
    painter.save()
    painter.translate(rank.center())
    painter.scale(squeeze, 1)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(QRectF(-side, -side, 2 * side, 2 * side), Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()
    placed = QTransform(suit.width(), 0, 0, suit.height(), suit.x(), suit.y())
    painter.fillPath(placed.map(suit_path(card.suit)), ink)

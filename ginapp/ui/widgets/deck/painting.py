"""Paints whole cards."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QTransform

from ginapp.engine.cards import Card, Rank, Suit
from ginapp.ui.widgets.deck.artwork import back_artwork, face_artwork
from ginapp.ui.widgets.deck.geometry import (
    ACE_PIP,
    CAP_PIP,
    CARD_RECT,
    CORNER_RADIUS,
    INDEX_ANCHOR,
    INDEX_PIP,
    LARGE_INDEX,
    RANK_HEIGHT,
    RANK_TOP,
    SMALL_FIGURE,
    Pip,
    pips,
)
from ginapp.ui.widgets.deck.ranks import rank_path
from ginapp.ui.widgets.deck.style import CLASSIC, DeckStyle
from ginapp.ui.widgets.deck.suits import cap_path, suit_path

_EDGE_WIDTH = 1.2


def paint_face(painter: QPainter, card: Card, rect: QRectF, style: DeckStyle = CLASSIC) -> None:
    """Fill `rect` with the card, leaving the painter as it was."""
    ink = QColor(style.joker if card.rank is Rank.JOKER else style.ink(card.suit))
    with _blank_card(painter, rect, style):
        if artwork := face_artwork(card):
            artwork.render(painter, SMALL_FIGURE if style.large_indices else CARD_RECT)
        elif card.rank is Rank.ACE or style.large_indices:
            _paint_pip(painter, card.suit, ACE_PIP, ink)
        else:
            for pip in pips(card.rank):
                _paint_pip(painter, card.suit, pip, ink, inverted=pip.y > 0)
        for _ in _both_ends(painter):
            with _enlarged(painter, LARGE_INDEX if style.large_indices else 1):
                _paint_index(painter, card, ink)


def paint_back(painter: QPainter, rect: QRectF, style: DeckStyle = CLASSIC) -> None:
    """Fill `rect` with the back of a card, leaving the painter as it was."""
    with _blank_card(painter, rect, style):
        back_artwork(style.back).render(painter, CARD_RECT)


@contextmanager
def _blank_card(painter: QPainter, rect: QRectF, style: DeckStyle) -> Iterator[None]:
    """Paint a blank card in `rect`, for the `with` block to draw on.

    Inside the block, the painter uses the coordinates of `CARD_RECT`, centred on the card.
    """
    painter.save()
    try:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(rect.center())
        painter.scale(rect.width() / CARD_RECT.width(), rect.height() / CARD_RECT.height())
        painter.setBrush(QColor(style.paper))
        painter.setPen(QPen(QColor(style.edge), _EDGE_WIDTH))
        inset = _EDGE_WIDTH / 2
        paper = CARD_RECT.adjusted(inset, inset, -inset, -inset)
        painter.drawRoundedRect(paper, CORNER_RADIUS - inset, CORNER_RADIUS - inset)
        painter.setPen(Qt.PenStyle.NoPen)
        yield
    finally:
        painter.restore()


@contextmanager
def _enlarged(painter: QPainter, factor: float) -> Iterator[None]:
    """Scale what the `with` block paints by this factor, about the card's corner index."""
    painter.save()
    painter.translate(INDEX_ANCHOR)
    painter.scale(factor, factor)
    painter.translate(-INDEX_ANCHOR)
    yield
    painter.restore()


def _both_ends(painter: QPainter) -> Iterator[None]:
    """Yield twice, so that a `for` loop paints upright and then turned by 180 degrees."""
    for _ in range(2):
        yield
        painter.rotate(180)


def _paint_index(painter: QPainter, card: Card, ink: QColor) -> None:
    place = QTransform().translate(RANK_TOP.x(), RANK_TOP.y()).scale(RANK_HEIGHT, RANK_HEIGHT)
    painter.fillPath(place.map(rank_path(card.rank)), ink)
    if card.rank is Rank.JOKER:
        painter.fillPath(_placing(CAP_PIP).map(cap_path()), ink)
    else:
        _paint_pip(painter, card.suit, INDEX_PIP, ink)


def _paint_pip(
    painter: QPainter, suit: Suit, pip: Pip, ink: QColor, *, inverted: bool = False
) -> None:
    painter.fillPath(_placing(pip, inverted).map(suit_path(suit)), ink)


def _placing(pip: Pip, inverted: bool = False) -> QTransform:
    scale = -pip.size if inverted else pip.size
    return QTransform().translate(pip.x, pip.y).scale(scale, scale).translate(-0.5, -0.5)

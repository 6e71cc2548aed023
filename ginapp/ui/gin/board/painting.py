"""Paints a laid-out board, for the window and for the picture that is saved."""

from collections.abc import Collection
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QTransform

from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import PACK, Card
from ginapp.engine.gin.melds import deadwood_after_discard, least_deadwood
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.board.layout import Layout, Placed, Shown, gutter
from ginapp.ui.table import decals
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.deck.ranks import rank_path
from ginapp.ui.widgets.deck.suits import suit_path
from ginapp.ui.widgets.pictures import (
    Side,
    blank,
    card_pixmap,
    card_rect,
    corner_radius,
    deck_for,
    glow_pixmap,
)
from ginapp.ui.widgets.theme import LEFT, Type, painting, px, write
from ginapp.wording import tr
from ginapp.wording.cards import points_words

_RIM = 2  # room around a tile for its lit edge


def _deadwood(shown: Shown) -> str:
    """With eleven cards, the least that a discard leaves."""
    position, wrap = shown.position, shown.position.rules.round_the_corner
    hand, barred = position.hand, position.just_took.bit if position.just_took else 0
    if hand.bit_count() == HAND_SIZE + 1:
        least = min(deadwood_after_discard(hand, hand & ~barred, wrap).values())
    elif hand.bit_count() == HAND_SIZE:
        least = least_deadwood(hand, wrap)
    else:
        return ""
    return tr("Deadwood {count}", count=least)


def _terms(table: Table | None) -> list[str]:
    """Where they differ from the classic game's."""
    if table is None:
        return []
    limit = tr("Knock at {limit}", limit=table.knock_limit) if table.knock_limit else tr("Gin only")
    return [limit * (table.knock_limit != Rules().knock_limit), tr("Doubled") * table.doubled]


def _paint_names(painter: QPainter, layout: Layout) -> None:
    position = layout.shown.position
    mine, theirs = map(points_words, position.scores)
    names = {
        Row.THEIRS: (tr("Opponent"), theirs),
        Row.DISCARDS: (tr("↑ They threw"), tr("Discards"), tr("↓ You threw")),
        Row.HAND: (tr("You"), mine, _deadwood(layout.shown), *_terms(layout.shown.table)),
    }
    for row, lines in names.items():
        band, lines = layout.bands[row], tuple(filter(None, lines))
        pitch = band.height() * 0.27 if row is Row.DISCARDS else px(18)
        top = band.center().y() - pitch * len(lines) / 2
        for number, line in enumerate(lines):
            box = QRectF(band.left() + px(10), top + number * pitch, gutter() - px(12), pitch)
            if number == (row is Row.DISCARDS):
                write(painter, box, line, Type.BODY, theme.TEXT, True, LEFT)
            else:
                write(painter, box, line, Type.SMALL, theme.MUTED, align=LEFT)


def _paint_card(painter: QPainter, placed: Placed, lit: bool) -> None:
    rect, height = placed.rect, round(placed.rect.height())
    if placed.face is None:
        painter.setPen(QPen(theme.tint(theme.MUTED, 0.3), px(1.2), Qt.PenStyle.DashLine))
        painter.setBrush(QColor(theme.FELT).darker(135))
        painter.drawRoundedRect(rect, corner_radius(height), corner_radius(height))
        return
    ratio = painter.device().devicePixelRatio()
    corner = (rect.topLeft() - card_rect(height).topLeft()).toPoint()
    painter.drawPixmap(corner, card_pixmap(placed.face, height, ratio))
    if lit:
        painter.drawPixmap(corner, glow_pixmap(height, ratio))
    if placed.melded:
        bar = QRectF(rect.left(), rect.bottom() + px(3), rect.width(), px(3))
        painter.fillRect(bar.adjusted(-px(2), 0, px(2), 0), QColor(theme.ACCENT))


def _paint_tags(painter: QPainter, cards: list[Placed]) -> None:
    """One that would touch another goes above it."""
    painted: list[QRectF] = []
    for placed in (each for each in cards if each.tag):
        width, height = decals.text_width(placed.tag, 11, True) + px(12), px(16)
        if theme.cramped():  # or it would hide its card
            width, height = width / theme.enlarged(), round(height / theme.enlarged())
        box = QRectF(
            placed.rect.left() - px(2), placed.rect.bottom() + px(3) - height, width, height
        )
        while any(map(box.intersects, painted)):
            box.translate(0, -height - px(2))
        decals.tag(painter, box, placed.tag)
        painted.append(box)


def paint_rows(
    painter: QPainter, layout: Layout, chosen: Row | None = None, lit: Collection[Card] = ()
) -> None:
    for row, band in layout.bands.items():
        painter.setPen(QPen(QColor(theme.ACCENT), px(2)) if row is chosen else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, 46))
        painter.drawRoundedRect(band, px(10), px(10))
    _paint_names(painter, layout)
    for placed in sorted(layout.cards, key=lambda each: each.face is not None):
        _paint_card(painter, placed, placed.face in lit)
    _paint_tags(painter, layout.cards)
    stock, count = layout.stock, max(layout.shown.position.stock_size, 0)
    _paint_card(painter, Placed(Side.BACK, stock, Row.DISCARDS), False)
    below = QRectF(stock.left() - px(12), stock.bottom(), stock.width() + px(24), 0)
    band = layout.bands[Row.DISCARDS]
    below.setBottom(band.bottom())
    below.moveRight(min(below.right(), band.right()))
    write(painter, below, tr("Stock {count}", count=count), 11, theme.MUTED, True)


def paint_tile(painter: QPainter, card: Card, rect: QRectF, placed: bool, lit: bool) -> None:
    """A card of the pack. One that is on the board leaves only its outline."""
    deck = deck_for(theme.looks())
    ink = theme.tint(theme.MUTED, 0.4) if placed else QColor(deck.ink(card.suit))
    painter.setPen(QPen(QColor(theme.ACCENT), px(3)) if lit else Qt.PenStyle.NoPen)
    painter.setBrush(
        QColor(0, 0, 0, 60) if placed else QColor(theme.ACCENT_LIGHT if lit else deck.paper)
    )
    painter.drawRoundedRect(rect, px(4), px(4))
    size = min(rect.height() * 0.5, rect.width() * 0.32)
    rank = QTransform().scale(size, size).map(rank_path(card.rank))
    suit = QTransform().scale(size, size).map(suit_path(card.suit))
    width = rank.boundingRect().width() + size * 0.14 + size
    left, top = rect.center().x() - width / 2, rect.center().y() - size / 2
    painter.fillPath(rank.translated(left - rank.boundingRect().left(), top), ink)
    painter.fillPath(suit.translated(left + width - size, top), ink)


@lru_cache(maxsize=2 * len(PACK) + HAND_SIZE)
def _tile_pixmap(
    card: Card, size: tuple[int, int], placed: bool, lit: bool, ratio: float, edition: object
) -> QPixmap:
    (width, height), rim = size, px(_RIM)
    pixmap = blank(width + 2 * rim, height + 2 * rim, ratio)
    with painting(pixmap) as painter:
        paint_tile(painter, card, QRectF(rim, rim, width, height), placed, lit)
    return pixmap


def paint_pack(painter: QPainter, layout: Layout, lit: Collection[Card]) -> None:
    placed = layout.shown.placed
    ratio, margin = painter.device().devicePixelRatio(), QPointF(px(_RIM), px(_RIM))
    for card, rect in layout.tiles.items():
        size = round(rect.width()), round(rect.height())
        tile = _tile_pixmap(
            card, size, bool(card.bit & placed), card in lit, ratio, theme.edition()
        )
        painter.drawPixmap((rect.topLeft() - margin).toPoint(), tile)

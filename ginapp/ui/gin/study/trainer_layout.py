"""What a trainer adds to the study's picture: cards to pick from, the picks, and a cursor."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from ginapp.engine.cards import Card
from ginapp.ui.gin.study.layout import StudyGeometry
from ginapp.ui.gin.study.pack_grid import cell_of
from ginapp.ui.table import decals
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.theme import px, write


def lay_choices(picture: Picture, geometry: StudyGeometry, cards: Sequence[Card]) -> None:
    """Add the cards that the player may pick from to the picture, in a row by the discard pile.

    As many cards are taken out of the piles, so that the number of sprites stays the same.
    """
    band, height = geometry.box(Spot.DISCARDS), geometry.pile_height
    width, places = height * ASPECT, picture.places
    left = band.left() + width * 1.75
    step = min(width * 1.1, (band.right() - width / 2 - left) / (len(cards) - 1))
    piles = [n for n, p in enumerate(places) if p.zone in (Zone.STOCK, Zone.DISCARDS)]
    spare = sorted(piles, key=lambda n: not places[n].covered)[: len(cards)]
    places[:] = [place for n, place in enumerate(places) if n not in spare]
    places += [
        Place(Zone.RIBBON, card, Pose(left + n * step, geometry.pile_y + px(6), height))
        for n, card in enumerate(cards)
    ]


def _paint_pick(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(QColor(theme.MARK), px(3)))
    painter.setBrush(theme.tint(theme.GOLD, 0.35))
    cell = rect.adjusted(px(5), px(5), -px(5), -px(5))
    painter.drawRoundedRect(cell, px(4), px(4))
    tick = QRectF(rect.right() - px(14), 0, px(14), px(14))
    decals.pill(painter, tick, QColor(theme.GOLD))
    write(painter, tick, "✓", 10, theme.ON_GOLD, bold=True)


def _paint_cursor(painter: QPainter, rect: QRectF) -> None:
    painter.setPen(QPen(QColor(theme.ALERT), px(3)))
    painter.drawRoundedRect(rect.adjusted(px(2), px(2), -px(2), -px(2)), px(5), px(5))


def mark_pack(picture: Picture, pack: QRectF, picks: Collection[Card], cursor: Card | None) -> None:
    marks = [*((card, _paint_pick) for card in picks), (cursor, _paint_cursor)]
    picture.decals += [
        Decal(cell_of(pack, card).adjusted(-px(5), -px(5), px(5), px(5)), paint)
        for card, paint in marks
        if card
    ]


def raise_card(picture: Picture, card: Card | None) -> None:
    for number, place in enumerate(picture.places):
        if place.face == card:
            pose = place.pose._replace(y=place.pose.y - px(8))
            picture.places[number] = place._replace(pose=pose, lit=True)

"""The 52 cards in four rows, each showing where it is: the study's pack, and the card tracker."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.coach.gin.tracker import Place, Tracked
from ginapp.engine.cards import PACK, RANKS, Card, Suit
from ginapp.ui.table.held import SUIT_PLACE
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.theme import painting, px, write
from ginapp.wording import later, tr
from ginapp.wording.cards import aloud, card_name, card_names
from ginapp.wording.gin.coach import chance_words

_THEIRS = "#B53A31"
_NAMES = {
    Place.MINE: later("yours"),
    Place.THEIRS: later("theirs"),
    Place.DEAD: later("thrown"),
    Place.TOP_DISCARD: later("top discard"),
    Place.UNSEEN: later("unseen"),
}
KEY = later(
    "Outlined: yours. Round: theirs. ×: thrown. Dot: it helps you. Bar: how likely they hold it."
)


def cell_of(pack: QRectF, card: Card) -> QRectF:
    across, down = pack.width() / len(RANKS), pack.height() / len(Suit)
    corner = pack.topLeft() + QPointF(across * (card.rank - 1), down * SUIT_PLACE[card.suit])
    return QRectF(corner.x(), corner.y(), across, down).adjusted(1, 1, -1, -1)


def card_at(pack: QRectF, point: QPointF) -> Card | None:
    return next((card for card in PACK if cell_of(pack, card).contains(point)), None)


def _paint_gone(painter: QPainter, cell: QRectF, card: Card, place: Place, lit: bool) -> None:
    """Paint the card tracker's cell for a card that is in a hand or buried in the discards."""
    fill = QColor(_THEIRS) if place is Place.THEIRS else theme.tint(theme.PANEL, 0.6)
    corner = min(cell.width(), cell.height()) / 2 if place is Place.THEIRS else px(3)
    rim = theme.MARK if lit else theme.MUTED if place is Place.MINE else None
    painter.setPen(QPen(QColor(rim), 1 + lit) if rim else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(cell.adjusted(1, 1, -1, -1), corner, corner)
    name = card_name(card) if cell.width() > cell.height() else card_name(card)[:-1]
    ink = theme.IVORY if place is Place.THEIRS else theme.MUTED
    write(painter, cell.adjusted(-2, 0, 2, 0), "×" if place is Place.DEAD else name, 11, ink)


def paint_pack(
    painter: QPainter, pack: QRectF, cards: tuple[Tracked, ...], lit: Collection[Card] = ()
) -> None:
    """Paint the card tracker: a grid of all 52 cards, each drawn to show where that card is.

    `cards` are in the order of `PACK`.
    """
    for card, (place, holds, helps) in zip(PACK, cards, strict=True):
        cell = cell_of(pack, card)
        if place not in (Place.UNSEEN, Place.TOP_DISCARD):
            _paint_gone(painter, cell, card, place, card in lit)
            continue
        if holds or cell.height() > cell.width():
            cell.setHeight(cell.height() - px(5))
            bar = QRectF(cell.left(), cell.bottom() + 1, cell.width() * holds, px(3))
            painter.fillRect(bar, QColor(theme.FAULT))
        painter.setOpacity(0.5 if place is Place.TOP_DISCARD else 0.88)
        paint_chip(painter, cell, card, card in lit or helps)
        painter.setOpacity(1)
        if helps:
            painter.setPen(QPen(QColor(theme.PANEL), 1))
            painter.setBrush(QColor(theme.MARK))
            painter.drawEllipse(cell.topRight() + QPointF(-px(2), px(2)), px(3), px(3))


class PackGrid(QWidget):
    """The card tracker: a grid that shows where each of the 52 cards is.

    Hovering over a card gives the chance that the opponent holds it.
    """

    clicked = Signal(Card)

    def __init__(self) -> None:
        super().__init__()
        self._lit: Collection[Card] = ()
        self.tracked: Mapping[Card, Tracked] = {}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Where the cards are"))
        self.setMouseTracking(True)

    def show_cards(
        self, tracked: Mapping[Card, Tracked] | None, lit: Collection[Card] = ()
    ) -> None:
        if tracked and (tracked, lit) != (self.tracked, self._lit):
            self.tracked, self._lit = tracked, lit
            lists = {tr("helps you"): [card for card in tracked if tracked[card].helps]}
            for place in Place.THEIRS, Place.DEAD:
                lists[tr(_NAMES[place])] = [c for c in tracked if tracked[c].place is place]
            said = (f"{name}: {card_names(cards)}" for name, cards in lists.items() if cards)
            self.setAccessibleDescription(aloud("; ".join(said)))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(px(150), theme.space(4 * 34))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if card := card_at(QRectF(self.rect()), event.position()):
            self.clicked.emit(card)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.tracked and (card := card_at(QRectF(self.rect()), event.position())):
            place, holds, _ = self.tracked[card]
            text = later("{card}: {place}")
            if place is Place.UNSEEN:
                text = later("{card}: the chance that they hold it is {chance}")
            facts = {"place": tr(_NAMES[place]), "chance": chance_words(holds)}
            self.setToolTip(tr(text, card=card_name(card), **facts))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.tracked:
            with painting(self) as painter:
                cards = tuple(map(self.tracked.__getitem__, PACK))
                paint_pack(painter, QRectF(self.rect()), cards, self._lit)

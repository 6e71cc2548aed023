"""The whole pack in four rows: where a seat has seen each card go, and no word on what follows."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.coach.gin.tracker import Place
from ginapp.engine.cards import PACK, RANKS, Card, Suit, mask_of
from ginapp.engine.gin.view import View
from ginapp.ui.gin.coach.tracker_grid import SUITS, THEIRS, pale_ink, suit_ink
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.theme import LEFT, Type, painting, px, write
from ginapp.wording import later, tr
from ginapp.wording.cards import SUIT_SIGNS, aloud, card_name

_KEY = {
    Place.MINE: later("yours"),
    Place.THEIRS: later("theirs"),
    Place.DEAD: later("thrown"),
    Place.UNSEEN: later("unseen"),
}
_SHAPE = 1.35  # a cell's height, in widths


def _places(view: View) -> dict[Card, Place]:
    table, knock = view.table, view.table.showdown
    theirs = sum(knock.melds) | knock.shown.unmelded if knock else table.known[1 - view.seat]
    masks = {Place.MINE: view.held, Place.THEIRS: theirs, Place.DEAD: mask_of(table.discards)}
    return {card: next((p for p in masks if masks[p] & card.bit), Place.UNSEEN) for card in PACK}


def _letter(painter: QPainter, rect: QRectF, text: str, ink: str, bold: bool) -> None:
    """As large as the cell allows, whatever the text size."""
    font = theme.font(1, bold)
    font.setPixelSize(max(round(rect.width() * (0.74 if len(text) == 1 else 0.62)), 1))
    painter.setFont(font)
    painter.setPen(QColor(ink))
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def _paint_cell(painter: QPainter, rect: QRectF, card: Card, place: Place, lit: bool) -> None:
    """Each kind has its own shape, not just its own colour."""
    fill, ink = {
        Place.MINE: (theme.TEXT, suit_ink(card.suit)),
        Place.THEIRS: (THEIRS, theme.TEXT),
        Place.DEAD: (theme.PANEL, theme.MUTED),
        Place.UNSEEN: (theme.HOVER, theme.TEXT),
    }[place]
    painter.setPen(QPen(QColor(theme.ACCENT), px(2)) if lit else Qt.PenStyle.NoPen)
    painter.setBrush(QColor(fill))
    corner = rect.width() / 2 if place is Place.THEIRS else px(3)
    painter.drawRoundedRect(rect, corner, corner)
    text = "×" if place is Place.DEAD else card_name(card)[:-1]
    _letter(painter, rect, text, ink, lit or place in (Place.MINE, Place.THEIRS))


class PackGrid(QWidget):
    def __init__(self, view: View) -> None:
        super().__init__()
        self.places = _places(view)
        self._lit: Collection[Card] = ()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("The pack"))
        said = (
            f"{tr(_KEY[place])}: {', '.join(map(card_name, cards))}"
            for place in (Place.THEIRS, Place.DEAD)
            if (cards := [card for card in PACK if self.places[card] is place])
        )
        self.setAccessibleDescription(aloud("; ".join(said)))

    def light_up(self, cards: Collection[Card]) -> None:
        self._lit = cards
        self.update()

    def _cell(self, column: int, line: int) -> QRectF:
        step = self.width() / (len(RANKS) + 1)
        return QRectF(column * step, line * step * _SHAPE + 1, step - px(2), step * _SHAPE - px(2))

    def _key(self) -> dict[Place, QRectF]:
        """Each takes the next line where it has no room beside the last."""
        height, rects = px(Type.SMALL) + px(6), {}
        x, y = 0.0, self._cell(0, len(SUITS)).top() + px(4)
        for place, words in _KEY.items():
            width = height * 0.8 + px(4) + text_width(tr(words), Type.SMALL)
            if x + width > self.width() or (place is Place.DEAD and 2 * x > self.width()):
                x, y = 0, y + height + px(2)
            rects[place], x = QRectF(x, y, width, height), x + width + px(8)
        return rects

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(px(200), round(self._key()[Place.UNSEEN].bottom()) + 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for line, suit in enumerate(SUITS):
                _letter(painter, self._cell(0, line), SUIT_SIGNS[suit], pale_ink(suit), False)
            for card, place in self.places.items():
                cell = self._cell(card.rank, SUITS.index(card.suit))
                _paint_cell(painter, cell, card, place, card in self._lit)
            sample = next(card for card in PACK if card.suit is Suit.SPADES and card.rank == 7)
            for place, rect in self._key().items():
                cell = QRectF(rect.x(), rect.y(), rect.height() * 0.8, rect.height())
                _paint_cell(painter, cell, sample, place, lit=False)
                words = rect.adjusted(cell.width() + px(3), 0, px(4), 0)
                write(painter, words, tr(_KEY[place]), Type.SMALL, theme.MUTED, align=LEFT)

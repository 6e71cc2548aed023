"""The card tracker: thirteen ranks by four suits."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.coach.gin.tracker import Place, Tracked
from ginapp.engine.cards import RANKS, Card, Suit
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import deck_for
from ginapp.ui.widgets.theme import LEFT, Type, painting, px, write
from ginapp.wording import tr
from ginapp.wording.cards import SUIT_SIGNS, aloud, card_name

SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_ROW, _MARGIN, _KEY_INDENT = 23, 22, 44
THEIRS = "#A3342C"


def suit_ink(suit: Suit) -> str:
    return deck_for(theme.looks()).ink(suit)


def pale_ink(suit: Suit) -> str:
    """To read on the panel."""
    ink = QColor(suit_ink(suit))
    return theme.TEXT if ink.value() < 80 else QColor.fromHsl(ink.hue(), 255, 200).name()


def _paint_cell(painter: QPainter, rect: QRectF, name: str, suit: Suit, tracked: Tracked) -> None:
    """Each kind of cell has its own words or shape, not just its own colour."""
    text, ink, fill = name, theme.TEXT, QColor(THEIRS)
    match tracked.place:
        case Place.MINE:
            ink, fill = suit_ink(suit), QColor(theme.TEXT)
        case Place.THEIRS:
            text = tr("has")
        case Place.DEAD:
            text, ink, fill = "×", theme.MUTED, QColor(0, 0, 0, 60)
        case Place.TOP_DISCARD:
            text, fill = tr("top"), QColor("#27507A")
        case Place.UNSEEN:
            text = "<1%" if 0 < tracked.holds < 0.01 else f"{tracked.holds:.0%}"
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.RAISED))
            painter.drawRoundedRect(rect, px(4), px(4))
            fill = theme.tint(THEIRS, min(tracked.holds, 1) ** 1.5)
    painter.setPen(QPen(QColor(theme.ACCENT), px(2)) if tracked.helps else Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawRoundedRect(rect, px(4), px(4))
    bold = tracked.place is not Place.UNSEEN or tracked.helps
    write(painter, rect, text, Type.SMALL, ink, bold)
    if tracked.helps:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.ACCENT))
        painter.drawEllipse(rect.topLeft() + QPointF(px(2), px(2)), px(4), px(4))


def _key() -> list[tuple[Tracked, str]]:
    return [
        (Tracked(Place.MINE, 0, False), tr("yours")),
        (Tracked(Place.DEAD, 0, False), tr("dead")),
        (Tracked(Place.THEIRS, 1, False), tr("theirs")),
        (Tracked(Place.UNSEEN, 0.3, True), tr("helps you")),
        (Tracked(Place.TOP_DISCARD, 0, False), tr("discard")),
        (Tracked(Place.UNSEEN, 0.3, False), tr("they hold it")),
    ]


def _in_words(tracked: Mapping[Card, Tracked]) -> str:
    lists = (
        (tr("theirs"), [card for card in tracked if tracked[card].place is Place.THEIRS]),
        (tr("helps you"), [card for card in tracked if tracked[card].helps]),
        (tr("dead"), [card for card in tracked if tracked[card].place is Place.DEAD]),
    )
    return aloud(
        "; ".join(f"{what}: {', '.join(map(card_name, cards))}" for what, cards in lists if cards)
    )


class TrackerGrid(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tracked: Mapping[Card, Tracked] = {}
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(tr("Card tracker"))

    def show_cards(self, tracked: Mapping[Card, Tracked] | None) -> None:
        if tracked is not None and tracked is not self.tracked:
            self.tracked = tracked
            self.setAccessibleDescription(_in_words(tracked))
            self.update()

    def _second_column(self) -> float:
        """Where the key's second column starts, or 0 if the letters leave room for only one."""
        widths = [px(_KEY_INDENT + 2) + text_width(words, Type.SMALL) for _, words in _key()]
        start = max(max(widths[::2]) + px(6), self.width() / 2)
        return start if start + max(widths[1::2]) <= self.width() else 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        key_rows = len(_key()) // (2 if self._second_column() else 1)
        return QSize(px(200), px(_ROW) * (len(RANKS) + 1 + key_rows) + px(8))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = (self.width() - px(_MARGIN)) / len(SUITS), px(_ROW)

        def cell(column: int, line: float) -> QRectF:
            return QRectF(
                px(_MARGIN) + column * width, line * height, width - px(3), height - px(3)
            )

        with painting(self) as painter:
            for column, suit in enumerate(SUITS):
                ink = pale_ink(suit)
                write(painter, cell(column, 0), SUIT_SIGNS[suit], Type.BODY, ink)
            for card, tracked in self.tracked.items():
                rect, name = cell(SUITS.index(card.suit), card.rank), card_name(card)
                _paint_cell(painter, rect, name, card.suit, tracked)
                if card.suit is Suit.SPADES:
                    margin = QRectF(0, rect.y(), px(_MARGIN - 1), rect.height())
                    write(painter, margin, name[:-1], Type.SMALL, theme.MUTED, True)
            self._paint_key(painter, (len(RANKS) + 1) * height + px(8))

    def _paint_key(self, painter: QPainter, top: float) -> None:
        second = self._second_column()
        across = 2 if second else 1
        for number, (sample, meaning) in enumerate(_key()):
            x, y = px(2) + number % across * second, top + number // across * px(_ROW)
            _paint_cell(painter, QRectF(x, y, px(38), px(_ROW - 4)), "7♠", Suit.SPADES, sample)
            words = QRectF(x + px(_KEY_INDENT), y, self.width(), px(_ROW - 4))
            write(painter, words, meaning, Type.SMALL, theme.MUTED, align=LEFT)

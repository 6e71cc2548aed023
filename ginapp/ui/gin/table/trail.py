"""What one player has taken, thrown and passed in a hand, as rows of small cards."""

from collections.abc import Collection
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.table import Table
from ginapp.engine.turns import Discard, Draw, Seat, Take
from ginapp.ui.table.decals import text_width
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.names import write_name
from ginapp.ui.widgets.theme import LEFT, Type, painting, px, write
from ginapp.wording import later, tr
from ginapp.wording.cards import aloud, card_name

_ROWS = {later("took"): Take, later("threw"): Discard, later("passed"): Pass | Draw}
_MARGIN, _TITLE, _CAPTION = 8, 20, 11
_TALLEST, _SHORTEST, _SHAPE = 34, 10, 0.62


class _Plan(NamedTuple):
    captions: list[QRectF]
    chips: list[list[QRectF]]
    height: int


class Trail(QWidget):
    """It suits a panel as well as the felt: the cards shrink to fit whatever size it is given.

    A card that was taken and then thrown again is struck out.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.rows: dict[str, list[Card]] = {}  # by caption, each in the order of play
        self.tallest = 0  # of a card, if the usual height won't do
        self._name = ""
        self._gone: Collection[Card] = ()
        self._lit: Collection[Card] = ()

    def show_seat(self, table: Table, seat: Seat, name: str, lit: Collection[Card] = ()) -> None:
        own = [seen for seen in table.history if seen.seat == seat]
        self.rows = {
            tr(verb): list(dict.fromkeys(s.face_up for s in own if isinstance(s.move, kind)))
            for verb, kind in _ROWS.items()
        }
        taken = next(iter(self.rows.values()))
        self._name, self._lit = name, lit
        self._gone = [card for card in taken if not card.bit & table.known[seat]]
        said = (f"{verb} {', '.join(map(card_name, c))}" for verb, c in self.rows.items() if c)
        self.setAccessibleName(aloud(f"{name}: {'; '.join(said) or tr('no move yet')}"))
        self.updateGeometry()
        self.update()

    def _plan(self, width: int, tall: float) -> _Plan:
        margin, wide = px(_MARGIN), round(tall * _SHAPE)
        indent = max((text_width(verb, _CAPTION) for verb in self.rows), default=0) + px(4)
        across = max(int((width - 1.6 * margin - indent) // (wide + 1)), 1)
        captions, chips, y = [], [], float(margin + px(_TITLE))
        for cards in self.rows.values():
            captions.append(QRectF(margin, y, indent, tall))
            places = (divmod(number, across) for number in range(len(cards)))
            left = round(margin + indent)
            chips.append(
                [QRectF(left + n * (wide + 1), y + m * (tall + 1), wide, tall) for m, n in places]
            )
            y += max(ceil(len(cards) / across), 1) * (tall + 1) + px(4)
        return _Plan(captions, chips, round(y - px(5) + margin))

    def _fitting(self) -> _Plan:
        plans = (
            self._plan(self.width(), tall)
            for tall in range(self.tallest or px(_TALLEST), _SHORTEST, -1)
        )
        fits = (plan for plan in plans if plan.height <= self.height())
        return next(fits, self._plan(self.width(), _SHORTEST))

    def sizeHint(self) -> QSize:
        return QSize(px(220), self._plan(px(220), px(_TALLEST)).height)

    def paintEvent(self, event: QPaintEvent) -> None:
        plan, margin = self._fitting(), px(_MARGIN)
        with painting(self) as painter:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.tint(theme.PANEL, 0.55))
            painter.drawRoundedRect(QRectF(0, 0, self.width(), plan.height), px(12), px(12))
            title = QRectF(margin, margin - px(3), self.width() - 2 * margin, px(_TITLE))
            write_name(painter, title, self._name, Type.SMALL, theme.TEXT)
            for number, (verb, cards) in enumerate(self.rows.items()):
                caption = plan.captions[number]
                write(painter, caption, verb, _CAPTION, theme.MUTED, align=LEFT)
                if not cards:
                    beside = caption.translated(caption.width() + px(6), 0)
                    write(painter, beside, "–", _CAPTION, theme.MUTED, align=LEFT)
                for card, rect in zip(cards, plan.chips[number], strict=True):
                    gone = not number and card in self._gone
                    painter.setOpacity(0.6 if gone else 1)
                    paint_chip(painter, rect, card, card in self._lit)
                    painter.setOpacity(1)
                    if gone:
                        painter.setPen(QPen(QColor(theme.PANEL), px(1.5)))
                        painter.drawLine(rect.bottomLeft(), rect.topRight())

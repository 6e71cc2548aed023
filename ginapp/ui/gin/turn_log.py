"""This hand's turns, a line for each. The buried cards are left out until they are asked for."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from ginapp.coach.gin.turns import Deed, Did, Turn, turns_of
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.chips import paint_chip
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, scrolling
from ginapp.ui.widgets.theme import LEFT, RIGHT, Type, painting, px, space, write
from ginapp.wording import later, tr
from ginapp.wording.cards import aloud, card_name

_LINE = 29
_VERBS = {
    Did.PASSED: later("passed"),
    Did.DREW: later("drew"),
    Did.TOOK: later("took"),
    Did.THREW: later("threw"),
    Did.KNOCKED: later("knocked"),
    Did.WENT_GIN: later("went gin"),
}
_ENDINGS = Did.KNOCKED, Did.WENT_GIN


def _in_words(deed: Deed) -> str:
    card = card_name(deed.card) if deed.card else tr("a buried card") * deed.buried
    return f"{tr(_VERBS[deed.did])} {card}".strip()


def _paint_deed(painter: QPainter, cell: QRectF, deed: Deed) -> None:
    verb, loud = tr(_VERBS[deed.did]), deed.did in (Did.TOOK, *_ENDINGS)
    chip = QRectF(cell.right() - px(34), cell.center().y() - px(10.5), px(34), px(21))
    ink = theme.ACCENT_LIGHT if loud else theme.MUTED
    if deed.did in _ENDINGS:
        write(painter, cell, verb, Type.SMALL, ink, True, RIGHT)
        return
    write(painter, cell.adjusted(0, 0, -px(38), 0), verb, Type.SMALL, ink, loud, RIGHT)
    if deed.buried:
        painter.setPen(QPen(QColor(theme.MUTED), 1, Qt.PenStyle.DotLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(chip.adjusted(0.5, 0.5, -0.5, -0.5), px(4), px(4))
    else:
        paint_chip(painter, chip, deed.card)


class _Lines(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turns: list[Turn] = []
        self._snapshot: GinSnapshot | None = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_turns(self, snapshot: GinSnapshot | None, with_buried: bool) -> None:
        self._snapshot = snapshot
        self.turns = turns_of(snapshot.view, with_buried) if snapshot else []
        names = dict(sides(snapshot)) if snapshot else {}
        said = (f"{names[seat]} {', '.join(map(_in_words, deeds))}" for seat, deeds in self.turns)
        self.setAccessibleName(aloud("; ".join(said) or tr("No move yet")))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(space(180), px(_LINE) * max(len(self.turns), 1))

    def paintEvent(self, event: QPaintEvent) -> None:
        size, ratio = px(_LINE - 7), self.devicePixelRatio()
        width = (self.width() - size - space(4)) / 2
        with painting(self) as painter:
            if not (self._snapshot and self.turns):
                write(
                    painter,
                    QRectF(self.rect()),
                    tr("No move yet"),
                    Type.SMALL,
                    theme.MUTED,
                    align=LEFT,
                )
                return
            names = dict(sides(self._snapshot))
            for number, (seat, deeds) in enumerate(self.turns):
                line = QRectF(0, number * px(_LINE), self.width(), px(_LINE))
                painter.fillRect(line.adjusted(0, line.height() - 1, 0, 0), QColor(theme.RAISED))
                portrait = face_of(self._snapshot.sitters[seat].level, names[seat], size, ratio)
                painter.drawPixmap(QPoint(0, round(line.top()) + px(3)), portrait)
                for deed in deeds:
                    left = size + width * (deed.did in (Did.THREW, *_ENDINGS))
                    _paint_deed(painter, QRectF(left, line.top(), width, line.height()), deed)


class TurnLog(QWidget):
    def __init__(self, show_buried: Callable[[], None]) -> None:
        super().__init__()
        self.lines = _Lines()
        self._show = Button(tr("Show buried cards"), show_buried)
        self._cost = label(tr("It marks this game as assisted."), Type.SMALL, "muted", wrap=True)
        page = scrolling(column(self.lines, STRETCH))
        bar = page.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        self.setLayout(column(Grow(page), self._show, self._cost, gap=4))

    def show_snapshot(self, snapshot: GinSnapshot | None, with_buried: bool) -> None:
        """None while a curtain hides the table."""
        self.lines.show_turns(snapshot, with_buried)
        withheld = any(deed.buried for turn in self.lines.turns for deed in turn.deeds)
        withheld &= not (snapshot and snapshot.apart)  # there, aids are agreed on beforehand
        self._show.setVisible(withheld)
        self._cost.setVisible(withheld and snapshot is not None and not snapshot.aids)

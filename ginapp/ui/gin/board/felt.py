"""The cards of the board, and what the mouse does with them."""

from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPaintEvent, QPixmap
from PySide6.QtWidgets import QApplication, QLabel, QLayout, QWidget

from ginapp.controller.gin import set_up
from ginapp.controller.gin.board import Board
from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import Card, cards_in
from ginapp.engine.gin.what_if import Step, Verb
from ginapp.ui.gin.board.layout import Layout, Shown, shown_on
from ginapp.ui.gin.board.model import BoardModel
from ginapp.ui.gin.board.painting import paint_pack, paint_rows
from ginapp.ui.widgets.layouts import Grow, column
from ginapp.ui.widgets.pictures import card_pixmap, felt_pixmap
from ginapp.ui.widgets.theme import painting, space
from ginapp.wording import tr
from ginapp.wording.cards import aloud, card_name


class _Press(NamedTuple):
    at: QPointF
    card: Card | None
    row: Row | None  # that the card lies in; None for the pack


def _in_words(shown: Shown) -> str:
    position = shown.position
    rows = (
        (tr("Your hand"), cards_in(position.hand)),
        (tr("Discards"), position.discards),
        (tr("They threw"), cards_in(position.their_discards)),
        (tr("They hold"), cards_in(shown.theirs)),
    )
    said = (f"{name}: {', '.join(map(card_name, cards))}" for name, cards in rows if cards)
    return aloud("; ".join(said))


def _clicked(board: Board, card: Card, row: Row | None) -> Board:
    if board.lines or row is None:
        return board.name(card)
    if row is Row.THEIRS or board.entering:
        return board.with_position(set_up.without(board.position, card))
    edit = set_up.with_other_thrower if row is Row.DISCARDS else set_up.with_next_mark
    return board.with_position(edit(board.position, card))


def _dropped(board: Board, card: Card, row: Row | None, place: int) -> Board:
    if board.lines:
        return board.give_them(card) if row is Row.THEIRS else board.name(card)
    if row is None:
        return board.with_position(set_up.without(board.position, card))
    return board.with_position(set_up.with_card(board.position, card, row, place))


def _room(least_height: int) -> QWidget:
    """It keeps a place in the layout for what is painted."""
    room = QWidget()
    room.setMinimumHeight(space(least_height))
    room.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return room


class BoardFelt(QWidget):
    """`between` lies between the hand and the pack, and `below` under the pack."""

    def __init__(self, model: BoardModel, between: QLayout, below: QWidget) -> None:
        super().__init__()
        self._model = model
        self._press: _Press | None = None
        self._hovered: Card | None = None
        self._drop_row: Row | None = None
        self._lit: Collection[Card] = ()
        self._cloth = QPixmap()
        self._laid: tuple[object, Layout] | None = None
        self._rows, self._pack = _room(260), _room(100)
        parts = Grow(self._rows, 11), 6, between, 6, Grow(self._pack, 4), 8, below
        self.setLayout(column(*parts, margin=10, gap=0))
        self._carried = QLabel(self)
        self._carried.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._carried.hide()
        self.setMouseTracking(True)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Analysis board"))

    @property
    def laid(self) -> Layout:
        places = QRectF(self._rows.geometry()), QRectF(self._pack.geometry())
        if not self._laid or self._laid[0] != places:
            self._laid = places, Layout(shown_on(self._model.board), *places)
        return self._laid[1]

    def refresh(self) -> None:
        self._laid, self._lit = None, ()
        self.setAccessibleDescription(_in_words(self.laid.shown))
        self.update()

    def light_up(self, cards: Collection[Card]) -> None:
        self._lit = cards
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio, board = self.devicePixelRatio(), self._model.board
        if self._cloth.size() != self.size() * ratio:
            self._cloth = felt_pixmap(self.size(), ratio)
        lit = [*self._lit, *filter(None, [self._hovered])]
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._cloth)
            if event.rect().intersects(self._rows.geometry()):
                chosen = None if board.lines else board.row
                paint_rows(painter, self.laid, self._drop_row or chosen, lit)
            if event.rect().intersects(self._pack.geometry()):
                paint_pack(painter, self.laid, lit)

    def _under(self, point: QPointF) -> _Press:
        if (placed := self.laid.card_at(point)) and isinstance(placed.face, Card):
            return _Press(point, placed.face, placed.row)
        return _Press(point, self.laid.tile_at(point), None)

    def _hover(self, card: Card | None, drop_row: Row | None = None) -> None:
        if (card, drop_row) != (self._hovered, self._drop_row):
            self._hovered, self._drop_row = card, drop_row
            shape = Qt.CursorShape
            self.setCursor(shape.PointingHandCursor if card else shape.ArrowCursor)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        press, self._press = self._under(event.position()), None
        self._carried.hide()
        if event.button() is Qt.MouseButton.LeftButton:
            self._press = press
        elif (card := press.card) and not self._model.board.lines:
            self._model.change(lambda board: _dropped(board, card, None, 0))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted. A second would undo that, or throw the card just drawn."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, press = event.position(), self._press
        if not press or not press.card:
            self._hover(self._under(point).card)
            return
        if (point - press.at).manhattanLength() >= QApplication.startDragDistance():
            height = round(self.laid.stock.height())
            self._carried.setPixmap(card_pixmap(press.card, height, self.devicePixelRatio()))
            self._carried.adjustSize()
            self._carried.show()
            self._carried.raise_()
        if self._carried.isVisible():
            self._carried.move(point.toPoint() - self._carried.rect().center())
            self._hover(press.card, self.laid.row_at(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        press, carried, point = self._press, self._carried.isVisible(), event.position()
        self._press = None
        self._carried.hide()
        self._hover(None)
        if press is None:
            return
        model, card, row = self._model, press.card, self.laid.row_at(point)
        if card is None:
            self._click_beside_the_cards(point, row)
        elif not carried or (press.row is None and self.laid.tile_at(point) == card):
            model.change(lambda board: _clicked(board, card, press.row))
        elif not model.board.lines and (row or press.row):
            place = self.laid.place_in_pile(card, point.x())
            model.change(lambda board: _dropped(board, card, row, place))
        elif row and row is not press.row:
            model.change(lambda board: _dropped(board, card, row, 0))

    def _click_beside_the_cards(self, point: QPointF, row: Row | None) -> None:
        model, lines = self._model, self._model.board.lines
        if not lines and row:
            model.change(lambda board: replace(board, row=row))
        elif lines and self.laid.stock.contains(point):
            if lines.moment.my_turn:
                model.let_fall()
            else:
                model.play(Step(Verb.DRAW))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

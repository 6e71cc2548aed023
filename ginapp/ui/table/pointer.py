"""The mouse: clicks, double clicks and drags become intents.

A drag moves the sprite on mouse events: `QDrag` never drops offscreen, so it can't be tested.
"""

from dataclasses import replace
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication

from ginapp.engine.cards import Card
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.table.felt import Felt
from ginapp.ui.table.geometry import Spot, card_box
from ginapp.ui.table.held import rows_to_drop_in
from ginapp.ui.table.picture import Zone
from ginapp.ui.table.tableau import Drag
from ginapp.wording import tr

_PICK_UP = {Spot.STOCK: Draw(), Spot.DISCARDS: Take()}


class _Press(NamedTuple):
    point: QPointF
    target: Spot | int | None
    card: Card | None  # of the hand
    grip: QPointF  # from the pointer to the card's centre


class Pointer:
    def __init__(self, felt: Felt) -> None:
        self._felt, self._tableau, self._intents = felt, felt.tableau, felt.intents
        self._press: _Press | None = None
        self._last_clicked: Card | None = None
        self._doubled = False

    def _target_at(self, point: QPointF) -> Spot | int | None:
        return self._felt.places.spot_at(point)

    def _card_at(self, point: QPointF) -> tuple[Card, QPointF] | None:
        """Return the hand's card at a point, and its centre.

        A raised card also counts as hit in the gap below it.
        """
        places = self._felt.places
        for sprite in sorted(self._felt.cards.sprites, key=lambda sprite: -sprite.depth):
            x, y, height, _ = sprite.pose
            if sprite.place.zone is Zone.MINE and isinstance(sprite.place.face, Card):
                box = card_box(x, y, height)
                if not sprite.flying:
                    resting_y = places.hand_ys[places.row_at(sprite.place.pose.y)]
                    box = box.united(card_box(x, resting_y, height))
                if box.contains(point):
                    return sprite.place.face, QPointF(x, y)
        return None

    def press(self, point: QPointF) -> None:
        self.cancel()
        if not self._tableau.in_play:
            return
        self.hover(point)
        target = self._target_at(point)
        card, centre = (target is Spot.HAND and self._card_at(point)) or (None, point)
        if isinstance(target, Spot) and target in _PICK_UP:
            centre = self._felt.places.box(target).center()
        self._press = _Press(point, target, card, centre - point)

    def double_click(self, point: QPointF) -> None:
        """Play the card that was double-clicked. Elsewhere, the second click does nothing."""
        self.press(point)
        press, tableau = self._press, self._tableau
        if press is None or press.card is None:
            self._press = None
        elif press.card == self._last_clicked and tableau.choosing:
            # It acts on release, so that a click followed at once by a drag is still a drag.
            self._doubled = True

    def hover(self, point: QPointF) -> None:
        target = self._target_at(point) if self._tableau.in_play else None
        active = target is not None
        if target is Spot.HAND:
            card, _ = self._card_at(point) or (None, None)
            active, changed = card is not None, card != self._tableau.hovered
            self._tableau.point_at(card)
            if changed:
                self._felt.refresh()
        else:
            self._intents.leave_hand()
        shape = Qt.CursorShape.PointingHandCursor if active else Qt.CursorShape.ArrowCursor
        self._felt.viewport().setCursor(shape)

    def move(self, point: QPointF) -> None:
        press = self._press
        if press is None:
            self.hover(point)
            return
        moved = (point - press.point).manhattanLength() >= QApplication.startDragDistance()
        if moved and not self._tableau.drag:
            self._pick_up(press)
        if drag := self._tableau.drag:
            self._carry(drag, point, point + press.grip)

    def _pick_up(self, press: _Press) -> None:
        tableau, source = self._tableau, press.target
        if not tableau.sortable:
            return
        if press.card in tableau.order:
            tableau.carry(Drag(Spot.HAND, press.card, press.point))
        elif isinstance(source, Spot) and source in _PICK_UP:
            if not self._intents.allows(_PICK_UP[source]):
                self._press = None
                return
            card = tableau.view.table.discards[-1] if source is Spot.DISCARDS else None
            tableau.carry(Drag(source, card, press.point))
        if tableau.drag:
            self._intents.refusal = ""
            self._felt.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)

    def _carry(self, drag: Drag, point: QPointF, centre: QPointF) -> None:
        """Follow a drag: find the target under the pointer, or else under the card's centre."""
        over = self._target_at(point)
        if over is None:
            over = self._target_at(centre)
        index = row = 0
        if over is Spot.HAND:
            places = self._felt.places
            rows, row = rows_to_drop_in(self._tableau, places), places.row_at(centre.y())
            index = sum(map(len, rows[:row])) + sum(x < centre.x() for x in rows[row].values())
        self._tableau.carry(replace(drag, centre=centre, over=over, index=index, row=row))
        if (drag.over, drag.index, drag.row) == (over, index, row):
            self._felt.cards.carry(centre)
        else:
            self._felt.refresh()

    def release(self, point: QPointF) -> None:
        if self._press:
            self.move(point)
        press, drag, doubled = self._press, self._tableau.drag, self._doubled
        self._press, self._doubled = None, False
        self._tableau.carry(None)
        self._last_clicked = press.card if press and not drag and not doubled else None
        if press is None or not self._tableau.in_play:
            return
        if drag:
            if drag.over is Spot.HAND:
                self._tableau.point_at(self._tableau.hovered)
            self._drop(drag)
        elif press.card and doubled and self._tableau.sortable:
            self._pin()
            self._intents.put_down(press.card)
        elif press.card:
            self._click_card(press.card)
        elif press.target == self._target_at(point):
            self._click(press.target)
        self.hover(point)

    def right_click(self, point: QPointF) -> None:
        self.cancel()

    def cancel(self) -> None:
        """Cancel any press or drag, leaving the cards as they were."""
        self._press, self._doubled = None, False
        if self._tableau.drag:
            self._tableau.carry(None)
            self._felt.refresh()

    def _pin(self) -> None:
        self._tableau.pin(self._felt.cards.picture.hand())

    def _drop(self, drag: Drag) -> None:
        intents = self._intents
        if drag.source is not Spot.HAND:
            if drag.over is Spot.HAND:
                self._tableau.expect_at(drag.index)
                intents.play(_PICK_UP[drag.source])
            elif drag.over is drag.source:  # a click that wobbled, or a change of mind
                intents.changed.emit()
            else:
                intents.refuse(tr("Drop the card in your hand"))
        elif drag.card and drag.over is Spot.HAND:
            intents.move_card(drag.card, drag.index)
        elif drag.card:
            self._send(drag.card, drag.over)

    def _send(self, card: Card, target: Spot | int | None) -> None:
        intents = self._intents
        if target is Spot.DISCARDS:
            intents.play(Discard(card))
        elif target is Spot.OUT:
            intents.go_out(card)
        elif target is Spot.STOCK:
            intents.refuse(tr("Cards never go back to the stock"))
        elif intents.allows(Discard(card)):
            intents.refuse(tr("To throw a card, drop it on the discards"))

    def _click_card(self, card: Card) -> None:
        self._intents.select(None if card == self._tableau.selected else card)

    def _click(self, target: Spot | int | None) -> None:
        tableau, intents = self._tableau, self._intents
        card, choosing = tableau.selected, tableau.choosing
        if target is None or target is Spot.HAND:
            intents.select(None)
        elif target is Spot.OUT:
            intents.go_out(card)
        elif target is Spot.DISCARDS and not choosing and self._felt.cards.arriving(Zone.DISCARDS):
            self._felt.motion.finish()  # a click can't mean a card that hadn't been seen yet
        elif isinstance(target, Spot) and (target is Spot.STOCK or not choosing):
            intents.play(_PICK_UP[target])
        elif card:
            self._send(card, target)
        else:
            intents.ask_for_a_card()

"""What the mouse does only in gin: it lays cards off, and changes a knock that is laid out."""

from PySide6.QtCore import QPointF, Qt

from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import LayOff
from ginapp.engine.gin.table import Phase
from ginapp.ui.gin.table.intents import GinIntents
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.table.geometry import Spot, card_box
from ginapp.ui.table.picture import Zone
from ginapp.ui.table.pointer import Pointer
from ginapp.wording import tr


class GinPointer(Pointer):
    _tableau: GinTableau
    _intents: GinIntents

    def _laid_off_at(self, point: QPointF) -> Card | None:
        if not self._tableau.to_play(Phase.LAY_OFF) or self._tableau.selected:
            return None
        for place in reversed(self._felt.cards.picture.places):
            if place.zone is Zone.THEIRS and card_box(*place.pose[:3]).contains(point):
                return place.face if place.lit and isinstance(place.face, Card) else None
        return None

    def _looked_at(self, point: QPointF) -> Card | Spot | None:
        """What an onlooker points at: a card that lies face up, the stock, or the knock's spot."""
        if not self._tableau.spectating or not self._tableau.snapshot:
            return None
        for place in reversed(self._felt.cards.picture.places):
            if isinstance(place.face, Card) and card_box(*place.pose[:3]).contains(point):
                return place.face
        spot = None if self._tableau.laid_down else self._felt.places.spot_at(point)
        return spot if spot in (Spot.STOCK, Spot.KNOCK) else None

    def hover(self, point: QPointF) -> None:
        super().hover(point)
        if self._looked_at(point):
            self._felt.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def press(self, point: QPointF) -> None:
        if target := self._looked_at(point):
            self._intents.asked_about.emit(target)
        elif card := self._laid_off_at(point):
            self._intents.take_back(card)
        else:
            super().press(point)

    def double_click(self, point: QPointF) -> None:
        """The first click may have laid off the card that is now under the pointer."""
        if not self._laid_off_at(point):
            super().double_click(point)

    def _target_at(self, point: QPointF) -> Spot | int | None:
        geometry = self._felt.places
        spot = geometry.spot_at(point)
        if not self._tableau.to_play(Phase.LAY_OFF):
            return spot
        boxes = self._felt.cards.picture.meld_boxes
        if boxes and point.y() < boxes[0].bottom() + geometry.rise * 2:
            return min(
                range(len(boxes)),
                key=lambda i: max(boxes[i].left() - point.x(), point.x() - boxes[i].right()),
            )
        return spot if spot is Spot.HAND else None

    def _send(self, card: Card, target: Spot | int | None) -> None:
        if isinstance(target, int):
            self._intents.play(LayOff(card, target))
        elif target is None and self._tableau.to_play(Phase.LAY_OFF):
            self._intents.refuse(tr("Drop the card on one of the melds above"))
        else:
            super()._send(card, target)

    def _click_card(self, card: Card) -> None:
        if self._tableau.draft:
            self._intents.go_out(card)
        else:
            super()._click_card(card)

    def _click(self, target: Spot | int | None) -> None:
        if not self._tableau.draft:
            super()._click(target)
        elif target is Spot.KNOCK:
            self._intents.back_out()

"""The real table in the study's layout. Any card that is face up can be handled, and text typed."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.study_snapshot import StudySnapshot
from ginapp.engine.cards import Card
from ginapp.engine.gin.table import Phase
from ginapp.store.gin.position_text import LONGEST_TEXT
from ginapp.store.settings import Sorting
from ginapp.ui.gin.study.layout import ROWS, StudyGeometry, study_layout
from ginapp.ui.gin.study.move_list import Wheel
from ginapp.ui.gin.study.pack_grid import card_at
from ginapp.ui.gin.table.pointer import GinPointer
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.table.geometry import Spot, card_box
from ginapp.ui.table.keys import SPACE, key_name
from ginapp.ui.table.picture import Picture, Zone
from ginapp.ui.table.scene import Delays
from ginapp.ui.table.tableau import Drag
from ginapp.ui.widgets.motion import Motion
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr


class Gesture(NamedTuple):
    """A click or drag that edits or asks about a study, such as dragging a card between hands."""

    card: Card | None
    source: Row | None  # where the card lay; None is the pack
    target: Row | Spot | None  # where the button came up
    dragged: bool = False
    place: int | None = None  # among the other discards


class StudyPointer(GinPointer):
    """Handles the mouse on the study's table.

    On my turn, my hand and the piles work as in a game. All else becomes a `Gesture`.
    """

    _felt: "StudyTable"
    _grip: tuple[QPointF, Card | None, Row | None] | None = None

    def under(self, point: QPointF) -> tuple[Card | None, Row | None]:
        for place in reversed(self._felt.cards.picture.places):
            card = place.guess or place.face
            if isinstance(card, Card) and card_box(*place.pose[:3]).contains(point):
                return card, ROWS.get(place.zone)
        return card_at(self._felt.places.pack, point), None

    def _as_in_a_game(self, point: QPointF) -> bool:
        card, row = self.under(point)
        elsewhere = card and row in (None, Row.THEIRS) and not self._tableau.to_play(Phase.LAY_OFF)
        return self._tableau.to_play() and not elsewhere

    def press(self, point: QPointF) -> None:
        if self._as_in_a_game(point):
            super().press(point)
        else:
            self.cancel()
            self._grip = point, *self.under(point)

    def double_click(self, point: QPointF) -> None:
        """Handle a double click as a game would, but only on the player's own turn and cards."""
        if self._as_in_a_game(point):
            super().double_click(point)

    def hover(self, point: QPointF) -> None:
        super().hover(point)
        if self.under(point)[0]:
            self._felt.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def move(self, point: QPointF) -> None:
        if not self._grip:
            super().move(point)
        elif self._tableau.drag:
            self._felt.cards.carry(point)
        elif (point - self._grip[0]).manhattanLength() >= QApplication.startDragDistance():
            card = None if self._tableau.laid_down or self._tableau.neutral else self._grip[1]
            self._tableau.carry(card and Drag(Spot.OUT, card, point))
            self._felt.refresh()

    def release(self, point: QPointF) -> None:
        if not self._grip:
            super().release(point)
            return
        (_, card, source), places = self._grip, self._felt.places
        wobbled = source is None and card_at(places.pack, point) == card
        dragged = self._tableau.drag is not None and not wobbled
        self.cancel()
        pile = (p for p in self._felt.cards.picture.places if p.zone is Zone.DISCARDS)
        place = sum(each.face != card and each.pose.x < point.x() for each in pile)
        target = places.row_under(point) or places.spot_at(point)
        self._felt.handled.emit(Gesture(card, source, target, dragged, place))

    def right_click(self, point: QPointF) -> None:
        if not self._tableau.drag and (card := self.under(point)[0]):
            self._felt.handled.emit(Gesture(card, None, None, dragged=True))
        self.cancel()

    def cancel(self) -> None:
        self._grip = None
        super().cancel()

    def _click_card(self, card: Card) -> None:
        if self._tableau.draft or self._tableau.neutral:
            super()._click_card(card)
        else:
            self._intents.select(card)
            self._felt.handled.emit(Gesture(card, Row.HAND, Row.HAND))


class _Field(QLineEdit):
    """The study's text field. While it is empty, editing keys go to the table and the menus."""

    def __init__(self, table: "StudyTable") -> None:
        super().__init__(table.viewport(), maxLength=LONGEST_TEXT + 1)
        self._table = table
        self.setProperty("compact", True)
        self.setAccessibleName(tr("Cards, moves or a position"))

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.ShortcutOverride and not self.text():
            event.ignore()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event) or ""
        if self.text() and event.matches(QKeySequence.StandardKey.Cancel):
            self.clear()
        elif key in ("Up", "Down") or (len(key) > 1 and not self.text()):
            self._table.keyPressEvent(event)
        else:
            super().keyPressEvent(event)
        event.accept()  # or the table would get it too


class StudyTable(GinTableView):
    handled = Signal(Gesture)
    geometry_type = StudyGeometry
    places: StudyGeometry

    def __init__(self, motion: Motion, sorting: Sorting) -> None:
        super().__init__(motion, sorting)
        self.pointer, self.field = StudyPointer(self), _Field(self)
        self.step: Callable[[int], object] = lambda _: None
        self.wheel = Wheel(lambda by: self.step(by))
        self.overlay: Callable[[Picture], None] = lambda _: None
        self.field.hide()

    def picture(self) -> Picture:
        self.overlay(picture := study_layout(self.tableau, self.places))
        return picture

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Handle a key, treating Space as Enter unless the prompt has its own use for Space."""
        if event.key() == Qt.Key.Key_Space and (do := self.prompt.for_key(SPACE)):
            do()
        else:
            super().keyPressEvent(event)

    def refresh(self, animate: bool = True, delays: Delays | None = None) -> float:
        seen = self.tableau.snapshot
        if isinstance(seen, StudySnapshot) and seen.with_pack != self.places.with_pack:
            self.places = StudyGeometry(self.size(), seen.with_pack)
        return super().refresh(animate, delays)

    def foot_width(self) -> int:
        return 0 if self.field.isHidden() else px(200)

    def lay_foot(self, room: float) -> None:
        self.field.resize(round(min(room - px(12), px(420))), self.field.sizeHint().height())
        middle = QPointF(self.places.centre, self.places.sorting_y).toPoint()
        self.field.move(middle - self.field.rect().center())

    def let_type(self, shown: bool, hint: str) -> None:
        """Show or hide the field for typing cards. While shown, it gets the table's key presses."""
        self.field.setPlaceholderText(hint)
        if shown == self.field.isHidden():
            focused = self.hasFocus() or self.field.hasFocus()
            self.setFocusProxy(self.field if shown else None)  # type: ignore[arg-type]
            self.field.setVisible(shown)
            self.field.clear()
            if focused:
                self.setFocus()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.wheel.turn(event)

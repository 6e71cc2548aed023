"""The table as the window sees it: events in, intents out."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.animator import Animator
from ginapp.ui.table.felt import Felt
from ginapp.ui.table.keys import ENTER, ESCAPE, key_in_hand, key_name
from ginapp.ui.table.pointer import Pointer


class TableView(Felt):
    """The card table widget, which passes mouse and key input to a game's `Intents`.

    Input during a deal or a showdown skips to the end of that animation.
    """

    game: GameName
    animator: Animator
    pointer: Pointer

    def usual_prompt(self) -> Prompt:
        """Return the standard prompt for the player's options, which an activity may extend."""
        raise NotImplementedError

    def light_up(self, cards: Collection[Card]) -> None:
        self.tableau.name(cards)
        if not self.tableau.animating:
            self.refresh()

    def press_key(self, key: str, shift: bool) -> None:
        if do := self.prompt.for_key(key):
            do()
        elif self.tableau.in_play:
            key_in_hand(key, shift, self.tableau, self.intents)

    def _skipped(self) -> bool:
        if animating := self.tableau.animating:
            self.animator.hurry()
        return animating

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            self.pointer.right_click(event.position())
        elif not self._skipped():
            self.pointer.press(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click on a button that has just started a deal must not skip it.
        if event.button() is Qt.MouseButton.LeftButton:
            self.pointer.double_click(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.pointer.release(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        if not self.tableau.drag:
            self.intents.leave_hand()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.pointer.cancel()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if self.curtain.down and (event.isAutoRepeat() or not self.curtain.armed):
            self.curtain.hold()
        if key is None:
            event.ignore()
            return
        if self.curtain.down:
            if key == ENTER:
                self.curtain.lift()
            return
        dragging = self.tableau.drag is not None
        self.pointer.cancel()
        # Enter and Escape only skip, or they would pass over the very thing skipped to.
        if (self._skipped() or dragging) and key in (ENTER, ESCAPE):
            return
        self.intents.leave_hand()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self.press_key(key, shift)

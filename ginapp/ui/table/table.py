"""The table as the window sees it: events in, intents out."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent

from ginapp.store.settings import Sorting
from ginapp.ui.motion import Motion
from ginapp.ui.table.director import Director
from ginapp.ui.table.felt import Felt
from ginapp.ui.table.keys import key_name, press_key
from ginapp.ui.table.pointer import Pointer
from ginapp.ui.table.prompts import ENTER, ESCAPE
from ginapp.wording import tr


class Table(Felt):
    """Input during a deal or a showdown finishes it. At any other time it simply acts."""

    def __init__(self, motion: Motion, sorting: Sorting) -> None:
        super().__init__(motion, sorting)
        self.director = Director(self)
        self._pointer = Pointer(self, self.intents)
        self.setAccessibleName(tr("Card table"))
        self.viewport().setMouseTracking(True)

    def _skipped(self) -> bool:
        if performing := self.tableau.performing:
            self.director.hurry()
        return performing

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is not Qt.MouseButton.LeftButton:
            self._pointer.cancel()
        elif not self._skipped():
            self._pointer.press(event.position())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click on a button that has just started a deal must not skip it.
        if event.button() is Qt.MouseButton.LeftButton:
            self._pointer.double_click(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer.move(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._pointer.release(event.position())

    def leaveEvent(self, event: QEvent) -> None:
        if not self.tableau.drag:
            self.intents.leave_hand()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pointer.cancel()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_name(event)
        if key is None:
            event.ignore()
            return
        if self.curtain.down:
            if key == ENTER:
                self.curtain.lift()
            return
        dragging = self.tableau.drag is not None
        self._pointer.cancel()
        # Enter and Escape only skip, or they would pass over the very thing skipped to.
        if (self._skipped() or dragging) and key in (ENTER, ESCAPE):
            return
        self.intents.leave_hand()
        shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        press_key(key, shift, self.tableau, self.intents, self.prompt)

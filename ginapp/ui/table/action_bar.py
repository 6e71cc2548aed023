"""The line that says what the player can do now, and the buttons that do it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ginapp.ui.table.geometry import Geometry
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import Button, Look, discard_widget, label, restyle


@dataclass(frozen=True)
class Action:
    text: str
    key: str  # as `QKeySequence` reads it
    do: Callable[[], object] = field(compare=False)
    primary: bool = False
    repeats: bool = False  # harmless to do twice by a double click


@dataclass(frozen=True)
class Prompt:
    line: str = ""
    actions: Sequence[Action] = ()


class _ActionButton(Button):
    def __init__(self, action: Action) -> None:
        look: Look = "primary" if action.primary else "plain"
        super().__init__(action.text, lambda: self.action.do(), look, action.key)
        self.action = action

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click has acted, and may have put a different button under the second.
        if self.action.repeats:
            super().mouseDoubleClickEvent(event)


class ActionBar:
    def __init__(self, table: QWidget) -> None:
        self._table = table
        self.line = label(size=Type.LEAD, centred=True)
        self.line.setParent(table)
        self.buttons: list[_ActionButton] = []

    def show(self, prompt: Prompt, refusal: str, geometry: Geometry) -> None:
        self.line.setText(refusal or prompt.line)
        restyle(self.line, "tone", "alert" if refusal else "plain")
        # The line must not run into the plates on either side.
        room = geometry.row_width - 2 * px(144)
        for size in (Type.LEAD, Type.BODY, Type.SMALL):
            restyle(self.line, "size_", size.name)
            if self.line.sizeHint().width() <= room:
                break
        width, height = self.line.sizeHint().width(), px(26)
        self.line.setGeometry(
            round(geometry.centre - width / 2), round(geometry.prompt_y - height / 2), width, height
        )
        self._show_buttons(prompt.actions, geometry)

    def _show_buttons(self, actions: Sequence[Action], geometry: Geometry) -> None:
        old = {button.action: button for button in self.buttons}
        self.buttons = [old.pop(a) if a in old else _ActionButton(a) for a in actions]
        for button in old.values():
            if button.hasFocus():
                self._table.setFocus()
            discard_widget(button)
        for button, action in zip(self.buttons, actions, strict=True):
            button.action = action
            if button.parent() is None:
                button.setParent(self._table)
            button.ensurePolished()
        sizes = [button.sizeHint() for button in self.buttons]
        x = geometry.centre - (sum(size.width() + px(8) for size in sizes) - px(8)) / 2
        for button, size in zip(self.buttons, sizes, strict=True):
            top = round(geometry.actions_y - size.height() / 2)
            button.setGeometry(round(x), top, size.width(), size.height())
            button.show()
            x += size.width() + px(8)

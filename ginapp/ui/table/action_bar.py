"""The line that says what the player can do now, and the buttons that do it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QWidget

from ginapp.engine.record import Sitter
from ginapp.ui.table.decals import size_to_fit
from ginapp.ui.table.geometry import Geometry
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button, Look
from ginapp.ui.widgets.labels import Tone, label
from ginapp.ui.widgets.layouts import discard_widget, restyle
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import later, tr
from ginapp.wording.cards import aloud

_CAPS = {"Left": "←", "Right": "→", "Down": "↓"}


@dataclass(frozen=True)
class Action:
    text: str
    key: str  # as `QKeySequence` reads it
    do: Callable[[], object] = field(compare=False)
    primary: bool = False
    repeats: bool = False  # harmless to do twice by a double click
    enabled: bool = field(default=True, compare=False)


@dataclass(frozen=True)
class Prompt:
    line: str = ""
    actions: Sequence[Action] = ()
    left: Sequence[Action] = ()  # quieter ones, in the bottom corners
    right: Sequence[Action] = ()
    keys: Mapping[str, Callable[[], object]] = field(default_factory=dict)  # with no button
    urgent: bool = False
    quiet: bool = False

    def for_key(self, key: str) -> Callable[[], object] | None:
        offered = (*self.actions, *self.left, *self.right)
        return next((action.do for action in offered if action.key == key), self.keys.get(key))


def stepping(step: Callable[[int], None], back: bool, forward: bool) -> list[Action]:
    return [
        Action(tr("Back"), "Left", partial(step, -1), repeats=True, enabled=back),
        Action(tr("Forward"), "Right", partial(step, 1), repeats=True, enabled=forward),
    ]


def waiting_for(sitter: Sitter, name: str) -> Prompt:
    text = later("{name} is thinking…") if sitter.level else later("Over to {name}…")
    return Prompt(tr(text, name=name))


class _ActionButton(Button):
    def __init__(self, action: Action, look: Look) -> None:
        look = "primary" if action.primary else look
        self.cap = _CAPS.get(action.key, action.key)
        super().__init__(action.text, lambda: self.action.do(), look, self.cap)
        self.action = action
        self.setAccessibleName(aloud(action.text))
        self.setAccessibleDescription(tr("Key: {key}", key=action.key))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The first click has acted, and may have put a different button under the second.
        if self.action.repeats:
            super().mouseDoubleClickEvent(event)


class _ButtonRow:
    def __init__(self, table: QWidget, look: Look) -> None:
        self._table, self._look = table, look
        self.buttons: list[_ActionButton] = []

    def show(
        self, actions: Sequence[Action], x: float, anchor: float, y: float, room: float
    ) -> int:
        """Show a row of buttons at most `room` wide, and return its width.

        `anchor` is the share of the row that lies left of `x`: 0.5 centres it.
        """
        old = {button.action: button for button in self.buttons}
        self.buttons = [old.pop(a) if a in old else _ActionButton(a, self._look) for a in actions]
        for button in old.values():
            if button.hasFocus():
                self._table.setFocus()
            discard_widget(button)
        for button, action in zip(self.buttons, actions, strict=True):
            button.action = action
            if button.hasFocus() and not action.enabled:
                self._table.setFocus()
            button.setEnabled(action.enabled)
            if button.parent() is None:
                button.setParent(self._table)
            button.ensurePolished()
        gap = px(8 if self._look == "plain" else 0)
        # The keys' names are the first to go, and then the enlarged text.
        for keyed, tight in ((True, False), (False, False), (False, theme.enlarged() > 1)):
            for button in self.buttons:
                button.show_key(button.cap * keyed)
                restyle(button, "tight", tight or None)
            sizes = [button.sizeHint() for button in self.buttons]
            width = sum(size.width() + gap for size in sizes) - gap
            if width <= room:
                break
        x -= anchor * width
        for button, size in zip(self.buttons, sizes, strict=True):
            button.setGeometry(round(x), round(y - size.height() / 2), size.width(), size.height())
            button.show()
            x += size.width() + gap
        return width


class ActionBar:
    def __init__(self, table: QWidget) -> None:
        self.line = label(size=Type.LEAD, centred=True)
        self.line.setParent(table)
        self._middle = _ButtonRow(table, "plain")
        self._left, self._right = _ButtonRow(table, "quiet"), _ButtonRow(table, "quiet")

    @property
    def buttons(self) -> list[_ActionButton]:
        return self._middle.buttons

    def show(self, prompt: Prompt, refusal: str, geometry: Geometry, taken: int) -> float:
        """Show a prompt's text and buttons, and return the free width between its corner buttons.

        `taken` is the width to reserve between the two bottom corners, as for the sorting bar.
        """
        tone: Tone = "alert" if refusal or prompt.urgent else "muted" if prompt.quiet else "plain"
        self._show_line(refusal or prompt.line, tone, geometry)
        between = geometry.row_width - 2 * (geometry.beside + px(6))
        self._middle.show(prompt.actions, geometry.centre, 0.5, geometry.actions_y, between)
        edge, y = px(8), geometry.sorting_y
        corner = (geometry.width - taken) / 2 - edge
        left = self._left.show(prompt.left, edge, 0, y, corner)
        right = self._right.show(prompt.right, geometry.width - edge, 1, y, corner)
        return geometry.width - 2 * (edge + max(left, right))

    def _show_line(self, text: str, tone: Tone, geometry: Geometry) -> None:
        self.line.setText(text)
        self.line.setAccessibleName(aloud(text))
        restyle(self.line, "tone", tone)
        # The line must not run into the plates on either side.
        room = geometry.row_width - 2 * (geometry.beside + px(14) * (tone == "alert"))
        if theme.cramped():  # it runs above them
            room = geometry.row_width - px(28)
        sizes = () if tone == "muted" else (Type.LEAD, Type.BODY)
        restyle(self.line, "size_", size_to_fit(text, room, (*sizes, Type.SMALL)).name)
        width, height = self.line.sizeHint().width(), px(26)
        self.line.setGeometry(
            round(geometry.centre - width / 2), round(geometry.prompt_y - height / 2), width, height
        )

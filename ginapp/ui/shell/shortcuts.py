"""How the table is worked, by mouse and by keyboard."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import grid_layout
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr


class ShortcutsDialog(Dialog):
    panel_width = 760

    def __init__(self, own: Sequence[tuple[str, str, str]]) -> None:
        super().__init__()
        self._own = own  # the game's lines

    def content(self) -> QLayout:
        lines = [
            ("", tr("Mouse"), tr("Keyboard")),
            (tr("Draw"), tr("Click the stock, or drag from it"), tr("D or Enter")),
            (tr("Take the discard"), tr("Click it, or drag it into your hand"), "T"),
            (tr("Choose a card"), tr("Click it"), tr("← → Home End")),
            (tr("Discard it"), tr("Drag or double-click it, or click the discards"), tr("Enter")),
            (tr("Move it"), tr("Drag it, or the Move buttons"), tr("Shift ← →")),
            *self._own,
            (tr("Sort"), tr("The strip under your hand"), "S"),
            (tr("Hint"), tr("The Hint button"), "H"),
            (tr("Undo, redo, replay"), tr("In practice: the buttons under your hand"), "Z, Y, X"),
            (tr("Skip an animation"), tr("Click the table"), tr("Enter")),
        ]
        grid = grid_layout(22, 7)
        for number, (what, mouse, keys) in enumerate(lines):
            size = Type.BODY if number else Type.SMALL
            grid.addWidget(label(what, bold=True), number, 0)
            grid.addWidget(label(mouse, size, "muted", bold=not number), number, 1)
            grid.addWidget(label(keys, size, "accent" if number else "muted", bold=True), number, 2)
        others = tr("F9 folds the side panel. The menus show the rest.")
        return self.page(tr("Mouse and keys"), grid, aside(others))

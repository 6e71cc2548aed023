"""How the table is worked, by mouse and by keyboard."""

from PySide6.QtWidgets import QLayout

from ginapp.store.settings import GameName
from ginapp.ui.labels import label
from ginapp.ui.layouts import grid_layout
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.theme import Type
from ginapp.wording import tr


def _own_lines(game: GameName) -> list[tuple[str, str, str]]:
    if game is GameName.CONTINENTAL:
        return [
            (tr("Go out"), tr("The button, or drag a card to its spot"), "G"),
            (tr("See the other hands"), tr("The button, after a hand"), "O"),
            (tr("Watch a hand again"), tr("Click its line in the panel"), "R"),
            (tr("…from another seat"), tr("The Next seat button"), "V"),
        ]
    return [
        (tr("Pass the upcard"), tr("The Pass button"), "P"),
        (tr("Knock or go gin"), tr("The button, or drag a card to the knock spot"), "K"),
        (tr("…with other melds"), tr("The Melds button"), tr("M or ← →")),
        (tr("…with another card"), tr("Click that card"), "↑ ↓"),
        (tr("Back out"), tr("The Back button"), tr("Esc")),
        (tr("Lay off by hand"), tr("Drag a card to a meld"), tr("Enter, then F when finished")),
        (tr("Card tracker"), tr("The Cards tab"), "C"),
    ]


class ShortcutsSheet(Sheet):
    panel_width = 760

    def __init__(self, game: GameName = GameName.GIN) -> None:
        super().__init__()
        self._game = game

    def content(self) -> QLayout:
        lines = [
            ("", tr("Mouse"), tr("Keyboard")),
            (tr("Draw"), tr("Click the stock, or drag from it"), tr("D or Enter")),
            (tr("Take the discard"), tr("Click it, or drag it into your hand"), "T"),
            (tr("Choose a card"), tr("Click it"), tr("← → Home End")),
            (tr("Discard it"), tr("Drag or double-click it, or click the discards"), tr("Enter")),
            (tr("Move it"), tr("Drag it, or the Move buttons"), tr("Shift ← →")),
            *_own_lines(self._game),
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
        others = tr("F9 folds the side panel, and F11 fills the screen. The menus show the rest.")
        return self.page(tr("Mouse and keys"), grid, label(others, Type.SMALL, "muted"))

"""The keyboard: everything that the mouse can do."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from ginapp.engine.turns import Draw, Take
from ginapp.store.settings import Sorting
from ginapp.ui.table.intents import Intents
from ginapp.ui.table.tableau import Tableau
from ginapp.wording import tr

ENTER, ESCAPE, SPACE = "Enter", "Esc", "Space"
ARROWS = {"Left": -1, "Right": 1}

_MOVES = {"D": Draw(), "T": Take()}
_OTHER_NAMES = {"Return": ENTER, SPACE: ENTER}
_MAC_KEYS = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM"  # by virtual key
_X_KEYS = {
    code: letter
    for first, letters in ((24, "QWERTYUIOP"), (38, "ASDFGHJKL"), (52, "ZXCVBNM"))
    for code, letter in enumerate(letters, first)
}
_FOR_THE_MENUS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def _letter_by_place(event: QKeyEvent) -> str:
    """Return the letter that this key would type on a US keyboard."""
    if sys.platform == "win32":
        return chr(code) if ord("A") <= (code := event.nativeVirtualKey()) <= ord("Z") else ""
    if sys.platform == "darwin":
        return _MAC_KEYS[event.nativeVirtualKey() :][:1].strip()
    return _X_KEYS.get(event.nativeScanCode(), "")


def key_name(event: QKeyEvent) -> str | None:
    """Return the name of a pressed key, or None if the table ignores it.

    Auto-repeat is ignored, except for the left and right arrows.
    """
    name = QKeySequence(event.key()).toString()
    if len(name) == 1 and not name.isascii():  # Cyrillic, Greek, Hebrew, Arabic, Thai...
        name = _letter_by_place(event) or name
    name = _OTHER_NAMES.get(name, name)
    if event.modifiers() & _FOR_THE_MENUS or (event.isAutoRepeat() and name not in ARROWS):
        return None
    known = len(name) == 1 or name in (ENTER, ESCAPE, *ARROWS, "Up", "Down", "Home", "End", "Del")
    return name if known else None


def key_in_hand(key: str, shift: bool, tableau: Tableau, intents: Intents) -> None:
    """Handle a key press that sorts the hand, selects a card or makes a move."""
    if key == "S":
        ways = list(Sorting)
        intents.sort(ways[(ways.index(tableau.sorting) + 1) % len(ways)])
    elif key in ARROWS and shift and tableau.selected:
        intents.nudge(ARROWS[key])
    elif key in ARROWS:
        intents.step_selection(ARROWS[key])
    elif key in ("Home", "End"):
        index = 0 if key == "Home" else len(tableau.order) - 1
        if shift and tableau.selected:
            intents.move_card(tableau.selected, index)
        else:
            intents.select(tableau.order[index])
    elif key in _MOVES:
        intents.play(_MOVES[key])
    elif key in ("G", "K"):
        intents.go_out()
    elif key == ESCAPE:
        intents.back_out()
    elif key == ENTER and not tableau.choosing and tableau.neutral:
        intents.refuse(tr("Choose your move: Enter makes none for you here"))
    elif key == ENTER and not tableau.choosing:
        pointed_at = any(card in tableau.marks for card in tableau.view.table.discards[-1:])
        intents.play(Take() if pointed_at else Draw())
    elif key == ENTER and tableau.selected:
        intents.put_down(tableau.selected)
    elif key == ENTER:
        intents.ask_for_a_card()

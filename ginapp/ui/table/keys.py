"""The keyboard: everything that the mouse can do."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from ginapp.engine.moves import Draw, Move, Pass, Take
from ginapp.engine.table import Phase
from ginapp.store.settings import Sorting
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.intents import Intents
from ginapp.ui.table.prompts import ENTER, ESCAPE
from ginapp.ui.table.tableau import Tableau

_ARROWS = {"Left": -1, "Right": 1}
_MOVES: dict[str, Move] = {"D": Draw(), "T": Take(), "P": Pass()}
_OTHER_NAMES = {"Return": ENTER, "Space": ENTER, "G": "K"}
_FOR_THE_MENUS = (
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


def key_name(event: QKeyEvent) -> str | None:
    """None for a key that the table has no use for. Only the arrows repeat when held."""
    name = QKeySequence(event.key()).toString()
    name = _OTHER_NAMES.get(name, name)
    if event.modifiers() & _FOR_THE_MENUS or (event.isAutoRepeat() and name not in _ARROWS):
        return None
    known = len(name) == 1 or name in (ENTER, ESCAPE, *_ARROWS, "Up", "Down", "Home", "End")
    return name if known else None


def press_key(key: str, shift: bool, tableau: Tableau, intents: Intents, prompt: Prompt) -> None:
    if do := prompt.for_key(key):
        do()
    elif key == "S" and tableau.in_play:
        ways = list(Sorting)
        intents.sort(ways[(ways.index(tableau.sorting) + 1) % len(ways)])
    elif tableau.draft:
        if key in _ARROWS:
            intents.rearrange(_ARROWS[key])
        elif key in ("Up", "Down"):
            intents.step_knock_card(1 if key == "Down" else -1)
    elif tableau.in_play:
        _in_hand(key, shift, tableau, intents)


def _in_hand(key: str, shift: bool, tableau: Tableau, intents: Intents) -> None:
    """A key with no button still gets its move, or the reason why not."""
    if key in _ARROWS and shift and tableau.selected:
        intents.nudge(_ARROWS[key])
    elif key in _ARROWS:
        intents.step_selection(_ARROWS[key])
    elif key in ("Home", "End"):
        index = 0 if key == "Home" else len(tableau.order) - 1
        if shift and tableau.selected:
            intents.move_card(tableau.selected, index)
        else:
            intents.select(tableau.order[index])
    elif key in _MOVES:
        intents.play(_MOVES[key])
    elif key == "K":
        intents.draft_knock()
    elif key == ESCAPE:
        intents.back_out()
    elif key == ENTER and not tableau.to_play(Phase.DISCARD, Phase.LAY_OFF):
        intents.play(Draw())
    elif key == ENTER and tableau.selected:
        intents.put_down(tableau.selected)
    elif key == ENTER:
        intents.ask_for_a_card()

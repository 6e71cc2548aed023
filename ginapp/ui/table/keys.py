"""The keys that only gin has: passing, and those of a knock that is laid out."""

from ginapp.engine.moves import Pass
from ginapp.ui.table.base.keys import ARROWS
from ginapp.ui.table.intents import Intents
from ginapp.ui.table.tableau import Tableau


def gin_key(key: str, tableau: Tableau, intents: Intents) -> bool:
    """Whether the key has been dealt with."""
    if tableau.draft:
        if key in ARROWS:
            intents.rearrange(ARROWS[key])
        elif key in ("Up", "Down"):
            intents.step_knock_card(1 if key == "Down" else -1)
        return key != "S"
    if key == "P":
        intents.play(Pass())
    return key == "P"

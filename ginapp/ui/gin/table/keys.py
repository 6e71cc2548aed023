"""The keys that only gin has: passing, and those of a knock that is laid out."""

from ginapp.engine.gin.moves import Pass
from ginapp.ui.gin.table.intents import GinIntents
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.table.keys import ARROWS


def gin_key(key: str, tableau: GinTableau, intents: GinIntents) -> bool:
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

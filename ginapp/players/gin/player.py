"""What every computer player is, and the parts that all of them share."""

from enum import StrEnum
from random import Random
from typing import Protocol

from ginapp.engine.gin.moves import LayOff, Move, Settle
from ginapp.engine.gin.recall import tell
from ginapp.engine.gin.showdown import best_defence
from ginapp.engine.gin.view import View

FIRST_TURNS = 3  # of each player, in which a knocker sheds its high cards


class Style(StrEnum):
    KNOCKER = "knocker"
    HUNTER = "hunter"
    BLOCKER = "blocker"
    GAMBLER = "gambler"


class Player(Protocol):
    def move(self, view: View) -> Move:
        """Return a legal move for a seat that is on turn before any knock."""


def dice_for(view: View, seed: int) -> Random:
    """Return a random generator seeded by `seed` and the position, so a player needs no state."""
    return Random(f"{seed} {view.dealt} {view.table.upcard} {tell(view)}")


def defend(view: View) -> LayOff | Settle:
    """Return the next lay-off of the best defence against a knock, or `Settle` if none is left."""
    assert view.table.showdown
    lay_offs = best_defence(view.held, view.table.showdown.melds, view.table.wrap).lay_offs
    return lay_offs[0] if lay_offs else Settle()

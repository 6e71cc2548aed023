"""Continental's three levels. None keeps anything between moves; each goes out once it can."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random

from ginapp.engine.continental.moves import Move
from ginapp.engine.continental.pack import is_wild
from ginapp.engine.continental.runs import lay_out
from ginapp.engine.continental.solver import distance
from ginapp.engine.continental.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.continental.prospects import choice, nearest_discards, throws


@dataclass(frozen=True)
class _Amateur:
    """A weaker computer player, which doesn't count cards and sometimes makes careless moves."""

    overlooks: float  # the chance of missing a useful discard that isn't wild
    careless: float  # the chance of throwing any natural card outside its finished runs

    def __call__(self, view: View, dice: Random) -> Move:
        if not view.discarding:
            top = view.table.discards[-1]
            noticed = is_wild(top) or dice.random() >= self.overlooks
            return (
                Take() if noticed and distance((*view.held, top)) < distance(view.held) else Draw()
            )
        loose = []
        if dice.random() < self.careless:
            kept = {card for run in lay_out(view.held).runs if not run.gaps for card in run.cards}
            loose = [
                c for c in view.without(view.table.just_taken) if not is_wild(c) and c not in kept
            ]
        return Discard(dice.choice(loose or nearest_discards(view)))


def _expert(view: View, dice: Random) -> Move:
    if view.discarding:
        return Discard(throws(view)[0].card)
    return Take() if choice(view).take else Draw()


_LEVELS: Mapping[str, Callable[[View, Random], Move]] = {
    "beginner": _Amateur(overlooks=0.65, careless=0.8),
    "club": _Amateur(overlooks=0.2, careless=0.2),
    "expert": _expert,
}
LEVELS = tuple(_LEVELS)  # the weakest first


def move_of(level: str, view: View) -> Move:
    """Return the move of a computer player of this level. It depends only on the position."""
    if ways := view.ways_out():
        return ways[0]
    return _LEVELS[level](view, Random(f"{view.held} {len(view.table.history)}"))

"""The strongest player."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View
from ginapp.players.gin.guesses import Read
from ginapp.players.gin.hidden import has_gaps, likely_pasts
from ginapp.players.gin.inputs import encode, encode_all
from ginapp.players.gin.mask_arrays import spread
from ginapp.players.gin.network import WORTH, Outputs
from ginapp.players.gin.quick_look import QuickLook
from ginapp.players.gin.reading import Reading
from ginapp.players.gin.second_look import SecondLook
from ginapp.players.gin.tables import Tables
from ginapp.players.gin.weights import Weights, shipped

PASTS = 48  # guesses at a position's unknown past moves
_LEAST_CHANCE = 0.01  # that the opponent holds a card which every guess puts in the discards


@dataclass(frozen=True)
class Master:
    """The strongest computer player. It takes no seed: a position always gets the same move."""

    weights: Weights = field(default_factory=shipped)

    def quick_look(self, view: View, they_have: Mask = 0) -> QuickLook:
        """Evaluate a position with the network and a short search.

        `they_have` are unseen cards that the other hand is believed to hold.
        """
        if has_gaps(view):
            outputs = self._over_likely_pasts(view)
        else:
            [outputs] = self.weights.network([encode(view)])
        return QuickLook(self.weights, Reading(view, outputs), they_have & view.unseen)

    def _over_likely_pasts(self, view: View) -> Outputs:
        """Average the network's outputs over several guesses at the unknown past moves."""
        tables = likely_pasts(view, PASTS, np.random.default_rng(0))
        each = Outputs(
            *map(np.array, zip(*self.weights.network.outputs(encode_all(tables)), strict=True))
        )
        unseen, taken = spread([tables.unseen, tables.rows["known"][:, 1]])
        holds = (unseen * (1 + np.tanh(each.holds / 2)) / 2 + taken).mean(0)
        holds = holds.clip(_LEAST_CHANCE, 1 - _LEAST_CHANCE)
        mean = Outputs(*(part.mean(0) for part in each))
        return mean._replace(holds=np.log(holds / (1 - holds)))

    def move(self, view: View) -> Move:
        return SecondLook(self.quick_look(view)).choice

    def read(self, view: View) -> Read:
        return self.quick_look(view).read

    def worths(self, views: Sequence[View]) -> list[float]:
        """Return the network's value of each position for the seat on turn.

        The views must all come from the same hand.
        """
        outputs = self.weights.network.outputs(encode_all(Tables.of(views)))
        return [float(each.verdict[WORTH]) for each in outputs]

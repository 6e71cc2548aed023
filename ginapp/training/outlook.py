"""`ginapp.players.gin.outlook` for many hands at once."""

import numpy as np
from numpy.typing import NDArray

from ginapp.players.gin.inputs import LARGEST, Bytes
from ginapp.players.gin.outlook import Outlook
from ginapp.training.compiled import compiled
from ginapp.training.melds import fits, in_runs, in_sets, least_after_discard, solve, value
from ginapp.training.table import CARDS, card_at


@compiled
def _fill(
    hands: NDArray[np.int64],
    unseen: Bytes,
    wrap: bool,
    deadwood: Bytes,
    loose: Bytes,
    after: Bytes,
    lays_off: Bytes,
) -> None:
    for index, kept in enumerate(hands):
        least, sets = solve(kept, wrap)
        runs = in_runs(kept & ~sets, wrap)
        best_nine, open_cards = least_after_discard(kept, kept, wrap), fits(sets, runs, wrap)
        deadwood[index] = min(least, LARGEST)
        for place in range(CARDS):
            bit = 1 << card_at(place)
            loose[index, place] = kept & ~(sets | runs) & bit != 0
            lays_off[index, place] = open_cards & ~kept & bit != 0
            if unseen[index, place]:
                left = best_nine + value(bit, wrap)
                if (in_runs(kept | bit, wrap) | in_sets(kept | bit)) & bit:
                    left = least_after_discard(kept | bit, kept, wrap)
                after[index, place] = min(left, least, LARGEST)


def outlooks(hands: NDArray[np.int64], unseen: Bytes, wrap: bool) -> Outlook:
    """`unseen` is a plane for each hand."""
    deadwood = np.zeros(len(hands), np.int8)
    loose, after, lays_off = np.zeros((3, len(hands), CARDS), np.int8)
    _fill(hands, unseen, wrap, deadwood, loose, after, lays_off)
    return Outlook(deadwood, loose, after, lays_off)

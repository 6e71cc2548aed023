"""The coach's guesses at the other hand: Master's, weighted by how well each explains their play.

Master's guesses hold their loose cards at random. A real hand has been shaped by its discards: its
loose cards are lower, work together, and late in the hand are those that could be laid off.
"""

from collections import Counter
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from ginapp.engine.cards import ALL_CARDS, PACK, Mask, cards_in
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.view import View
from ginapp.players.gin.forecast import Nearness
from ginapp.players.gin.guesses import Read, Reals, evenly, guess_hands
from ginapp.players.gin.mask_arrays import (
    PLACE,
    Masks,
    after_swaps,
    card_values,
    melding_cards,
    outlooks,
    spread,
    unmelded,
)
from ginapp.players.gin.memory import remember
from ginapp.players.gin.network import DEADWOOD_EDGES

CANDIDATES = 512
_MOST_AT_ONCE = 256  # guesses from one set of candidates
_FADING = 0.7  # what is left of a sign after each turn
_MOST_GAIN = 10  # deadwood


class Sign(IntEnum):
    """A measurable feature of a guessed opposing hand, used to judge how likely the guess is.

    Each feature is measured in deadwood points or in cards.
    """

    DEADWOOD = 0
    LOOSE_CARDS = 1
    HIGHEST_LOOSE = 2
    TAKEN_BUT_LOOSE = 3
    GAIN_NEXT_TURN = 4  # on average
    GIN_CARDS = 5
    GAIN_THROWN = 6  # the deadwood that the opponent's discards would have saved this hand
    MELDS_THROWN = 7
    GAIN_PASSED = 8
    MELDS_PASSED = 9
    LAY_OFFS = 10  # on my melds, times the turns played


# Log odds for each unit of a sign, fitted by `tests/benchmarks/guesses.py --fit`.
WEIGHTS = np.array(
    [-0.097, 0.254, -0.191, -0.098, 0.565, 0.232, -0.235, -0.345, -0.045, -0.407, 0.009]
)


def signs(view: View, hands: Masks) -> Reals:
    """Return the value of every `Sign` feature for each guessed opposing hand, a row each."""
    table, memory, wrap = view.table, remember(view), view.table.wrap
    loose, values = unmelded(hands, wrap), card_values(wrap)
    points = spread(loose) * values
    swapped = after_swaps(hands, np.array([ALL_CARDS]), wrap)
    gain = (points.sum(1, keepdims=True) - swapped).clip(0)
    melds = spread(melding_cards(hands, wrap)) * (gain > 0)
    may_come = spread(ALL_CARDS & ~hands & ~table.face_up)
    shunned = np.zeros((2, len(PACK)))
    for row, cards, times in (
        (shunned[0], memory.they_threw, memory.thrown_at),
        (shunned[1], memory.they_refused, memory.offered_at),
    ):
        for card in cards_in(cards & ~memory.they_hold):
            row[PLACE[card]] = _FADING ** ((table.discards_made - times[card]) // 2)
    mine = np.array(sum(best_arrangement(view.held, wrap).melds))
    columns = (
        points.sum(1),
        np.bitwise_count(loose),
        points.max(1),
        points @ spread([memory.they_hold])[0],
        (gain * may_come).sum(1) / may_come.sum(1),
        ((swapped == 0) * may_come).sum(1),
        *(each @ row for row in shunned for each in (gain.clip(max=_MOST_GAIN), melds)),
        points @ spread(melding_cards(mine[None], wrap))[0] * (table.discards_made / 2),
    )
    return np.stack(columns, 1, dtype=np.float64)


def weighed(view: View, read: Read, seed: int) -> tuple[Masks, Reals]:
    """Return hands that the opponent may hold, from the least deadwood up, and their chances."""
    drawn = Counter(guess_hands(view, read, CANDIDATES, seed))
    hands, counts = np.array(list(drawn)), np.array(list(drawn.values()))
    found = signs(view, hands)
    weights = counts * np.exp(found @ WEIGHTS)
    # The network judges the range of their deadwood better than the signs do.
    ranges = np.searchsorted(DEADWOOD_EDGES, found[:, Sign.DEADWOOD])
    weights *= np.bincount(ranges, counts)[ranges] / np.bincount(ranges, weights)[ranges]
    order = found[:, Sign.DEADWOOD].argsort(kind="stable")
    return hands[order], weights[order] / weights.sum()


def likely_hands(view: View, read: Read, count: int, seed: int = 0) -> list[Mask]:
    """Draw `count` likely hands for the opponent, in no order."""
    dice, guesses = np.random.default_rng(seed), list[Mask]()
    while size := min(count - len(guesses), _MOST_AT_ONCE):
        hands, weights = weighed(view, read, int(dice.integers(2**63)))
        guesses += dice.permutation(hands[evenly(weights, size, dice)]).tolist()
    return guesses


def nearness(view: View, guesses: Sequence[Mask]) -> Nearness:
    table, hands = view.table, np.array(guesses)
    may_come = ALL_CARDS & ~hands & ~table.face_up
    deadwood, _, gins, knocks, _ = outlooks(hands, may_come, table.knock_limit, table.wrap)
    shares = deadwood <= table.knock_limit, knocks > 0, gins > 0
    return Nearness(*((float(each.sum()) + 0.5) / (len(hands) + 1) for each in shares))

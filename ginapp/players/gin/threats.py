"""How near the opponent may be to going out, summed over every way its cards could meld.

The network reads the other hand card by card. Here each whole hand of melds is weighed by the
product of its cards' odds, so a discard that completes many likely hands stands out.
"""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK
from ginapp.players.gin.network import RANKS, SUITS, Floats

KNOWN_ODDS = 12.0  # not infinite: a card taken from the discards may yet be left unmelded
_NEVER = -30.0  # the log odds of a card that the opponent can't hold


class Threats(NamedTuple):
    """Relative weights, one row a position: for each card, were the opponent to get it."""

    gin: Floats
    nine_melded: Floats
    three: Floats  # the number of three-card melds that it is likely to complete
    four: Floats


class _Melds(NamedTuple):
    cards: dict[int, Floats]  # by size: a row of the pack for each meld
    apart: dict[tuple[int, int], Floats]  # by two sizes: which melds share no card


@cache
def _melds(wrap: bool) -> _Melds:
    cards = {}
    for size in (3, 4, 5):
        runs = [
            [suit * RANKS + (low + step) % RANKS for step in range(size)]
            for suit in range(SUITS)
            for low in range(RANKS if wrap else RANKS - size + 1)
        ]
        sets = [
            [suit * RANKS + rank for suit in suits]
            for rank in range(RANKS)
            for suits in combinations(range(SUITS), size)
        ]
        cards[size] = np.eye(len(PACK), dtype=np.float32)[runs + sets].sum(1)
    apart = {(a, b): (cards[a] @ cards[b].T == 0).astype(np.float32) for a in cards for b in cards}
    return _Melds(cards, apart)


def threats(log_odds: Floats, unseen: Floats, known: Floats, wrap: bool) -> Threats:
    """`unseen` and `known` are 1 for the cards that the opponent may hold and does hold."""
    cards, apart = _melds(wrap)
    log_odds = log_odds.clip(-8, 4)
    softplus = np.log1p(np.exp(log_odds))
    impossible = _NEVER * (1 - unseen - known)
    logs = unseen * log_odds + known * np.float32(np.log(KNOWN_ODDS)) + impossible
    log_chances = unseen * (log_odds - softplus) + impossible
    all_hands = np.exp((unseen * softplus + known * logs).sum(1, keepdims=True))

    def weights(size: int, logs: Floats = logs) -> Floats:
        total = logs @ cards[size].T
        # True zeros, because arithmetic on denormal floats is slow.
        return np.where(total > _NEVER / 1.5, np.exp(total), np.float32(0))

    def completing(size: int, others: NDArray[np.floating] | float, logs: Floats = logs) -> Floats:
        """For each card, the weight of its melds without the card itself, times `others`."""
        short = np.exp((logs - impossible) @ cards[size].T) * others
        gaps = (impossible @ cards[size].T) / _NEVER
        whole, wanting = (short * (gaps == 0)) @ cards[size], (short * (gaps == 1)) @ cards[size]
        by_card: Floats = np.where(impossible, wanting, whole * np.exp(impossible - logs))
        return by_card

    threes, fours, fives = weights(3), weights(4), weights(5)
    # beside[position, a meld, a three]: the weight of that three, if it is apart from the meld
    beside_four, beside_three = threes[:, None] * apart[4, 3], threes[:, None] * apart[3, 3]
    third_by_four, third_by_three = beside_four @ apart[3, 3], beside_three @ apart[3, 3]
    gin = (
        completing(3, (fours[:, None] @ (third_by_four * apart[4, 3]))[:, 0])
        + completing(4, np.einsum("pmt,pmt->pm", third_by_four, beside_four) / 2)
        + completing(5, fives @ apart[5, 5])
    )
    nine = (
        completing(3, np.einsum("pmt,pmt->pm", third_by_three, beside_three) / 2)
        + completing(4, fives @ apart[5, 4])
        + completing(5, fours @ apart[4, 5])
    )
    three, four = completing(3, 1.0, log_chances), completing(4, 1.0, log_chances)
    return Threats(gin / all_hands, nine / all_hands, three, four)

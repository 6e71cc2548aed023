"""What the next card would make of a hand of ten."""

from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import Mask, cards_in
from ginapp.engine.gin.melds import (
    best_arrangement,
    card_value,
    is_set,
    least_deadwood,
    neighbours,
    same_rank,
)
from ginapp.players.gin.inputs import LARGEST, PLACE, VALUES, Bytes, melding_cards, spread


class Outlook(NamedTuple):
    """Of one hand, or with a leading axis of many."""

    deadwood: Bytes
    loose: Bytes  # 1 for each unmelded card
    after: Bytes  # for each unseen card: the least deadwood on drawing it and discarding
    lays_off: Bytes  # 1 for each card that fits the hand's melds


def _least_after_discard(cards: Mask, choices: list[tuple[int, Mask]], wrap: bool) -> int:
    """`choices` are values and cards, highest first: no discard sheds more than its value."""
    whole, least = least_deadwood(cards, wrap), LARGEST
    for value, bit in choices:
        if whole - value >= least:
            break
        least = min(least, least_deadwood(cards ^ bit, wrap))
    return least


def outlook(kept: Mask, unseen: Mask, wrap: bool) -> Outlook:
    melds, unmelded, deadwood = best_arrangement(kept, wrap)
    deadwood = min(deadwood, LARGEST)
    fitting = 0
    for meld in melds:
        fitting |= same_rank(cards_in(meld)[0]) if is_set(meld) else neighbours(meld, wrap)
    loose, lays_off, may_come = spread([unmelded, fitting & ~kept, unseen])

    choices = sorted(((card_value(card, wrap), card.bit) for card in cards_in(kept)), reverse=True)
    after = VALUES[wrap] + _least_after_discard(kept, choices, wrap)
    for card in cards_in(unseen & melding_cards(kept, wrap)):
        after[PLACE[card]] = _least_after_discard(kept | card.bit, choices, wrap)
    after = np.minimum(after, deadwood).astype(np.int8) * may_come
    return Outlook(np.array(deadwood, np.int8), loose, after, lays_off)

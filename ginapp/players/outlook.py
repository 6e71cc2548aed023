"""What the next card would make of a hand of ten."""

from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import ALL_CARDS, PACK, Mask, cards_in
from ginapp.engine.melds import best_arrangement, can_meld, card_value, least_deadwood
from ginapp.engine.showdown import open_lay_offs
from ginapp.players.inputs import LARGEST, PLACE, Bytes


class Outlook(NamedTuple):
    """Of one hand, or with a leading axis of many."""

    deadwood: Bytes
    loose: Bytes  # 1 for each unmelded card
    after: Bytes  # for each unseen card: the least deadwood on drawing it and discarding
    lays_off: Bytes  # 1 for each card that fits the hand's melds


def outlook(kept: Mask, unseen: Mask, wrap: bool) -> Outlook:
    melds, unmelded, deadwood = best_arrangement(kept, wrap)
    nines = [kept ^ card.bit for card in cards_in(kept)]
    best_nine = min(least_deadwood(nine, wrap) for nine in nines)
    loose, after, lays_off = np.zeros((3, len(PACK)), np.int8)
    loose[[PLACE[card] for card in cards_in(unmelded)]] = 1
    for card in cards_in(unseen):
        if can_meld(card, kept, wrap):
            bit = card.bit
            left = min(least_deadwood(nine | bit, wrap) for nine in nines)
        else:
            left = best_nine + card_value(card, wrap)
        after[PLACE[card]] = min(left, deadwood, LARGEST)
    for lay_off in open_lay_offs(ALL_CARDS ^ kept, melds, wrap):
        lays_off[PLACE[lay_off.card]] = 1
    return Outlook(np.array(min(deadwood, LARGEST), np.int8), loose, after, lays_off)

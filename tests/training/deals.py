"""One deal on both the real table and the fast one."""

from random import Random

import numpy as np

from ginapp.engine.gin.deals import shuffle
from ginapp.engine.gin.hand import Hand
from ginapp.players.gin.inputs import FARTHEST
from ginapp.training import table


def same_deal(rules, seed):
    dice, pack = Random(seed), shuffle(seed)
    scores, dealer = (dice.randrange(rules.target), dice.randrange(rules.target)), seed % 2
    fast = np.zeros(1, table.TABLE)
    fast["rules"], fast["dealer"] = table.rules_row(rules), dealer
    fast["needs"] = [min(rules.target - score, FARTHEST) for score in scores]
    fast["pack"] = [card.bit.bit_length() - 1 for card in pack]
    table.deal(fast[0])
    return Hand.deal(rules, pack, dealer, scores), fast

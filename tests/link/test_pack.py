from collections import Counter
from random import Random

import pytest

from ginapp.engine.cards import PACK
from ginapp.link.pack import Locks, in_order

PLACES = range(len(PACK))


def lazy(seed):
    locks = Locks(seed)
    locks.order = list(PLACES)
    return locks


@pytest.mark.parametrize("kinds", [(Locks, Locks), (lazy, Locks), (Locks, lazy)])
def test_both_keys_open_the_pack_in_the_order_that_the_seeds_give(kinds):
    first, second = (kind(Random(seat).randbytes(16)) for seat, kind in enumerate(kinds))
    pack = first.finish(second.shuffle(first.begin()))
    assert tuple(first.unlock(pack, PLACES, second.keys(PLACES))) == in_order(first, second)
    assert tuple(second.unlock(pack, PLACES, first.keys(PLACES))) == in_order(first, second)


def chi_square(kinds, deals=1040):
    """In standard deviations from its mean, over which card lies in which place."""
    dice = Random(0)
    packs = (in_order(*(kind(dice.randbytes(16)) for kind in kinds)) for _ in range(deals))
    counts, due = Counter(each for pack in packs for each in enumerate(pack)), deals / 52
    total = sum((counts[place, card] - due) ** 2 / due for place in PLACES for card in PACK)
    freedom = 51 * 51
    return (total * 51 / 52 - freedom) / (2 * freedom) ** 0.5


def test_one_honest_side_is_enough_for_a_fair_shuffle():
    assert abs(chi_square((lazy, Locks))) < 3
    assert abs(chi_square((Locks, lazy))) < 3
    assert chi_square((lazy, lazy), deals=104) > 100

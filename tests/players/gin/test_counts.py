"""The exact sums that Master relies on, each against a slow and plain way to get it."""

from functools import cache
from itertools import combinations
from math import prod
from random import Random

import numpy as np
import pytest

from ginapp.engine.cards import ALL_CARDS, PACK, cards_in, mask_of
from ginapp.engine.gin.melds import can_meld, is_meld, least_deadwood
from ginapp.engine.typed_cards import parse_cards
from ginapp.players.gin.equity import Standing, equity_table
from ginapp.players.gin.inputs import PLACE, melding_cards, spread
from ginapp.players.gin.outlook import outlook
from ginapp.players.gin.threats import KNOWN_ODDS, threats

NEAR_THE_CORNER = [card for card in PACK if card.rank <= 3 or card.rank >= 11]


@pytest.mark.parametrize("wrap", [False, True])
def test_melding_cards_and_the_outlook(wrap):
    dice = Random(wrap)
    for pool in [PACK, NEAR_THE_CORNER] * 30:
        kept = mask_of(dice.sample(pool, 10))
        unseen = cards_in(ALL_CARDS ^ kept)
        assert melding_cards(kept, wrap) == mask_of(c for c in unseen if can_meld(c, kept, wrap))
        after = outlook(kept, ALL_CARDS ^ kept, wrap).after
        for card in unseen:
            eleven = kept | card.bit
            least = min(least_deadwood(eleven ^ out.bit, wrap) for out in cards_in(eleven))
            assert after[PLACE[card]] == least


def test_the_gin_threat_sums_every_way_to_meld_ten_cards():
    unseen, known = parse_cards("2C 3C 5C 6C 7C 4D 4H 4S 5D 6D 7D 8D 7H 7S"), parse_cards("6H")
    log_odds = np.random.default_rng(0).normal(size=(1, len(PACK))).astype(np.float32)
    odds = {card: np.exp(log_odds[0, PLACE[card]]) for card in cards_in(unseen)}
    all_hands = KNOWN_ODDS * prod(1 + each for each in odds.values())
    odds[cards_in(known)[0]] = KNOWN_ODDS
    found = threats(log_odds, *spread([unseen, known])[:, None].astype(np.float32), wrap=False).gin

    for card in cards_in(parse_cards("4C 5H 6C KS")):  # three that I might hold, one in the stock
        pool = cards_in(unseen | known | card.bit)
        melds = {
            size: [m for m in map(mask_of, combinations(pool, size)) if is_meld(m)]
            for size in (3, 4, 5)
        }
        ways = [(*pair, four) for pair in combinations(melds[3], 2) for four in melds[4]]
        hands = [
            cards
            for way in [*ways, *combinations(melds[5], 2)]
            if len(cards := {c for meld in way for c in cards_in(meld)}) == 10 and card in cards
        ]
        weight = sum(prod(odds[c] for c in cards - {card}) for cards in hands)
        assert found[0, PLACE[card]] == pytest.approx(weight / all_hands, rel=1e-3, abs=0)


def test_match_equity_follows_its_recurrence():
    sizes = {2: 0.5, 7: 0.3, 30: 0.2}

    @cache
    def chance(mine, theirs):
        if mine <= 0 or theirs <= 0:
            return float(mine <= 0)
        return sum(
            p * (chance(mine - n, theirs) + chance(mine, theirs - n)) / 2 for n, p in sizes.items()
        )

    table = equity_table(np.array([sizes.get(n, 0) for n in range(40)]), 50)
    for mine in range(1, 51, 7):
        for theirs in range(1, 51, 3):
            assert table[mine, theirs] == pytest.approx(chance(mine, theirs), abs=1e-7)
    standing = Standing(table, 10, 20)
    assert (standing.after(10), standing.after(-25)) == pytest.approx((1, 0))

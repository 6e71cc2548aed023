"""`ginapp.players.gin.inputs` for the fast table, with what only the critic may see."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ALL_CARDS, Mask
from ginapp.players.gin.actions import ACTIONS, FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE
from ginapp.players.gin.inputs import LARGEST, ON, Bytes, Fact, Plane
from ginapp.training.compiled import compiled
from ginapp.training.melds import in_runs, in_sets, least_after_discard, solve, value
from ginapp.training.table import CARDS, DISCARDING, NONE, Row, card_at

# The critic's own plane and fact come after the actor's.
THEIR_HAND, THEIR_DEADWOOD = len(Plane), len(Fact)


class Sight(NamedTuple):
    """What the seat on turn sees, one row a table."""

    planes: Bytes
    facts: Bytes
    legal: NDArray[np.bool_]  # gin is never declined

    @classmethod
    def blank(cls, count: int) -> Self:
        return cls(
            np.zeros((count, THEIR_HAND + 1, CARDS), np.int8),
            np.zeros((count, THEIR_DEADWOOD + 1), np.int8),
            np.zeros((count, ACTIONS), np.bool_),
        )


@compiled
def _mark(planes: Bytes, plane: int, cards: Mask) -> None:
    for suit in range(4):
        for rank in range(13):
            planes[plane, 13 * suit + rank] = ON * (cards >> 16 * suit + rank & 1)


@compiled
def _see_cards(table: Row, planes: Bytes, legal: NDArray[np.bool_]) -> int:
    """Returns the deadwood: at a discard, the least that one leaves."""
    me, them, wrap = table.turn, 1 - table.turn, table.rules.wrap
    held, discarding = table.held[me], table.phase == DISCARDING
    face_up = table.just_taken if discarding else table.top
    face_up_bit = 0 if face_up == NONE else 1 << face_up
    unseen = ALL_CARDS & ~(held | face_up_bit | table.buried | table.known[them])
    deadwood, sets = solve(held, wrap)
    _mark(planes, Plane.HELD.value, held)
    _mark(planes, Plane.FACE_UP.value, face_up_bit)
    _mark(planes, Plane.THEY_HOLD.value, table.known[them])
    _mark(planes, Plane.BURIED.value, table.buried)
    _mark(planes, Plane.THEY_REFUSED.value, table.refused[them])
    _mark(planes, Plane.THEY_KNOW.value, table.known[me])
    _mark(planes, Plane.UNSEEN.value, unseen)
    _mark(planes, Plane.MELDED.value, sets | in_runs(held & ~sets, wrap))
    _mark(planes, Plane.I_THREW.value, table.threw[me] & ~table.threw[them])
    _mark(planes, THEIR_HAND, table.held[them])

    least = LARGEST if discarding else deadwood
    for place in range(CARDS):
        card = card_at(place)
        bit, recency, loss, gain = 1 << card, 0, 0, 0
        may_discard = may_knock = False
        if table.threw[them] & bit:
            recency = ON // 2 + (ON >> (table.discards_made - table.thrown_at[card]) // 2)
        if held & bit:
            left = solve(held ^ bit, wrap)[0]
            loss = 2 * (left - deadwood + 10)
            if discarding and card != face_up:
                least = min(least, left)
                may_discard, may_knock = left > 0, left <= table.knock_limit
        elif (unseen | face_up_bit) & bit and (
            in_runs(held | bit, wrap) | in_sets(held | bit)
        ) & bit:
            gain = 2 * (deadwood + value(bit, wrap) - solve(held | bit, wrap)[0])
        planes[Plane.THEY_THREW.value, place] = recency
        planes[Plane.LOSS_WITHOUT.value, place] = min(loss, LARGEST)
        planes[Plane.GAIN_WITH.value, place] = min(gain, LARGEST)
        legal[FIRST_DISCARD + place], legal[FIRST_KNOCK + place] = may_discard, may_knock
    legal[REFUSE] = legal[TAKE] = not discarding
    return least


@compiled
def observe(table: Row, planes: Bytes, facts: Bytes, legal: NDArray[np.bool_]) -> None:
    me, them, rules = table.turn, 1 - table.turn, table.rules
    deadwood, stock = _see_cards(table, planes, legal), CARDS - table.dealt
    facts[:] = 0
    facts[Fact.FIRST_OFFER.value + table.phase] = ON
    if table.phase != DISCARDING:
        left = least_after_discard(table.held[me] | 1 << table.top, table.held[me], rules.wrap)
        facts[Fact.TAKING_GAINS.value] = min(max(3 * (deadwood - left) + 16, 0), LARGEST)
        facts[Fact.TAKING_LEAVES.value] = 5 * min(left, 12)
    facts[Fact.STOCK.value] = 2 * stock
    facts[Fact.STOCK_LOW.value] = 8 * max(8 - stock, 0)
    facts[Fact.DISCARDS_MADE.value] = min(2 * table.discards_made, LARGEST)
    facts[Fact.DEADWOOD.value] = min(deadwood, LARGEST)
    facts[Fact.DEADWOOD_LOW.value] = 5 * min(deadwood, 12)
    facts[Fact.WITHIN_LIMIT.value] = ON * (deadwood <= table.knock_limit)
    facts[Fact.MY_SCORE.value] = (100 - table.needs[me]) // 2
    facts[Fact.THEIR_SCORE.value] = (100 - table.needs[them]) // 2
    facts[Fact.THEY_DEALT.value] = ON * (table.dealer == them)
    facts[Fact.KNOCK_LIMIT.value] = 4 * (table.knock_limit - 10)
    facts[Fact.GIN_BONUS.value] = 2 * (rules.gin_bonus - 25)
    facts[Fact.UNDERCUT_BONUS.value] = 2 * (rules.undercut_bonus - 25)
    facts[Fact.BIG_GIN.value] = ON * (rules.big_gin_bonus != NONE)
    facts[Fact.DOUBLED.value] = ON * table.doubled
    facts[Fact.ROUND_THE_CORNER.value] = ON * rules.wrap
    facts[Fact.UPCARD_LIMIT.value] = ON * (rules.knock_limit == NONE)
    facts[THEIR_DEADWOOD] = min(solve(table.held[them], rules.wrap)[0], LARGEST)

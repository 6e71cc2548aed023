"""A view as the network reads it: a value of each `Plane` for every card, and a row of `Fact`s."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ALL_CARDS, PACK, Card, Mask, Suit, cards_in
from ginapp.engine.gin.melds import (
    above,
    below,
    best_arrangement,
    card_value,
    least_deadwood,
    melding_cards,
)
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.players.gin.memory import Memory, remember
from ginapp.players.gin.outlook import Outlook, outlooks

Bytes: TypeAlias = NDArray[np.int8]

INPUTS_VERSION = 2  # a weights file names the one it was trained on; raise it with any change here
ON = 32  # inputs are stored as bytes, and this one stands for 1.0
LARGEST = 127
FARTHEST = 200  # the network never trained further from the target than this
GIN_BONUSES, UNDERCUT_BONUSES = range(10, 41), range(26)  # nor outside these

PLACE = {card: place for place, card in enumerate(PACK)}
_BIT_PLACES = np.array([card.bit.bit_length() - 1 for card in PACK])


class Plane(IntEnum):
    HELD = 0
    FACE_UP = 1  # the top discard, or the card just taken
    THEY_HOLD = 2
    BURIED = 3
    THEY_REFUSED = 4
    THEY_KNOW = 5  # my cards that they saw me take
    UNSEEN = 6
    MELDED = 7
    THEY_THREW = 8  # the more recent, the larger
    I_THREW = 9
    LOSS_WITHOUT = 10  # how the deadwood changes without this card
    GAIN_WITH = 11  # the deadwood that this card would meld
    # Of the ten cards kept if this one is thrown. The first two count down from the best discard.
    SHEDS = 12
    SHEDS_NEXT_TURN = 13
    GIN_OUTS = 14
    KNOCK_OUTS = 15
    MELD_OUTS = 16
    KNOCKS = 17
    # Pairs that the opponent may hold, and that this card would complete.
    THEIR_SETS = 18
    THEIR_RUNS = 19
    THEY_TOOK_LATELY = 20
    THEY_THREW_AT = 21
    THEY_REFUSED_LATELY = 22
    I_THREW_LATELY = 23


class Fact(IntEnum):
    FIRST_OFFER = 0
    SECOND_OFFER = 1
    DRAWING = 2
    DISCARDING = 3
    STOCK = 4
    STOCK_LOW = 5
    DISCARDS_MADE = 6
    DEADWOOD = 7
    DEADWOOD_LOW = 8
    WITHIN_LIMIT = 9
    TAKING_GAINS = 10
    TAKING_LEAVES = 11
    MY_SCORE = 12
    THEIR_SCORE = 13
    THEY_DEALT = 14
    KNOCK_LIMIT = 15
    GIN_BONUS = 16
    UNDERCUT_BONUS = 17
    BIG_GIN = 18
    DOUBLED = 19
    ROUND_THE_CORNER = 20
    UPCARD_LIMIT = 21
    TIE_UNDERCUTS = 22
    DEADWOOD_NEXT_TURN = 23
    GIN_OUTS = 24
    KNOCK_OUTS = 25
    DRAWING_LEAVES = 26  # on average, against taking
    THEY_HOLD = 27
    STOCK_PARITY = 28
    I_AM_NEAR = 29
    THEY_ARE_NEAR = 30
    LAST_TURN = 31


class Inputs(NamedTuple):
    planes: Bytes  # by place in the pack, then by plane
    facts: Bytes


def points_needed(view: View) -> tuple[int, int]:
    """To reach the target: mine, then theirs."""
    target, scores = view.table.rules.target, view.table.scores
    return target - scores[view.seat], target - scores[other(view.seat)]


def spread(masks: Sequence[Mask]) -> Bytes:
    """A row for each mask, with 1 at the places of its cards."""
    bits = np.unpackbits(np.array(masks, "<u8").view(np.uint8), bitorder="little")
    return bits.reshape(len(masks), -1).take(_BIT_PLACES, axis=1).view(np.int8)


def encode(view: View, memory: Memory | None = None) -> Inputs:
    """For a seat on turn before any knock. Before the draw, its discards are those after a take."""
    memory = memory or remember(view)
    table, held, wrap = view.table, view.held, view.table.wrap
    face_up = table.just_taken if table.phase is Phase.DISCARD else table.discards[-1]
    face_up_bit = face_up.bit if face_up else 0
    unseen = ALL_CARDS & ~(held | face_up_bit | memory.buried | memory.they_hold)
    _, unmelded, deadwood = best_arrangement(held, wrap)

    masks = [0] * len(Plane)
    masks[Plane.HELD] = held
    masks[Plane.FACE_UP] = face_up_bit
    masks[Plane.THEY_HOLD] = memory.they_hold
    masks[Plane.BURIED] = memory.buried
    masks[Plane.THEY_REFUSED] = memory.they_refused
    masks[Plane.THEY_KNOW] = table.known[view.seat]
    masks[Plane.UNSEEN] = unseen
    masks[Plane.MELDED] = held ^ unmelded
    masks[Plane.I_THREW] = memory.i_threw & ~memory.they_threw
    planes = spread(masks).astype(np.int16) * ON
    for card in cards_in(held):
        loss = least_deadwood(held ^ card.bit, wrap) - deadwood
        planes[Plane.LOSS_WITHOUT, PLACE[card]] = 2 * (loss + 10)
    for card in cards_in((unseen | face_up_bit) & melding_cards(held, wrap)):
        gain = deadwood + card_value(card, wrap) - least_deadwood(held | card.bit, wrap)
        planes[Plane.GAIN_WITH, PLACE[card]] = 2 * gain
    _add_times(planes, memory, table.discards_made)
    _add_their_pairs(planes, unseen | memory.they_hold, memory.buried, wrap)

    ahead = outlooks(held | face_up_bit, unseen, table.knock_limit, wrap)
    least, total, gins, knocks, _ = zip(*(ahead[c] for c in ahead if c != face_up), strict=True)
    best = Outlook(min(least), min(total), max(gins), max(knocks), 0)
    draws = max(unseen.bit_count(), 1)
    facts = _facts(view, best.deadwood if table.phase is Phase.DISCARD else deadwood)
    facts[Fact.DEADWOOD_NEXT_TURN] = 2 * best.total_after // draws
    facts[Fact.GIN_OUTS] = 16 * best.gins
    facts[Fact.KNOCK_OUTS] = 96 * best.knocks // draws
    facts[Fact.THEY_HOLD] = 16 * memory.they_hold.bit_count()
    if face_up and table.phase is Phase.DISCARD:
        del ahead[face_up]
    elif face_up:
        facts[Fact.TAKING_GAINS] = max(3 * (deadwood - best.deadwood) + 16, 0)
        facts[Fact.TAKING_LEAVES] = 5 * min(best.deadwood, 12)
        more = 8 * ahead[face_up].total_after // draws - 8 * best.deadwood
        facts[Fact.DRAWING_LEAVES] = int(max(more, -64) / 2)
    _add_outlooks(planes, ahead, best, draws, table.knock_limit)
    return Inputs(*(np.minimum(each, LARGEST).astype(np.int8) for each in (planes.T, facts)))


def _add_times(planes: NDArray[np.int16], memory: Memory, made: int) -> None:
    for plane, cards, times in (
        (Plane.THEY_THREW, memory.they_threw, memory.thrown_at),
        (Plane.I_THREW_LATELY, memory.i_threw, memory.thrown_at),
        (Plane.THEY_TOOK_LATELY, memory.they_hold, memory.offered_at),
        (Plane.THEY_REFUSED_LATELY, memory.they_refused, memory.offered_at),
    ):
        row = planes[plane]
        for card in cards_in(cards):
            row[PLACE[card]] = ON // 2 + (ON >> (made - times[card]) // 2)
    for card in cards_in(memory.they_threw):
        planes[Plane.THEY_THREW_AT, PLACE[card]] = 8 + 3 * memory.thrown_at[card]


def _add_their_pairs(planes: NDArray[np.int16], possible: Mask, buried: Mask, wrap: bool) -> None:
    up, down = above(possible, wrap), below(possible, wrap)
    runs = up & down, above(up & possible, wrap), below(down & possible, wrap)
    rows = spread([possible, ALL_CARDS ^ buried, *runs])
    by_suit, in_play = rows[0].reshape(len(Suit), -1), rows[1]
    same_rank = (by_suit.sum(0) - by_suit).ravel()
    planes[Plane.THEIR_SETS] = 8 * same_rank * (same_rank - 1) * in_play
    planes[Plane.THEIR_RUNS] = ON // 2 * rows[2:].sum(0) * in_play


def _add_outlooks(
    planes: NDArray[np.int16], ahead: Mapping[Card, Outlook], best: Outlook, draws: int, limit: int
) -> None:
    planes.T[[PLACE[card] for card in ahead], Plane.SHEDS : Plane.KNOCKS + 1] = [
        (
            max(48 - 3 * (deadwood - best.deadwood), 0),
            max(64 + 8 * best.total_after // draws - 8 * total_after // draws, 0),
            16 * gins,
            96 * knocks // draws,
            6 * melds,
            ON + 3 * (10 - deadwood) if deadwood <= limit else 0,
        )
        for deadwood, total_after, gins, knocks, melds in ahead.values()
    ]


def _nearest(value: int, within: range) -> int:
    return min(max(value, within[0]), within[-1])


def _facts(view: View, deadwood: int) -> list[int]:
    table, rules, stock = view.table, view.table.rules, view.table.stock_size
    they_dealt = table.dealer != view.seat
    mine, theirs = points_needed(view)
    facts = [0] * len(Fact)
    if table.phase is Phase.OFFER and not table.last_offer:
        facts[Fact.FIRST_OFFER if they_dealt else Fact.SECOND_OFFER] = ON
    else:
        facts[Fact.DISCARDING if table.phase is Phase.DISCARD else Fact.DRAWING] = ON
    facts[Fact.STOCK] = 2 * stock
    facts[Fact.STOCK_LOW] = 8 * max(8 - stock, 0)
    facts[Fact.STOCK_PARITY] = ON * (stock % 2 * 2 - 1) * (stock <= 10)
    facts[Fact.LAST_TURN] = ON * (stock <= 3)
    facts[Fact.DISCARDS_MADE] = 2 * table.discards_made
    facts[Fact.DEADWOOD] = deadwood
    facts[Fact.DEADWOOD_LOW] = 5 * min(deadwood, 12)
    facts[Fact.WITHIN_LIMIT] = ON * (deadwood <= table.knock_limit)
    facts[Fact.MY_SCORE] = (100 - min(mine, FARTHEST)) // 2
    facts[Fact.THEIR_SCORE] = (100 - min(theirs, FARTHEST)) // 2
    facts[Fact.I_AM_NEAR] = 2 * max(40 - mine, 0)
    facts[Fact.THEY_ARE_NEAR] = 2 * max(40 - theirs, 0)
    facts[Fact.THEY_DEALT] = ON * they_dealt
    facts[Fact.KNOCK_LIMIT] = 4 * (table.knock_limit - 10)
    facts[Fact.GIN_BONUS] = 2 * (_nearest(rules.gin_bonus, GIN_BONUSES) - 25)
    facts[Fact.UNDERCUT_BONUS] = 2 * (_nearest(rules.undercut_bonus, UNDERCUT_BONUSES) - 25)
    facts[Fact.BIG_GIN] = ON * (rules.big_gin_bonus is not None)
    facts[Fact.DOUBLED] = ON * table.doubled
    facts[Fact.ROUND_THE_CORNER] = ON * table.wrap
    facts[Fact.UPCARD_LIMIT] = ON * (rules.knock_limit == "upcard")
    facts[Fact.TIE_UNDERCUTS] = ON * rules.tie_undercuts
    return facts

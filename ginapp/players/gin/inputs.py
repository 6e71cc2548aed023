"""A view as the network reads it: a plane of 52 cards for each `Plane`, and a row of `Fact`s."""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ACES, ALL_CARDS, PACK, SUIT_BITS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, card_value, least_deadwood, neighbours
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take

Bytes: TypeAlias = NDArray[np.int8]

ON = 32  # inputs are stored as bytes, and this one stands for 1.0
LARGEST = 127
FARTHEST = 200  # the network never trained further from the target than this
GIN_BONUSES, UNDERCUT_BONUSES = range(10, 41), range(26)  # nor outside these

PLACE = {card: place for place, card in enumerate(PACK)}
VALUES = {wrap: np.array([card_value(card, wrap) for card in PACK]) for wrap in (False, True)}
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


class Inputs(NamedTuple):
    planes: Bytes  # by plane, then by place in the pack
    facts: Bytes


class Memory(NamedTuple):
    """What a seat has seen go by. The weaker levels play from a faded one."""

    buried: Mask
    they_hold: Mask
    they_refused: Mask
    they_threw: Mask
    i_threw: Mask
    age: Mapping[Card, int]  # discards made since each card was last thrown, itself included


def points_needed(view: View) -> tuple[int, int]:
    """To reach the target: mine, then theirs."""
    target, scores = view.table.rules.target, view.table.scores
    return target - scores[view.seat], target - scores[other(view.seat)]


def remember(view: View) -> Memory:
    table = view.table
    threw, refused, age, made = [0, 0], [0, 0], {}, 0
    for seat, move, card in table.history:
        if isinstance(move, Discard):
            threw[seat] |= card.bit
            age[card] = table.discards_made - made
            made += 1
        elif not isinstance(move, Take):
            refused[seat] |= card.bit
    them = other(view.seat)
    buried = mask_of(table.discards if table.phase is Phase.DISCARD else table.discards[:-1])
    return Memory(buried, table.known[them], refused[them], threw[them], threw[view.seat], age)


def encode(view: View, memory: Memory | None = None) -> Inputs:
    """For a seat on turn before any knock."""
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
    planes = spread(masks) * np.int8(ON)

    for card in cards_in(memory.they_threw):
        planes[Plane.THEY_THREW, PLACE[card]] = ON // 2 + (ON >> memory.age[card] // 2)
    without = {card: least_deadwood(held ^ card.bit, wrap) for card in cards_in(held)}
    for card, left in without.items():
        planes[Plane.LOSS_WITHOUT, PLACE[card]] = min(2 * (left - deadwood + 10), LARGEST)
    for card in cards_in((unseen | face_up_bit) & melding_cards(held, wrap)):
        gain = deadwood + card_value(card, wrap) - least_deadwood(held | card.bit, wrap)
        planes[Plane.GAIN_WITH, PLACE[card]] = min(2 * gain, LARGEST)

    if table.phase is Phase.DISCARD:
        deadwood = min(left for card, left in without.items() if card != face_up)
    return Inputs(planes, _facts(view, deadwood))


def spread(masks: Sequence[Mask]) -> Bytes:
    """A row for each mask, with 1 at the places of its cards."""
    bits = np.unpackbits(np.array(masks, "<u8").view(np.uint8), bitorder="little")
    return bits.reshape(len(masks), -1).take(_BIT_PLACES, axis=1).view(np.int8)


def melding_cards(held: Mask, wrap: bool) -> Mask:
    """Every card not held that makes a meld with two that are."""
    a, b, c, d = held, held >> 16, held >> 32, held >> 48
    pairs = (a & b | c & d | (a | b) & (c | d)) & SUIT_BITS
    ends = neighbours(held & neighbours(held, wrap), wrap)
    gaps = held << 1 & held >> 1 & ALL_CARDS
    if wrap:
        gaps |= (held >> 1 & held >> 12 & ACES) | (held & held >> 11 & ACES) << 12
    return (pairs * ACES | ends | gaps) & ~held


def _nearest(value: int, within: range) -> int:
    return min(max(value, within[0]), within[-1])


def _facts(view: View, deadwood: int) -> Bytes:
    table, rules = view.table, view.table.rules
    they_dealt = table.dealer != view.seat
    mine, theirs = points_needed(view)
    facts = [0] * len(Fact)
    if table.phase is Phase.DISCARD:
        facts[Fact.DISCARDING] = ON
    else:
        offer = Fact.FIRST_OFFER if they_dealt else Fact.SECOND_OFFER
        facts[offer if table.phase is Phase.OFFER else Fact.DRAWING] = ON
        eleven = view.held | table.discards[-1].bit
        left = min(least_deadwood(eleven ^ card.bit, table.wrap) for card in cards_in(view.held))
        facts[Fact.TAKING_GAINS] = max(3 * (deadwood - left) + 16, 0)
        facts[Fact.TAKING_LEAVES] = 5 * min(left, 12)
    facts[Fact.STOCK] = 2 * table.stock_size
    facts[Fact.STOCK_LOW] = 8 * max(8 - table.stock_size, 0)
    facts[Fact.DISCARDS_MADE] = 2 * table.discards_made
    facts[Fact.DEADWOOD] = deadwood
    facts[Fact.DEADWOOD_LOW] = 5 * min(deadwood, 12)
    facts[Fact.WITHIN_LIMIT] = ON * (deadwood <= table.knock_limit)
    facts[Fact.MY_SCORE] = (100 - min(mine, FARTHEST)) // 2
    facts[Fact.THEIR_SCORE] = (100 - min(theirs, FARTHEST)) // 2
    facts[Fact.THEY_DEALT] = ON * they_dealt
    facts[Fact.KNOCK_LIMIT] = 4 * (table.knock_limit - 10)
    facts[Fact.GIN_BONUS] = 2 * (_nearest(rules.gin_bonus, GIN_BONUSES) - 25)
    facts[Fact.UNDERCUT_BONUS] = 2 * (_nearest(rules.undercut_bonus, UNDERCUT_BONUSES) - 25)
    facts[Fact.BIG_GIN] = ON * (rules.big_gin_bonus is not None)
    facts[Fact.DOUBLED] = ON * table.doubled
    facts[Fact.ROUND_THE_CORNER] = ON * table.wrap
    facts[Fact.UPCARD_LIMIT] = ON * (rules.knock_limit == "upcard")
    return np.minimum(facts, LARGEST).astype(np.int8)

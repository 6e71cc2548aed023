"""A view as the network reads it: a value of each `Plane` for every card, and a row of `Fact`s."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import ALL_CARDS, PACK, Suit
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import SEATS, Table, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Seat
from ginapp.players.gin.mask_arrays import (
    BITS,
    Counts,
    above,
    below,
    card_values,
    least_deadwood,
    melding_cards,
    outlooks,
    places_in,
    spread,
    unmelded,
)
from ginapp.players.gin.mask_arrays import Bytes as Bytes
from ginapp.players.gin.memory import Memory, remember
from ginapp.players.gin.tables import Stage, Tables

INPUTS_VERSION = 2  # a weights file names the one it was trained on; raise it with any change here
ON = 32  # inputs are stored as bytes, and this one stands for 1.0
LARGEST = 127
FARTHEST = 200  # the network never trained further from the target than this
GIN_BONUSES, UNDERCUT_BONUSES = range(10, 41), range(26)  # nor outside these
_OUT_OF_REACH = 9999  # more than any deadwood, or any sum of it over the pack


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
    """The network's inputs for one position, or for many along an extra first axis."""

    planes: Bytes  # by place in the pack, then by plane
    facts: Bytes


def points_needed(table: Table, seat: Seat) -> tuple[int, int]:
    """Return the points that this seat, and then the other, needs to reach the target."""
    return table.rules.target - table.scores[seat], table.rules.target - table.scores[other(seat)]


def encode(view: View, memory: Memory | None = None) -> Inputs:
    """Return the network's inputs for the seat on turn. Nobody may have knocked yet."""
    planes, facts = encode_all(Tables.of([view], [memory or remember(view)]))
    return Inputs(planes[0], facts[0])


def encode_all(tables: Tables) -> Inputs:
    """Encode each position as network inputs, using only what the seat on turn can see.

    Before the draw, the inputs about discarding assume that the top discard is taken.
    """
    planes = np.zeros((len(Plane), len(tables), len(PACK)), np.int16)
    facts = np.array([_terms(tables.terms, seat) for seat in SEATS], np.int16).T
    facts = facts[:, tables.rows["seat"]]
    _add_history(planes, tables)
    _add_their_pairs(planes, tables)
    _add_progress(facts, tables)
    _add_outlooks(planes, facts, tables, _add_hand(planes, tables))
    return as_inputs(planes, facts)


def as_inputs(planes: Counts, facts: Counts) -> Inputs:
    """Convert arrays to the network's `Inputs`: clip to bytes, and move the first axis last."""
    planes_and_facts = (each.clip(-LARGEST, LARGEST).astype(np.int8) for each in (planes, facts))
    return Inputs(*(np.ascontiguousarray(np.moveaxis(each, 0, -1)) for each in planes_and_facts))


def _add_hand(planes: Counts, tables: Tables) -> Counts:
    """Fill in the input planes for each seat's own hand, and return each hand's deadwood."""
    rows, wrap, unseen = tables.rows, tables.terms.wrap, tables.unseen
    held, face_up = rows["held"][:, 0], rows["face_up"]
    loose = unmelded(held, wrap)
    marks = spread([held, face_up, unseen, held ^ loose])
    planes[[Plane.HELD, Plane.FACE_UP, Plane.UNSEEN, Plane.MELDED]] = ON * marks
    deadwood: Counts = spread(loose) @ card_values(wrap)
    owners, places = np.nonzero(spread(held | (unseen | face_up) & melding_cards(held, wrap)))
    change = least_deadwood(held[owners] ^ BITS[places], wrap) - deadwood[owners]
    mine = marks[0, owners, places]
    planes[Plane.LOSS_WITHOUT, owners, places] = 2 * (change + 10) * mine
    planes[Plane.GAIN_WITH, owners, places] = 2 * (card_values(wrap)[places] - change) * (1 - mine)
    return deadwood


def _add_history(planes: Counts, tables: Tables) -> None:
    rows = tables.rows
    masks = [*rows["known"].T, *rows["threw"].T, rows["refused"][:, 1], rows["buried"]]
    they_know, they_hold, i_threw, they_threw, they_refused, buried = spread(masks)
    thrown_at = rows["thrown_at"].astype(np.int16)
    thrown_lately, offered_lately = (
        ON // 2 + (ON >> (rows["made"][:, None] - times) // 2)
        for times in (thrown_at, rows["offered_at"])
    )
    planes[Plane.THEY_HOLD] = ON * they_hold
    planes[Plane.BURIED] = ON * buried
    planes[Plane.THEY_REFUSED] = ON * they_refused
    planes[Plane.THEY_KNOW] = ON * they_know
    planes[Plane.I_THREW] = ON * (i_threw > they_threw)
    planes[Plane.THEY_THREW] = thrown_lately * they_threw
    planes[Plane.I_THREW_LATELY] = thrown_lately * i_threw
    planes[Plane.THEY_TOOK_LATELY] = offered_lately * they_hold
    planes[Plane.THEY_REFUSED_LATELY] = offered_lately * they_refused
    planes[Plane.THEY_THREW_AT] = (8 + 3 * thrown_at) * they_threw


def _add_their_pairs(planes: Counts, tables: Tables) -> None:
    possible, wrap = tables.unseen | tables.rows["known"][:, 1], tables.terms.wrap
    up, down = above(possible, wrap), below(possible, wrap)
    runs = up & down, above(up & possible, wrap), below(down & possible, wrap)
    may_hold, in_play, *ends = spread([possible, ALL_CARDS ^ tables.rows["buried"], *runs])
    by_suit = may_hold.reshape(len(tables), len(Suit), -1)
    same_rank = (by_suit.sum(1, np.int8, keepdims=True) - by_suit).reshape(may_hold.shape)
    planes[Plane.THEIR_SETS] = 8 * same_rank * (same_rank - 1) * in_play
    planes[Plane.THEIR_RUNS] = ON // 2 * sum(ends) * in_play


def _add_outlooks(planes: Counts, facts: Counts, tables: Tables, deadwood: Counts) -> None:
    """Fill in the inputs for the deadwood that each discard leaves, now and after a draw."""
    rows, wrap, limit = tables.rows, tables.terms.wrap, tables.terms.knock_limit
    eleven, unseen = rows["held"][:, 0] | rows["face_up"], tables.unseen[:, None]
    places = places_in(eleven, HAND_SIZE + 1)
    tens, face_up = eleven[:, None] ^ BITS[places], BITS[places] == rows["face_up"][:, None]
    left, total, gins, knocks, melds = outlooks(tens, unseen, limit, wrap)
    least, least_total = (np.where(face_up, _OUT_OF_REACH, each).min(1) for each in (left, total))
    draws = np.bitwise_count(unseen).clip(1).astype(np.int64)
    eighths, knock_share = 8 * total // draws, 96 * knocks // draws
    drawing = rows["stage"] != Stage.DISCARDING

    planes[Plane.SHEDS : Plane.KNOCKS + 1, np.arange(len(tables))[:, None], places] = np.array(
        [
            np.maximum(48 - 3 * (left - least[:, None]), 0),
            np.maximum(64 + 8 * least_total[:, None] // draws - eighths, 0),
            16 * gins,
            knock_share,
            6 * melds,
            (ON + 3 * (10 - left)) * (left <= limit),
        ]
    ) * (drawing[:, None] | ~face_up)

    count = np.where(drawing, deadwood, least)
    facts[Fact.DEADWOOD] = count
    facts[Fact.DEADWOOD_LOW] = 5 * np.minimum(count, 12)
    facts[Fact.WITHIN_LIMIT] = ON * (count <= limit)
    facts[Fact.DEADWOOD_NEXT_TURN] = 2 * least_total // draws[:, 0]
    facts[Fact.GIN_OUTS] = 16 * (gins * ~face_up).max(1)
    facts[Fact.KNOCK_OUTS] = (knock_share * ~face_up).max(1)
    facts[Fact.TAKING_GAINS] = np.maximum(3 * (deadwood - least) + 16, 0) * drawing
    facts[Fact.TAKING_LEAVES] = 5 * np.minimum(least, 12) * drawing
    more = (eighths * face_up).sum(1) - 8 * least
    facts[Fact.DRAWING_LEAVES] = np.trunc(np.maximum(more, -64) / 2) * drawing


def _add_progress(facts: Counts, tables: Tables) -> None:
    rows, stock = tables.rows, tables.rows["stock_size"]
    facts[Fact.FIRST_OFFER + rows["stage"], np.arange(len(tables))] = ON
    facts[Fact.STOCK] = 2 * stock
    facts[Fact.STOCK_LOW] = 8 * np.maximum(8 - stock, 0)
    facts[Fact.STOCK_PARITY] = ON * (stock % 2 * 2 - 1) * (stock <= 10)
    facts[Fact.LAST_TURN] = ON * (stock <= 3)
    facts[Fact.DISCARDS_MADE] = 2 * rows["made"]
    facts[Fact.THEY_HOLD] = 16 * np.bitwise_count(rows["known"][:, 1])


def _nearest(value: int, within: range) -> int:
    return min(max(value, within[0]), within[-1])


def _terms(table: Table, seat: Seat) -> list[int]:
    """Return the network's scalar inputs for a seat, with only the rules and score filled in."""
    rules, (mine, theirs) = table.rules, points_needed(table, seat)
    facts = [0] * len(Fact)
    facts[Fact.MY_SCORE] = (100 - min(mine, FARTHEST)) // 2
    facts[Fact.THEIR_SCORE] = (100 - min(theirs, FARTHEST)) // 2
    facts[Fact.I_AM_NEAR] = 2 * max(40 - mine, 0)
    facts[Fact.THEY_ARE_NEAR] = 2 * max(40 - theirs, 0)
    facts[Fact.THEY_DEALT] = ON * (table.dealer != seat)
    facts[Fact.KNOCK_LIMIT] = 4 * (table.knock_limit - 10)
    facts[Fact.GIN_BONUS] = 2 * (_nearest(rules.gin_bonus, GIN_BONUSES) - 25)
    facts[Fact.UNDERCUT_BONUS] = 2 * (_nearest(rules.undercut_bonus, UNDERCUT_BONUSES) - 25)
    facts[Fact.BIG_GIN] = ON * (rules.big_gin_bonus is not None)
    facts[Fact.DOUBLED] = ON * table.doubled
    facts[Fact.ROUND_THE_CORNER] = ON * table.wrap
    facts[Fact.UPCARD_LIMIT] = ON * (rules.knock_limit == "upcard")
    facts[Fact.TIE_UNDERCUTS] = ON * rules.tie_undercuts
    return facts

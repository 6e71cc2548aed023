"""What the referee is told about a shortlisted move: counts that the actor can only estimate."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE
from ginapp.players.gin.inputs import ON, VALUES, Bytes, Fact, Plane
from ginapp.players.gin.network import Floats
from ginapp.players.gin.outlook import Outlook
from ginapp.players.gin.threats import threats

Columns: TypeAlias = list[NDArray[Any]]

CLUES = 60
_SETTING = [
    Fact.DRAWING,
    Fact.DISCARDING,
    Fact.STOCK,
    Fact.STOCK_LOW,
    Fact.MY_SCORE,
    Fact.THEIR_SCORE,
    Fact.KNOCK_LIMIT,
    Fact.GIN_BONUS,
    Fact.UNDERCUT_BONUS,
    Fact.DOUBLED,
    Fact.ROUND_THE_CORNER,
]


class Positions(NamedTuple):
    """One row a position, with what the actor made of it."""

    planes: Bytes
    facts: Bytes
    holds: Floats
    worth: Floats
    tie_undercuts: NDArray[np.bool_]


class Candidates(NamedTuple):
    """One row a move. A take is followed to the discard or knock that the actor would make."""

    position: NDArray[np.int64]
    action: NDArray[np.int64]
    logit: Floats  # below the actor's first choice
    last_action: NDArray[np.int64]  # the same as `action`, except after a take
    worth: Floats  # the position's, or after a take the new position's
    outlook: Outlook  # of the ten cards kept


class _Read(NamedTuple):
    """What follows from the actor's read of the other hand: a row of the pack for each position."""

    hidden: Floats  # the chance that the opponent holds each unseen card
    known: Floats
    next_card: Floats  # the chance that each is the next in the stock
    gin: Floats  # these four are its `Threats`
    nine_melded: Floats
    three: Floats
    four: Floats

    def from_the_stock(self, threat: Floats) -> Floats:
        total: Floats = (threat * self.next_card).sum(1)
        return total


def _read(positions: Positions, wrap: bool) -> _Read:
    unseen = (positions.planes[:, Plane.UNSEEN] > 0).astype(np.float32)
    known = (positions.planes[:, Plane.THEY_HOLD] > 0).astype(np.float32)
    hidden = unseen / (1 + np.exp(-positions.holds.clip(-12, 12)))
    next_card = (unseen - hidden) / (unseen - hidden).sum(1, keepdims=True)
    return _Read(hidden, known, next_card, *threats(positions.holds, unseen, known, wrap))


def _flattened(weight: Floats) -> Floats:
    """Threats span many orders of magnitude, which a small network can't use as they are."""
    flat: Floats = np.minimum(20 * np.cbrt(weight), 5)
    return flat


def _two_scales(weight: Floats) -> Columns:
    return [np.log(weight + 1e-9) / 5 + 2.5, _flattened(weight)]


def _the_move(moves: Candidates, worth_before: Floats, limit: Bytes) -> Columns:
    deadwood, loose = moves.outlook.deadwood, moves.outlook.loose.sum(1)
    return [
        moves.logit / 4,
        moves.action == REFUSE,
        moves.action == TAKE,
        moves.last_action >= FIRST_KNOCK,
        5 * (moves.worth - worth_before),
        deadwood / 20,
        np.minimum(deadwood, 12) / 6,
        deadwood <= limit,
        loose / 3,
        loose == 1,
        loose == 2,
    ]


def _my_next_card(outlook: Outlook, read: _Read, limit: Bytes, values: Floats) -> Columns:
    deadwood, after, drawn = outlook.deadwood, outlook.after, read.next_card
    gins, melds = after == 0, after <= deadwood[:, None] - 10
    gin_chance = (drawn * gins).sum(1)
    # The opponent is likeliest to throw a high card that is no use to it.
    thrown = read.hidden * values / 10 * np.exp(-3 * read.three)
    return [
        (deadwood - (drawn * after).sum(1)) / 3,
        10 * gin_chance,
        3 * np.sqrt(gin_chance),
        (read.hidden * gins).sum(1),
        3 * (drawn * (after <= 3)).sum(1),
        3 * (drawn * (after <= limit[:, None])).sum(1),
        3 * (drawn * np.exp(after / np.float32(-12))).sum(1),
        5 * (drawn * melds).sum(1),
        10 * (drawn * np.exp(after / np.float32(-3))).sum(1),
        gins.sum(1, where=drawn > 0) / 2,
        2 * (thrown * gins).sum(1),
        2 * (thrown * melds).sum(1),
    ]


def _loose_cards(loose: Bytes, read: _Read, values: Floats) -> Columns:
    """How dangerous they will be to throw later, and how well they would lay off."""
    danger = _flattened(read.gin)
    return [
        (loose * danger).sum(1) / 4,
        (loose * danger).max(1),
        np.where(loose, danger, 5).min(1),
        (loose * read.three).sum(1),
        (loose * np.minimum(read.four, 1)) @ values / 4,
    ]


def _the_discard(card: NDArray[np.int64], read: _Read, values: Floats) -> Columns:
    thrown = np.arange(len(card)), card
    against_the_stock = [
        np.log1p(threat[thrown] / (read.from_the_stock(threat) + 1e-9)).clip(max=5)
        for threat in (read.gin, read.nine_melded)
    ]
    return [
        values[card] / 5,
        *_two_scales(read.gin[thrown]),
        *_two_scales(read.nine_melded[thrown]),
        *against_the_stock,
        2 * read.three[thrown],
        3 * read.four[thrown],
    ]


def _the_knock(outlook: Outlook, read: _Read, values: Floats) -> Columns:
    lay_offs = outlook.lays_off * (read.hidden + read.known)
    return [outlook.deadwood / 4, lay_offs @ values / 5, lay_offs.sum(1), outlook.deadwood == 0]


def _the_setting(positions: Positions, read: _Read, values: Floats) -> Columns:
    return [
        positions.facts[:, _SETTING] / ON,
        positions.tie_undercuts,
        positions.worth,
        read.known.sum(1) / 2,
        (read.hidden + read.known) @ values / 15 - 4,
        *_two_scales(read.from_the_stock(read.gin)),
        *_two_scales(read.from_the_stock(read.nine_melded)),
    ]


def clues(positions: Positions, moves: Candidates, wrap: bool) -> Floats:
    """A row of `CLUES` numbers for each move. The constants only bring each to the order of one.

    Changing any of them means fitting the referee again.
    """
    values, at, outlook = VALUES[wrap].astype(np.float32), moves.position, moves.outlook
    by_position = _read(positions, wrap)
    read = _Read._make(part[at] for part in by_position)
    limit = positions.facts[at, Fact.KNOCK_LIMIT] // 4 + 10
    knocks = moves.last_action >= FIRST_KNOCK
    discards = (moves.last_action >= FIRST_DISCARD) & ~knocks
    card = (moves.last_action - FIRST_DISCARD) % len(PACK)
    columns = [
        *_the_move(moves, positions.worth[at], limit),
        *(column * ~knocks for column in _my_next_card(outlook, read, limit, values)),
        *(column * ~knocks for column in _loose_cards(outlook.loose, read, values)),
        *(column * discards for column in _the_discard(card, read, values)),
        *(column * knocks for column in _the_knock(outlook, read, values)),
        *(column[at] for column in _the_setting(positions, by_position, values)),
    ]
    return np.column_stack(columns).astype(np.float32)

"""What the referee is told about a shortlisted move: counts that the actor can only estimate."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK
from ginapp.players.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE
from ginapp.players.inputs import ON, VALUES, Bytes, Fact, Plane
from ginapp.players.network import Floats
from ginapp.players.outlook import Outlook
from ginapp.players.threats import threats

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


def _scales(weight: Floats) -> list[Floats]:
    """A weight that spans many orders of magnitude, in two forms that a small network can use."""
    return [np.log(weight + 1e-9) / 5 + 2.5, np.minimum(20 * np.cbrt(weight), 5)]


def clues(positions: Positions, moves: Candidates, wrap: bool) -> Floats:
    """A row of `CLUES` numbers, each of the order of one, for each move."""
    unseen = (positions.planes[:, Plane.UNSEEN] > 0).astype(np.float32)
    known = (positions.planes[:, Plane.THEY_HOLD] > 0).astype(np.float32)
    values = VALUES[wrap].astype(np.float32)
    theirs = unseen / (1 + np.exp(-positions.holds.clip(-12, 12)))
    next_card = (unseen - theirs) / (unseen - theirs).sum(1, keepdims=True)
    threat = threats(positions.holds, unseen, known, wrap)
    gin_threat, nine_threat = (
        (threat.gin * next_card).sum(1),
        (threat.nine_melded * next_card).sum(1),
    )
    setting = np.column_stack(
        [
            positions.facts[:, _SETTING] / ON,
            positions.tie_undercuts,
            positions.worth,
            known.sum(1) / 2,
            (theirs + known) @ values / 15 - 4,
            *_scales(gin_threat),
            *_scales(nine_threat),
        ]
    )

    at = moves.position
    next_card, theirs, known = next_card[at], theirs[at], known[at]
    deadwood, after = moves.outlook.deadwood.astype(np.float32), moves.outlook.after
    limit = positions.facts[at, Fact.KNOCK_LIMIT] // 4 + 10
    knocks, throws = moves.last_action >= FIRST_KNOCK, moves.last_action >= FIRST_DISCARD
    lay_offs = moves.outlook.lays_off * (theirs + known)
    gin_next = (next_card * (after == 0)).sum(1)
    loose, loose_count = moves.outlook.loose, moves.outlook.loose.sum(1)
    melds_next = after <= deadwood[:, None] - 10
    danger = np.minimum(20 * np.cbrt(threat.gin), 5)[at]
    fits_theirs = np.minimum(threat.four, 1)[at]
    # The opponent is likeliest to throw a high card that is no use to it.
    thrown_next = theirs * values / 10 * np.exp(-3 * threat.three[at])
    playing_on = [
        (deadwood - (next_card * after).sum(1)) / 3,
        10 * gin_next,
        3 * np.sqrt(gin_next),
        (theirs * (after == 0)).sum(1),
        3 * (next_card * (after <= 3)).sum(1),
        3 * (next_card * (after <= limit[:, None])).sum(1),
        3 * (next_card * np.exp(after / np.float32(-12))).sum(1),
        5 * (next_card * melds_next).sum(1),
        10 * (next_card * np.exp(after / np.float32(-3))).sum(1),
        (after == 0).sum(1, where=next_card > 0) / 2,
        2 * (thrown_next * (after == 0)).sum(1),
        2 * (thrown_next * melds_next).sum(1),
        (loose * danger).sum(1) / 4,
        (loose * danger).max(1),
        np.where(loose, danger, 5).min(1),
        (loose * threat.three[at]).sum(1),
        (loose * fits_theirs) @ values / 4,
    ]
    card = (moves.last_action - FIRST_DISCARD) % len(PACK)
    gives_gin, gives_nine = threat.gin[at, card], threat.nine_melded[at, card]
    given_away: list[NDArray[np.floating]] = [
        values[card] / 5,
        *_scales(gives_gin),
        *_scales(gives_nine),
        np.log1p(gives_gin / (gin_threat[at] + 1e-9)).clip(max=5),
        np.log1p(gives_nine / (nine_threat[at] + 1e-9)).clip(max=5),
        2 * threat.three[at, card],
        3 * threat.four[at, card],
    ]
    knocking = [deadwood / 4, lay_offs @ values / 5, lay_offs.sum(1), deadwood == 0]
    return np.column_stack(
        [
            moves.logit / 4,
            moves.action == REFUSE,
            moves.action == TAKE,
            knocks,
            5 * (moves.worth - positions.worth[at]),
            deadwood / 20,
            np.minimum(deadwood, 12) / 6,
            deadwood <= limit,
            loose_count / 3,
            loose_count == 1,
            loose_count == 2,
            *(column * ~knocks for column in playing_on),
            *(column * (throws & ~knocks) for column in given_away),
            *(column * knocks for column in knocking),
            setting[at],
        ]
    ).astype(np.float32)

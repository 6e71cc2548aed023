"""The critic: a second network, which sees both hands and says what the position is worth.

The coach shows it guessed hands, never the real one.
"""

from enum import IntEnum
from functools import cache
from importlib.resources.abc import Traversable

import numpy as np

from ginapp.engine.cards import PACK
from ginapp.players.gin.inputs import ON, Fact, Inputs, Plane, as_inputs, encode_all
from ginapp.players.gin.mask_arrays import (
    BITS,
    Counts,
    after_swaps,
    least_deadwood,
    melding_cards,
    outlooks,
    spread,
    unmelded,
)
from ginapp.players.gin.network import OUTCOMES, VERDICT, Floats, Trunk, chunks, softmax
from ginapp.players.gin.tables import Stage, Tables
from ginapp.players.gin.weights import SHIPPED, read_arrays


class CriticPlane(IntEnum):
    """The per-card inputs that only the critic network gets, most of them about hidden cards."""

    THEIR_HAND = 24
    THEIR_MELDED = 25
    THEIR_LOSS_WITHOUT = 26
    THEIR_GAIN_WITH = 27
    THEY_KNOCK_WITH = 28  # the opponent can knock on getting this card
    STOCK = 29
    KNOCK_POINTS = 30  # what I score if I knock with this card
    I_REFUSED = 31


class CriticFact(IntEnum):
    THEIR_DEADWOOD = 32
    THEIR_DEADWOOD_LOW = 33
    THEIR_DEADWOOD_NEXT_TURN = 34
    THEIR_GIN_OUTS = 35
    THEIR_KNOCK_OUTS = 36
    I_AM_BASELINE = 37
    THEY_ARE_BASELINE = 38
    FIFTIETH_CARD = 39  # set only by the trainer: the shipped critic never met this rule


class Critic(Trunk):
    def verdicts(self, tables: Tables) -> Floats:
        """Return the critic's value and outcome chances for the seat on turn in each position."""
        summaries = [self._read(chunk)[1] for chunk in chunks(encode_both(tables))]
        verdicts = self._dense("verdict", np.concatenate(summaries))[:, 0, :VERDICT]
        verdicts[:, OUTCOMES] = softmax(verdicts[:, OUTCOMES])
        return verdicts


def encode_both(tables: Tables) -> Inputs:
    """Encode each position for the critic network: the mover's view, plus the other hand."""
    seen = encode_all(tables)
    planes = np.zeros((max(CriticPlane) + 1, len(tables), len(PACK)), np.int16)
    facts = np.zeros((max(CriticFact) + 1, len(tables)), np.int16)
    _add_their_hand(planes, facts, tables)
    planes[CriticPlane.I_REFUSED] = ON * spread(tables.rows["refused"][:, 0])
    discarding = tables.rows["stage"][:, None] == Stage.DISCARDING
    for row, place in np.argwhere((seen.planes[..., Plane.KNOCKS] > 0) & discarding).tolist():
        planes[CriticPlane.KNOCK_POINTS, row, place] = 2 * tables.knock(row, place).for_knocker
    hidden = as_inputs(planes[len(Plane) :], facts[len(Fact) :])
    return Inputs(*(np.concatenate(pair, -1) for pair in zip(seen, hidden, strict=True)))


def _add_their_hand(planes: Counts, facts: Counts, tables: Tables) -> None:
    wrap, limit = tables.terms.wrap, tables.terms.knock_limit
    theirs = tables.rows["held"][:, 1]
    stock, melding = tables.unseen & ~theirs, melding_cards(theirs, wrap) & ~tables.rows["buried"]
    deadwood, total, gins, knocks, _ = outlooks(theirs, stock, limit, wrap)
    marks = spread([theirs, theirs ^ unmelded(theirs, wrap), stock])
    planes[[CriticPlane.THEIR_HAND, CriticPlane.THEIR_MELDED, CriticPlane.STOCK]] = ON * marks
    owners, places = np.nonzero(marks[0])
    loss = least_deadwood(theirs[owners] ^ BITS[places], wrap) - deadwood[owners]
    planes[CriticPlane.THEIR_LOSS_WITHOUT, owners, places] = 2 * (loss + 10)
    left, melds = after_swaps(theirs, melding, wrap), spread(melding)
    gain = np.maximum(16 + 2 * (deadwood[:, None] - left), 8)
    going_out = np.where(left, ON + 3 * (10 - left), 3 * ON) * (left <= limit)
    planes[CriticPlane.THEIR_GAIN_WITH] = gain * melds
    planes[CriticPlane.THEY_KNOCK_WITH] = going_out * melds
    draws = tables.rows["stock_size"]
    facts[CriticFact.THEIR_DEADWOOD] = deadwood
    facts[CriticFact.THEIR_DEADWOOD_LOW] = 5 * np.minimum(deadwood, 12)
    facts[CriticFact.THEIR_DEADWOOD_NEXT_TURN] = 2 * total // draws
    facts[CriticFact.THEIR_GIN_OUTS] = 256 * gins // draws
    facts[CriticFact.THEIR_KNOCK_OUTS] = 96 * knocks // draws


def load_critic(path: Traversable) -> Critic:
    arrays = read_arrays(path, without=("player.",))
    names = [name.removesuffix(".weight") for name in arrays if name.endswith(".weight")]
    return Critic(
        {
            name.removeprefix("critic."): (
                arrays[f"{name}.weight"].T,
                arrays.get(f"{name}.bias"),
            )
            for name in names
        }
    )


@cache
def shipped_critic() -> Critic:
    return load_critic(SHIPPED)

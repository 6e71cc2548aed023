"""The network's forward pass, in NumPy. `ginapp.training.model` is its twin in PyTorch."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK, RANK_LETTERS, Suit
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, TAKE
from ginapp.players.gin.inputs import ON, Fact, Inputs, Plane

Floats: TypeAlias = NDArray[np.float32]

SUITS, RANKS, BLOCKS = len(Suit), len(RANK_LETTERS), 4
CARD_OUTPUTS = 3  # discard it, knock with it, the opponent holds it
OVERALL_OUTPUTS = 4  # refuse, take, the position's worth, knock at all
PRICE_SCALE = 10  # the prices network answers in tenths of a stake

# The actor corrects a greedy player, so that even an untrained one ends its hands.
GREED_TO_SHED, GREED_TO_TAKE, GREED_TO_KNOCK = 0.2, 0.4, 1.0

_UNIT = np.float32(1 / ON)
_MEAN = np.full((1, SUITS), 1 / SUITS, np.float32)


class Outputs(NamedTuple):
    """One row a position."""

    actions: Floats  # numbered as in `ginapp.players.gin.actions`
    holds: Floats  # the log odds that the opponent holds each unseen card
    worth: Floats  # the expected result of the hand, in stakes


def layer_shapes(width: int) -> dict[str, tuple[int, int]]:
    """Each layer's inputs and outputs."""
    per_suit = len(Plane) * RANKS
    blocks = (f"{kind}.{block}" for block in range(BLOCKS) for kind in ("own", "shared"))
    return {
        "cards": (per_suit, width),
        "context": (per_suit + len(Fact), width),
        **dict.fromkeys((*blocks, "summary"), (width, width)),
        "by_card": (width, CARD_OUTPUTS * RANKS),
        "overall": (width, OVERALL_OUTPUTS),
    }


class Network:
    """One row of activations a suit. The rows share their weights and see each other's mean."""

    def __init__(self, layers: Mapping[str, tuple[Floats, Floats]]) -> None:
        self._layers = layers

    def _dense(self, name: str, rows: Floats) -> Floats:
        # Positions are stacked, not merged into one matrix, so a batch never changes a result.
        weight, bias = self._layers[name]
        result = rows @ weight
        result += bias
        return result

    def __call__(self, positions: Sequence[Inputs]) -> Outputs:
        count = len(positions)
        planes = np.array([each.planes for each in positions]) * _UNIT
        facts = np.array([each.facts for each in positions])[:, None] * _UNIT
        suits = planes.reshape(count, -1, SUITS, RANKS).swapaxes(1, 2).reshape(count, SUITS, -1)
        context = np.concatenate([suits.sum(1, keepdims=True), facts], axis=2)
        rows = np.maximum(self._dense("cards", suits) + self._dense("context", context), 0)
        for block in range(BLOCKS):
            shared = self._dense(f"shared.{block}", _MEAN @ rows)
            rows += np.maximum(self._dense(f"own.{block}", rows) + shared, 0)
        summary = np.maximum(self._dense("summary", _MEAN @ rows), 0)
        overall = self._dense("overall", summary)[:, 0]
        by_card = self._dense("by_card", rows).reshape(count, SUITS, CARD_OUTPUTS, RANKS)
        discard, knock, holds = by_card.transpose(2, 0, 1, 3).reshape(-1, count, len(PACK))
        actions = np.concatenate([overall[:, :2], discard, knock + overall[:, 3:]], axis=1)
        return Outputs(actions, holds, overall[:, 2])


def preferences(actor: Network, positions: Sequence[Inputs]) -> Outputs:
    """The actor's outputs, with `actions` as the logits of its policy."""
    outputs = actor(positions)
    for logits, (planes, facts) in zip(outputs.actions, positions, strict=True):
        shed = -GREED_TO_SHED * planes[Plane.LOSS_WITHOUT]
        logits[TAKE] += GREED_TO_TAKE * (int(facts[Fact.TAKING_GAINS]) / 3 - 13)
        logits[FIRST_DISCARD:FIRST_KNOCK] += shed
        logits[FIRST_KNOCK:] += shed + GREED_TO_KNOCK
    return outputs

"""The network's forward pass, in NumPy. `ginapp.training.model` is its twin in PyTorch."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK, RANK_LETTERS, Suit
from ginapp.players.gin.inputs import ON, Bytes, Fact, Inputs, Plane

Floats: TypeAlias = NDArray[np.float32]

SUITS, RANKS, BLOCKS = len(Suit), len(RANK_LETTERS), 4

# A verdict: the hand's worth in stakes, its points, and the logits of `forecast.Outcomes`.
WORTH, POINTS, OUTCOMES, VERDICT = 0, 1, slice(2, 9), 9
POINTS_UNIT = 25
# For each move: how it changes the verdict, and then the log odds that its discard is taken.
TAKEN, CHANGE_UNIT = VERDICT, 0.1  # the unit is that of the worth's and the points' changes
DEADWOOD_EDGES = (2, 5, 10, 15, 20, 30, 45)  # the upper ends of the bins for the other hand
# The outputs that belong to no card, after the logits of refusing, taking and knocking at all.
OVERALL_VERDICT, OVERALL_DEADWOOD = slice(3, 12), slice(12, 20)
NORM_FLOOR = 1e-5

_CHUNK = 128  # positions
_UNIT = np.float32(1 / ON)
_MEAN = np.full((1, SUITS), 1 / SUITS, np.float32)


class Outputs(NamedTuple):
    """The network's outputs for one position."""

    logits: Floats  # of its policy, numbered as in `ginapp.players.gin.actions`
    holds: Floats  # the log odds that the opponent holds each unseen card
    their_deadwood: Floats  # the logits of its bins
    verdict: Floats
    moves: Floats  # a row an action


def layer_shapes(width: int) -> dict[str, tuple[int, int, bool]]:
    """Return each layer's input and output sizes, and whether it has a bias.

    Some outputs are only padding.
    """
    per_suit = len(Plane) * RANKS
    return {
        "trunk.cards": (per_suit, width, False),
        "trunk.context": (per_suit + len(Fact), width, True),
        **{
            f"trunk.{kind}.{block}": (width, width, kind == "shared")
            for block in range(BLOCKS)
            for kind in ("own", "shared", "out")
        },
        "trunk.summary": (width, width, True),
        "by_card": (width, 40, True),  # by rank: discard it, knock with it, the opponent holds it
        "overall": (width, 24, True),
        "taste": (width, len(Plane), True),  # how much each plane counts toward throwing a card
        "card_moves": (width, RANKS * 2 * (VERDICT + 1), True),  # by rank, then discard or knock
        "draw_moves": (width, 4 * (VERDICT + 1), True),  # refuse, take, any discard, any knock
    }


def _normalized(rows: Floats) -> Floats:
    squares = np.einsum("psw,psw->ps", rows, rows)[..., None]
    scaled: Floats = rows / np.sqrt(squares / rows.shape[2] + np.float32(NORM_FLOOR))
    return scaled


def softmax(logits: Floats) -> NDArray[np.float64]:
    odds = np.exp(logits.astype(np.float64) - logits.max(-1, keepdims=True))
    chances: NDArray[np.float64] = odds / odds.sum(-1, keepdims=True)
    return chances


class Trunk:
    """The layers that the player and critic networks share in design, though not in weights.

    There is one row of activations a suit. The rows share their weights and see each other's mean.
    """

    def __init__(self, layers: Mapping[str, tuple[Floats, Floats | None]]) -> None:
        self._layers = layers

    def _dense(self, name: str, rows: Floats) -> Floats:
        weight, bias = self._layers[name]
        result = rows.reshape(-1, len(weight)) @ weight
        if bias is not None:
            result += bias
        return result.reshape(len(rows), -1, weight.shape[1])

    def _read(self, inputs: Inputs) -> tuple[Floats, Floats]:
        """Run the shared layers, and return each position's activations by suit and overall."""
        dense = self._dense
        suits = (inputs.planes * _UNIT).reshape(len(inputs.facts), SUITS, -1)
        context = np.concatenate([_MEAN @ suits, inputs.facts[:, None] * _UNIT], axis=2)
        rows = dense("trunk.cards", suits)
        rows += dense("trunk.context", context)
        for block in range(BLOCKS):
            seen = _normalized(rows)
            mixed = dense(f"trunk.own.{block}", seen)
            mixed += dense(f"trunk.shared.{block}", _MEAN @ seen)
            rows += dense(f"trunk.out.{block}", np.maximum(mixed, 0, out=mixed))
        rows = _normalized(rows)
        return rows, np.maximum(dense("trunk.summary", _MEAN @ rows), 0)


class Network(Trunk):
    """The neural network that chooses moves.

    A batch is several times faster than its positions singly, but rounds differently.
    """

    def _heads(self, planes: Bytes, rows: Floats, summary: Floats) -> tuple[Floats, Floats, Floats]:
        """Return the move logits, the log odds of the opponent's cards, and the other outputs."""
        count, dense, cards = len(rows), self._dense, planes * _UNIT
        overall = dense("overall", summary)[:, 0]
        by_card = dense("by_card", rows)[..., : 3 * RANKS].reshape(count, SUITS, 3, RANKS)
        discard, knock, holds = by_card.transpose(2, 0, 1, 3).reshape(3, count, len(PACK))
        discard = discard + (cards * dense("taste", summary)).sum(2)
        # A knock starts out liking the least deadwood, so that an untrained network ends its hands.
        knock = knock + overall[:, 2:3] + 8 * cards[..., Plane.SHEDS] - 12
        return np.concatenate([overall[:, :2], discard, knock], axis=1), holds, overall

    def logits(self, batch: Inputs) -> Floats:
        """Return the policy's logits alone, with one row for each position."""
        return np.concatenate([self._heads(c.planes, *self._read(c))[0] for c in chunks(batch)])

    def outputs(self, batch: Inputs) -> list[Outputs]:
        rows, summary = self._read(batch)
        logits, holds, overall = self._heads(batch.planes, rows, summary)
        own = self._dense("card_moves", rows).reshape(len(rows), len(PACK), 2, -1)
        common = self._dense("draw_moves", summary).reshape(len(rows), 4, -1)
        moves = np.concatenate(
            [common[:, :2], own[:, :, 0] + common[:, 2:3], own[:, :, 1] + common[:, 3:]], axis=1
        )
        deadwood, verdicts = overall[:, OVERALL_DEADWOOD], overall[:, OVERALL_VERDICT]
        return list(map(Outputs, logits, holds, deadwood, verdicts, moves))

    def __call__(self, positions: Sequence[Inputs]) -> list[Outputs]:
        return self.outputs(Inputs(*map(np.array, zip(*positions, strict=True))))


def chunks(batch: Inputs) -> Iterator[Inputs]:
    """Split a batch evenly into parts whose activations fit the processor's cache."""
    parts = -(-len(batch.facts) // _CHUNK)
    return map(Inputs, *(np.array_split(each, parts) for each in batch))

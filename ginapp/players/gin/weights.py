"""Loads the trained networks from a NumPy archive."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from zipfile import BadZipFile

import numpy as np
from numpy.lib.npyio import NpzFile
from threadpoolctl import threadpool_limits

from ginapp.engine.gin.rules import Rules
from ginapp.players.faults import BadWeights, WeightsUnusable
from ginapp.players.gin.clues import CLUES
from ginapp.players.gin.equity import MOST_POINTS, Chances, Standing, Style, equity_table, style_of
from ginapp.players.gin.network import Floats, Network, layer_shapes
from ginapp.players.gin.referee import HIDDEN, Referee

SHIPPED = files("ginapp.resources") / "weights" / "master.npz"


@dataclass(frozen=True, eq=False)
class Weights:
    actor: Network
    prices: Network
    referee: Referee
    hand_scores: Floats  # by `Style`: how often a won hand scores each number of points

    def standing(self, rules: Rules, mine: int, theirs: int) -> Standing:
        """The match equity of a seat that needs `mine` points against one that needs `theirs`."""
        return Standing(_equity(self, style_of(rules), rules.target), mine, theirs)


@lru_cache(maxsize=16)
def _equity(weights: Weights, style: Style, target: int) -> Chances:
    return equity_table(weights.hand_scores[style], target)


def read_arrays(path: Traversable) -> dict[str, Floats]:
    try:
        with path.open("rb") as file, NpzFile(file, allow_pickle=False) as archive:
            return {name: archive[name].astype(np.float32) for name in archive.files}
    except FileNotFoundError as error:
        raise WeightsUnusable(BadWeights.MISSING, path=str(path)) from error
    # A flipped byte in an archive surfaces as any of these.
    except (
        OSError,
        EOFError,
        ValueError,
        RuntimeError,
        AttributeError,
        BadZipFile,
        zlib.error,
    ) as error:
        raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=str(error)) from error


def _checked(arrays: Mapping[str, Floats], name: str, *shape: int) -> Floats:
    if arrays[name].shape != shape or not np.isfinite(arrays[name]).all():
        raise KeyError(name)
    return arrays[name]


def _layer(
    arrays: Mapping[str, Floats], name: str, inputs: int, outputs: int
) -> tuple[Floats, Floats]:
    weight = _checked(arrays, f"{name}.weight", outputs, inputs)
    return weight.T.copy(), _checked(arrays, f"{name}.bias", outputs)


def _network(arrays: Mapping[str, Floats], name: str) -> Network:
    shapes = layer_shapes(arrays[f"{name}.cards.bias"].size)
    return Network({layer: _layer(arrays, f"{name}.{layer}", *shapes[layer]) for layer in shapes})


def _referee(arrays: Mapping[str, Floats]) -> Referee:
    hidden = _layer(arrays, "referee.hidden", CLUES, HIDDEN)
    return Referee(hidden, _layer(arrays, "referee.verdict", HIDDEN, 1))


def load(path: Traversable) -> Weights:
    # The matrices are too small to share out, and spinning threads would starve the window.
    threadpool_limits(1, "blas")
    arrays = read_arrays(path)
    try:
        hand_scores = _checked(arrays, "hand_scores", len(Style), MOST_POINTS + 1)
        if not (hand_scores[:, 1:].sum(1) > 0).all() or (hand_scores < 0).any():
            raise KeyError("hand_scores")
        actor, prices = _network(arrays, "actor"), _network(arrays, "prices")
        return Weights(actor, prices, _referee(arrays), hand_scores)
    except KeyError as error:
        raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=str(error)) from error


@cache
def shipped() -> Weights:
    return load(SHIPPED)

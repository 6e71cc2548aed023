"""Loads the trained network from a NumPy archive."""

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
from ginapp.players.gin.equity import MOST_POINTS, Chances, Standing, Style, equity_table, style_of
from ginapp.players.gin.inputs import INPUTS_VERSION
from ginapp.players.gin.network import Floats, Network, layer_shapes

SHIPPED = files("ginapp.resources") / "weights" / "master.npz"


@dataclass(frozen=True, eq=False)
class Weights:
    network: Network
    hand_scores: Floats  # by `Style`: how often a won hand scores each number of points

    def standing(self, rules: Rules, mine: int, theirs: int) -> Standing:
        """Return the game's winning chances, given the points that each side still needs."""
        return Standing(_equity(self, style_of(rules), rules.target), mine, theirs)


@lru_cache(maxsize=16)
def _equity(weights: Weights, style: Style, target: int) -> Chances:
    return equity_table(weights.hand_scores[style], target)


def read_arrays(path: Traversable, without: tuple[str, ...] = ()) -> dict[str, Floats]:
    """Read an archive's arrays as float32, skipping names with a prefix in `without`.

    They are stored by columns, so that a weight's transpose needs no second copy.
    """
    try:
        with path.open("rb") as file, NpzFile(file, allow_pickle=False) as archive:
            names = [name for name in archive.files if not name.startswith(without)]
            return {name: archive[name].astype(np.float32, order="F") for name in names}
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
    arrays: Mapping[str, Floats], name: str, inputs: int, outputs: int, biased: bool
) -> tuple[Floats, Floats | None]:
    weight = _checked(arrays, f"{name}.weight", outputs, inputs)
    return np.ascontiguousarray(weight.T), _checked(
        arrays, f"{name}.bias", outputs
    ) if biased else None


def _network(arrays: Mapping[str, Floats]) -> Network:
    shapes = layer_shapes(arrays["player.trunk.context.bias"].size)
    return Network({name: _layer(arrays, f"player.{name}", *shapes[name]) for name in shapes})


def check_inputs_version(arrays: Mapping[str, Floats], path: Traversable) -> None:
    """Raise `WeightsUnusable` if the weights were trained for another version of the inputs.

    Raise `KeyError` if the file names no version.
    """
    if (version := int(_checked(arrays, "inputs_version"))) != INPUTS_VERSION:
        raise WeightsUnusable(
            BadWeights.OTHER_INPUTS, path=str(path), version=version, due=INPUTS_VERSION
        )


def hand_scores_in(arrays: Mapping[str, Floats]) -> Floats:
    """Return a weights file's table of how often a won hand scores each number of points.

    Raise `KeyError` if it is missing or unusable.
    """
    scores = _checked(arrays, "hand_scores", len(Style), MOST_POINTS + 1)
    if not (scores[:, 1:].sum(1) > 0).all() or (scores < 0).any():
        raise KeyError("hand_scores")
    return scores


def load(path: Traversable) -> Weights:
    """Load the network from a weights file. Raise `WeightsUnusable` if it can't be used."""
    # The matrices are too small to share out, and spinning threads would starve the window.
    threadpool_limits(1, "blas")
    arrays = read_arrays(path, without=("critic.",))
    try:
        check_inputs_version(arrays, path)
        return Weights(_network(arrays), hand_scores_in(arrays))
    except KeyError as error:
        raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=str(error)) from error


@cache
def shipped() -> Weights:
    return load(SHIPPED)

"""Weights files, and the state from which a stopped run goes on."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, BinaryIO, Self

import numpy as np
import torch

from ginapp.players.faults import BadWeights, WeightsUnusable
from ginapp.players.gin.equity import MOST_POINTS, Chances, Style
from ginapp.players.gin.inputs import INPUTS_VERSION
from ginapp.players.gin.network import Floats
from ginapp.players.gin.weights import check_inputs_version, hand_scores_in, read_arrays
from ginapp.training.kernels import equity_tables
from ginapp.training.model import Networks

_TYPICAL_POINTS = 25


def write_whole(path: Path, write: Callable[[BinaryIO], object]) -> None:
    """Write a file atomically, so that a killed run never leaves half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        write(file)
    partial.replace(path)


@dataclass
class Pupil:
    """The model being trained: the player and critic networks, and a table of hand scores.

    The table says how often a won hand scores each number of points.
    """

    networks: Networks
    hand_scores: Floats

    @classmethod
    def untrained(cls, width: int) -> Self:
        guess = np.exp(-np.arange(MOST_POINTS + 1, dtype=np.float32) / _TYPICAL_POINTS)
        return cls(Networks(width), np.tile(guess / guess.sum(), (len(Style), 1)))

    @classmethod
    def read(cls, path: Traversable) -> Self:
        """Read a weights file. Raise `WeightsUnusable` if it can't be used."""
        arrays = read_arrays(path)
        try:
            check_inputs_version(arrays, path)
            tensors = {name: torch.from_numpy(a) for name, a in arrays.items() if "." in name}
            if not all(tensor.isfinite().all() for tensor in tensors.values()):
                raise KeyError("a weight is not a number")
            return cls(Networks.of(tensors), hand_scores_in(arrays))
        except (KeyError, RuntimeError) as error:
            detail = str(error).splitlines()[0]
            raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=detail) from error

    def run_on(self, device: torch.device, bfloat16: bool) -> None:
        self.networks.to(device)
        self.networks.player.in_bfloat16 = self.networks.critic.in_bfloat16 = bfloat16

    def write(self, path: Path) -> None:
        """Write the weights file that the game loads: half precision, and no pickles."""
        arrays: dict[str, Any] = {
            name: tensor.cpu().numpy().astype(np.float16)
            for name, tensor in self.networks.state_dict().items()
        }
        arrays.update(hand_scores=self.hand_scores, inputs_version=INPUTS_VERSION)
        write_whole(path, lambda file: np.savez_compressed(file, **arrays))

    def equity(self) -> Chances:
        return equity_tables(self.hand_scores)

    def state(self) -> dict[str, Any]:
        """Return what `from_state` needs to resume a run, in full precision."""
        return {"networks": self.networks.state_dict(), "scores": torch.tensor(self.hand_scores)}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        return cls(Networks.of(state["networks"]), state["scores"].numpy())

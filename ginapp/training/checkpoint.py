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
from ginapp.players.gin.network import Floats
from ginapp.players.gin.weights import read_arrays
from ginapp.training.model import Networks
from ginapp.training.room import equity_tables

_TYPICAL_POINTS = 25


def write_whole(path: Path, write: Callable[[BinaryIO], object]) -> None:
    """A run that is killed leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        write(file)
    partial.replace(path)


@dataclass
class Pupil:
    """Everything that is learned."""

    networks: Networks
    hand_scores: Floats

    @classmethod
    def untrained(cls, width: int) -> Self:
        guess = np.exp(-np.arange(MOST_POINTS + 1, dtype=np.float32) / _TYPICAL_POINTS)
        return cls(Networks(width), np.tile(guess / guess.sum(), (len(Style), 1)))

    @classmethod
    def read(cls, path: Traversable) -> Self:
        arrays = read_arrays(path)
        try:
            hand_scores = arrays.pop("hand_scores")
            networks = Networks(len(arrays["actor.cards.bias"]))
            networks.load_state_dict({name: torch.from_numpy(a) for name, a in arrays.items()})
        except (KeyError, RuntimeError) as error:
            detail = str(error).splitlines()[0]
            raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=detail) from error
        return cls(networks, hand_scores)

    def write(self, path: Path) -> None:
        """In the form that the game loads: half precision, and no pickles."""
        arrays: dict[str, Any] = {
            name: tensor.cpu().numpy().astype(np.float16)
            for name, tensor in self.networks.state_dict().items()
        }
        arrays["hand_scores"] = self.hand_scores
        write_whole(path, lambda file: np.savez_compressed(file, **arrays))

    def equity(self) -> Chances:
        return equity_tables(self.hand_scores)

    def state(self) -> dict[str, Any]:
        """In full precision."""
        return {"networks": self.networks.state_dict(), "scores": torch.tensor(self.hand_scores)}

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        networks = Networks(len(state["networks"]["actor.cards.bias"]))
        networks.load_state_dict(state["networks"])
        return cls(networks, state["scores"].numpy())

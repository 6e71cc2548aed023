"""Weights files, and the state from which a stopped run goes on."""

from collections.abc import Callable, Mapping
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
from ginapp.players.gin.weights import inputs_version, read_arrays
from ginapp.training.model import Networks
from ginapp.training.old_actor import OLD_INPUTS, OldActor
from ginapp.training.room import equity_tables

_TYPICAL_POINTS = 25


def write_whole(path: Path, write: Callable[[BinaryIO], object]) -> None:
    """A run that is killed leaves the old file or the new one, never half of either."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        write(file)
    partial.replace(path)


def _hand_scores(arrays: Mapping[str, Floats]) -> Floats:
    scores = arrays["hand_scores"]
    shaped = scores.shape == (len(Style), MOST_POINTS + 1) and np.isfinite(scores).all()
    if not (shaped and (scores >= 0).all() and scores[:, 1:].any(1).all()):
        raise KeyError("hand_scores")
    return scores


@dataclass
class Pupil:
    """Everything that is learned, and whom it first learns from."""

    networks: Networks
    hand_scores: Floats
    teacher: OldActor | None = None

    @classmethod
    def untrained(cls, width: int) -> Self:
        guess = np.exp(-np.arange(MOST_POINTS + 1, dtype=np.float32) / _TYPICAL_POINTS)
        return cls(Networks(width), np.tile(guess / guess.sum(), (len(Style), 1)))

    @classmethod
    def read(cls, path: Traversable, width: int | None = None) -> Self:
        """A file of the old inputs gives a teacher, and new networks of this width or its own."""
        arrays = read_arrays(path)
        try:
            version, hand_scores = inputs_version(arrays), _hand_scores(arrays)
            tensors = {name: torch.from_numpy(a) for name, a in arrays.items() if "." in name}
            if not all(tensor.isfinite().all() for tensor in tensors.values()):
                raise KeyError("a weight is not a number")
            if version == INPUTS_VERSION:
                return cls(Networks.of(tensors), hand_scores)
            if version == OLD_INPUTS:
                actor = {
                    name.removeprefix("actor."): tensor
                    for name, tensor in tensors.items()
                    if name.startswith("actor.")
                }
                teacher = OldActor.of(actor)
                return cls(Networks(width or teacher.width), hand_scores, teacher)
        except (KeyError, RuntimeError) as error:
            detail = str(error).splitlines()[0]
            raise WeightsUnusable(BadWeights.DAMAGED, path=str(path), detail=detail) from error
        raise WeightsUnusable(
            BadWeights.OTHER_INPUTS, path=str(path), version=version, due=INPUTS_VERSION
        )

    def run_on(self, device: torch.device, bfloat16: bool) -> None:
        self.networks.to(device)
        self.networks.player.bfloat16 = self.networks.critic.bfloat16 = bfloat16
        if self.teacher:
            self.teacher.to(device)

    def write(self, path: Path) -> None:
        """In the form that the game loads: half precision, and no pickles."""
        arrays: dict[str, Any] = {
            name: tensor.cpu().numpy().astype(np.float16)
            for name, tensor in self.networks.state_dict().items()
        }
        arrays.update(hand_scores=self.hand_scores, inputs_version=INPUTS_VERSION)
        write_whole(path, lambda file: np.savez_compressed(file, **arrays))

    def equity(self) -> Chances:
        return equity_tables(self.hand_scores)

    def state(self) -> dict[str, Any]:
        """In full precision."""
        return {
            "networks": self.networks.state_dict(),
            "scores": torch.tensor(self.hand_scores),
            "teacher": self.teacher.state_dict() if self.teacher else None,
        }

    @classmethod
    def from_state(cls, state: dict[str, Any]) -> Self:
        teacher = OldActor.of(state["teacher"]) if state["teacher"] else None
        return cls(Networks.of(state["networks"]), state["scores"].numpy(), teacher)

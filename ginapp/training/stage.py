"""What the stages of a run have in common."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from ginapp.training.checkpoint import Pupil
from ginapp.training.room import BASELINE, Room
from ginapp.training.rulebook import mixed_rules

_WARM_UP_MOVES = 200
_LAST_RATE = 0.02  # of the first


@dataclass(frozen=True)
class Setup:
    tables: int
    rate: float  # the learning rate of self-play
    precision: torch.dtype  # for play that is not learned from directly
    folder: Path  # for what a stopped run needs
    seed: int


class Stage(ABC):
    """Work done in small steps. Of all that a stage holds, only its optimizer outlives a stop."""

    unit: str
    optimizer: torch.optim.Optimizer | None = None

    def __init__(self, pupil: Pupil, setup: Setup, total: int, done: int) -> None:
        self.pupil = pupil
        self.setup = setup
        self.total = total
        self.done = done
        self.figures: dict[str, float] = {}  # shown beside the progress bar
        # By progress too, or a resumed run would be dealt the same cards again.
        self.dice = np.random.default_rng([setup.seed, done, *type(self).__name__.encode()])
        torch.manual_seed(self.new_seed())
        self.prepare()

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def step(self) -> None:
        """Do a little, and add it to `done`."""

    def new_seed(self) -> int:
        return int(self.dice.integers(2**62))

    def open_room(self) -> Room:
        """The baseline plays first for a while, so that the scores are not all nil."""
        room = Room(self.setup.tables, mixed_rules(), self.pupil.equity(), self.new_seed())
        for _ in range(_WARM_UP_MOVES):
            room.step(np.full(self.setup.tables, BASELINE))
        return room

    def descend(self, loss: torch.Tensor, rate: float, clipped: torch.nn.Module) -> None:
        """One step of the optimizer, at a rate that falls as the stage goes on."""
        assert self.optimizer
        self.optimizer.param_groups[0]["lr"] = rate * max(1 - self.done / self.total, _LAST_RATE)
        self.optimizer.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(clipped.parameters(), 1.0)
        self.optimizer.step()

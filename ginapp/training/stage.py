"""What the stages of a run have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
import torch
from torch import Tensor

from ginapp.engine.gin.rules import Rules
from ginapp.training.checkpoint import Pupil
from ginapp.training.kernels import BASELINE
from ginapp.training.room import Room
from ginapp.training.rulebook import mixed_rules

_OPENING_MOVES = 200
_WARM_UP_UPDATES = 100
_LAST_RATE = 0.01  # of the first


@dataclass(frozen=True)
class Setup:
    """The options shared by every stage of a training run."""

    tables: int
    rate: float  # the learning rate of self-play and of the analysis
    device: torch.device
    bfloat16: bool
    seed: int


class Resumable(Protocol):
    def state_dict(self) -> dict[str, Any]: ...

    def load_state_dict(self, state: dict[str, Any], /) -> object: ...


class Stage(ABC):
    """Base class for one stage of a training run, done in small steps.

    `kept` holds the state, such as an optimizer's, that a checkpoint saves besides the weights.
    """

    unit: str

    def __init__(self, pupil: Pupil, setup: Setup, total: int, done: int) -> None:
        self.pupil = pupil
        self.setup = setup
        self.total = total
        self.done = done
        self.figures: dict[str, Tensor] = {}  # shown beside the progress bar
        self.kept: dict[str, Resumable] = {}
        # Seeded by progress too, or a resumed run would be dealt the same cards again.
        self._dice = np.random.default_rng([setup.seed, done, *type(self).__name__.encode()])
        torch.manual_seed(self.new_seed())
        self.prepare()

    @abstractmethod
    def prepare(self) -> None: ...

    @abstractmethod
    def step(self) -> None:
        """Do one step of the work, and add its size to `done`."""

    def new_seed(self) -> int:
        return int(self._dice.integers(2**62))

    def some_tables(self, share: float) -> Tensor:
        """Return a random flag for each game in the batch, true with probability `share`."""
        return torch.rand(self.setup.tables, device=self.setup.device) < share

    def new_room(self, rulebook: Sequence[Rules]) -> Room:
        setup = self.setup
        return Room(setup.tables, rulebook, self.pupil.equity(), self.new_seed(), setup.device)

    def training_room(self) -> Room:
        """Return a batch of training games under a mix of rules, each already partly played."""
        room = self.new_room(mixed_rules())
        for _ in range(_OPENING_MOVES):
            room.step(torch.full([self.setup.tables], BASELINE, device=self.setup.device))
        return room

    def between(self, first: float, last: float) -> float:
        """Interpolate from `first` to `last` by the share of the stage that is done."""
        return first + (last - first) * min(self.done / self.total, 1)

    def rate(self) -> float:
        """Return the learning rate, which warms up and then falls steadily over the stage."""
        updates = self.done / self.setup.tables  # an update takes one position for each table
        warm_up = min((updates + 1) / _WARM_UP_UPDATES, 1)
        return warm_up * self.setup.rate * self.between(1, _LAST_RATE)

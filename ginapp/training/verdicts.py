"""Verdicts on a hand: its worth, its points, and the chance of each of seven outcomes."""

from typing import NamedTuple, Self

import torch
from torch import Tensor

from ginapp.players.gin.network import OUTCOMES
from ginapp.training.model import Batch, Critic, evaluate
from ginapp.training.room import Rows

AMOUNTS = slice(OUTCOMES.start)  # the worth and the points


class Results(NamedTuple):
    """`room.RESULT`s on the training device."""

    verdict: Tensor
    onward: Tensor

    @classmethod
    def of(cls, results: Rows, device: torch.device) -> Self:
        return cls(*(torch.from_numpy(results[name].copy()).to(device) for name in cls._fields))

    def for_mover(self, ahead: Tensor) -> Tensor:
        """Each move's verdict, given that of whoever is on turn after it."""
        mirrored = torch.cat([-ahead[:, AMOUNTS], ahead[:, OUTCOMES].flip(1)], 1)
        onward = self.onward[:, None]
        return torch.where(onward == 0, self.verdict, torch.where(onward > 0, ahead, mirrored))


def judge(critic: Critic, batch: Batch) -> Tensor:
    verdict = evaluate(critic, batch)
    return torch.cat([verdict[:, AMOUNTS], verdict[:, OUTCOMES].softmax(1)], 1)

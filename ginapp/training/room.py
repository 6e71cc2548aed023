"""Many fast tables on the training device, each dealing hand after hand and game after game."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.actions import ACTIONS
from ginapp.players.gin.equity import Chances
from ginapp.players.gin.network import OUTCOMES, VERDICT
from ginapp.training.critic_inputs import FACTS, PLANES
from ginapp.training.kernels import as_bytes, deal_next, fill_inputs, play_moves, rulebook_bytes
from ginapp.training.launch import launch
from ginapp.training.table import CARDS, RULES, TABLE

AMOUNTS = slice(OUTCOMES.start)  # of a verdict: the worth and the points


class Batch(NamedTuple):
    """The networks' inputs for the seat on turn, one row for each table.

    The inputs that only the critic sees come last.
    """

    planes: Tensor
    facts: Tensor
    legal: Tensor  # gin is never declined


class Results(NamedTuple):
    """What one move led to at each table, for the seat that made it."""

    verdict: Tensor  # on a hand that the move ended; otherwise zeros
    onward: Tensor  # 1 if the mover is on turn again, -1 if the other seat is, 0 at the hand's end
    points: Tensor  # negative if the other seat scored them

    @classmethod
    def blank(cls, tables: Tensor) -> Self:
        count = len(tables)
        verdict, onward = (
            torch.zeros(count, *row, device=tables.device) for row in ([VERDICT], [])
        )
        return cls(verdict, onward, tables.new_zeros(count, dtype=torch.int64))

    def for_mover(self, ahead: Tensor) -> Tensor:
        """Return each move's value to the seat that made it.

        `ahead` is the value of the resulting position to whichever seat is then on turn.
        """
        mirrored = torch.cat([-ahead[:, AMOUNTS], ahead[:, OUTCOMES].flip(1)], 1)
        onward = self.onward[:, None]
        return torch.where(onward == 0, self.verdict, torch.where(onward > 0, ahead, mirrored))


class Played(NamedTuple):
    results: Results
    winners: Tensor  # the seat that has just won a game, or `NONE`


def look(tables: Tensor) -> Batch:
    """Return the networks' inputs for the seat on turn at each table."""
    count = len(tables)
    batch = Batch(
        tables.new_zeros((count, CARDS, PLANES), dtype=torch.int8),
        tables.new_zeros((count, FACTS), dtype=torch.int8),
        tables.new_zeros((count, ACTIONS), dtype=torch.bool),
    )
    launch(fill_inputs, tables, *batch, tables.new_empty((count, 2, CARDS), dtype=torch.int16))
    return batch


def _offset(record: np.dtype[np.void], field: str) -> int:
    assert record.fields
    return record.fields[field][1]


class Room:
    """A batch of simulated gin games for training, in which each finished game is replaced.

    Each new game takes its rules at random from the rulebook.
    """

    def __init__(
        self,
        count: int,
        rulebook: Sequence[Rules],
        equity: Chances,
        seed: int,
        device: torch.device,
    ) -> None:
        records = np.zeros(count, TABLE)
        records["dice"] = np.random.default_rng(seed).integers(2**62, size=count)
        self.tables, self._rulebook, self._equity = (
            torch.from_numpy(array).to(device)
            for array in (as_bytes(records), rulebook_bytes(rulebook), equity)
        )
        self._deal_next(Results.blank(self.tables))  # a blank table reads as a finished game

    def field(self, name: str) -> Tensor:
        """Return a writable tensor of one byte-sized field of the game state, for every table."""
        return self.tables[:, _offset(TABLE, name)]

    @property
    def styles(self) -> Tensor:
        """The family of rules (a `Style` number) that each table is playing under."""
        return self.tables[:, _offset(TABLE, "rules") + _offset(RULES, "style")].long()

    def _deal_next(self, results: Results) -> Tensor:
        winners = torch.empty_like(results.points)
        launch(deal_next, self.tables, results.onward, results.points, self._rulebook, winners)
        return winners

    def look(self) -> Batch:
        return look(self.tables)

    def try_moves(self, tables: Tensor, actions: Tensor) -> Results:
        """Make one move at each of these tables, without dealing again where a hand ends."""
        results = Results.blank(tables)
        launch(play_moves, tables, actions.contiguous(), self._equity, *results)
        return results

    def step(self, actions: Tensor) -> Played:
        """Make one move at every table, and deal again wherever a hand ends."""
        results = self.try_moves(self.tables, actions)
        return Played(results, self._deal_next(results))

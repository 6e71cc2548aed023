"""The actor of a weights file of the first inputs, which are the first of today's."""

from collections.abc import Mapping
from typing import Self

import torch
from torch import Tensor, nn
from torch.nn.functional import relu

from ginapp.players.gin.inputs import ON, Fact, Plane
from ginapp.players.gin.network import RANKS, SUITS
from ginapp.training.model import Batch, Policy

OLD_INPUTS = 1
_PLANES, _FACTS, _BLOCKS = 12, 22, 4
# Its outputs correct a greedy player.
_GREED_TO_SHED, _GREED_TO_TAKE, _GREED_TO_KNOCK = 0.2, 0.4, 1.0


class OldActor(Policy):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width
        self.cards = nn.Linear(_PLANES * RANKS, width)
        self.context = nn.Linear(_PLANES * RANKS + _FACTS, width)
        self.own = nn.ModuleList(nn.Linear(width, width) for _ in range(_BLOCKS))
        self.shared = nn.ModuleList(nn.Linear(width, width) for _ in range(_BLOCKS))
        self.summary = nn.Linear(width, width)
        self.overall = nn.Linear(width, 4)  # refuse, take, the position's worth, knock at all
        self.by_card = nn.Linear(width, 3 * RANKS)  # discard it, knock with it, they hold it

    @classmethod
    def of(cls, tensors: Mapping[str, Tensor]) -> Self:
        actor = cls(tensors["cards.bias"].numel())
        actor.load_state_dict(tensors)
        return actor

    def log_chances(self, batch: Batch) -> Tensor:
        by_suit = batch.planes[..., :_PLANES].reshape(-1, SUITS, RANKS, _PLANES)
        suits = by_suit.transpose(2, 3).flatten(2) / ON
        context = torch.cat([suits.sum(1), batch.facts[:, :_FACTS] / ON], 1)
        rows = relu(self.cards(suits) + self.context(context)[:, None])
        for own, shared in zip(self.own, self.shared, strict=True):
            rows = rows + relu(own(rows) + shared(rows.mean(1))[:, None])
        refuse, take, _, knock_at_all = self.overall(relu(self.summary(rows.mean(1)))).split(1, 1)
        discard, knock, _ = (part.flatten(1) for part in self.by_card(rows).split(RANKS, 2))
        shed = -_GREED_TO_SHED * batch.planes[..., Plane.LOSS_WITHOUT]
        take = take + _GREED_TO_TAKE * (batch.facts[:, Fact.TAKING_GAINS, None] / 3 - 13)
        knock = knock + knock_at_all + shed + _GREED_TO_KNOCK
        return batch.log_chances(torch.cat([refuse, take, discard + shed, knock], 1))

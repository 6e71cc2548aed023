"""The networks in PyTorch. The game runs their NumPy twins, in `ginapp.players`."""

from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import log_softmax, relu, silu

from ginapp.players.gin.clues import CLUES
from ginapp.players.gin.inputs import ON, Fact, Plane
from ginapp.players.gin.network import (
    BLOCKS,
    CARD_OUTPUTS,
    GREED_TO_KNOCK,
    GREED_TO_SHED,
    GREED_TO_TAKE,
    OVERALL_OUTPUTS,
    RANKS,
    SUITS,
)
from ginapp.players.gin.referee import HIDDEN, LOGIT_WORTH, VERDICT_SCALE
from ginapp.training.observe import Sight

_FORBIDDEN = -1e4  # finite, so that an illegal move adds 0 to the entropy and not NaN


class Batch(NamedTuple):
    """A `Sight` on the training device."""

    planes: Tensor
    facts: Tensor
    legal: Tensor

    @classmethod
    def of(cls, sight: Sight, device: torch.device) -> Self:
        return cls(*(torch.from_numpy(array).to(device) for array in sight))


class Outputs(NamedTuple):
    actions: Tensor
    holds: Tensor
    worth: Tensor


class Tower(nn.Module):
    """With `sees_all` it also reads the other hand, and gives nothing but the position's worth."""

    def __init__(self, width: int, sees_all: bool = False) -> None:
        super().__init__()
        self.planes, self.facts = len(Plane) + sees_all, len(Fact) + sees_all
        self.cards = nn.Linear(self.planes * RANKS, width)
        self.context = nn.Linear(self.planes * RANKS + self.facts, width)
        self.own = nn.ModuleList(nn.Linear(width, width) for _ in range(BLOCKS))
        self.shared = nn.ModuleList(nn.Linear(width, width) for _ in range(BLOCKS))
        self.summary = nn.Linear(width, width)
        self.overall = nn.Linear(width, 1 if sees_all else OVERALL_OUTPUTS)
        if not sees_all:
            self.by_card = nn.Linear(width, CARD_OUTPUTS * RANKS)

    def _rows(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """The activations by suit, then by position; and the outputs that belong to no card."""
        precision = self.cards.weight.dtype
        by_suit = torch.unflatten(batch.planes[:, : self.planes], 2, (SUITS, RANKS))
        by_suit = by_suit.permute(2, 0, 1, 3)
        suits = by_suit.flatten(2).to(precision) / ON
        facts = batch.facts[:, : self.facts].to(precision) / ON
        rows = relu(self.cards(suits) + self.context(torch.cat([_total(suits), facts], 1)))
        for own, shared in zip(self.own, self.shared, strict=True):
            rows = rows + own(rows).add_(shared(_total(rows) / SUITS)).relu_()
        return rows, self.overall(relu(self.summary(_total(rows) / SUITS))).float()

    def worth(self, batch: Batch) -> Tensor:
        """The critic's one output."""
        with _fast_arithmetic(batch):
            return self._rows(batch)[1][:, 0]

    def outputs(self, batch: Batch) -> Outputs:
        with _fast_arithmetic(batch):
            rows, overall = self._rows(batch)
            by_card = self.by_card(rows).float().transpose(0, 1)
        discard, knock, holds = (part.flatten(1) for part in by_card.split(RANKS, 2))
        actions = torch.cat([overall[:, :2], discard, knock + overall[:, 3:]], 1)
        return Outputs(actions, holds, overall[:, 2])


def _total(suits: Tensor) -> Tensor:
    # On a CPU this is several times faster than `sum(0)` in bfloat16.
    return suits[0] + suits[1] + suits[2] + suits[3]


def _fast_arithmetic(batch: Batch) -> torch.autocast:
    return torch.autocast(batch.planes.device.type, torch.bfloat16, enabled=batch.planes.is_cuda)


class Referee(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.hidden, self.verdict = nn.Linear(CLUES, HIDDEN), nn.Linear(HIDDEN, 1)
        nn.init.zeros_(self.verdict.weight)

    def values(self, clues: Tensor, logits: Tensor) -> Tensor:
        verdicts: Tensor = self.verdict(silu(self.hidden(clues)))[..., 0]
        return LOGIT_WORTH * logits + VERDICT_SCALE * verdicts


class Networks(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.actor = Tower(width)
        self.critic = Tower(width, sees_all=True)
        self.prices = Tower(width)
        self.referee = Referee()

    @property
    def device(self) -> torch.device:
        return self.actor.cards.weight.device

    def policy(self, batch: Batch) -> Outputs:
        """The actor's outputs, with `actions` as log probabilities."""
        outputs = self.actor.outputs(batch)
        shed = -GREED_TO_SHED * batch.planes[:, Plane.LOSS_WITHOUT]
        take = GREED_TO_TAKE * (batch.facts[:, Fact.TAKING_GAINS, None] / 3 - 13)
        greed = torch.cat([torch.zeros_like(take), take, shed, shed + GREED_TO_KNOCK], 1)
        logits = (outputs.actions + greed).masked_fill(~batch.legal, _FORBIDDEN)
        return outputs._replace(actions=log_softmax(logits, 1))


def sample(log_chances: Tensor) -> Tensor:
    return (log_chances - torch.empty_like(log_chances).exponential_().log()).argmax(1)

"""The player and the critic in PyTorch. The game runs the player's NumPy twin."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, Self

import torch
from torch import Tensor, nn
from torch.nn.functional import relu, rms_norm

from ginapp.players.gin.actions import TAKE
from ginapp.players.gin.inputs import ON, Fact, Plane
from ginapp.players.gin.network import (
    BLOCKS,
    NORM_FLOOR,
    OUTCOMES,
    OVERALL_DEADWOOD,
    OVERALL_VERDICT,
    RANKS,
    SUITS,
    VERDICT,
    layer_shapes,
)
from ginapp.training.critic_inputs import FACTS, PLANES
from ginapp.training.room import AMOUNTS, Batch

_FORBIDDEN = -1e4  # finite, so that an illegal move adds 0 to the entropy and not NaN
_CRITIC_OUTPUTS = 16  # a verdict, padded to a size that a GPU likes
_KNOCK_AT_ALL = 2  # among the overall outputs
_CPU_CHUNK = 256  # positions whose activations fit the cache
_LEAST_COMPILED = 4096  # positions: smaller batches on a GPU don't repay compiling


class Outputs(NamedTuple):
    """The player network's outputs, one row for each position."""

    log_chances: Tensor
    holds: Tensor
    their_deadwood: Tensor
    verdict: Tensor


def _normalized(rows: Tensor) -> Tensor:
    normalized: Tensor = rms_norm(rows.float(), rows.shape[-1:], eps=NORM_FLOOR).to(rows.dtype)
    return normalized


def _mean(suits: Tensor) -> Tensor:
    # On a CPU this is several times faster than `mean(1)` in bfloat16.
    a, b, c, d = suits.unbind(1)
    return (a + b + c + d) / SUITS


class Trunk(nn.Module):
    """The layers that all of a network's outputs share.

    It reads only the first `planes` input planes and `facts` scalar inputs.
    """

    def __init__(self, width: int, planes: int, facts: int) -> None:
        super().__init__()
        self.planes, self.facts = planes, facts
        self.cards = nn.Linear(planes * RANKS, width, bias=False)
        self.context = nn.Linear(planes * RANKS + facts, width)
        self.own = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in range(BLOCKS))
        self.shared = nn.ModuleList(nn.Linear(width, width) for _ in range(BLOCKS))
        self.out = nn.ModuleList(nn.Linear(width, width, bias=False) for _ in range(BLOCKS))
        self.summary = nn.Linear(width, width)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Return a row of activations for each suit, and one for the whole position."""
        compiles = batch.planes.is_cuda and len(batch.planes) >= _LEAST_COMPILED
        return (_compiled_layers() if compiles else Trunk.layers)(self, batch.planes, batch.facts)

    def layers(self, planes: Tensor, facts: Tensor) -> tuple[Tensor, Tensor]:
        suits = planes[..., : self.planes].reshape(-1, SUITS, self.planes * RANKS) / ON
        context = torch.cat([_mean(suits), facts[:, : self.facts] / ON], 1)
        rows = self.cards(suits) + self.context(context)[:, None]
        for own, shared, out in zip(self.own, self.shared, self.out, strict=True):
            seen = _normalized(rows)
            rows = rows + out(relu(own(seen) + shared(_mean(seen))[:, None]))
        rows = _normalized(rows)
        return rows, relu(self.summary(_mean(rows)))


@cache
def _compiled_layers() -> Callable[[Trunk, Tensor, Tensor], tuple[Tensor, Tensor]]:
    layers: Callable[..., tuple[Tensor, Tensor]] = torch.compile(Trunk.layers, dynamic=True)
    return layers


def _arithmetic(batch: Batch, bfloat16: bool) -> torch.autocast:
    return torch.autocast(batch.planes.device.type, torch.bfloat16, enabled=bfloat16)


class Player(nn.Module):
    """The neural network that plays in the released game. It sees only what one seat sees."""

    in_bfloat16 = False

    def __init__(self, width: int) -> None:
        super().__init__()
        shapes = layer_shapes(width)
        self.trunk = Trunk(width, len(Plane), len(Fact))
        self.by_card = nn.Linear(*shapes["by_card"])
        self.overall = nn.Linear(*shapes["overall"])
        self.taste = nn.Linear(*shapes["taste"])
        self.card_moves = nn.Linear(*shapes["card_moves"])
        self.draw_moves = nn.Linear(*shapes["draw_moves"])
        self._begin_greedy()

    @torch.no_grad()
    def _begin_greedy(self) -> None:
        """Set the starting weights to play greedily, so that even untrained hands reach a knock."""
        for layer in (self.by_card, self.overall, self.taste, self.card_moves, self.draw_moves):
            layer.weight.zero_()
            layer.bias.zero_()
        self.taste.bias[Plane.SHEDS] = 4
        self.overall.bias[_KNOCK_AT_ALL] = 8
        self.overall.bias[TAKE] = -1

    def _outputs(self, batch: Batch) -> tuple[Outputs, Tensor, Tensor]:
        """Return the outputs, and the trunk's activations by suit and for the whole position."""
        with _arithmetic(batch, self.in_bfloat16):
            rows, summary = self.trunk(batch)
            by_card = self.by_card(rows).float()[..., : 3 * RANKS]
            overall, taste = self.overall(summary).float(), self.taste(summary).float()
        cards = batch.planes[..., : len(Plane)] / ON
        discard, knock, holds = (part.flatten(1) for part in by_card.split(RANKS, 2))
        discard = discard + (cards * taste[:, None]).sum(2)
        knock = knock + overall[:, _KNOCK_AT_ALL, None] + 8 * cards[..., Plane.SHEDS] - 12
        logits = torch.cat([overall[:, :_KNOCK_AT_ALL], discard, knock], 1)
        log_chances = logits.masked_fill(~batch.legal, _FORBIDDEN).log_softmax(1)
        deadwood, verdict = overall[:, OVERALL_DEADWOOD], overall[:, OVERALL_VERDICT]
        return Outputs(log_chances, holds, deadwood, verdict), rows, summary

    def outputs(self, batch: Batch) -> Outputs:
        return self._outputs(batch)[0]

    def log_chances(self, batch: Batch) -> Tensor:
        return self.outputs(batch).log_chances

    def analysis(self, batch: Batch) -> tuple[Outputs, Tensor]:
        """Return the usual outputs, and the predicted effect of each move on the hand's result."""
        outputs, rows, summary = self._outputs(batch)
        with _arithmetic(batch, self.in_bfloat16):
            own = self.card_moves(rows).float().view(-1, SUITS * RANKS, 2, VERDICT + 1)
            common = self.draw_moves(summary).float().view(-1, 4, VERDICT + 1)
        moves = [common[:, :2], own[:, :, 0] + common[:, 2:3], own[:, :, 1] + common[:, 3:]]
        return outputs, torch.cat(moves, 1)


class Critic(nn.Module):
    """A network that sees both hands, and values the position for the seat on turn.

    It gives the hand's possible outcomes as logits, not as chances.
    """

    in_bfloat16 = False

    def __init__(self, width: int) -> None:
        super().__init__()
        self.trunk = Trunk(width, PLANES, FACTS)
        self.verdict = nn.Linear(width, _CRITIC_OUTPUTS)

    def forward(self, batch: Batch) -> Tensor:
        with _arithmetic(batch, self.in_bfloat16):
            verdict: Tensor = self.verdict(self.trunk(batch)[1]).float()
        return verdict[:, :VERDICT]


class Networks(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.player, self.critic = Player(width), Critic(width)

    @classmethod
    def of(cls, tensors: Mapping[str, Tensor]) -> Self:
        networks = cls(tensors["player.trunk.context.bias"].numel())
        networks.load_state_dict(tensors)
        return networks


@torch.no_grad()
def evaluate(network: Callable[[Batch], Tensor], batch: Batch) -> Tensor:
    """Run a network without gradients."""
    if batch.planes.is_cuda:
        return network(batch)
    chunks = zip(*(torch.split(column, _CPU_CHUNK) for column in batch), strict=True)
    return torch.cat([network(Batch(*chunk)) for chunk in chunks])


def judge(critic: Critic, batch: Batch) -> Tensor:
    """Return the critic's value, points and outcome chances for each position."""
    verdict = evaluate(critic, batch)
    return torch.cat([verdict[:, AMOUNTS], verdict[:, OUTCOMES].softmax(1)], 1)


def first_choices(player: Player, batch: Batch) -> Tensor:
    return evaluate(player.log_chances, batch).argmax(1)


def sample(log_chances: Tensor) -> Tensor:
    """Pick one move at random for each row, given the moves' log probabilities."""
    # A zero would lift even an illegal move above all others.
    noise = torch.empty_like(log_chances).exponential_().clamp_min(1e-30)
    return (log_chances - noise.log()).argmax(1)


def any_move(legal: Tensor) -> Tensor:
    return sample(legal.float().log())

"""The player learns by PPO, rewarded with the change in its chance of winning the game."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from ginapp.players.gin.network import WORTH
from ginapp.training.kernels import BASELINE
from ginapp.training.losses import reading_error, verdict_error
from ginapp.training.model import any_move, evaluate, judge, sample
from ginapp.training.muon import Muon
from ginapp.training.room import Batch, Results
from ginapp.training.stage import Stage

MOVES_A_ROUND = 32
TRACE_DECAY = 0.7
CLIP = 0.2
FIRST_ENTROPY, LAST_ENTROPY = 0.03, 0.006
SLIPS = 0.003  # random moves, so that the critic also knows what a blunder leads to
BASELINE_TABLES = 1 / 16
CRITIC_RATE = 2.0  # as a multiple of the player's learning rate
_LARGEST_LOG_RATIO = 3


class Moves(NamedTuple):
    """Moves that were played, a row each, with the inputs from which they were chosen."""

    planes: Tensor
    facts: Tensor
    legal: Tensor
    log_chances: Tensor
    action: Tensor
    meant: Tensor  # not a slip
    chosen: Tensor  # not a slip, nor the baseline's


def targets(
    verdicts: Sequence[Tensor], results: Sequence[Results], meant: Sequence[Tensor]
) -> Tensor:
    """Return the TD(λ) training targets, indexed by move and then by table.

    `verdicts` holds the critic's value before each move, and one more after the last. `meant` is
    false where a random move was played for exploration.
    """
    found, ahead = [], verdicts[-1]
    for move in reversed(range(len(results))):
        # What follows a slip says nothing of the position before it.
        target = torch.where(meant[move][:, None], results[move].for_mover(ahead), verdicts[move])
        ahead = verdicts[move].lerp(target, TRACE_DECAY)
        found.append(target)
    return torch.stack(found[::-1])


class SelfPlay(Stage):
    """The training stage in which the network learns by playing itself.

    Each step plays a round of moves at every table, and then learns from each move once.
    """

    unit = "moves"

    def prepare(self) -> None:
        networks = self.pupil.networks
        self._player_muon, self._critic_muon = Muon(networks.player), Muon(networks.critic)
        self.kept.update(player=self._player_muon, critic=self._critic_muon)
        self._room = self.training_room()
        self._seats_baseline = self.some_tables(BASELINE_TABLES)
        self._room.field("seats_baseline").copy_(self._seats_baseline)

    def _policy_loss(self, log_chances: Tensor, moves: Moves, advantage: Tensor) -> Tensor:
        change = (log_chances - moves.log_chances).gather(1, moves.action[:, None])[:, 0]
        ratio = change.clamp(max=_LARGEST_LOG_RATIO).exp()
        gain = torch.min(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)
        entropy = -(log_chances.exp() * log_chances).sum(1)
        self.figures["entropy"] = entropy.mean().detach()
        return -gain - self.between(FIRST_ENTROPY, LAST_ENTROPY) * entropy

    def _move(self, batch: Batch) -> tuple[Moves, Results]:
        by_baseline = self._seats_baseline & (self._room.field("turn") == 1)
        slips = self.some_tables(SLIPS) & ~by_baseline
        log_chances = evaluate(self.pupil.networks.player.log_chances, batch)
        action = torch.where(slips, any_move(batch.legal), sample(log_chances))
        results = self._room.step(action.masked_fill(by_baseline, BASELINE)).results
        return Moves(*batch, log_chances, action, ~slips, ~(slips | by_baseline)), results

    def _play_round(self) -> tuple[Moves, Tensor, Tensor]:
        """Play a round of moves, and return them with their value targets and advantages."""
        critic = self.pupil.networks.critic
        moves, results, verdicts = [], [], []
        for _ in range(MOVES_A_ROUND):
            batch = self._room.look()
            verdicts.append(judge(critic, batch))
            made, result = self._move(batch)
            moves.append(made)
            results.append(result)
        verdicts.append(judge(critic, self._room.look()))
        earned = targets(verdicts, results, [made.meant for made in moves]).flatten(0, 1)
        played = Moves._make(map(torch.cat, zip(*moves, strict=True)))
        gain = (earned - torch.cat(verdicts[:-1]))[:, WORTH]
        return played, earned, gain / gain[played.chosen].std().clamp_min(1e-6)

    def _learn(self, moves: Moves, earned: Tensor, advantage: Tensor) -> None:
        networks, batch = self.pupil.networks, Batch(moves.planes, moves.facts, moves.legal)
        outputs = networks.player.outputs(batch)
        player_loss = self._policy_loss(outputs.log_chances, moves, advantage)
        player_loss += verdict_error(outputs.verdict, earned) / 2 + reading_error(outputs, batch)
        critic_loss = (verdict_error(networks.critic(batch), earned) * moves.meant).mean()
        torch.autograd.backward((player_loss * moves.chosen).mean() + critic_loss)
        self._player_muon.step(self.rate())
        self._critic_muon.step(self.rate() * CRITIC_RATE)
        self.figures["critic"] = critic_loss.detach()

    def step(self) -> None:
        moves, earned, advantage = self._play_round()
        for some in torch.randperm(len(earned), device=earned.device).view(MOVES_A_ROUND, -1):
            part = Moves._make(column[some] for column in moves)
            self._learn(part, earned[some], advantage[some])
            self.done += len(some)

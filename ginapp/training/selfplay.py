"""The actor and the critic learn by PPO, rewarded with the change in the chance of winning."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, mse_loss

from ginapp.players.gin.inputs import ON, Plane
from ginapp.training.model import Batch, sample
from ginapp.training.observe import THEIR_HAND
from ginapp.training.stage import Stage

MOVES_A_ROUND = 32
TRACE_DECAY = 0.7
CLIP = 0.2
FIRST_ENTROPY, LAST_ENTROPY = 0.04, 0.01
WARM_UP_ROUNDS = 5


class Experience(NamedTuple):
    planes: Tensor
    facts: Tensor
    legal: Tensor
    action: Tensor
    log_chance: Tensor
    result: Tensor
    advantage: Tensor


def advantages(rewards: Tensor, onward: Tensor, worth: Tensor) -> Tensor:
    """By move, then by table; `worth` has one row more. Signs flip when the turn changes seat."""
    found, trace = torch.zeros_like(rewards), torch.zeros_like(rewards[0])
    for move in reversed(range(len(rewards))):
        ahead = worth[move + 1] + TRACE_DECAY * trace
        trace = found[move] = rewards[move] + onward[move] * ahead - worth[move]
    return found


class SelfPlay(Stage):
    unit = "moves"

    def prepare(self) -> None:
        networks = self.pupil.networks
        learners = [*networks.actor.parameters(), *networks.critic.parameters()]
        self.optimizer = torch.optim.Adam(learners, betas=(0.9, 0.99), fused=True)
        self._room = self.open_room()
        # It learned to correct the actor as it was, and would now only mislead.
        torch.nn.init.zeros_(networks.referee.verdict.weight)

    @torch.no_grad()
    def _play(self) -> Experience:
        networks, device = self.pupil.networks, self.pupil.networks.device
        moves, worth, results = [], [], []
        for _ in range(MOVES_A_ROUND):
            batch = Batch.of(self._room.look(), device)
            log_chances = networks.policy(batch).actions
            action = sample(log_chances)
            moves.append((*batch, action, log_chances.gather(1, action[:, None])[:, 0]))
            worth.append(networks.critic.worth(batch))
            results.append(self._room.step(action.cpu().numpy()).results)
        worth.append(networks.critic.worth(Batch.of(self._room.look(), device)))
        rewards, onward = (
            torch.from_numpy(np.stack([each[field] for each in results])).to(device)
            for field in ("reward", "onward")
        )
        gain = advantages(rewards, onward, torch.stack(worth)).flatten()
        played = map(torch.cat, zip(*moves, strict=True))
        return Experience._make([*played, gain + torch.cat(worth[:-1]), gain / gain.std()])

    def _loss(self, seen: Experience) -> Tensor:
        networks, batch = self.pupil.networks, Batch(seen.planes, seen.facts, seen.legal)
        log_chances, holds, worth = networks.policy(batch)
        ratio = (log_chances.gather(1, seen.action[:, None])[:, 0] - seen.log_chance).exp()
        gain = torch.min(ratio * seen.advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * seen.advantage)
        entropy = -(log_chances.exp() * log_chances).sum(1).mean()
        curiosity = FIRST_ENTROPY + (LAST_ENTROPY - FIRST_ENTROPY) * self.done / self.total
        critic_error = mse_loss(networks.critic.worth(batch), seen.result)
        misread = binary_cross_entropy_with_logits(
            holds, seen.planes[:, THEIR_HAND] / ON, seen.planes[:, Plane.UNSEEN] / ON
        )
        self.figures.update(entropy=entropy.item(), critic=critic_error.item())
        errors = critic_error + mse_loss(worth, seen.result) / 2 + misread
        return errors - gain.mean() - curiosity * entropy

    def step(self) -> None:
        seen = self._play()
        count = len(seen.action)
        rate = self.setup.rate * min(0.05 + self.done / (WARM_UP_ROUNDS * count), 1)
        for chosen in torch.randperm(count, device=seen.action.device).view(MOVES_A_ROUND, -1):
            part = Experience._make(column[chosen] for column in seen)
            self.descend(self._loss(part), rate, self.pupil.networks.actor)
        self.done += count

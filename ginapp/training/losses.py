"""The losses that the stages share. Each has a value for every position."""

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from ginapp.players.gin.critic import CriticFact, CriticPlane
from ginapp.players.gin.inputs import ON, Plane
from ginapp.players.gin.network import DEADWOOD_EDGES, OUTCOMES, POINTS, WORTH
from ginapp.training.model import Outputs
from ginapp.training.room import Batch

POINTS_WEIGHT = 0.2  # beside the worth's 1
_OUTCOMES_WEIGHT, _HOLDS_WEIGHT, _DEADWOOD_WEIGHT = 0.3, 2.0, 0.1


def verdict_error(guess: Tensor, truth: Tensor) -> Tensor:
    """Return the training loss of predicted values, points and outcomes.

    `guess` has its outcomes as logits, and `truth` as chances.
    """
    squares = (guess - truth).square()
    outcomes = cross_entropy(guess[:, OUTCOMES], truth[:, OUTCOMES], reduction="none")
    return squares[:, WORTH] + POINTS_WEIGHT * squares[:, POINTS] + _OUTCOMES_WEIGHT * outcomes


def reading_error(outputs: Outputs, batch: Batch) -> Tensor:
    """Return the training loss of the network's guesses at the opponent's cards and deadwood."""
    held, unseen = (batch.planes[..., each] / ON for each in (CriticPlane.THEIR_HAND, Plane.UNSEEN))
    holds = binary_cross_entropy_with_logits(outputs.holds, held, unseen, reduction="none")
    theirs = batch.facts[:, CriticFact.THEIR_DEADWOOD]
    bins = torch.stack([theirs > edge for edge in DEADWOOD_EDGES]).sum(0)
    deadwood = cross_entropy(outputs.their_deadwood, bins, reduction="none")
    return _HOLDS_WEIGHT * holds.mean(1) + _DEADWOOD_WEIGHT * deadwood


def divergence(log_chances: Tensor, wanted: Tensor) -> Tensor:
    """Return the Kullback-Leibler divergence of a policy from the wanted one."""
    return (wanted.exp() * (wanted - log_chances)).sum(1)

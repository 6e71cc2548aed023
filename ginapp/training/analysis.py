"""The player learns what every legal move leads to, as the critic judges, and keeps its policy."""

import copy

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from ginapp.players.gin.actions import FIRST_DISCARD, TAKE
from ginapp.players.gin.network import CHANGE_UNIT, OUTCOMES, POINTS, TAKEN, VERDICT, WORTH
from ginapp.training.losses import POINTS_WEIGHT, divergence, reading_error, verdict_error
from ginapp.training.model import Batch, any_move, evaluate, sample
from ginapp.training.muon import Muon
from ginapp.training.room import BASELINE, look, play_all
from ginapp.training.stage import Stage
from ginapp.training.verdicts import AMOUNTS, Results, judge

# Weak and random moves lead to the positions that people get into.
SLOPPY_TABLES, SLOPPY_MOVES, RANDOM_MOVES = 1 / 8, 0.7, 0.01
PLAUSIBLE = -8  # the log chance above which a move counts most
_IMPLAUSIBLE_WEIGHT, _TAKEN_WEIGHT, _MOVES_WEIGHT, _POLICY_WEIGHT = 0.25, 0.3, 1 / 3, 5.0
_NO_OFFER = -1.0  # in place of the chance that a discard is taken


def _move_errors(moves: Tensor, verdict: Tensor, truth: Tensor, expected: Tensor) -> Tensor:
    """By position, then by move. A move's outputs are changes to the position's own verdict."""
    change = (truth - expected[:, None])[..., AMOUNTS] / CHANGE_UNIT
    squares = CHANGE_UNIT * (moves[..., AMOUNTS] - change).square()
    outcomes = (verdict[:, None, OUTCOMES] + moves[..., OUTCOMES]).log_softmax(2)
    surprise = -(truth[..., OUTCOMES] * outcomes).sum(2)
    return squares[..., WORTH] + POINTS_WEIGHT * squares[..., POINTS] + surprise


class Analysis(Stage):
    unit = "positions"

    def prepare(self) -> None:
        player = self.pupil.networks.player
        self._muon, self._before = Muon(player), copy.deepcopy(player)
        self.kept.update(player=self._muon, before=self._before)
        self._room = self.open_room()
        self._sloppy = self.dice.random(self.setup.tables) < SLOPPY_TABLES

    def _try_every_move(self, legal: Tensor) -> tuple[Tensor, Tensor]:
        """By table, then by move: the mover's verdict, and the chance that its discard is taken."""
        rows, actions = np.nonzero(legal.cpu().numpy())
        tables, device = self._room.tables[rows], legal.device
        results = Results.of(play_all(tables, actions.copy(), self._room.equity), device)
        on = results.onward != 0
        after = Batch.of(look(tables[on.cpu().numpy()]), device)
        ahead = torch.zeros_like(results.verdict)
        ahead[on] = judge(self.pupil.networks.critic, after)
        truth = torch.zeros(*legal.shape, VERDICT, device=device)
        truth[legal] = results.for_mover(ahead)

        offers = on & torch.from_numpy(actions >= FIRST_DISCARD).to(device)
        offered = Batch._make(column[offers[on]] for column in after)
        chances = torch.full_like(results.onward, _NO_OFFER)
        chances[offers] = evaluate(self._before.log_chances, offered)[:, TAKE].exp()
        taken = torch.full(legal.shape, _NO_OFFER, device=device)
        taken[legal] = chances
        return truth, taken

    def _loss(self, batch: Batch, policy: Tensor, truth: Tensor, taken: Tensor) -> Tensor:
        outputs, moves = self.pupil.networks.player.analysis(batch)
        expected = (policy.exp()[..., None] * truth).sum(1)
        errors = _move_errors(moves, outputs.verdict, truth, expected)
        errors += _TAKEN_WEIGHT * binary_cross_entropy_with_logits(
            moves[..., TAKEN], taken.clamp_min(0), (taken != _NO_OFFER).float(), reduction="none"
        )
        by_move = (errors * batch.legal * (_IMPLAUSIBLE_WEIGHT + (policy > PLAUSIBLE))).sum(1)
        drift = divergence(outputs.log_chances, policy)
        self.figures.update(error=by_move.mean().item(), drift=drift.mean().item())
        as_before = verdict_error(outputs.verdict, expected) + reading_error(outputs, batch)
        return (_MOVES_WEIGHT * by_move + _POLICY_WEIGHT * drift + as_before).mean()

    def _move_on(self, policy: Tensor, legal: Tensor) -> None:
        luck = self.dice.random(self.setup.tables)
        actions = sample(policy).cpu().numpy()
        actions[self._sloppy & (self._room.tables["turn"] == 1) & (luck < SLOPPY_MOVES)] = BASELINE
        self._room.step(np.where(luck > 1 - RANDOM_MOVES, any_move(legal).cpu().numpy(), actions))

    def step(self) -> None:
        batch = Batch.of(self._room.look(), self.setup.device)
        policy = evaluate(self._before.log_chances, batch)
        torch.autograd.backward(self._loss(batch, policy, *self._try_every_move(batch.legal)))
        self._muon.step(self.rate())
        self._move_on(policy, batch.legal)
        self.done += self.setup.tables

"""The player learns what every legal move leads to, as the critic judges, and keeps its policy."""

import copy

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from ginapp.players.gin.actions import FIRST_DISCARD, TAKE
from ginapp.players.gin.network import CHANGE_UNIT, OUTCOMES, POINTS, TAKEN, VERDICT, WORTH
from ginapp.training.kernels import BASELINE
from ginapp.training.losses import POINTS_WEIGHT, divergence, reading_error, verdict_error
from ginapp.training.model import any_move, evaluate, judge, sample
from ginapp.training.muon import Muon
from ginapp.training.room import AMOUNTS, Batch, look
from ginapp.training.stage import Stage

# Weak and random moves lead to the positions that people get into.
SLOPPY_TABLES, SLOPPY_MOVES, RANDOM_MOVES = 1 / 8, 0.7, 0.01
PLAUSIBLE = -8  # the log chance above which a move counts most
_IMPLAUSIBLE_WEIGHT, _TAKEN_WEIGHT, _MOVES_WEIGHT, _POLICY_WEIGHT = 0.25, 0.3, 1 / 3, 5.0
_NO_OFFER = -1.0  # in place of the chance that a discard is taken


def _move_errors(moves: Tensor, verdict: Tensor, truth: Tensor, expected: Tensor) -> Tensor:
    """Return the training loss for each move's predicted value, points and outcome.

    The network predicts each move as a change from its prediction for the position.
    """
    change = (truth - expected[:, None])[..., AMOUNTS] / CHANGE_UNIT
    squares = CHANGE_UNIT * (moves[..., AMOUNTS] - change).square()
    outcomes = (verdict[:, None, OUTCOMES] + moves[..., OUTCOMES]).log_softmax(2)
    surprise = -(truth[..., OUTCOMES] * outcomes).sum(2)
    return squares[..., WORTH] + POINTS_WEIGHT * squares[..., POINTS] + surprise


class Analysis(Stage):
    """The training stage that teaches the network the value of every legal move.

    Each step tries every legal move at every table, learns from them, and plays one.
    """

    unit = "positions"

    def prepare(self) -> None:
        player = self.pupil.networks.player
        self._muon, self._before = Muon(player), copy.deepcopy(player)
        self.kept.update(player=self._muon, before=self._before)
        self._room = self.training_room()
        self._sloppy = self.some_tables(SLOPPY_TABLES)

    def _try_every_move(self, legal: Tensor) -> tuple[Tensor, Tensor]:
        """Return the critic's value for every move, and the chance that its discard is taken."""
        rows, actions = legal.nonzero(as_tuple=True)
        tables, device = self._room.tables[rows], legal.device
        results = self._room.try_moves(tables, actions)
        on = results.onward != 0
        after = look(tables[on])
        ahead = torch.zeros_like(results.verdict)
        ahead[on] = judge(self.pupil.networks.critic, after)
        truth = torch.zeros(*legal.shape, VERDICT, device=device)
        truth[legal] = results.for_mover(ahead)

        offers = on & (actions >= FIRST_DISCARD)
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
        self.figures.update(error=by_move.mean().detach(), drift=drift.mean().detach())
        as_before = verdict_error(outputs.verdict, expected) + reading_error(outputs, batch)
        return (_MOVES_WEIGHT * by_move + _POLICY_WEIGHT * drift + as_before).mean()

    def _move_on(self, policy: Tensor, legal: Tensor) -> None:
        weak = self._sloppy & (self._room.field("turn") == 1) & self.some_tables(SLOPPY_MOVES)
        actions = sample(policy).masked_fill(weak, BASELINE)
        self._room.step(torch.where(self.some_tables(RANDOM_MOVES), any_move(legal), actions))

    def step(self) -> None:
        batch = self._room.look()
        policy = evaluate(self._before.log_chances, batch)
        torch.autograd.backward(self._loss(batch, policy, *self._try_every_move(batch.legal)))
        self._muon.step(self.rate())
        self._move_on(policy, batch.legal)
        self.done += self.setup.tables

"""The prices network learns every legal move's advantage, from the critic's view of its result."""

import numpy as np
import torch
from torch import Tensor

from ginapp.players.gin.network import PRICE_SCALE
from ginapp.training.model import Batch, sample
from ginapp.training.room import BASELINE, look, play_all
from ginapp.training.stage import Stage
from ginapp.training.trials import Frozen

RATE = 1e-3
# Weak and random moves lead to the positions that people get into.
SLOPPY_TABLES, SLOPPY_MOVES, RANDOM_MOVES = 0.25, 0.7, 0.02


class Pricing(Stage):
    unit = "positions"

    def prepare(self) -> None:
        networks = self.pupil.networks
        if not self.done:
            # The actor's layers already describe a position well; only the outputs start afresh.
            networks.prices.load_state_dict(networks.actor.state_dict())
            for layer in (networks.prices.by_card, networks.prices.overall):
                for parameter in layer.parameters():
                    torch.nn.init.zeros_(parameter)
        self.optimizer = torch.optim.Adam(networks.prices.parameters(), fused=True)
        self._frozen = Frozen(networks, self.setup.precision)
        self._room = self.open_room()
        self._sloppy = self.dice.random(self.setup.tables) < SLOPPY_TABLES

    def _values(self, legal: Tensor) -> Tensor:
        """Of every legal move: its reward if it ends the hand, or else the critic's verdict."""
        rows, actions = np.nonzero(legal.cpu().numpy())
        tables = self._room.tables[rows]
        results = play_all(tables, actions.copy(), self._room.equity)
        worth, on = results["reward"].copy(), results["onward"] != 0
        if on.any():
            worth[on] = results["onward"][on] * self._frozen.worth(look(tables[on]))
        values = torch.zeros(legal.shape, device=legal.device)
        values[legal] = torch.from_numpy(worth).to(legal.device)
        return values

    def _move_on(self, log_chances: Tensor, legal: Tensor) -> None:
        luck = self.dice.random(self.setup.tables)
        actions = sample(log_chances).cpu().numpy()
        actions[self._sloppy & (self._room.tables["turn"] == 1) & (luck < SLOPPY_MOVES)] = BASELINE
        any_move = sample(legal.float().log()).cpu().numpy()
        self._room.step(np.where(luck > 1 - RANDOM_MOVES, any_move, actions))

    def step(self) -> None:
        networks = self.pupil.networks
        batch = Batch.of(self._room.look(), networks.device)
        with torch.no_grad():
            log_chances, values = networks.policy(batch).actions, self._values(batch.legal)
            target = PRICE_SCALE * (values - (log_chances.exp() * values).sum(1, keepdim=True))
        self._move_on(log_chances, batch.legal)
        errors = (networks.prices.outputs(batch).actions - target) * batch.legal
        loss = errors.square().sum(1).mean()
        self.descend(loss, RATE, networks.prices)
        self.figures["error"] = loss.item()
        self.done += self.setup.tables

"""Two stages: gather trials of the actor's close choices, then fit the referee to them."""

from pathlib import Path

import numpy as np
import torch

from ginapp.training.checkpoint import write_whole
from ginapp.training.evidence import clues_to
from ginapp.training.model import Referee
from ginapp.training.room import Rows
from ginapp.training.stage import Stage
from ginapp.training.table import NONE
from ginapp.training.trials import Frozen, run_trials

MOVES_A_FILE = 30
HORIZON_WEIGHTS = (0.4, 0.6)
RATE, WEIGHT_DECAY, BATCH = 0.01, 0.1, 2048
_COLUMNS = ("clues", "logits", "results", "listed")


def write_evidence(path: Path, trials: Rows, clues: np.ndarray) -> None:
    write_whole(
        path,
        lambda file: np.savez(
            file,
            clues=clues.astype(np.float16),
            logits=trials["logits"],
            results=trials["values"] @ np.array(HORIZON_WEIGHTS, np.float32),
            listed=trials["actions"] != NONE,
        ),
    )


class Gathering(Stage):
    unit = "trials"

    def prepare(self) -> None:
        self._frozen = Frozen(self.pupil.networks, self.setup.precision)
        self._room = self.open_room()
        for path in self.setup.folder.glob("trials-*.npz"):
            if int(path.stem.removeprefix("trials-")) >= self.done:  # written after the last save
                path.unlink()

    def step(self) -> None:
        rounds = [run_trials(self._frozen, self._room, self.dice) for _ in range(MOVES_A_FILE)]
        trials = np.concatenate(rounds)
        clues = clues_to(trials, self._frozen, self._room.equity)
        write_evidence(self.setup.folder / f"trials-{self.done}.npz", trials, clues)
        self.done += len(trials)


class Refereeing(Stage):
    unit = "passes"

    def prepare(self) -> None:
        networks = self.pupil.networks
        if not self.done:
            networks.referee = Referee().to(networks.device)
        self.optimizer = torch.optim.AdamW(
            networks.referee.parameters(), weight_decay=WEIGHT_DECAY, fused=True
        )
        files = []
        for path in sorted(self.setup.folder.glob("trials-*.npz")):
            with np.load(path) as file:
                files.append([torch.from_numpy(file[name]) for name in _COLUMNS])
        self._columns = [torch.cat(part).to(networks.device) for part in zip(*files, strict=True)]

    def step(self) -> None:
        referee, losses = self.pupil.networks.referee, []
        for chosen in torch.split(torch.randperm(len(self._columns[0])), BATCH):
            clues, logits, results, listed = (column[chosen] for column in self._columns)
            errors = (referee.values(clues.float(), logits) - results) * listed
            # The luck that a position's moves share is no part of the choice between them.
            shared = errors.sum(1, keepdim=True) / listed.sum(1, keepdim=True)
            loss = ((errors - shared) * listed).square().sum(1).mean()
            self.descend(loss, RATE, referee)
            losses.append(loss.item())
        self.figures["error"] = float(np.mean(losses))
        self.done += 1

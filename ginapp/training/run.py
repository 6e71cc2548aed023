"""A run: its stages in order, saved as it goes so that the same command takes it up again."""

import pickle
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from ginapp.training.checkpoint import Pupil, write_whole
from ginapp.training.pricing import Pricing
from ginapp.training.refereeing import Gathering, Refereeing
from ginapp.training.scores import Scores
from ginapp.training.selfplay import SelfPlay
from ginapp.training.stage import Setup, Stage

STAGES: Mapping[str, type[Stage]] = {
    "play": SelfPlay,
    "scores": Scores,
    "prices": Pricing,
    "trials": Gathering,
    "referee": Refereeing,
}
SAVE_EVERY = 60.0  # seconds


class CannotResume(Exception):
    """The saved state is damaged, or belongs to another command."""


class Run:
    """`plan` is how much of each stage to do. `begin` is called only if nothing is saved."""

    def __init__(
        self,
        output: Path,
        plan: Mapping[str, int],
        setup: Setup,
        begin: Callable[[], Pupil],
        device: torch.device,
    ) -> None:
        self._output = output
        self._plan = dict(plan)
        self._setup = setup
        self._state_file = setup.folder / "state.pt"
        self._optimizer: dict[str, Any] | None = None  # of the stage that was stopped
        self.done = dict.fromkeys(plan, 0)
        self.pupil = self._resume() if self._state_file.exists() else begin()
        self.pupil.networks.to(device)

    def _resume(self) -> Pupil:
        try:
            state = torch.load(self._state_file, "cpu", weights_only=True)
        except (OSError, EOFError, RuntimeError, pickle.UnpicklingError) as error:
            raise CannotResume(f"{self._state_file} is damaged") from error
        if state["plan"] != self._plan:
            raise CannotResume(f"{self._setup.folder} holds a run of {state['plan']}")
        self.done, self._optimizer = state["done"], state["optimizer"]
        return Pupil.from_state(state["pupil"])

    def _save(self) -> None:
        state = {
            "plan": self._plan,
            "done": self.done,
            "optimizer": self._optimizer,
            "pupil": self.pupil.state(),
        }
        write_whole(self._state_file, lambda file: torch.save(state, file))
        self.pupil.write(self._output)

    def _finish_stage(self, name: str) -> None:
        stage = STAGES[name](self.pupil, self._setup, self._plan[name], self.done[name])
        if stage.optimizer and self._optimizer:
            stage.optimizer.load_state_dict(self._optimizer)
        saved = time.monotonic()
        unit = f" {stage.unit}"
        with tqdm(desc=name, total=stage.total, initial=stage.done, unit=unit) as bar:
            while stage.done < stage.total:
                stage.step()
                bar.set_postfix(stage.figures, refresh=False)
                bar.update(min(stage.done, stage.total) - bar.n)
                finished = stage.done >= stage.total
                if finished or time.monotonic() - saved >= SAVE_EVERY:
                    self.done[name] = stage.done
                    goes_on = stage.optimizer if not finished else None
                    self._optimizer = goes_on.state_dict() if goes_on else None
                    self._save()
                    saved = time.monotonic()

    def finish(self) -> None:
        self._save()  # an output that can't be written should fail now, not in a minute
        for name in STAGES:
            if self.done[name] < self._plan[name]:
                self._finish_stage(name)

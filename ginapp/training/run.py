"""A run: its stages in order, saved as it goes so that the same command takes it up again."""

import pickle
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import torch
from tqdm import tqdm

from ginapp.training.analysis import Analysis
from ginapp.training.checkpoint import Pupil, write_whole
from ginapp.training.scores import Scores
from ginapp.training.selfplay import SelfPlay
from ginapp.training.stage import Setup, Stage

STAGES: Mapping[str, type[Stage]] = {"play": SelfPlay, "scores": Scores, "prices": Analysis}
SAVE_EVERY = 60.0  # seconds


class CannotRun(Exception):
    """The error raised when a run's saved state is damaged, or belongs to another command."""


class Run:
    """A training run that can be resumed.

    `plan` gives each stage's amount of work, and `begin` makes the model if no checkpoint exists.
    """

    def __init__(
        self, output: Path, plan: Mapping[str, int], setup: Setup, begin: Callable[[], Pupil]
    ) -> None:
        self._output = output
        self._plan = dict(plan)
        self._setup = setup
        self._state_file = Path(f"{output}.run", "state.pt")
        self._kept: dict[str, Any] = {}  # of the stage that was stopped
        self.done = dict.fromkeys(plan, 0)
        self.pupil = self._resume() if self._state_file.exists() else begin()
        self.pupil.run_on(setup.device, setup.bfloat16)

    def _resume(self) -> Pupil:
        try:
            state = torch.load(self._state_file, "cpu", weights_only=True)
        except (OSError, EOFError, RuntimeError, pickle.UnpicklingError) as error:
            raise CannotRun(f"{self._state_file} is damaged") from error
        if state["plan"] != self._plan:
            raise CannotRun(f"{self._state_file.parent} holds a run of {state['plan']}")
        self.done, self._kept = state["done"], state["kept"]
        return Pupil.from_state(state["pupil"])

    def _save(self) -> None:
        state = {
            "plan": self._plan,
            "done": self.done,
            "kept": self._kept,
            "pupil": self.pupil.state(),
        }
        write_whole(self._state_file, lambda file: torch.save(state, file))
        self.pupil.write(self._output)

    def _finish_stage(self, name: str) -> None:
        stage = STAGES[name](self.pupil, self._setup, self._plan[name], self.done[name])
        for part, state in self._kept.items():
            stage.kept[part].load_state_dict(state)
        saved = time.monotonic()
        unit = f" {stage.unit}"
        with tqdm(desc=name, total=stage.total, initial=stage.done, unit=unit) as bar:
            while stage.done < stage.total:
                stage.step()
                figures = {label: float(value) for label, value in stage.figures.items()}
                bar.set_postfix(figures, refresh=False)
                bar.update(min(stage.done, stage.total) - bar.n)
                finished = stage.done >= stage.total
                if finished or time.monotonic() - saved >= SAVE_EVERY:
                    self.done[name] = stage.done
                    kept = {} if finished else stage.kept
                    self._kept = {part: each.state_dict() for part, each in kept.items()}
                    self._save()
                    saved = time.monotonic()

    def finish(self) -> None:
        self._save()  # an output that can't be written should fail now, not in a minute
        for name in STAGES:
            if self.done[name] < self._plan[name]:
                self._finish_stage(name)

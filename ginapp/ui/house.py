"""What the window shares with everything that goes on in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ginapp.engine.problems import Problem
from ginapp.store.history import History
from ginapp.ui.jobs import Jobs
from ginapp.ui.preferences import Preferences
from ginapp.ui.room import Room
from ginapp.ui.table.table import Table
from ginapp.wording.problems import explain


@dataclass(frozen=True)
class House:
    room: Room
    history: History
    preferences: Preferences
    jobs: Jobs
    seeds: Iterator[int]

    @property
    def table(self) -> Table:
        return self.room.gin_table

    def warn(self, problem: Problem) -> None:
        """For a trouble that comes back unasked: each kind is told once."""
        self.room.notices.tell(explain(problem), once=problem.kind)

    def explain(self, problem: Problem) -> None:
        """Why something that the player asked for could not be done."""
        self.room.notices.tell(explain(problem))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.explain(problem)

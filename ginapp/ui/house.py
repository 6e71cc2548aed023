"""What the window shares with everything that goes on in it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ginapp.engine.problems import Problem
from ginapp.store.history import History
from ginapp.ui.jobs import Jobs
from ginapp.ui.preferences import Preferences
from ginapp.ui.room import Room
from ginapp.ui.table.table import Table


@dataclass(frozen=True)
class House:
    room: Room
    history: History
    preferences: Preferences
    jobs: Jobs
    seeds: Iterator[int]
    warn: Callable[[Problem], None]

    @property
    def table(self) -> Table:
        return self.room.table

"""What every feature is given to work with."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from ginapp.engine.problems import Problem
from ginapp.store.faults import Fault
from ginapp.store.folders import Folders
from ginapp.store.history import History
from ginapp.store.profiles import Profile
from ginapp.ui.play.central import CentralWidget
from ginapp.ui.play.jobs import Jobs
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.sounds import Sounds
from ginapp.wording.problems import explain


@dataclass(frozen=True)
class Context:
    central: CentralWidget
    folders: Folders
    sounds: Sounds
    history: History
    preferences: Preferences
    jobs: Jobs
    seeds: Iterator[int]

    def warn(self, problem: Problem) -> None:
        """For a trouble that comes back unasked: each kind is told once, until it is over."""
        every_time = problem.kind is Fault.GAME_MOVED_ON
        self.central.notices.tell(explain(problem), once=None if every_time else problem.kind)

    def explain(self, problem: Problem) -> None:
        """Why something that the player asked for could not be done."""
        self.central.notices.tell(explain(problem))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.explain(problem)

    def friends(self) -> list[Profile]:
        """The other profiles."""
        with self.explaining():
            return [p for p in self.history.profiles.all() if p.id != self.history.profile.id]
        return []

"""What every feature is given to work with."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from ginapp.engine.problems import Problem
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import Folders
from ginapp.store.friends import Friends
from ginapp.store.history import History
from ginapp.store.profiles import Profile
from ginapp.ui.play.central import CentralWidget
from ginapp.ui.play.jobs import Jobs
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.faces import know_portraits
from ginapp.ui.widgets.sounds import Sounds
from ginapp.wording import tr
from ginapp.wording.history import profile_name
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
        """Show a warning for a problem that may recur, once for each kind of problem."""
        every_time = problem.kind is Fault.GAME_MOVED_ON
        self.central.notices.tell(explain(problem), once=None if every_time else problem.kind)

    def explain(self, problem: Problem) -> None:
        """Tell the player why something that they asked for could not be done."""
        self.central.notices.tell(explain(problem))

    @contextmanager
    def explaining(self) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self.explain(problem)

    def friends(self) -> list[Profile]:
        """Return every profile but the current one."""
        with self.explaining():
            return [p for p in self.history.profiles.all() if p.id != self.history.profile.id]
        return []

    def show_portraits(self) -> None:
        """Load each profile's and friend's portrait, so that it can be shown beside the name."""
        with suppress(StoreFault):  # initials will do
            chosen = self.history.profiles.portraits()
            faces = Friends(self.history).portraits()
            faces |= {profile_name(profile): face for profile, face in chosen.items()}
            own = self.history.profile
            know_portraits(faces | {tr("You"): chosen.get(own, "")}, own.name)

    def edit_profile(self, profile: Profile, name: str, portrait: str) -> None:
        """Save a profile's name and portrait. The name may be blank only if it already was."""
        if name.strip() or profile.name:
            self.history.profiles.rename(profile.id, name)
        self.history.profiles.set_portrait(profile.id, portrait)
        self.show_portraits()

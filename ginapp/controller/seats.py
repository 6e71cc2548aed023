"""Who can hold a seat in a session."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from ginapp.controller.events import Event, S
from ginapp.controller.match import Match
from ginapp.engine.logged import AnyView, G
from ginapp.engine.problems import Problem

T = TypeVar("T")
Answer = Callable[[object], None]
"""A function that takes a seat's move, and raises `IllegalMove` if the rules forbid it."""


class Runner(Protocol):
    def run(
        self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[Problem], None]
    ) -> None:
        """Run a job in the worker process, then call `done` or `failed` on the caller's thread."""


class SeatHolder:
    """A person or computer that plays a seat, and is told only what the seat may see."""

    def hear(self, event: Event) -> None:
        """Receive news of a change in the game, as this seat sees it."""

    def ask(self, view: AnyView, answer: Answer) -> None:
        """Ask for this seat's move. The answer may come at any time; a stale one is dropped."""


class PersonHere(SeatHolder):
    """A person at this computer, whose seat is put on screen and who moves by `Session.play`."""


class PersonElsewhere(SeatHolder):
    """A person on another computer, whose moves reach the match over the network."""


@dataclass
class Computer(SeatHolder, Generic[G, S]):
    level: str
    match: Match[G, S]
    runner: Runner
    warn: Callable[[Problem], None]

    def ask(self, view: AnyView, answer: Answer) -> None:
        stand_in = self.match.computer_job(self.match.stand_in)

        def failed(problem: Problem) -> None:
            self.warn(problem)
            answer(stand_in())

        self.runner.run(self.match.computer_job(self.level), answer, failed)


def holders_for(
    match: Match[G, S],
    levels: Iterable[str | None],
    runner: Runner,
    warn: Callable[[Problem], None],
) -> list[SeatHolder]:
    """Return each seat's player: a computer for a level, and a local person for None."""
    return [Computer(level, match, runner, warn) if level else PersonHere() for level in levels]

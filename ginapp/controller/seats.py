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
"""Takes a move, or raises `IllegalMove`."""


class Runner(Protocol):
    def run(
        self, job: Callable[[], T], done: Callable[[T], None], failed: Callable[[Problem], None]
    ) -> None:
        """Do the job in the worker process, and report on the caller's thread."""


class SeatHolder:
    """It is told only what its seat may see."""

    def hear(self, event: Event) -> None:
        """Something has changed."""

    def ask(self, view: AnyView, answer: Answer) -> None:
        """It is this seat's turn. The answer may come at any time; a stale one is dropped."""


class PersonHere(SeatHolder):
    """The session puts the seat on the screen, and its moves come through `Session.play`."""


class PersonElsewhere(SeatHolder):
    """Its cards are on another computer, from where its moves reach the match itself."""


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
    """A computer for each level, and a person at this computer for each None."""
    return [Computer(level, match, runner, warn) if level else PersonHere() for level in levels]

"""One exercise: pose a question, judge each answer, and go on. A source gives the questions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from ginapp.controller.gin.study import Study
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move


class Judgement(Protocol):
    """The interface of a graded answer to an exercise: `right` says whether it was correct."""

    @property
    def right(self) -> bool: ...


@dataclass(frozen=True)
class Question:
    """A question about a position, with the function `judge` that grades an answer to it."""

    study: Study
    judge: Callable[[Any], Judgement] | None = None  # run in the worker; None for a page to read
    told: Move | None = None  # in a worked example, the one move that is accepted
    tempting: Move | None = None  # to set against the answer afterwards
    cards: tuple[Card, ...] = ()  # that the words point at


class Source:
    """Supplies an exercise with questions, and records the player's results."""

    def next(self, study: Study | None) -> Question | None:
        """Return the next question, or None at the end. `study` is what is on the table now."""
        raise NotImplementedError

    def when_ready(self, then: Callable[[], object]) -> None:
        """Call `then` once the next question is ready, which is usually at once."""
        then()

    def note(self, right: bool) -> None:
        """Record whether the first answer to this question was right. Giving up counts as wrong."""


class Exercise:
    """A question being put to the player, with the answers tried so far.

    The coach's advice stays hidden until the player answers right or gives up. Only the first
    answer is scored.
    """

    def __init__(self, source: Source, question: Question) -> None:
        self.source, self.question, self.open = source, question, True
        self.tries: list[Judgement] = []

    @property
    def answerable(self) -> bool:
        return self.open and self.question.judge is not None

    @property
    def solved(self) -> bool:
        return any(each.right for each in self.tries)

    def take(self, judgement: Judgement) -> None:
        first, self.open = not self.tries, not judgement.right
        self.tries = [*(each for each in self.tries if each != judgement), judgement]
        if first:
            self.source.note(judgement.right)

    def give_up(self) -> None:
        missed, self.open = self.answerable and not self.tries, False
        if missed:
            self.source.note(False)

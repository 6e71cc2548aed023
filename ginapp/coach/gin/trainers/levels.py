"""The marks that a player's answers to a trainer have earned, and the level that follows."""

from collections.abc import Sequence
from enum import Enum
from statistics import fmean
from typing import NamedTuple

TOP_LEVEL = 10
_STEP = 0.5
_RECENT = 20  # guesses


class Trainer(Enum):
    READING = "reading"
    MEMORY = "memory"
    SAFETY = "safety"
    KNOCKING = "knocking"


class Mark(Enum):
    """The mark for an answer: wrong, close or right.

    Its value is the number of steps by which it moves the player's level.
    """

    WRONG = -1
    CLOSE = 0
    RIGHT = 1

    @classmethod
    def of(cls, right: bool, close: bool) -> "Mark":
        return cls.RIGHT if right else cls.CLOSE if close else cls.WRONG

    @property
    def right(self) -> bool:
        return self is Mark.RIGHT


class Answered(NamedTuple):
    key: str  # of the position
    mark: Mark
    level: float  # afterwards
    guess: float | None = None  # at the chance of an undercut
    chance: float | None = None  # the coach's


class Calibration(NamedTuple):
    """How the player's recent guesses at the chance of an undercut compare with the coach's."""

    guesses: int
    guess: float
    chance: float
    miss: float  # how far a guess was from the chance, either way


class Trained(NamedTuple):
    """A player's answers so far in one kind of training task, the oldest first."""

    answers: Sequence[Answered] = ()

    @property
    def level(self) -> float:
        return self.answers[-1].level if self.answers else 1.0

    def level_after(self, mark: Mark) -> float:
        """Return the player's level after an answer with this mark.

        Until the first answer that isn't right, the level climbs twice as fast.
        """
        flawless = all(each.mark.right for each in self.answers)
        return min(
            max(self.level + _STEP * mark.value * (1 + (flawless and mark.right)), 1), TOP_LEVEL
        )

    @property
    def calibration(self) -> Calibration | None:
        pairs = [
            (each.guess, each.chance, abs(each.guess - each.chance))
            for each in self.answers[-_RECENT:]
            if each.guess is not None and each.chance is not None
        ]
        return Calibration(len(pairs), *map(fmean, zip(*pairs, strict=True))) if pairs else None

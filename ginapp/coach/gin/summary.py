"""Hand reviews added up into the story of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ginapp.coach.gin import COACH_VERSION
from ginapp.coach.gin.grades import Grade, Topic
from ginapp.coach.gin.review import Decision, HandReview

COSTLIEST = 3


@dataclass(frozen=True, slots=True)
class Loss:
    """One kind of decision, early or late in the hand."""

    topic: Topic
    late: bool
    decisions: int
    faults: int  # inaccuracies and worse
    cost: float


@dataclass(frozen=True, slots=True)
class Play:
    """How one seat played."""

    decisions: int  # those that weren't forced
    inaccuracies: int
    mistakes: int
    blunders: int
    cost: float  # the winning chance given up in all
    losses: tuple[Loss, ...]  # the dearest first

    @property
    def faults(self) -> int:
        return self.inaccuracies + self.mistakes + self.blunders

    @property
    def accuracy(self) -> float | None:
        """The share of decisions within the inaccuracy threshold; None if there were none."""
        return 1 - self.faults / self.decisions if self.decisions else None


@dataclass(frozen=True, slots=True)
class Figures:
    """A game in numbers, for the statistics to cache: msgspec writes and reads it as it is."""

    mine: Play
    theirs: Play
    result: float  # the change in winning chance: +0.5 for a game won, −0.5 for one lost
    skill: float  # their costs less mine, and whatever a resignation gave away
    version: int = COACH_VERSION

    @property
    def luck(self) -> float:
        """The rest of the result: the cards."""
        return self.result - self.skill


@dataclass(frozen=True, slots=True)
class Summary:
    figures: Figures
    costliest: tuple[Decision, ...]  # my worst faults, the dearest first


def _play(decisions: Sequence[Decision]) -> Play:
    losses = []
    for topic, late in dict.fromkeys((each.topic, each.late) for each in decisions):
        alike = [each for each in decisions if (each.topic, each.late) == (topic, late)]
        faults = sum(each.grade >= Grade.INACCURACY for each in alike)
        losses.append(Loss(topic, late, len(alike), faults, sum(each.cost for each in alike)))
    grades = [each.grade for each in decisions]
    return Play(
        decisions=len(decisions),
        inaccuracies=grades.count(Grade.INACCURACY),
        mistakes=grades.count(Grade.MISTAKE),
        blunders=grades.count(Grade.BLUNDER),
        cost=sum(each.cost for each in decisions),
        losses=tuple(sorted(losses, key=lambda loss: -loss.cost)),
    )


def summarize(reviews: Iterable[HandReview]) -> Summary:
    """Of one seat's reviews of a game's hands: all of them, or one or more in a row."""
    hands = sorted(reviews, key=lambda hand: hand.number)
    mine = [each for hand in hands for each in hand.decisions if each.seat == hand.seat]
    theirs = [each for hand in hands for each in hand.decisions if each.seat != hand.seat]
    skill = sum(
        hand.weight * (-each.cost if each.seat == hand.seat else each.cost)
        for hand in hands
        for each in hand.decisions
    )
    result = hands[-1].chances[-1] - hands[0].before
    figures = Figures(_play(mine), _play(theirs), result, skill + hands[-1].conceded)
    faults = [each for each in mine if each.grade >= Grade.INACCURACY]
    return Summary(figures, tuple(sorted(faults, key=lambda each: -each.cost)[:COSTLIEST]))

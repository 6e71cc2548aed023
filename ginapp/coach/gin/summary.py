"""Hand reviews added up into the story of a game."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginapp.coach.gin import COACH_VERSION
from ginapp.coach.gin.grades import Grade, Topic, threshold
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.luck import Drawn
from ginapp.coach.gin.review import Decision, HandReview

COSTLIEST = 3
ERROR_CAP = threshold(Grade.MISTAKE)


@dataclass(frozen=True, slots=True)
class Loss:
    """The winning chance that a player lost on one kind of decision, early or late in hands."""

    topic: Topic
    late: bool
    decisions: int
    faults: int  # inaccuracies and worse
    cost: float


@dataclass(frozen=True, slots=True)
class Play:
    """The counts of one seat's decisions and mistakes, and the winning chance that they cost."""

    decisions: int  # those that weren't forced
    inaccuracies: int
    mistakes: int
    blunders: int
    cost: float  # the winning chance given up in all
    error: float  # the same, as it would be at an even score
    capped: float  # the errors again, with none counting for more than `ERROR_CAP`
    losses: tuple[Loss, ...]  # the dearest first

    @property
    def faults(self) -> int:
        return self.inaccuracies + self.mistakes + self.blunders

    @property
    def error_rate(self) -> float | None:
        return self.error / self.decisions if self.decisions else None

    @property
    def accuracy(self) -> float | None:
        """The share of decisions graded better than an inaccuracy; None if there were none."""
        return 1 - self.faults / self.decisions if self.decisions else None


class Fortune(NamedTuple):
    """A player's luck with the cards: the winning chance gained or lost, and its variance."""

    gain: float
    variance: float


@dataclass(frozen=True, slots=True)
class Figures:
    """A game's review in numbers, which the statistics cache as JSON."""

    mine: Play
    theirs: Play
    result: float  # the change in winning chance: +0.5 for a game won, −0.5 for one lost
    skill: float  # the opponent's costs less mine, and whatever a resignation gave away
    deals: Fortune
    draws: Fortune
    version: int = COACH_VERSION

    @property
    def luck(self) -> float:
        """Return the part of the result that skill doesn't explain.

        Unlike `deals` and `draws`, it includes any error in the coach's estimates.
        """
        return self.result - self.skill


@dataclass(frozen=True, slots=True)
class HabitCost:
    habit: Habit
    times: int
    cost: float
    worst: Decision


@dataclass(frozen=True, slots=True)
class Summary:
    figures: Figures
    costliest: tuple[Decision, ...]  # my worst faults, the dearest first
    habits: tuple[HabitCost, ...]  # mine, the dearest first
    luckiest: tuple[int, Drawn] | None  # with the hand's number
    unluckiest: tuple[int, Drawn] | None


def _habits(hands: Sequence[HandReview]) -> tuple[HabitCost, ...]:
    costs = []
    for habit in Habit:
        found = [
            (hand.weight * each.cost, each)
            for hand in hands
            for each in hand.decisions
            if each.habit is habit
        ]
        if found:
            worst = max((each for _, each in found), key=lambda each: each.made.error)
            costs.append(HabitCost(habit, len(found), sum(cost for cost, _ in found), worst))
    return tuple(sorted(costs, key=lambda each: -each.cost))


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
        error=sum(each.made.error for each in decisions),
        capped=sum(min(each.made.error, ERROR_CAP) for each in decisions),
        losses=tuple(sorted(losses, key=lambda loss: -loss.cost)),
    )


def summarize(reviews: Iterable[HandReview]) -> Summary:
    """Summarize one seat's reviews of consecutive hands, which may be a whole game."""
    hands = sorted(reviews, key=lambda hand: hand.number)
    mine = [each for hand in hands for each in hand.decisions if each.seat == hand.seat]
    theirs = [each for hand in hands for each in hand.decisions if each.seat != hand.seat]
    skill = sum(
        hand.weight * (-each.cost if each.seat == hand.seat else each.cost)
        for hand in hands
        for each in hand.decisions
    )
    result = hands[-1].chances[-1] - hands[0].before
    lucks, drawn = (
        [hand.luck for hand in hands],
        [(hand.number, each) for hand in hands for each in hand.luck.draws],
    )
    deals = Fortune(sum(each.deal for each in lucks), sum(each.deal_variance for each in lucks))
    draws = Fortune(sum(each.luck for _, each in drawn), sum(each.draw_variance for each in lucks))
    figures = Figures(_play(mine), _play(theirs), result, skill + hands[-1].conceded, deals, draws)
    luckiest, unluckiest = (
        pick(drawn, key=lambda each: each[1].luck, default=None) for pick in (max, min)
    )
    faults = [each for each in mine if each.grade >= Grade.INACCURACY]
    costliest = tuple(sorted(faults, key=lambda each: -each.cost)[:COSTLIEST])
    return Summary(figures, costliest, _habits(hands), luckiest, unluckiest)

"""What the coach's reviews add up to: skill, habits and luck."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from ginapp.store.gin.facts import Facts
from ginapp.store.gin.ledger import Row
from ginapp.store.gin.reviews import HabitMark, Loss, Marks
from ginapp.store.gin.skill import RECENT, ErrorRate, Graded, Skill, error_rate, skill_in
from ginapp.store.stats.measures import Mean, Rate

LEAST_SLIP = 0.01  # an inaccuracy's error; older reviews put smaller ones down to habits too


class Example(NamedTuple):
    game: Facts
    mark: HabitMark


class HabitTotal(NamedTuple):
    habit: str
    times: int
    cost: float  # in an average game, so 0.01 is one game in a hundred
    worst: Example


@dataclass(frozen=True)
class Coaching:
    """The totals of the coach's reviews of a player's games.

    Luck and costs are in winning chance: 0.5 is the whole distance from an even game to a
    win.
    """

    games: Sequence[tuple[Facts, Marks]]  # the reviewed ones, oldest first
    finished: int

    @property
    def reviewed(self) -> Rate:
        return Rate(len(self.games), self.finished)

    @property
    def accuracy(self) -> Rate:
        decisions = sum(marks.decisions for _, marks in self.games)
        return Rate(decisions - sum(marks.faults for _, marks in self.games), decisions)

    @property
    def luck(self) -> Mean:
        """The part of a game's result that skill doesn't explain."""
        return Mean.over([marks.luck for _, marks in self.games])

    @property
    def deal_luck(self) -> Mean:
        return Mean.over([marks.deals[0] for _, marks in self.games])

    @property
    def draw_luck(self) -> Mean:
        return Mean.over([marks.draws[0] for _, marks in self.games])

    @cached_property
    def unaided(self) -> list[Graded]:
        """Return each game's error totals for the decisions that the player made without help."""
        graded = (_unaided(game, marks) for game, marks in self.games if game.own_play)
        return [each for each in graded if each and each.decisions]

    @property
    def error_rate(self) -> ErrorRate | None:
        return error_rate(self.unaided)

    @property
    def recent_error_rate(self) -> ErrorRate | None:
        return error_rate(self.unaided[-RECENT:])

    @cached_property
    def skill(self) -> Skill:
        return skill_in(self.unaided)._replace(awaits_reviews=len(self.games) < self.finished)

    @cached_property
    def habits(self) -> list[HabitTotal]:
        """The bad habits of the latest games, the costliest first."""
        games, found = self.games[-RECENT:], defaultdict[str, list[Example]](list)
        for game, marks in games:
            for mark in marks.habits:
                if mark.error >= LEAST_SLIP:
                    found[mark.habit].append(Example(game, mark))
        totals = (
            HabitTotal(
                habit,
                sum(mark.times for _, mark in examples),
                sum(mark.cost for _, mark in examples) / len(games),
                max(examples, key=lambda each: each.mark.error),
            )
            for habit, examples in found.items()
        )
        return sorted(totals, key=lambda each: -each.cost)

    @property
    def losses(self) -> list[Loss]:
        """The winning chance lost on each kind of decision, the costliest first."""
        return _losses(marks for _, marks in self.games)


def coaching_of(rows: Iterable[Row]) -> Coaching:
    """Total the coach's reviews of the player's own finished games. `rows` go oldest first."""
    own = [row for row in rows if row.facts.won is not None and not row.facts.borrowed]
    return Coaching([(row.facts, row.marks) for row in own if row.marks], len(own))


def _unaided(game: Facts, marks: Marks) -> Graded | None:
    return Graded(marks.error, marks.decisions, marks.capped) if game.unaided else marks.unaided


def _losses(marks: Iterable[Marks]) -> list[Loss]:
    alike: dict[tuple[str, bool], list[Loss]] = {}
    for loss in chain.from_iterable(each.losses for each in marks):
        alike.setdefault((loss.topic, loss.late), []).append(loss)
    sums = [
        Loss(
            *kind,
            sum(loss.decisions for loss in losses),
            sum(loss.faults for loss in losses),
            sum(loss.cost for loss in losses),
        )
        for kind, losses in alike.items()
    ]
    return sorted(sums, key=lambda loss: -loss.cost)

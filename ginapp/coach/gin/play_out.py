"""Moves played to the end of the hand by Master, each over the same sampled hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from statistics import fmean
from typing import NamedTuple, Self

from ginapp.coach.gin.hidden_cards import likely_hands
from ginapp.coach.gin.pricing import standing_of
from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View

BATCH = 100  # deals; enough for the network to work on, and few enough to stop soon
FEWEST, MOST = 200, 5000  # deals
ERROR_BAR = 1.96  # standard errors: 95%
# Standard errors for a clear lead: more than 1.96, because it is tested after every batch.
CLEAR = 3.0
NEGLIGIBLE = 0.001  # winning chance


class Result(NamedTuple):
    points: int
    chance: float  # of the game, after the hand


Deal = tuple[Result, ...]
"""What each move came to over one set of hidden cards."""


def play_out(
    view: View, moves: Sequence[Move], count: int, seed: int, they_have: Mask = 0
) -> list[Deal]:
    """Play each of these legal moves out over the same `count` deals of the hidden cards."""
    from ginapp.players.gin.playing_out import points_after
    from ginapp.players.gin.weights import shipped

    standing, theirs = standing_of(view), likely_hands(view, count, seed, they_have)
    points = points_after(shipped().network, view, moves, theirs, seed)
    return [tuple(Result(each, standing.after(each)) for each in deal) for deal in points.tolist()]


class Estimate(NamedTuple):
    mean: float
    error: float  # the standard error

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        mean, count = fmean(values), len(values)
        squares = sum((value - mean) ** 2 for value in values)
        return cls(mean, sqrt(squares / (count - 1) / count) if count > 1 else inf)

    @property
    def bar(self) -> float:
        return ERROR_BAR * self.error


class Figures(NamedTuple):
    points: Estimate
    chance: Estimate


def _figures(results: Sequence[tuple[float, float]]) -> Figures:
    points, chances = zip(*results, strict=True)
    return Figures(Estimate.of(points), Estimate.of(chances))


@dataclass(frozen=True)
class PlayOut:
    """The results of playing some candidate moves to the end, over the same random deals.

    The figures need at least one deal.
    """

    moves: tuple[Move, ...]
    deals: tuple[Deal, ...] = ()

    def with_deals(self, deals: Sequence[Deal]) -> Self:
        return type(self)(self.moves, (*self.deals, *deals))

    def figures(self, move: Move) -> Figures:
        place = self.moves.index(move)
        return _figures([deal[place] for deal in self.deals])

    def lead(self, move: Move, over: Move) -> Figures:
        """Compare two moves deal by deal, so that the luck that they share cancels."""
        one, two = self.moves.index(move), self.moves.index(over)
        return _figures(
            [(d[one].points - d[two].points, d[one].chance - d[two].chance) for d in self.deals]
        )

    @property
    def ranked(self) -> list[Move]:
        """The moves, from the best winning chance down."""
        totals = [sum(result.chance for result in each) for each in zip(*self.deals, strict=True)]
        return sorted(self.moves, key=lambda move: -totals[self.moves.index(move)])

    def _leads(self) -> list[Estimate]:
        first, *others = self.ranked
        return [self.lead(first, other).chance for other in others]

    @property
    def clear(self) -> bool:
        """Whether the top-ranked move beats every other by more than luck would explain."""
        return len(self.deals) >= FEWEST and all(e.mean > CLEAR * e.error for e in self._leads())

    @property
    def done(self) -> bool:
        """Whether the play-out can stop, as more deals wouldn't matter or the limit is reached."""
        return len(self.deals) >= MOST or (
            len(self.deals) >= FEWEST
            and all(e.mean > CLEAR * e.error or CLEAR * e.error < NEGLIGIBLE for e in self._leads())
        )

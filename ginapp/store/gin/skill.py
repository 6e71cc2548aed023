"""How well someone plays: the error rate, the level that it matches, and whether it is falling."""

from collections.abc import Mapping, Sequence
from enum import Enum
from itertools import accumulate, pairwise
from math import hypot, inf, sqrt
from operator import sub
from statistics import NormalDist
from typing import NamedTuple

# Measured: see `docs/coach.md`. From the weakest.
LEVEL_ERROR_RATES: Mapping[str, float] = {
    "beginner": 0.0070,
    "casual": 0.0059,
    "club": 0.0036,
    "expert": 0.0017,
    "master": 0.0,
}
GAME_SPREAD, SPREAD_WEIGHT = 0.0016, 3  # between one player's games; it counts as so many games
RECENT = 30  # games
FEWEST_TO_COMPARE = 5  # on each side
CLEAR_CHANGE = 1.8  # standard errors: chance alone passes it one time in fourteen


class Graded(NamedTuple):
    """One game with at least one decision."""

    error: float
    decisions: int


class ErrorRate(NamedTuple):
    value: float
    doubt: float  # its standard error
    games: int
    decisions: int

    @property
    def margin(self) -> float:
        return 1.96 * self.doubt


class Likeness(NamedTuple):
    level: str
    chance: float  # that the true rate is nearer to this level's than to any other's


class Change(Enum):
    BETTER = "better"
    WORSE = "worse"
    TOO_EARLY = "too_early"


def _from_sums(games: int, e: float, d: float, ee: float, ed: float, dd: float) -> ErrorRate:
    """From the sums of the games' errors and decisions, and of their products."""
    value = e / d
    scatter = max(ee - 2 * value * ed + value**2 * dd, 0) / (d / games) ** 2
    variance = (scatter + SPREAD_WEIGHT * GAME_SPREAD**2) / (games - 1 + SPREAD_WEIGHT)
    return ErrorRate(value, sqrt(variance / games), games, round(d))


def _terms(games: Sequence[Graded]) -> list[tuple[float, ...]]:
    return list(zip(*((e, d, e * e, e * d, d * d) for e, d in games), strict=True))


def error_rate(games: Sequence[Graded]) -> ErrorRate | None:
    return _from_sums(len(games), *map(sum, _terms(games))) if games else None


def course(games: Sequence[Graded], span: int) -> list[ErrorRate]:
    """After each game, the rate over the last so many."""
    sums = list(zip(*(accumulate(term, initial=0.0) for term in _terms(games)), strict=True))
    return [
        _from_sums(min(end, span), *map(sub, sums[end], sums[max(end - span, 0)]))
        for end in range(1, len(games) + 1)
    ]


def plays_like(rate: ErrorRate) -> Likeness:
    edges = [inf, *((a + b) / 2 for a, b in pairwise(LEVEL_ERROR_RATES.values())), -inf]
    below = NormalDist(rate.value, rate.doubt).cdf
    return next(
        Likeness(level, below(high) - below(low))
        for level, (high, low) in zip(LEVEL_ERROR_RATES, pairwise(edges), strict=True)
        if rate.value > low
    )


def change_in(games: Sequence[Graded]) -> Change:
    """The latest games, up to half of them, against all before."""
    count = min(len(games) // 2, RECENT)
    if count < FEWEST_TO_COMPARE:
        return Change.TOO_EARLY
    before, lately = error_rate(games[:-count]), error_rate(games[-count:])
    assert before
    assert lately
    if abs(before.value - lately.value) < CLEAR_CHANGE * hypot(before.doubt, lately.doubt):
        return Change.TOO_EARLY
    return Change.BETTER if lately.value < before.value else Change.WORSE

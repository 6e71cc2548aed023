"""How well someone plays: the error rate, the level that it matches, and whether it is falling."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from itertools import accumulate, pairwise
from math import hypot, inf, sqrt
from operator import mul, sub
from statistics import NormalDist
from typing import NamedTuple

# Each level's error rate, the weakest first. Measured: see `docs/coach.md`.
LEVEL_ERROR_RATES: Mapping[str, float] = {
    "beginner": 0.0070,
    "casual": 0.0059,
    "club": 0.0036,
    "expert": 0.0017,
    "master": 0.0,
}
# The usual spread between one player's games, and how many games that prior counts as.
GAME_SPREAD, SPREAD_WEIGHT = 0.0016, 3
CAPPED_SPREAD = 0.0008
RECENT = 30  # games
FEWEST_DECISIONS = 100  # to name a level: between one game to 100 and two
FEWEST_TO_CALL_STEADY = 20  # games
FEWEST_TO_COMPARE = 5  # on each side
CLEAR_CHANGE = 1.8  # standard errors: chance alone passes it one time in fourteen


class Graded(NamedTuple):
    """The coach's error totals for one game with at least one decision."""

    error: float
    decisions: int
    capped: float  # the total error, with each move's capped at the threshold for a mistake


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


class Skill(NamedTuple):
    """A summary of the player's skill: the computer level that it matches, and its trend."""

    level: str | None  # that the player plays like; None while it is too early to tell
    change: Change
    games: int  # in which a decision was made without help
    awaits_reviews: bool = False  # whether the coach has yet to see some finished games

    @property
    def steady(self) -> bool:
        return self.change is Change.TOO_EARLY and self.games >= FEWEST_TO_CALL_STEADY


def _from_sums(games: int, sums: Iterable[float], spread: float = GAME_SPREAD) -> ErrorRate:
    """Return the error per decision, with its standard error, from totals over several games.

    For a game's error e and count of decisions d, `sums` totals e, d, e*e, e*d and d*d.
    """
    e, d, ee, ed, dd = sums
    value = e / d
    scatter = max(ee - 2 * value * ed + value**2 * dd, 0) / (d / games) ** 2
    variance = (scatter + SPREAD_WEIGHT * spread**2) / (games - 1 + SPREAD_WEIGHT)
    return ErrorRate(value, sqrt(variance / games), games, round(d))


def _terms(games: Sequence[Graded], capped: bool = False) -> list[Iterable[float]]:
    e = [game.capped if capped else game.error for game in games]
    d = [game.decisions for game in games]
    return [e, d, map(mul, e, e), map(mul, e, d), map(mul, d, d)]


def error_rate(games: Sequence[Graded]) -> ErrorRate | None:
    return _from_sums(len(games), map(sum, _terms(games))) if games else None


def course(games: Sequence[Graded], span: int) -> list[ErrorRate]:
    """Return the error rate after each game, taken over the last `span` games."""
    sums = list(zip(*(accumulate(term, initial=0.0) for term in _terms(games)), strict=True))
    return [
        _from_sums(min(end, span), map(sub, sums[end], sums[max(end - span, 0)]))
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


def _capped_rate(games: Sequence[Graded]) -> ErrorRate:
    return _from_sums(len(games), map(sum, _terms(games, capped=True)), CAPPED_SPREAD)


def _plain_rate(games: Sequence[Graded]) -> float:
    return sum(game.error for game in games) / sum(game.decisions for game in games)


def change_in(games: Sequence[Graded]) -> Change:
    """Judge whether the player has improved, by comparing recent games with earlier ones.

    Each move's error is capped for the test, as rare blunders make most of the noise. The uncapped
    error rate, which the player sees, must have moved the same way.
    """
    count = min(len(games) // 2, RECENT)
    if count < FEWEST_TO_COMPARE:
        return Change.TOO_EARLY
    before, lately = _capped_rate(games[:-count]), _capped_rate(games[-count:])
    fall = (before.value - lately.value) / hypot(before.doubt, lately.doubt)
    plain_fall = _plain_rate(games[:-count]) - _plain_rate(games[-count:])
    if abs(fall) < CLEAR_CHANGE or fall * plain_fall <= 0:
        return Change.TOO_EARLY
    return Change.BETTER if fall > 0 else Change.WORSE


def skill_in(games: Sequence[Graded]) -> Skill:
    rate = error_rate(games[-RECENT:])
    if rate is None or sum(game.decisions for game in games) < FEWEST_DECISIONS:
        return Skill(None, Change.TOO_EARLY, len(games))
    return Skill(plays_like(rate).level, change_in(games), len(games))


def place_among_levels(rate: float) -> float:
    """Place an error rate among the computer levels: 0 is the weakest, 1 the next, and so on."""
    spans = list(pairwise(LEVEL_ERROR_RATES.values()))
    number = next((n for n, (_, low) in enumerate(spans) if rate >= low), len(spans) - 1)
    high, low = spans[number]
    return min(max(number + (high - rate) / (high - low), -0.5), len(spans))

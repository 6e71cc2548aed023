"""A rating with its uncertainty: Glicko, game by game, against each level as it was rated then."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from math import log, sqrt
from typing import NamedTuple

from ginapp.players.gin.levels import LADDER
from ginapp.players.roster import ROSTER

# Measured: see `docs/opponents.md`. A game stores its opponent's rating, so a change here moves no
# past rating.
LEVEL_RATINGS: Mapping[str, float] = {
    "beginner": 1000,
    "casual": 1087,
    "club": 1209,
    "expert": 1329,
    **{name: member.rating for name, member in ROSTER.items()},
}

FIRST_RATING, FIRST_DEVIATION = 1087.0, 250.0
# How far skill may drift, as variance. Without it the rating would stop following improvement.
DRIFT_A_GAME, DRIFT_A_DAY = 5.0**2, 4.0**2
_Q = log(10) / 400


class Rating(NamedTuple):
    value: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0
    time: datetime | None = None  # of the last game

    @property
    def margin(self) -> float:
        """The rating's margin of error, at 95% confidence."""
        return 1.96 * self.deviation

    def chance_against(self, rating: float) -> float:
        return float(1 / (1 + 10 ** ((rating - self.value) / 400)))

    @property
    def suited_level(self) -> str:
        """The computer level whose rating is nearest to this one."""
        return min(LADDER, key=lambda level: abs(LEVEL_RATINGS[level] - self.value))

    def after(self, opponent: float, won: float, time: datetime, weight: float = 1) -> "Rating":
        """Return the new rating after a game against an opponent rated `opponent`.

        `won` runs from 0 for a loss to 1 for a win. `weight` is the share of a game played.
        """
        days = (time - self.time).total_seconds() / 86400 if self.time else 0.0
        variance = min(self.deviation**2 + DRIFT_A_GAME + DRIFT_A_DAY * days, FIRST_DEVIATION**2)
        chance = self.chance_against(opponent)
        variance = 1 / (1 / variance + weight * _Q**2 * chance * (1 - chance))
        value = self.value + _Q * variance * (won - chance)
        return Rating(value, sqrt(variance), self.games + 1, time)


class Result(NamedTuple):
    """A game's result as it counts for the rating.

    The game is finished, or stopped being rated part-way, as when an aid was used.
    """

    time: datetime  # when it began, or when it was stopped
    opponent: float  # the level's rating then
    chance: float  # an equal player's chance from where the game stood: 1 or 0 once decided
    share_left: float = 0.0

    def worth(self, expected: float) -> float:
        """Return the credit for this result: 1 for a win, 0 for a loss, else the chance of winning.

        `expected` is the player's chance at 0-0. It counts for less when less of the game is left.
        """
        if not 0 < self.chance < 1:
            return self.chance
        from statistics import NormalDist  # slow to import

        normal = NormalDist()
        edge = sqrt(self.share_left) * normal.inv_cdf(expected)
        return normal.cdf(normal.inv_cdf(self.chance) + edge)


def ratings(results: Iterable[Result]) -> list[Rating]:
    """Return the rating after each result, in the order of their times."""
    rating, series = Rating(), []
    for result in sorted(results, key=lambda each: each.time):
        worth = result.worth(rating.chance_against(result.opponent))
        rating = rating.after(result.opponent, worth, result.time, 1 - result.share_left)
        series.append(rating)
    return series

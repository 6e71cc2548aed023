"""A rating with its uncertainty: Glicko, game by game, against each level as it was rated then."""

from collections.abc import Iterable, Mapping
from datetime import datetime
from math import log, sqrt
from typing import NamedTuple

from ginapp.players.gin.levels import LADDER
from ginapp.store.gin.facts import Facts
from ginapp.store.stats.category import Category

# Measured: see `docs/opponents.md`. A game keeps its opponent's, so a change moves no past rating.
LEVEL_RATINGS: Mapping[str, float] = {
    "beginner": 1000,
    "casual": 1087,
    "club": 1209,
    "expert": 1329,
    "master": 1440,
    "baseline": 1265,
}

FIRST_RATING, FIRST_DEVIATION = 1087.0, 250.0
# How far skill may drift, as variance. Without it the rating would stop following improvement.
DRIFT_A_GAME, DRIFT_A_DAY = 5.0**2, 4.0**2
_Q = log(10) / 400


class Rating(NamedTuple):
    value: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0
    time: datetime | None = None  # of the last of them

    @property
    def margin(self) -> float:
        """Half the width of the 95% interval."""
        return 1.96 * self.deviation

    def chance_against(self, rating: float) -> float:
        return float(1 / (1 + 10 ** ((rating - self.value) / 400)))

    @property
    def suited_level(self) -> str:
        """The one that gives the most even game."""
        return min(LADDER, key=lambda level: abs(LEVEL_RATINGS[level] - self.value))

    def after(self, opponent: float, won: bool, time: datetime) -> "Rating":
        days = (time - self.time).total_seconds() / 86400 if self.time else 0.0
        variance = min(self.deviation**2 + DRIFT_A_GAME + DRIFT_A_DAY * days, FIRST_DEVIATION**2)
        chance = self.chance_against(opponent)
        variance = 1 / (1 / variance + _Q**2 * chance * (1 - chance))
        value = self.value + _Q * variance * (won - chance)
        return Rating(value, sqrt(variance), self.games + 1, time)


def ratings(games: Iterable[tuple[Facts, float | None]]) -> list[Rating]:
    """After each counted game against a level, given the oldest first with its level's rating."""
    rating, series = Rating(), []
    for game, opponent in games:
        if game.category is Category.COUNTED and game.won is not None and opponent is not None:
            rating = rating.after(opponent, game.won, game.started)
            series.append(rating)
    return series

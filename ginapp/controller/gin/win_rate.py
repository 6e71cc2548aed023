"""A win rate and its 95% interval, from games played in seat-swapped pairs."""

from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean, variance
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)
_ENOUGH_PAIRS = 30  # to trust the spread that they show


class WinRate(NamedTuple):
    rate: float
    low: float
    high: float


def win_rate(results: Sequence[float], paired: bool = True) -> WinRate:
    """Return the win rate with Wilson's 95% interval.

    A result is 1, 0, or a half. If `paired`, each two results in a row come from the same deals,
    and the interval is sized by the variance between the pairs.
    """
    rate, games = fmean(results), float(len(results))
    pairs = [fmean(results[first : first + 2]) for first in range(0, len(results) - 1, 2)]
    if paired and len(pairs) >= _ENOUGH_PAIRS and (spread := variance(pairs)):
        games = rate * (1 - rate) * len(pairs) / spread
    pull = _Z**2 / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = _Z * sqrt((rate * (1 - rate) + pull / 4) / games) / (1 + pull)
    return WinRate(rate, max(middle - reach, 0.0), min(middle + reach, 1.0))

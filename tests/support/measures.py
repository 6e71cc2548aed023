"""Sums that tests and benchmarks check the game's figures with."""

from math import erfc, log10, sqrt

from ginapp.controller.gin.win_rate import win_rate
from ginapp.store.gin.fairness import CHANCE_DEVIATION, CHANCE_MEAN


def elo_lead(rate):
    """The difference in rating that a win rate between 0 and 1 stands for."""
    return 400 * log10(rate / (1 - rate))


def rarity(deals):
    """The chance that fair deals stray at least this far, either way."""
    return erfc(abs(deals.mean - CHANCE_MEAN) / CHANCE_DEVIATION * sqrt(deals.hands / 2))


def interval(rate):
    """Wilson's, at 95%."""
    return win_rate([1] * rate.times + [0] * (rate.of - rate.times), paired=False)[1:]

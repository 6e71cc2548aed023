"""Estimates against what happened, for the benchmarks."""

from collections import defaultdict
from math import sqrt
from statistics import fmean


class Samples:
    """Pairs of numbers, kept by game: the positions of one game share their luck."""

    def __init__(self):
        self.games = defaultdict(list)

    def add(self, game, said, happened):
        self.games[game].append((said, happened))

    @property
    def pairs(self):
        return [pair for pairs in self.games.values() for pair in pairs]

    def means(self):
        return tuple(map(fmean, zip(*self.pairs, strict=True)))

    def gap(self):
        """What happened less what was said, and the reach of its 95% interval."""
        said, happened = self.means()
        gap = happened - said
        errors = [sum(b - a - gap for a, b in pairs) for pairs in self.games.values()]
        return gap, 1.96 * sqrt(sum(error**2 for error in errors)) / len(self.pairs)

    def line(self, scale=100):
        said, happened, gap, reach = (scale * each for each in (*self.means(), *self.gap()))
        return (
            f"{len(self.pairs):6} positions: said {said:4.1f}, happened {happened:4.1f},"
            f" out by {gap:+.1f} ± {reach:.1f}"
        )

"""Figures that carry their sample size."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple, Self


class Rate(NamedTuple):
    times: int
    of: int

    @property
    def value(self) -> float | None:
        return self.times / self.of if self.of else None

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%."""
        if not self.of:
            return 0.0, 1.0
        z = 1.96
        middle = self.times + z * z / 2
        spread = z * sqrt(self.times * (self.of - self.times) / self.of + z * z / 4)
        total = self.of + z * z
        return max(0.0, (middle - spread) / total), min(1.0, (middle + spread) / total)


class Mean(NamedTuple):
    total: float
    of: int

    @classmethod
    def over(cls, values: Sequence[float]) -> Self:
        return cls(sum(values), len(values))

    @property
    def value(self) -> float | None:
        return self.total / self.of if self.of else None

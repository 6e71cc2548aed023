"""Figures that carry their sample size."""

from collections.abc import Sequence
from typing import NamedTuple, Self


class Rate(NamedTuple):
    times: int
    of: int

    @property
    def value(self) -> float | None:
        return self.times / self.of if self.of else None


class Mean(NamedTuple):
    total: float
    of: int

    @classmethod
    def over(cls, values: Sequence[float]) -> Self:
        return cls(sum(values), len(values))

    @property
    def value(self) -> float | None:
        return self.total / self.of if self.of else None

"""Whether the deals were fair: dealt deadwood beside what chance gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import chain
from math import sqrt
from typing import NamedTuple

from ginapp.store.gin.facts import Facts
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean

# How many of all ten-card hands have a least deadwood of 0, 1, 2 ... 98, with aces low.
# tests/benchmarks/dealt_deadwood.py counts them.
# fmt: off
HANDS_BY_DEADWOOD = (
    136694, 312878, 321176, 340270, 407290, 491014, 680388, 922168, 1368164, 1843330, 3388904,
    3130444, 4314494, 5634612, 7723904, 9808024, 11994634, 14690784, 17443814, 20163588, 23670384,
    27283132, 31266362, 35605648, 39331854, 43481888, 47913514, 53490516, 59439720, 67487824,
    76403664, 87610560, 97661508, 110764124, 124700576, 141338366, 159257322, 178572550, 198079278,
    217365292, 236138002, 252104484, 269039420, 283217532, 296012622, 305828084, 312958054,
    318069472, 321673608, 323723912, 326497894, 328393444, 331836614, 336787596, 343426542,
    351410592, 363281550, 376632192, 391854588, 407767656, 423741318, 438671844, 452050872,
    461848020, 468245604, 470044452, 466900692, 457729236, 443096472, 423158040, 398705976,
    370379064, 339062328, 305761716, 271324464, 236977512, 203410572, 171583428, 142386024,
    116142228, 92675952, 72530928, 55629300, 41731440, 30401088, 21758928, 15110844, 10250064,
    6630312, 4136736, 2478192, 1481148, 800508, 391584, 189804, 73404, 32976, 5052, 1584,
)
# fmt: on

_ALL = sum(HANDS_BY_DEADWOOD)
_SHARES = [hands / _ALL for hands in HANDS_BY_DEADWOOD]
CHANCE_MEAN = sum(deadwood * share for deadwood, share in enumerate(_SHARES))
CHANCE_DEVIATION = sqrt(sum((d - CHANCE_MEAN) ** 2 * share for d, share in enumerate(_SHARES)))

FEWEST_HANDS = 20
_Z = 2.576  # 99%: at 95%, one honest player in ten would see one of the two verdicts complain


class Verdict(Enum):
    TOO_FEW = auto()
    ORDINARY = auto()
    BETTER = auto()  # less deadwood than chance gives 99 times in 100
    WORSE = auto()


class Deals(NamedTuple):
    """The number of hands dealt to one side, and their mean deadwood as dealt."""

    hands: int
    mean: float | None

    @property
    def deadwood(self) -> Mean:
        return Mean((self.mean or 0) * self.hands, self.hands)

    @property
    def margin(self) -> float | None:
        """How far the mean deadwood of this many fair deals may stray by chance (99% range)."""
        return _Z * CHANCE_DEVIATION / sqrt(self.hands) if self.hands else None

    @property
    def verdict(self) -> Verdict:
        if self.hands < FEWEST_HANDS or self.mean is None or self.margin is None:
            return Verdict.TOO_FEW
        if abs(self.mean - CHANCE_MEAN) <= self.margin:
            return Verdict.ORDINARY
        return Verdict.BETTER if self.mean < CHANCE_MEAN else Verdict.WORSE


@dataclass(frozen=True)
class Fairness:
    mine: Deals
    theirs: Deals
    chance_mean: float = CHANCE_MEAN


def _deals(deadwood: Sequence[int]) -> Deals:
    return Deals(len(deadwood), sum(deadwood) / len(deadwood) if deadwood else None)


def fairness(games: Sequence[Facts]) -> Fairness:
    """Compare each side's dealt deadwood with what chance gives.

    Replayed games are left out: their cards were chosen, not dealt.
    """
    dealt = [game for game in games if game.category is not Category.REPLAYED]
    mine = list(chain.from_iterable(game.my_deals for game in dealt))
    theirs = list(chain.from_iterable(game.their_deals for game in dealt))
    return Fairness(_deals(mine), _deals(theirs))

"""Counts every ten-card hand by its least deadwood. Exits 1 unless the statistics' table agrees."""

import sys
from math import comb

import numpy as np
from numba import njit

from ginapp.engine.gin.melds import least_deadwood
from ginapp.store.gin.fairness import HANDS_BY_DEADWOOD

# The suits that one rank can give to a set, as four bits.
SETS = np.array([0b0000, 0b1111, 0b0111, 0b1011, 0b1101, 0b1110])


@njit
def deadwood(a, b, c, d, in_suit):
    ranks = a & b & (c | d) | c & d & (a | b)
    first = ranks & -ranks
    second = (ranks ^ first) & -(ranks ^ first)
    third = ranks ^ first ^ second
    least = 100
    for i in range(6 if first else 1):
        for j in range(6 if second else 1):
            for k in range(6 if third else 1):
                total, x, y, z = 0, SETS[i], SETS[j], SETS[k]
                for suit, held in enumerate((a, b, c, d)):
                    given = first * (x >> suit & 1) | second * (y >> suit & 1)
                    given |= third * (z >> suit & 1)
                    total += 100 if given & ~held else in_suit[held ^ given]
                least = min(least, total)
    return least


@njit
def count(holdings, sizes, starts, in_suit):
    """Suits are alike, so each choice of four holdings is visited in one order only."""
    hands = np.zeros(99, np.int64)
    for i in range(starts[11]):
        for j in range(min(i + 1, starts[11 - sizes[i]])):
            for k in range(min(j + 1, starts[11 - sizes[i] - sizes[j]])):
                left = 10 - sizes[i] - sizes[j] - sizes[k]
                for m in range(starts[left], min(k + 1, starts[left + 1])):
                    twos = 1 + (i == j)
                    threes = twos + 1 if j == k else 1
                    fours = threes + 1 if k == m else 1
                    least = deadwood(holdings[i], holdings[j], holdings[k], holdings[m], in_suit)
                    hands[least] += 24 // (twos * threes * fours)
    return hands


def main():
    holdings = sorted(range(1 << 13), key=int.bit_count)
    sizes = np.array([holding.bit_count() for holding in holdings])
    in_suit = np.array([least_deadwood(holding) for holding in range(1 << 13)])
    hands = count(np.array(holdings), sizes, np.searchsorted(sizes, range(12)), in_suit).tolist()
    print(hands)
    return int(sum(hands) != comb(52, 10) or tuple(hands) != HANDS_BY_DEADWOOD)


if __name__ == "__main__":
    sys.exit(main())

"""The engine's deadwood and lay-offs again, in the subset of Python that Numba compiles."""

import numpy as np

from ginapp.engine.cards import ACES, ALL_CARDS, SUIT_BITS, Mask
from ginapp.engine.gin.melds import total_value
from ginapp.training.compiled import compiled

# Without and with the round-the-corner rule.
_VALUES = np.array(
    [[total_value(held, wrap) for held in range(SUIT_BITS + 1)] for wrap in (False, True)], np.uint8
)


@compiled
def value(cards: Mask, wrap: bool) -> int:
    row, total = 1 if wrap else 0, 0
    for shift in range(0, 64, 16):
        total += np.int64(_VALUES[row, cards >> shift & SUIT_BITS])  # type: ignore[assignment]
    return total


@compiled
def _above(cards: Mask, wrap: bool) -> Mask:
    return cards << 1 & ALL_CARDS | (cards >> 12 & ACES if wrap else 0)


@compiled
def _below(cards: Mask, wrap: bool) -> Mask:
    return cards >> 1 & ALL_CARDS | ((cards & ACES) << 12 if wrap else 0)


@compiled
def in_runs(cards: Mask, wrap: bool) -> Mask:
    middles = cards & _above(cards, wrap) & _below(cards, wrap)
    return middles | _above(middles, wrap) | _below(middles, wrap)


@compiled
def in_sets(cards: Mask) -> Mask:
    """Those of the cards whose rank is held three times or more."""
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return cards & ((a & b & (c | d) | c & d & (a | b)) & SUIT_BITS) * ACES


@compiled
def _ways(candidates: Mask, rank: int) -> int:
    """To make a set of this rank. With four cards there are five: all of them, or any three."""
    held = candidates >> rank & ACES
    return 5 if held == ACES else int(held != 0)


@compiled
def _set_choice(candidates: Mask, choices: int, number: int) -> Mask:
    """One way to give cards to sets, numbered in the engine's order so that ties fall alike."""
    sets = 0
    for rank in range(12, -1, -1):
        ways = _ways(candidates, rank)
        if ways:
            choices //= ways + 1
            if number >= choices:
                number, way = divmod(number - choices, ways)
                sets |= candidates & ACES << rank
                if way:
                    sets ^= 1 << rank + 16 * (way - 1)
    return sets


@compiled
def solve(cards: Mask, wrap: bool) -> tuple[int, Mask]:
    """The least deadwood, and the cards that go to sets to reach it."""
    least, best_sets = value(cards & ~in_runs(cards, wrap), wrap), 0
    candidates = in_sets(cards)
    if candidates:
        choices = 1
        for rank in range(13):
            choices *= 1 + _ways(candidates, rank)
        for number in range(1, choices):
            sets = _set_choice(candidates, choices, number)
            deadwood = value(cards & ~sets & ~in_runs(cards & ~sets, wrap), wrap)
            if deadwood < least:
                least, best_sets = deadwood, sets
    return least, best_sets


@compiled
def least_after_discard(cards: Mask, choices: Mask, wrap: bool) -> int:
    least = value(cards, wrap)
    while choices:
        least = min(least, solve(cards ^ choices & -choices, wrap)[0])
        choices &= choices - 1
    return least


@compiled
def fits(sets: Mask, runs: Mask, wrap: bool) -> Mask:
    """The cards that can be laid off on these melds as they stand, and those in them."""
    ranks = (sets | sets >> 16 | sets >> 32 | sets >> 48) & SUIT_BITS
    return ranks * ACES | _above(runs, wrap) | _below(runs, wrap)


@compiled
def _chained(runs: Mask, cards: Mask, wrap: bool) -> Mask:
    """Those of the cards that can be laid along these runs."""
    before, grown = 0, runs
    while grown != before:
        before = grown
        grown |= (_above(grown, wrap) | _below(grown, wrap)) & cards
    return grown & cards


@compiled
def defend(cards: Mask, knocker: Mask, wrap: bool) -> int:
    """The defender's least deadwood after lay-offs on the knocker's least-deadwood melds."""
    sets = solve(knocker, wrap)[1]
    runs = in_runs(knocker & ~sets, wrap)
    fourths = cards & fits(sets, 0, wrap)
    laid = reach = _chained(runs, cards, wrap) | fourths
    least = solve(cards, wrap)[0]
    while laid:
        if laid == _chained(runs, laid, wrap) | fourths & laid:
            least = min(least, solve(cards ^ laid, wrap)[0])
        laid = laid - 1 & reach
    return least

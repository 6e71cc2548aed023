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
def count(cards: Mask) -> int:
    found = 0
    while cards:
        cards &= cards - 1
        found += 1
    return found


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
def run_pairs(cards: Mask, wrap: bool) -> tuple[Mask, Mask, Mask]:
    """Return the cards that complete a run with two of `cards`, as (middle, top, bottom)."""
    up, down = _above(cards, wrap), _below(cards, wrap)
    return up & down, _above(up & cards, wrap), _below(down & cards, wrap)


@compiled
def melding_cards(held: Mask, wrap: bool) -> Mask:
    a, b, c, d = held, held >> 16, held >> 32, held >> 48
    pairs = (a & b | c & d | (a | b) & (c | d)) & SUIT_BITS
    between, over, under = run_pairs(held, wrap)
    return (pairs * ACES | between | over | under) & ~held


@compiled
def _set_choice(cards: Mask, ranks: int, number: int) -> tuple[Mask, bool]:
    """Return the cards in the `number`th way to form sets, and whether `number` is past the last.

    `number` has a digit for each rank, the lowest first, which picks none of its cards, all, or
    three of four. That is the engine's order, so both break ties alike.
    """
    sets = 0
    while ranks:
        lowest = ranks & -ranks
        ranks ^= lowest
        held = cards & lowest * ACES
        if held == lowest * ACES:
            number, way = number // 6, number % 6
        else:
            number, way = number >> 1, number & 1
        if way:
            sets |= held if way == 1 else held ^ lowest << 16 * (way - 2)
    return sets, number > 0


@compiled
def solve(cards: Mask, wrap: bool) -> tuple[int, Mask]:
    """Return a hand's least deadwood, and the cards melded as sets in that arrangement."""
    least, best_sets = value(cards & ~in_runs(cards, wrap), wrap), 0
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    ranks, number = (a & b & (c | d) | c & d & (a | b)) & SUIT_BITS, 0
    while ranks:
        number += 1
        sets, past_the_last = _set_choice(cards, ranks, number)
        if past_the_last:
            break
        deadwood = value(cards & ~sets & ~in_runs(cards & ~sets, wrap), wrap)
        if deadwood < least:
            least, best_sets = deadwood, sets
    return least, best_sets


@compiled
def least_after_discard(cards: Mask, choices: Mask, wrap: bool) -> int:
    whole, least = solve(cards, wrap)[0], value(cards, wrap)
    while choices:
        bit = choices & -choices
        choices ^= bit
        if whole - value(bit, wrap) < least:  # no discard sheds more than its value
            least = min(least, solve(cards ^ bit, wrap)[0])
    return least


@compiled
def _chained(runs: Mask, cards: Mask, wrap: bool) -> Mask:
    """Return those of `cards` that can be laid off on these runs, one after another."""
    before, grown = 0, runs
    while grown != before:
        before = grown
        grown |= (_above(grown, wrap) | _below(grown, wrap)) & cards
    return grown & cards


@compiled
def defend(cards: Mask, knocker: Mask, wrap: bool) -> int:
    """Return the defender's least deadwood after lay-offs on the knocker's best melds."""
    sets = solve(knocker, wrap)[1]
    runs = in_runs(knocker & ~sets, wrap)
    fourths = cards & ((sets | sets >> 16 | sets >> 32 | sets >> 48) & SUIT_BITS) * ACES
    laid = reach = _chained(runs, cards, wrap) | fourths
    least = solve(cards, wrap)[0]
    while laid:
        if laid == _chained(runs, laid, wrap) | fourths & laid:
            least = min(least, solve(cards ^ laid, wrap)[0])
        laid = laid - 1 & reach
    return least

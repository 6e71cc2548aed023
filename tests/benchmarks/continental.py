"""Continental's levels: their strength, their speed, and how often a hand is void.

Times are of this process's CPU. Exits 1 if a target is missed. Run from the project's folder:
    python -m tests.benchmarks.continental [HANDS]
"""

import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import fmean, median, quantiles

from ginapp.coach.continental.hints import hint
from ginapp.controller.gin.win_rate import win_rate
from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.hand import Hand
from ginapp.engine.seeds import seeds_from
from ginapp.players.continental.levels import LEVELS, move_of
from ginapp.store.stats.measures import Rate
from tests.support.measures import interval

HANDS = 1000
LEAST_WINS, MOST_VOID, SLOWEST_MS = 0.58, 0.05, 100

times: defaultdict[str, list[float]] = defaultdict(list)


def play(levels: Sequence[str], deal: Deal) -> Hand:
    """A level called `hint` follows the hints."""
    hand = Hand.start(deal)
    while not hand.over:
        view, level = hand.view(hand.table.turn), levels[hand.table.turn]
        start = time.process_time()
        move = hint(view).move if level == "hint" else move_of(level, view)
        times[level].append(1000 * (time.process_time() - start))
        hand = hand.play(move)
    return hand


def strong_enough(weaker: str, stronger: str, hands: int, seeds: Iterator[int]) -> bool:
    """Each deal is played from both sides. A void hand is not a win."""
    results = []
    for number in range(hands // 2):
        deal = Deal(next(seeds), number % 2, 2)
        for seat, levels in enumerate([(stronger, weaker), (weaker, stronger)]):
            results.append(float(play(levels, deal).table.outcome.winner == seat))
    rate, low, high = win_rate(results)
    print(
        f"{stronger} against {weaker}: {rate:.1%} of {len(results)} hands ({low:.1%} to {high:.1%})"
    )
    return rate >= LEAST_WINS


def seldom_void(level: str, hands: int, seeds: Iterator[int]) -> bool:
    tables = [play([level] * 4, Deal(next(seeds), n % 4, 4)).table for n in range(hands)]
    void = Rate(sum(table.outcome.winner is None for table in tables), hands)
    print(
        f"four of {level}: {void.times} of {hands} void (at most {interval(void)[1]:.1%}), "
        f"{fmean(table.discards_made for table in tables):.0f} turns a hand"
    )
    return void.value < MOST_VOID


def main(hands: int = HANDS) -> int:
    seeds = seeds_from(7_000_007)
    met = [strong_enough(*pair, hands, seeds) for pair in pairwise(LEVELS)]
    met += [seldom_void(level, hands // 5, seeds) for level in (*LEVELS[:-1], "hint")]
    for level, taken in times.items():
        slow = quantiles(taken, n=100)[-1]
        print(
            f"{level}, {len(taken)} moves: median {median(taken):.2f} ms, "
            f"99th percentile {slow:.1f} ms, worst {max(taken):.0f} ms"
        )
        met.append(slow <= SLOWEST_MS)
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))

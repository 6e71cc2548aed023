"""What Master's search at a knock gains: where it overrules the network, both are played out.

Run from the project's folder; exits 1 if the search loses:
    python -m tests.benchmarks.knock_search [--hands 12000] [--seed N]
"""

import argparse
import sys
from math import sqrt
from random import Random
from statistics import fmean, stdev

from ginapp.coach.gin.pricing import standing_of
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.master import Master
from tests.support.master_hands import dealt_at_any_score, played_out, points_for

AT_ONCE = 100


def gains_in(hands):
    """By whether the two differ on knocking at all: the winning chance that the search gained."""
    while hands := [hand for hand in hands if not hand.over and not hand.table.showdown]:
        views = [hand.view(hand.turn) for hand in hands]
        moves = Master().moves(views)
        for hand, view, plain in zip(hands, views, moves, strict=True):
            may_knock = min(view.discards().values(), default=99) <= view.table.knock_limit
            if may_knock and (searched := Master().move(view)) != plain:
                ends = (played_out(hand.play(move)) for move in (searched, plain))
                new, old = (standing_of(view).after(points_for(view.seat, end)) for end in ends)
                yield isinstance(searched, Knock) != isinstance(plain, Knock), new - old
        hands = [hand.play(move) for hand, move in zip(hands, moves, strict=True)]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--hands", type=int, default=12000)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    dice, gains = Random(args.seed), []
    for _ in range(args.hands // AT_ONCE):
        gains += gains_in([dealt_at_any_score(Rules(), dice) for _ in range(AT_ONCE)])
    for name, whether in (("whether to knock", True), ("which card or melds", False)):
        some = [100 * gain for kind, gain in gains if kind == whether]
        print(
            f"{name}: overruled {len(some)} times in {args.hands} hands, each gaining"
            f" {fmean(some):+.2f} ± {1.96 * stdev(some) / sqrt(len(some)):.2f} points"
        )
    sys.exit(sum(gain for _, gain in gains) < 0)


if __name__ == "__main__":
    main()

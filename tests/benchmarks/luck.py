"""Whether a level's luck averages nothing, whoever it plays, and varies as the coach says.

Run from the project's folder; exits 1 if a mean is over three standard errors from nothing:
    python -m tests.benchmarks.luck [--games 30] [--seed N]
"""

import argparse
import sys
from math import sqrt

from ginapp.coach.gin.luck import luck_in
from ginapp.controller.gin.arena import Contest, play_contest
from ginapp.engine.gin.rules import Rules

PAIRS = (("beginner", "master"), ("master", "beginner"), ("club", "club"))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=30, help="for each pair")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    met = True
    for number, pair in enumerate(PAIRS):
        # The second game of each pair has the first one's deals, which would cancel them.
        bouts = play_contest(
            Contest(pair, Rules(), 2 * args.games, 10 * args.seed + number), 1, records=True
        )
        records = [bout.record for bout in bouts][::2]
        lucks = [luck_in(hand, each.owner, 1.0) for each in records for hand in each.game.hands]
        parts = {
            "deals": [(each.deal, each.deal_variance) for each in lucks],
            "draws": [(sum(d.luck for d in each.draws), each.draw_variance) for each in lucks],
        }
        for name, hands in parts.items():
            total, spread = sum(luck for luck, _ in hands), sqrt(sum(luck**2 for luck, _ in hands))
            print(
                f"{pair[0]} against {pair[1]}, {name}: {100 * total / args.games:+.1f} ±"
                f" {196 * spread / args.games:.1f} points a game; its spread is"
                f" {spread / sqrt(sum(variance for _, variance in hands)):.2f} of the normal one",
                flush=True,
            )
            met &= abs(total) <= 3 * spread
    sys.exit(not met)


if __name__ == "__main__":
    main()

"""How surely the error rate names a level and a change, from the games that `coach_costs` kept.

Run from the project's folder; exits 1 if a target is missed:
    python -m tests.benchmarks.coach_costs --keep FILE
    python -m tests.benchmarks.skill FILE [--skip GAMES]
"""

import argparse
import json
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from ginapp.store.gin.skill import Change, Graded, change_in, error_rate, plays_like

DRAWS = 2000
NAMED, FALSE_CHANGE, STEP_SEEN = 0.85, 0.1, 0.9


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("kept", type=Path)
    parser.add_argument("--skip", type=int, default=0, help="each level's first games")
    args = parser.parse_args()
    levels = defaultdict(list)
    for _, level, _, games in map(json.loads, args.kept.read_text().splitlines()):
        levels[level] += [Graded(*game[2:]) for game in games]
    levels = {level: games[args.skip :] for level, games in levels.items() if level != "baseline"}
    dice, met = Random(0), True

    def some(level, count):
        return dice.choices(levels[level], k=count)

    for level, games in levels.items():
        rate = error_rate(games)
        named = fmean(plays_like(error_rate(some(level, 20))).level == level for _ in range(DRAWS))
        moved = fmean(change_in(some(level, 60)) is not Change.TOO_EARLY for _ in range(DRAWS))
        print(
            f"{level}: {rate.value:.3%} ± {rate.margin:.3%} over {len(games)} games, spread"
            f" {stdev(e / d for e, d, _ in games):.3%};"
            f" named {named:.0%}; said to change {moved:.1%}"
        )
        met &= named >= NAMED and moved <= FALSE_CHANGE
    for weaker, stronger in pairwise(levels):
        steps = (change_in(some(weaker, 30) + some(stronger, 30)) for _ in range(DRAWS))
        seen = fmean(change is Change.BETTER for change in steps)
        print(f"from {weaker} to {stronger} after 30 games: called better {seen:.1%}")
        met &= seen >= STEP_SEEN
    sys.exit(not met)


if __name__ == "__main__":
    main()

"""How often the coach agrees with each of the lessons' rules of thumb, in Master's own games.

Run from the project's folder; exits 1 if a target is missed:
    python -m tests.benchmarks.maxims [--hands 400] [--seed N] [--lessons GROUP]
"""

import argparse
import sys
from collections import defaultdict
from functools import cache
from itertools import chain
from random import Random
from statistics import fmean

from ginapp.coach.gin.course import Finesse
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.pricing import appraise
from ginapp.engine.gin.rules import PRESETS, Rules
from tests.support.master_hands import dealt_at_any_score, played_out
from tests.support.maxims import MAXIMS, RESCORED, UNTAUGHT, agreements, melds_under_a_low_limit

SOUND = 0.75  # the least share of a maxim's choices that are the coach's too


def views_in(hand):
    return [each.view(each.turn) for each in played_out(hand).positions()[:-1]]


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--seed", type=int, default=7)
    groups = {
        "all": MAXIMS,
        "habits": [unit for unit in MAXIMS if isinstance(unit, Habit)],
        "finesses": Finesse,
    }
    groups |= {unit.value: [unit] for unit in MAXIMS}
    parser.add_argument("--lessons", choices=groups, default="all")
    args = parser.parse_args()
    maxims = [*chain(*(MAXIMS[unit] for unit in groups[args.lessons]))]
    maxims += UNTAUGHT * (args.lessons in ("all", "finesses", "undercut"))
    dice, hands = Random(args.seed), defaultdict(list)
    for _ in range(args.hands):
        classic, priced = views_in(dealt_at_any_score(Rules(), dice)), cache(appraise)
        for maxim in maxims:
            views = classic
            if maxim in RESCORED:
                views = [RESCORED[maxim](view, dice) for view in classic]
            elif maxim is melds_under_a_low_limit:
                oklahoma = dealt_at_any_score(PRESETS["oklahoma"], dice)
                views = views_in(oklahoma) if oklahoma.table.knock_limit <= 4 else []
            hands[maxim].append(agreements(maxim, (priced(v) for v in views if any(maxim(v)))))
    met = True
    for maxim, found in hands.items():
        choices = list(chain(*found))
        share = fmean(choices) if choices else 0
        print(
            f"{maxim.__name__:24} {share:4.0%} of {len(choices)} choices,"
            f" in {sum(map(bool, found))} hands{' (not taught)' * (maxim in UNTAUGHT)}"
        )
        met &= share >= SOUND or maxim in UNTAUGHT
    sys.exit(not met)


if __name__ == "__main__":
    main()

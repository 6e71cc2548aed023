"""How often the coach agrees with each of the lessons' rules of thumb, in Master's own games.

Run from the project's folder; exits 1 if a target is missed:
    python -m tests.benchmarks.maxims [--hands 400] [--seed N]
"""

import argparse
import sys
from collections import defaultdict
from itertools import chain
from random import Random
from statistics import fmean

from ginapp.coach.gin.pricing import appraise
from ginapp.engine.gin.rules import Rules
from tests.support.master_hands import dealt_at_any_score
from tests.support.maxims import MAXIMS, agreements, knock_for_the_game, near_the_end

SOUND = 0.75  # the least share of a maxim's choices that are the coach's too


def played(hand):
    while not hand.over:
        yield (appraisal := appraise(hand.view(hand.turn)))
        hand = hand.play(appraisal.best)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--hands", type=int, default=400)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    dice, hands = Random(args.seed), defaultdict(list)
    for _ in range(args.hands):
        appraisals = list(played(dealt_at_any_score(Rules(), dice)))
        late = (near_the_end(each.view, dice) for each in appraisals)
        endgames = [appraise(view) for view in late if any(knock_for_the_game(view))]
        for maxim in chain(*MAXIMS.values()):
            sample = endgames if maxim is knock_for_the_game else appraisals
            hands[maxim].append(agreements(maxim, sample))
    met = True
    for maxim, found in hands.items():
        choices = list(chain(*found))
        share = fmean(choices) if choices else 0
        print(
            f"{maxim.__name__:24} {share:4.0%} of {len(choices)} choices,"
            f" in {sum(map(bool, found))} hands"
        )
        met &= share >= SOUND
    sys.exit(not met)


if __name__ == "__main__":
    main()

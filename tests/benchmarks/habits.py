"""Whether a habit planted in Master comes out as its costliest. Exits 1 if one doesn't.

Run from the project's folder:
    python -m tests.benchmarks.habits [--hands 100] [--seed N]
"""

import argparse
import sys
from random import Random

from ginapp.engine.gin.rules import Rules
from tests.support.bad_habits import PLANTED, costs_by_habit
from tests.support.master_hands import dealt_at_any_score


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--hands", type=int, default=100, help="for each habit")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    dice, met = Random(args.seed), True
    for planted in PLANTED:
        costs = costs_by_habit(
            planted, (dealt_at_any_score(Rules(), dice) for _ in range(args.hands))
        )
        shares = (
            f"{habit.value} {cost / costs.total():.0%}" for habit, cost in costs.most_common(3)
        )
        print(f"{planted.value}: {', '.join(shares)}", flush=True)
        met &= [habit for habit, _ in costs.most_common(1)] == [planted]
    sys.exit(not met)


if __name__ == "__main__":
    main()

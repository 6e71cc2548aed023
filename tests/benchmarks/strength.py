"""How strong the levels are, against their targets. Exits 1 if one is missed.

Run from the project's folder:
    python -m tests.benchmarks.strength baseline
    python -m tests.benchmarks.strength ladder
    python -m tests.benchmarks.strength presets
    python -m tests.benchmarks.strength outside "COMMAND"
"""

import argparse
import sys
from itertools import pairwise
from math import hypot

from ginapp.cli.arena import play
from ginapp.controller.gin.arena import PROGRAM, Contest
from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin.levels import LADDER
from tests.support.measures import elo_lead

SEED = 7_000_001  # nothing was tuned on its deals; keep it so
BEGINNER_RATING = 1000


class Bench:
    def __init__(self, games: int | None, jobs: int) -> None:
        self.games, self.jobs, self.missed = games, jobs, False

    def measure(self, a: str, b: str, preset: str, games: int, least: float, most: float = 1.0):
        contest = Contest((a, b), PRESETS[preset], self.games or games, SEED)
        result = play(contest, self.jobs)
        rate, low, high = result.rate
        met = least <= rate <= most and not any(result.forfeits)
        self.missed |= not met
        print(
            f"{a} against {b}, {preset}, {contest.games} games: {rate:.1%} ({low:.1%} to "
            f"{high:.1%}), {sum(result.forfeits)} forfeits; target {least:.1%} to {most:.1%}: "
            + ("met" if met else "MISSED"),
            flush=True,
        )
        return result.rate

    def baseline(self) -> None:
        self.measure("master", "baseline", "challenge", 4000, 0.825)
        for preset in ("classic", "challenge"):
            self.measure("beginner", "baseline", preset, 1000, 0, 0.35)

    def ladder(self) -> None:
        rating, doubt = BEGINNER_RATING, 0.0
        for weaker, stronger in pairwise(LADDER):
            rate, low, high = self.measure(stronger, weaker, "classic", 1000, 0.57, 0.75)
            if 0 < rate < 1:
                rating += elo_lead(rate)
                doubt = hypot(doubt, (elo_lead(high) - elo_lead(low)) / 2)
                print(f"  {stronger} is rated {rating:.0f} ± {doubt:.0f}")

    def presets(self) -> None:
        for preset in PRESETS:
            self.measure("master", "baseline", preset, 1000, 0.7)

    def outside(self, command: str) -> None:
        self.measure("master", PROGRAM + command, "classic", 4000, 0.51)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("what", choices=("baseline", "ladder", "presets", "outside"))
    parser.add_argument(
        "command", nargs="?", help="for outside: a program that speaks the protocol"
    )
    parser.add_argument("--games", type=int, help="instead of each target's own number")
    parser.add_argument("--jobs", type=int, default=0, help="default: one a core")
    args = parser.parse_args()
    if (args.what == "outside") != bool(args.command):
        parser.error("outside takes a command, and the others take none")
    bench = Bench(args.games, args.jobs)
    getattr(bench, args.what)(*filter(None, [args.command]))
    return int(bench.missed)


if __name__ == "__main__":
    sys.exit(main())

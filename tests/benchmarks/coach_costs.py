"""Whether 50% less a player's summed costs predicts how often it beats Master.

Run from the project's folder; exits 1 if a level is out by more than the target:
    python -m tests.benchmarks.coach_costs [--rules classic] [--games 2000] [--seed N] [--keep FILE]
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from ginapp.coach.gin.chances import weight_of
from ginapp.coach.gin.pricing import appraise
from ginapp.coach.gin.summary import ERROR_CAP
from ginapp.controller.gin.arena import Contest, play_contest
from ginapp.controller.gin.win_rate import win_rate
from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin.levels import LEVELS, STRONGEST

TARGET, BLOCK = 0.02, 20  # beyond the interval; games
WEAKER = [level for level in LEVELS if level != STRONGEST]


def summed_costs(record):
    """The owner's costs; and its errors, unforced decisions and capped errors, for `skill.py`."""
    game, costs, errors = record.game, 0.0, []
    for number, hand in enumerate(game.hands):
        weight = weight_of(game.rewound(number, 0).sheet)
        for position, move in zip(hand.positions(), hand.moves, strict=False):
            if position.table.turn == record.owner and not position.table.showdown:
                appraisal = appraise(position.view(record.owner))
                costs += weight * appraisal.cost(move)
                if len(appraisal.costs) > 1:
                    errors.append(appraisal.error(move))
    return costs, sum(errors), len(errors), sum(min(error, ERROR_CAP) for error in errors)


def play_block(job):
    preset, level, seed = job
    bouts = play_contest(
        Contest((level, STRONGEST), PRESETS[preset], BLOCK, seed), jobs=1, records=True
    )
    return [(bout.won, *summed_costs(bout.record)) for bout in bouts]


def report(level, games):
    rate = win_rate([won for won, *_ in games])
    misses = [0.5 - cost - won for won, cost, *_ in games]
    pairs = [fmean(misses[first : first + 2]) for first in range(0, len(misses), 2)]
    miss, reach = fmean(pairs), 1.96 * stdev(pairs) / sqrt(len(pairs))
    print(
        f"{level:9} {len(games)} games: won {rate.rate:.1%} ({rate.low:.1%} to {rate.high:.1%}),"
        f" predicted {rate.rate + miss:.1%}, out by {100 * miss:+.1f} ± {100 * reach:.1f} points"
    )
    return abs(miss) <= TARGET + reach


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--games", type=int, default=2000, help="for each level")
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--rules", choices=PRESETS, default="classic")
    parser.add_argument("--levels", nargs="+", choices=WEAKER, default=WEAKER)
    parser.add_argument("--jobs", type=int, help="default: one a core")
    parser.add_argument("--keep", type=Path, help="keep results here, and go on from those kept")
    args = parser.parse_args()

    seeds = [1_000_000 * args.seed + block for block in range(-(-args.games // BLOCK))]
    jobs = [
        (args.rules, level, 10 * seed + number)
        for seed in seeds
        for number, level in enumerate(WEAKER)
        if level in args.levels
    ]
    kept = args.keep.read_text().splitlines() if args.keep and args.keep.exists() else []
    blocks = {tuple(job): games for *job, games in map(json.loads, kept)}
    to_play = [job for job in jobs if job not in blocks]
    with ProcessPoolExecutor(args.jobs) as pool:
        for job, games in zip(to_play, pool.map(play_block, to_play), strict=True):
            blocks[job] = games
            if args.keep:
                with args.keep.open("a") as file:
                    print(json.dumps([*job, games]), file=file)
    met = [
        report(level, [game for job in jobs if job[1] == level for game in blocks[job]])
        for level in args.levels
    ]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()

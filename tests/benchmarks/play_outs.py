"""How fast moves are played out, and whether the results agree with the instant prices.

Run from the project's folder; exits 1 if a target is missed:
    python -m tests.benchmarks.play_outs [--positions 100] [--deals 500] [--jobs 2] [--seed N]
"""

import argparse
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from math import sqrt
from multiprocessing import get_context
from statistics import fmean, median

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.play_out import BATCH, PlayOut, play_out
from ginapp.engine.gin.moves import move_name
from tests.benchmarks.positions import decisions

SECONDS, AGREEING = 15, 0.9


def timed_batch(job):
    start = time.process_time()
    return play_out(*job), time.process_time() - start


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--positions", type=int, default=100)
    parser.add_argument("--deals", type=int, default=500, help="for each of the best two moves")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()

    seeds, walls, works = count(1000 * args.seed), [], []
    misses = {"winning chance": [], "points": []}
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for view in islice(decisions(args.seed), 0, 3 * args.positions, 3):
            best, second = advise(view).options[:2]
            result, start = PlayOut((best.move, second.move)), time.perf_counter()
            jobs = [(view, result.moves, BATCH, next(seeds)) for _ in range(args.deals // BATCH)]
            batches, work = zip(*pool.map(timed_batch, jobs), strict=True)
            walls.append(time.perf_counter() - start)
            works.append(sum(work))
            result = result.with_deals([deal for batch in batches for deal in batch])
            lead = result.lead(*result.moves)
            priced = best.forecast.points - second.forecast.points
            misses["winning chance"].append((lead.chance.mean - second.cost, lead.chance.bar))
            misses["points"].append((lead.points.mean - priced, lead.points.bar))
            print(
                f"{move_name(best.move):10} over {move_name(second.move):10}"
                f" priced {second.cost:6.2%},"
                f" played {lead.chance.mean:6.2%} ± {lead.chance.bar:.2%};"
                f" priced {priced:5.2f}, played {lead.points.mean:5.2f} ± {lead.points.bar:.2f};"
                f" {walls[-1]:4.1f} s, {works[-1]:4.1f} s of processor",
                flush=True,
            )
    for name, times in ("by the clock", walls), ("of processor time", works):
        print(f"seconds {name}: median {median(times):.1f}, longest {max(times):.1f}")
    met = max(walls) <= SECONDS
    for name, each in misses.items():
        within = fmean(abs(miss) <= bar + 1e-9 for miss, bar in each)
        apart = sqrt(fmean(miss**2 for miss, _ in each))
        print(f"{name}: {within:.0%} of {len(each)} within the error bar; {apart:.4f} apart (RMS)")
        met &= within >= AGREEING
    sys.exit(not met)


if __name__ == "__main__":
    main()

"""Checked prices against long play-outs: the weaker levels' faults, and choices to knock.

Run from the project's folder; exits 1 if a target is missed:
    python -m tests.benchmarks.checks [--positions 100] [--deals 2000] [--seed N]

Prices are errors: costs as they would be at an even score, which is what the grades follow.
"""

import argparse
import sys
from collections import defaultdict
from itertools import cycle, islice
from math import sqrt
from statistics import fmean

from ginapp.coach.gin.grades import Grade, grade_of
from ginapp.coach.gin.play_out import PlayOut, play_out
from ginapp.coach.gin.pricing import appraise
from ginapp.engine.gin.moves import Knock
from ginapp.players.gin.levels import LADDER, player_for
from ginapp.players.gin.master import Master
from tests.benchmarks.self_play import may_knock, self_play

WORSE_TARGET, ERROR_TARGET = 0.95, 0.004


def faults(seed):
    """Yield a weaker level's first checked fault in each hand, as a view and a move."""
    levels = cycle(LADDER[:-1])
    for number, positions in enumerate(self_play(seed)):
        player = player_for(next(levels), number)
        for hand in positions[number % len(positions) :]:
            view = hand.view(hand.turn)
            appraisal, move = appraise(view), player.move(view)
            checked = appraisal.with_faults_checked([move])
            if checked.look.can_check and grade_of(checked.error(move)) >= Grade.INACCURACY:
                yield view, checked.listed(move)
                break


def knocks(seed):
    """Yield each hand's first chance to knock, with the best of the kind that wasn't chosen."""
    for positions in self_play(seed + 1):
        if view := next(filter(may_knock, (hand.view(hand.turn) for hand in positions)), None):
            best, *others = appraise(view).costs
            yield view, next(m for m in others if isinstance(m, Knock) != isinstance(best, Knock))


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--positions", type=int, default=100, help="of each kind")
    parser.add_argument("--deals", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()

    squares, worse = defaultdict(list), []
    both = zip(faults(args.seed), knocks(args.seed), strict=True)
    for pair in islice(both, args.positions):
        for kind, (view, move) in zip(("faults", "knocks"), pair, strict=True):
            checked = appraise(view).with_faults_checked([move])
            moves, costs = (checked.best, move), Master().quick_look(view).judgement.options
            played = PlayOut(moves, tuple(play_out(view, moves, args.deals, args.seed)))
            lead, error = (each * checked.to_even_score for each in played.lead(*moves).chance)
            quick = {each.move: each.cost * checked.to_even_score for each in costs}
            prices = {
                "deep": checked.with_deep_check(move).error(move),
                "checked": checked.error(move),
                "quick": quick[move] - quick[checked.best],
            }
            for name, price in prices.items():
                squares[kind, name].append((price - lead) ** 2 - error**2)
            if grade_of(prices["checked"]) >= Grade.MISTAKE:
                worse.append(lead > 0)
            said = ", ".join(f"{name} {price:.2%}" for name, price in prices.items())
            print(f"{kind}: {said}, played {lead:.2%} ± {error:.2%}", flush=True)

    errors = {key: sqrt(max(fmean(each), 0)) for key, each in squares.items()}
    for (kind, name), error in errors.items():
        print(f"{kind}, {name}: out by {error:.2%} (root mean square, net of sampling)")
    print(f"the play-out agrees that {sum(worse)} of {len(worse)} mistakes and blunders are worse")
    worst = max(errors[kind, "deep"] for kind in ("faults", "knocks"))
    sys.exit(fmean(worse) < WORSE_TARGET or worst > ERROR_TARGET)


if __name__ == "__main__":
    main()

"""Whether the review's chance of a Hollywood series comes true when Master plays itself.

Run from the project's folder:
    python -m tests.benchmarks.series_chances [--rules tedesco] [--series 200] [--seed N]

Each figure is a slope: what happened against what was said, so 1 is right.
"""

import argparse
from math import sqrt

from ginapp.coach.gin.review import review_hand
from ginapp.engine.gin.rules import PRESETS
from ginapp.players.gin.levels import STRONGEST
from tests.coach.gin.games import played


def slope(series):
    """Through the origin, with a 95% interval that takes each series as one observation."""
    squares = sum(said**2 for pairs in series for said, _ in pairs)
    fitted = sum(said * came for pairs in series for said, came in pairs) / squares
    misses = (sum(said * (came - fitted * said) for said, came in pairs) for pairs in series)
    return f"{fitted:.2f} ± {1.96 * sqrt(sum(miss**2 for miss in misses)) / squares:.2f}"


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--rules", choices=["hollywood", "tedesco"], default="hollywood")
    parser.add_argument("--series", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()

    between, within = [], []
    for number in range(args.series):
        seed = 1_000_000 * args.seed + number
        game = played.__wrapped__(STRONGEST, STRONGEST, PRESETS[args.rules], seed).game
        hands = [review_hand(game, each, 0) for each in range(len(game.hands))]
        between.append([(hand.before - 0.5, (game.winner == 0) - 0.5) for hand in hands])
        within.append(
            [
                (chance - review.before, review.chances[-1] - review.before)
                for review, hand in zip(hands, game.hands, strict=True)
                for chance in review.chances[: len(hand.table.history) + 1]
            ]
        )
    print(f"{args.series} series of {args.rules}, {sum(map(len, between))} hands")
    print(f"the series' result, on the chance between hands: {slope(between)}")
    print(f"a hand's swing, on the graph's rise before the knock: {slope(within)}")


if __name__ == "__main__":
    main()

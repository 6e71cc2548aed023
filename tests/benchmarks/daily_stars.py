"""The stars that each level gets for the daily deals, beside a player who never thinks.

Run from the project's folder:
    python -m tests.benchmarks.daily_stars [--days 60]
"""

import argparse
from collections import Counter
from datetime import date, timedelta
from functools import partial

from ginapp.controller.gin.daily import compare, played_by, played_with
from ginapp.engine.gin.daily import RULES, deals_for
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import Discard, Take
from ginapp.players.gin.levels import LADDER
from ginapp.store.gin.daily import MOST_STARS, total


def by_rote(view):
    """Never takes a discard, throws what leaves the least deadwood, and knocks at once."""
    if left := view.discards():
        card = min(left, key=left.get)
        return view.knock_with(card) if left[card] <= view.table.knock_limit else Discard(card)
    return next(move for move in view.legal_moves() if move != Take())


def stars(play, day):
    return total([compare(play(Game.start(RULES, deal))).mark for deal in deals_for(day)]).stars


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--days", type=int, default=60)
    days = [date(2027, 1, 1) + timedelta(n) for n in range(parser.parse_args().days)]
    players = {"rote": partial(played_with, by_rote)}
    players |= {level: partial(played_by, level) for level in LADDER}
    print(f"days with 1 to {MOST_STARS} stars")
    for name, play in players.items():
        counts = Counter(stars(play, day) for day in days)
        print(name, *(counts[n + 1] for n in range(MOST_STARS)), flush=True)


if __name__ == "__main__":
    main()

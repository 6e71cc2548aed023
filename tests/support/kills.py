"""Kills a player at random moments, and reports what the history has after each.

It forks, which is much faster than starting Python 100 times, so it runs as its own program:
`python -m tests.support.kills HISTORY KILLS`.
"""

import json
import os
import signal
import sys
import time
from contextlib import closing
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from ginapp.store.gin.ledger import Ledger
from ginapp.store.history import History
from tests.support.histories import at, short


@cache
def states(seed):
    record = short(seed)
    hands = enumerate(record.game.hands)
    return [at(record, n, moves) for n, hand in hands for moves in range(len(hand.moves) + 1)]


def play_on(path, seed, step, acknowledge):
    history = History(path)
    for game in count(seed):
        for number in range(step if game == seed else 0, len(states(game))):
            history.save(states(game)[number])
            os.write(acknowledge, f"{game} {number}\n".encode())


def last_acknowledged(path, place, dice):
    """Half of the kills wait for a move, so that a slow machine still gets on with the games."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            play_on(path, *place, writing)
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        first = pipe.readline() if dice.random() < 0.5 else ""
        time.sleep(dice.uniform(0, 0.02))
        os.kill(child, signal.SIGKILL)
        assert os.WIFSIGNALED(os.waitpid(child, 0)[1]), "the player failed before it was killed"
        lines = (first + pipe.read()).splitlines()
    return tuple(map(int, lines[-1].split())) if lines else None


def main(path, kills):
    dice, stored, acknowledged = Random(0), (0, 0), (0, 0)
    for _ in range(kills):
        states(stored[0] + 1)  # made here, or each player would spend its short life on it
        acknowledged = last_acknowledged(path, stored, dice) or acknowledged
        with closing(History(path)) as history:
            if ids := history.ids():
                seed = int(ids[-1], 16)
                stored = seed, states(seed).index(history.load(ids[-1]))
            results = [row.facts.won for row in Ledger(history, 0).rows]
            report = {"acknowledged": acknowledged, "stored": stored, "results": results}
            print(json.dumps(report | {"fault": history.fault and str(history.fault)}), flush=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))

"""One window under long use. Linux only.

python -m tests.benchmarks.endurance monkey [EVENTS]
python -m tests.benchmarks.endurance games [GAMES]
"""

import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QCoreApplication, QEvent

from ginapp.store.settings import Speed
from ginapp.ui.table import curtain
from tests.benchmarks.window import resident
from tests.support.monkey import Monkey
from tests.support.window import Player

WARM_UP = 20  # games
STRETCH = 500  # events between two checks that play goes on


def monkey(player, events=50_000):
    errors = []

    def note(*error):
        errors.append(error[1])
        traceback.print_exception(*error)

    sys.excepthook = note
    curtain.ARMING = 0
    for seed in range(events // STRETCH):
        player.window.preferences.change(speed=(Speed.OFF, Speed.FAST)[seed % 2], muted=True)
        Monkey(player, seed).run(STRETCH)
    print(f"{events} events, {len(errors)} exceptions")
    return not errors


def games(player, count=200):
    player.window.preferences.change(opponent="baseline")
    player.new_game()
    memory = []
    for _ in range(count):
        player.play_hand()
        while not player.record.game.over:
            player.press("Next hand")
            player.play_hand()
        player.press("Final score")
        player.press("Rematch")
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        memory.append(resident(os.getpid()))
    early, last = memory[WARM_UP - 1], memory[-1]
    print(
        f"{early:.0f} MB after {WARM_UP} games, {last:.0f} after {count}: {last / early - 1:+.1%}"
    )
    return last < early * 1.1


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        one = Player(Path(folder))
        passed = {"monkey": monkey, "games": games}[sys.argv[1]](one, *map(int, sys.argv[2:]))
        one.close()
    sys.exit(not passed)

"""One window under long use, with the real worker process. Linux only.

python -m tests.benchmarks.endurance monkey [EVENTS [FIRST_SEED]]
python -m tests.benchmarks.endurance games [GAMES]
"""

import os
import sys
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from PySide6.QtCore import QCoreApplication, QEvent

from ginapp.controller.worker import Worker
from ginapp.players.gin.levels import LEVELS
from ginapp.store.settings import Speed
from ginapp.ui.table import curtain
from tests.benchmarks.window import resident
from tests.support.monkey import Monkey
from tests.support.window import Player

WARM_UP = 20  # games
STRETCH = 500  # events between two checks that play goes on

errors = []


def note(*error):
    errors.append(error[1])
    traceback.print_exception(*error)


def monkey(player, events=50_000, first_seed=0):
    curtain.ARMING = 0
    for number in range(events // STRETCH):
        seed = first_seed + number
        player.window.preferences.change(speed=(Speed.OFF, Speed.FAST)[seed % 2], muted=True)
        one = Monkey(player, seed)
        try:
            one.sit_down(gin=seed % 3 > 0)
            one.run(STRETCH)
        except Exception:
            note(*sys.exc_info())
            player.window.central.notices.dismiss_all()
        print(
            f"{(number + 1) * STRETCH} events, {len(errors)} faults, {len(one.visited)} screens",
            flush=True,
        )
    return True


def games(player, count=200):
    """Classic games to 100 by mouse, against each level in turn. Each gets its review."""
    memory, levels, window = [], list(LEVELS), player.window
    for number in range(1, count + 1):
        window.preferences.change(opponent=levels[number % len(levels)])
        player.new_game()
        player.play_hand()
        while not player.record.game.over:
            player.press("Next hand")
            player.play_hand()
        player.press("Final score")
        player.press("New game…")
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        memory.append(resident(os.getpid()))
        if number % 10 == 0:
            print(f"{number} games: {memory[-1]:.1f} MB", flush=True)
    least = min(memory[WARM_UP - 1 :])  # or a passing peak at the start could hide a leak
    growth = memory[-1] / least - 1
    print(f"{growth:.1%} over {least:.1f} MB, the least since game {WARM_UP}; {len(errors)} faults")
    return growth < 0.1


def main(name, *numbers):
    sys.excepthook = note
    sys.modules["__main__"] = ModuleType("__main__")  # or the worker would import Qt
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), worker=Worker())
        passed = {"monkey": monkey, "games": games}[name](player, *map(int, numbers))
        player.close()
    return passed and not errors


if __name__ == "__main__":
    sys.exit(not main(*sys.argv[1:]))

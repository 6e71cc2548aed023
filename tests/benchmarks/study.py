"""How soon a study shows a step to an analysed position, and ranks a pasted one.

Run from the project's folder; exits 1 if either misses its target more than once in twenty:

    python -m tests.benchmarks.study [--changes 200]

A step is timed in the window's processor time, and a paste by the clock, with the real worker.
"""

import argparse
import sys
import time
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ginapp.controller.worker import Worker
from ginapp.engine.gin.position import Position
from ginapp.store.gin.position_text import write_position
from ginapp.store.settings import Speed
from tests.benchmarks.positions import decisions
from tests.support.student import Student
from tests.support.window import Key, Player

FRAME, PASTE = 1000 / 60, 100  # milliseconds
GAME = Path(__file__).parents[1] / "store" / "kept" / "record-2.gin"


def timed(clock, act, done=lambda: True):
    """From the key to the end of the painting."""
    start = clock()
    act()
    while not done():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.processEvents()
    QApplication.processEvents()
    taken = 1000 * (clock() - start)
    QTest.qWait(20)
    return taken


def steps(player):
    """Back and forth through a reviewed hand, once the coach has seen all of it."""
    student = Student(player)
    player.window.navigator.open_file(GAME)
    student.sees("Next time")
    player.press("Go through the moves")
    moves, times = len(student.study.played[0]), []
    for key in [Key.Key_Right] * moves + [Key.Key_Home]:
        player.key(key)
        player.wait_for(lambda: not student.session.analyst._asked, "the coach")
    for key in [Key.Key_Right] * moves + [Key.Key_Left] * moves:
        times.append(timed(time.thread_time, lambda key=key: player.key(key)))
        player.window.motion.finish()
        QTest.qWait(20)
    return times


def pastes(player, lines):
    """Each once the coach has finished with the last, whose faults it goes on to check."""
    student, times = Student(player), []
    for line in lines:
        player.wait_for(lambda: not student.session.analyst._asked, "the coach")
        act = partial(student.paste, line)
        times.append(timed(time.perf_counter, act, lambda: student.session.advice))
    return times


def report(what, times, target):
    slow = quantiles(times, n=20)[-1]
    print(f"{what}: median {median(times):.1f} ms, 95% within {slow:.1f}, longest {max(times):.1f}")
    return slow > target


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--changes", type=int, default=200)
    args = parser.parse_args()
    lines = [write_position(Position.of(view)) for view in islice(decisions(3), args.changes)]
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), speed=Speed.NORMAL, size=(1366, 768), worker=Worker())
        missed = report("a step", steps(player), FRAME)
        missed |= report("a paste", pastes(player, lines), PASTE)
        player.close()
    sys.exit(missed)


if __name__ == "__main__":
    main()

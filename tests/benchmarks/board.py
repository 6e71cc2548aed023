"""How soon the analysis board shows the ranked moves after a change, with the real worker.

Run from the project's folder; exits 1 if more than one change in twenty is over the target:
    python -m tests.benchmarks.board [--changes 200]
"""

import argparse
import sys
import time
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
from tests.benchmarks.positions import decisions
from tests.support.window import CONTROL, Key, Player

TARGET = 100  # milliseconds


def pasting(player, line):
    """From the key to the end of the painting."""
    screen, answered = player.window.central.dialog, QEventLoop()
    screen.model.advised.connect(answered.quit)
    QApplication.clipboard().setText(line)
    start = time.perf_counter()
    player.key(Key.Key_V, CONTROL)
    while not screen.model.advice:
        answered.exec()
    QApplication.processEvents()
    QApplication.processEvents()
    taken = 1000 * (time.perf_counter() - start)
    screen.model.advised.disconnect(answered.quit)
    QTest.qWait(20)
    return taken


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--changes", type=int, default=200)
    args = parser.parse_args()
    lines = [write_position(Position.of(view)) for view in islice(decisions(3), args.changes + 1)]
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), size=(1920, 1080), worker=Worker())
        player.press("Analysis")
        first, start = pasting(player, lines[0]), time.process_time()
        times = [pasting(player, line) for line in lines[1:]]
        work = 1000 * (time.process_time() - start) / len(times)
        player.close()
    slow = quantiles(times, n=20)[-1]
    print(f"the first, while the worker starts: {first:.0f} ms")
    print(f"then: median {median(times):.0f} ms, 95% within {slow:.0f}, longest {max(times):.0f}")
    print(f"the window's own processor time: {work:.0f} ms a change")
    sys.exit(slow > TARGET)


if __name__ == "__main__":
    main()

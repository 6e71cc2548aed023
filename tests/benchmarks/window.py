"""The window's start-up time, frame times, idle CPU and memory. Linux only.

Run from the project's folder, on a display of 1920x1080 or more:
    python -m tests.benchmarks.window
"""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from types import ModuleType

import ginapp.ui  # noqa: F401  # as in the real program, it is what first imports Qt

# isort: split
from PySide6.QtCore import QEvent, QEventLoop, QPointF, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ginapp.controller.worker import Worker
from ginapp.store.settings import Speed
from ginapp.ui.table.geometry import Spot
from tests.support.window import Key, Player

STARTS = 21

# Both programs leave as soon as their window's first paint is over.
LEAVE_AT_FIRST_PAINT = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QMainWindow

class Watch(QObject):
    def eventFilter(self, _, event):
        if event.type() is QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False

def show(window, show=QMainWindow.show):
    window.installEventFilter(Watch(window))
    show(window)

QMainWindow.show = show
"""
BARE = """
from PySide6.QtWidgets import QApplication
app = QApplication([])
window = QMainWindow()
window.resize(1280, 820)
window.show()
app.exec()
"""
OURS = """
main(["--data-dir", sys.argv[1]])
"""
BEFORE_QT = {BARE: "", OURS: "from ginapp.cli.main import main; import ginapp.ui"}


def first_paint(program, folder):
    # An installed program has its bytecode cached.
    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    start = time.perf_counter()
    command = [sys.executable, "-c", BEFORE_QT[program] + LEAVE_AT_FIRST_PAINT + program, folder]
    subprocess.run(command, check=True, env=environment)
    return time.perf_counter() - start


def start_up(folder):
    """With a game to continue, which is the slower way to start."""
    times = {BARE: [], OURS: []}
    for _ in range(STARTS):
        for program, taken in times.items():
            taken.append(first_paint(program, folder))
    bare, ours = map(median, times.values())
    print(f"first window: {ours:.3f} s against a bare one's {bare:.3f} s: {ours / bare:.2f} times")


class Stopwatch(QApplication):
    """Times each frame: the window's whole repaint, with the copy to the screen."""

    def __init__(self):
        super().__init__([])
        self.frames = []

    def notify(self, receiver, event):
        if event.type() is not QEvent.Type.UpdateRequest or not receiver.isWidgetType():
            return super().notify(receiver, event)
        start = time.perf_counter()
        handled = super().notify(receiver, event)
        self.frames.append(1000 * (time.perf_counter() - start))
        return handled

    def report(self, name):
        frames, self.frames = self.frames, []
        slow = quantiles(frames, n=20)[-1]
        print(
            f"{name}: {len(frames)} frames, median {median(frames):.1f} ms, 95% within {slow:.1f}"
        )


def deal(app, player, name):
    player.wait_for(lambda: player.tableau.dealing, "the deal")
    app.frames.clear()
    player.wait_for(lambda: not player.tableau.dealing, "the end of the deal")
    app.report(name)


def drag(app, player, name):
    places, card = player.table.places, player.hand[0]
    app.frames.clear()
    player.carry(card, player.point(card) + QPointF(30, 0))
    for step in range(300):
        across = abs(step % 100 - 50) / 50
        y = places.hand_y if step < 200 else places.pile_y
        player.hover(QPointF(places.row_right - across * places.row_width, y))
        QTest.qWait(16)
    app.report(name)
    player.key(Key.Key_Escape)
    player.let_go(Spot.HAND)


def frames(app, player):
    for _ in range(3):
        player.deal()
        deal(app, player, "deal")

    mine, theirs = "7C 8C 9C 7D 8D 9D 7H 8H AC KS", "5C 6C 6D 6H TC JD QH 7S 8S KH"
    player.stage(mine, theirs, "9H").click(Spot.DISCARDS)
    player.wait_for_turn()
    drag(app, player, "drag")

    player.key(Key.Key_K)
    player.wait_for_turn()
    app.frames.clear()
    player.key(Key.Key_Return)
    player.wait_for_turn()
    app.report("showdown and lay-offs")


def continental_frames(app, player):
    """At a table of five."""
    player.window.preferences.change(continental_seats=("club",) * 4)
    player.deal("Continental Rummy")
    deal(app, player, "Continental's deal")
    player.wait_for_turn()
    drag(app, player, "Continental's drag")


def resident(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") / 1e6


def proportional(pid):
    """Resident, with each shared page divided among the processes that share it."""
    lines = Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 1e6


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def at_rest(app, player):
    player.window.preferences.change(opponent="master", speed=Speed.FAST, muted=False)
    player.deal()
    player.wait_for_turn()
    app.frames.clear()
    player.play_hand()
    app.report("a hand against Master")
    player.press("Next hand")
    player.wait_for_turn()
    children = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()
    pids = [os.getpid(), *map(int, children)]
    before = sum(map(cpu_seconds, pids))
    loop = QEventLoop()
    QTimer.singleShot(10_000, loop.quit)
    loop.exec()
    print(f"idle: {(sum(map(cpu_seconds, pids)) - before) * 10:.1f}% of a core over 10 s")
    print(
        "resident: "
        + " + ".join(f"{resident(pid):.0f}" for pid in pids)
        + " MB (the window and its helpers)"
    )
    print(f"in all, with shared pages counted once: {sum(map(proportional, pids)):.0f} MB")


def main():
    # Or the worker would import this module, and Qt with it, as the real one doesn't.
    sys.modules["__main__"] = ModuleType("__main__")
    app = Stopwatch()
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), speed=Speed.NORMAL, size=(1920, 1080), worker=Worker())
        frames(app, player)
        at_rest(app, player)
        player.menu("Statistics")
        QTest.qWait(500)
        print(f"the window with the statistics open: {resident(os.getpid()):.0f} MB")
        continental_frames(app, player)
        player.deal()
        player.window.resize(1280, 820)
        QTest.qWait(500)
        player.close()
        start_up(folder)


if __name__ == "__main__":
    main()

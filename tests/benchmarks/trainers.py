"""How soon a trainer shows its next task, and how long the worker takes to find one.

Run from the project's folder; exits 1 if the next task misses its target more than once in twenty:

    python -m tests.benchmarks.trainers [--tasks 12]

Both are medians and maxima of processor time. The worker finds a task while the one before is
being answered, so only the first of a round waits for it.
"""

import argparse
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from ginapp.coach.gin.trainers.finding import find_task
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Trainer
from ginapp.controller.worker import Worker
from tests.benchmarks.study import timed
from tests.support.histories import played
from tests.support.trainees import Trainee, best_answer
from tests.support.window import Key, Player

TARGET = 200  # milliseconds


def showing(player, trainer, count):
    """From Enter to the end of the painting, for a player who is always right."""
    trainee, times = Trainee(player).start(trainer), []
    while len(times) < count:
        while trainee.watching:
            player.key(Key.Key_Right)
        trainee.give(best_answer(trainee.training.task))
        player.wait_for(lambda: trainee.training._coming, "the worker")
        if not player.window.central.activity.session.exercise.source.coming:
            player.key(Key.Key_Return)
        times.append(timed(time.thread_time, lambda: player.key(Key.Key_Return)))
        assert trainee.training.mark is None
    return times


def finding(trainer, count):
    find_task(trainer, 1, count)  # loads the network
    for seed in range(count):
        start = time.process_time()
        find_task(trainer, 1 + seed % TOP_LEVEL, seed)
        yield time.process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--tasks", type=int, default=12, help="for each trainer")
    count, every = parser.parse_args().tasks, []
    with TemporaryDirectory() as folder:
        player = Player(Path(folder), size=(1366, 768), worker=Worker())
        for seed in range(3):
            player.window.history.save(played(seed))
        for trainer in Trainer:
            every += (shown := showing(player, trainer, count))
            found = list(finding(trainer, count))
            print(
                f"{trainer.value}: shown in {median(shown):.0f} ms, at most {max(shown):.0f};"
                f" found in {median(found):.2f} s, at most {max(found):.2f}"
            )
        player.close()
    slow = quantiles(every, n=20)[-1]
    print(f"19 in 20 of {len(every)} next tasks are shown within {slow:.0f} ms (target {TARGET})")
    return slow > TARGET


if __name__ == "__main__":
    sys.exit(main())

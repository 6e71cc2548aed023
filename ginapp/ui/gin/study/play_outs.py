"""Runs play-outs in processes of their own, so that neither the window nor a hint waits."""

import os
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.coach.gin.play_out import BATCH, Deal, PlayOut, play_out
from ginapp.controller.worker import Worker
from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Problem
from ginapp.ui.play.jobs import Jobs

_MOST_PROCESSES = 4
_IDLE = 30_000  # milliseconds that the processes are kept for another run
_MOST_KEPT = 20


class Case(NamedTuple):
    """A position to be played out, with the cards that the other hand is believed to hold."""

    view: View
    they_have: Mask


class PlayOuts(QObject):
    """Plays candidate moves out over random deals in the background, one position at a time.

    Results are kept by position, so a stopped run can go on.
    """

    progressed = Signal()

    def __init__(
        self, parent: QObject, seeds: Iterator[int], warn: Callable[[Problem], None]
    ) -> None:
        super().__init__(parent)
        self._seeds, self._warn = seeds, warn
        self._jobs: list[Jobs] = []
        self._busy: set[Jobs] = set()
        self.results: dict[Case, PlayOut] = {}
        self.running: Case | None = None
        self._fewest = 0  # deals; asking for more of a finished run doubles it
        self._idle = QTimer(self, singleShot=True, interval=_IDLE)
        self._idle.timeout.connect(self.close)

    def start(self, case: Case, moves: tuple[Move, ...]) -> None:
        kept = self.results.pop(case, None)
        self.results = dict(list(self.results.items())[-_MOST_KEPT:])
        self.results[case] = kept if kept and kept.moves == moves else PlayOut(moves)
        result = self.results[case]
        self.running, self._fewest = case, 2 * len(result.deals) if result.done else 0
        self._idle.stop()
        count = min(os.cpu_count() or 1, _MOST_PROCESSES)
        self._jobs = self._jobs or [Jobs(self, Worker()) for _ in range(count)]
        self._feed()
        self.progressed.emit()

    def stop(self) -> None:
        if self.running:
            self.running = None
            self._idle.start()
            self.progressed.emit()

    def keep_to(self, case: Case | None) -> None:
        """Stop the running simulation unless it is of this position."""
        if self.running and self.running != case:
            self.stop()

    def close(self) -> None:
        self.stop()
        self._idle.stop()
        for jobs in self._jobs:
            jobs.close()
            jobs.deleteLater()
        self._jobs, self._busy = [], set()

    def _feed(self) -> None:
        if case := self.running:
            moves = self.results[case].moves
            for jobs in set(self._jobs) - self._busy:
                self._busy.add(jobs)
                job = partial(play_out, case.view, moves, BATCH, next(self._seeds), case.they_have)
                jobs.run(job, partial(self._add, jobs, case, moves), partial(self._fail, jobs))

    def _add(self, jobs: Jobs, case: Case, moves: tuple[Move, ...], deals: list[Deal]) -> None:
        self._busy.discard(jobs)
        if case == self.running and moves == self.results[case].moves:
            self.results[case] = self.results[case].with_deals(deals)
            if self.results[case].done and len(self.results[case].deals) >= self._fewest:
                self.stop()
            self.progressed.emit()
        self._feed()

    def _fail(self, jobs: Jobs, problem: Problem) -> None:
        self._busy.discard(jobs)
        self.stop()
        self._warn(problem)

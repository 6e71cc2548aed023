"""Asks the worker for a computer player's move, and keeps it until the table is ready for it."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from ginapp.controller.worker import choose_move
from ginapp.engine.moves import Move
from ginapp.engine.problems import Problem
from ginapp.engine.view import View
from ginapp.players.baseline import Baseline
from ginapp.ui.jobs import Jobs


class Opponents(QObject):
    replied = Signal()
    trouble = Signal(object)

    def __init__(self, jobs: Jobs) -> None:
        super().__init__()  # no parent, for a move may come after the game has gone
        self._jobs = jobs
        self._asked: View | None = None
        self._reply: Move | None = None

    def move_for(self, view: View, level: str, seed: int) -> Move | None:
        """None until `replied`."""
        if view != self._asked:
            self._asked, self._reply = view, None
            job = partial(choose_move, level, seed, view)
            self._jobs.run(job, partial(self._hear, view), partial(self._stand_in, view))
        return self._reply

    def forget(self) -> None:
        self._asked = None

    def _hear(self, view: View, move: Move) -> None:
        if view == self._asked:
            self._reply = move
            self.replied.emit()

    def _stand_in(self, view: View, problem: Problem) -> None:
        """The baseline needs no files, so it can play for a level that can't."""
        self.trouble.emit(problem)
        self._hear(view, Baseline().move(view))

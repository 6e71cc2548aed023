"""A game's review as it comes in from the worker, a hand at a time."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision, HandReview, refined, review_hand, worth_refining
from ginapp.engine.gin.game import Record
from ginapp.engine.problems import Problem
from ginapp.ui.play.jobs import Jobs

Position = tuple[int, int]
"""A hand's place in the game, and how many of its moves have been made."""


class Analysis(QObject):
    """The review of a game, made in the background.

    It asks for one hand at a time, so that a move or a hint never waits behind a whole game.
    """

    progressed = Signal()
    finished = Signal()

    def __init__(self, jobs: Jobs, record: Record, failed: Callable[[Problem], None]) -> None:
        super().__init__()
        self._jobs, self.record, self._failed = jobs, record, failed
        self.total = len(record.game.hands)
        self.hands: list[HandReview] = []
        self.refined = self._refining = False
        self._again: dict[Position, Decision] = {}

    @property
    def done(self) -> bool:
        return len(self.hands) == self.total

    def start(self) -> None:
        job = partial(review_hand, self.record.game, len(self.hands), self.record.owner)
        self._jobs.run(job, self._add, self._failed)

    def _add(self, review: HandReview) -> None:
        self.hands.append(review)
        self.progressed.emit()
        if self.done:
            self.finished.emit()
        else:
            self.start()

    def refine(self, wanted: Callable[[], bool]) -> None:
        """Check the finished review's faults deeply, one at a time, for as long as it is `wanted`.

        The new grades replace the old together, once all have come.
        """
        if self._refining or self.refined or not (self.done and wanted()):
            return

        def add(decision: Decision) -> None:
            self._again[decision.hand, decision.index], self._refining = decision, False
            self.refine(wanted)

        doubts = (each for hand in self.hands for each in worth_refining(hand))
        if doubt := next((d for d in doubts if (d.hand, d.index) not in self._again), None):
            self._refining = True
            self._jobs.run(partial(refined, self.record.game, doubt), add, self._failed)
        elif self._again:
            self.hands, self.refined = list(map(self._regraded, self.hands)), True
            self.progressed.emit()

    def _regraded(self, review: HandReview) -> HandReview:
        decisions = (self._again.get((each.hand, each.index), each) for each in review.decisions)
        return replace(review, decisions=tuple(decisions))

    @property
    def positions(self) -> list[Position]:
        return [(hand.number, index) for hand in self.hands for index in range(len(hand.chances))]

    @property
    def chances(self) -> list[float]:
        return [chance for hand in self.hands for chance in hand.chances]

    @property
    def starts(self) -> list[int]:
        """Return the index of each hand's first position among all the game's positions."""
        return [0, *accumulate(len(hand.chances) for hand in self.hands[:-1])]

    @property
    def faults(self) -> list[Decision]:
        """The reviewed player's inaccuracies and worse, in order."""
        return [
            decision
            for hand in self.hands
            for decision in hand.decisions
            if decision.seat == hand.seat and decision.grade >= Grade.INACCURACY
        ]

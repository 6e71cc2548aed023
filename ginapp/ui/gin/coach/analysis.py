"""A game's review as it comes in from the worker, a hand at a time."""

from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.advice import Advice, advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision, HandReview, review_hand
from ginapp.engine.gin.game import Record
from ginapp.engine.problems import Problem
from ginapp.ui.play.jobs import Jobs

Position = tuple[int, int]
"""A hand's place in the game, and how many of its moves have been made."""


class Analysis(QObject):
    """One job is out at a time, so a move or a hint never waits behind a whole game."""

    progressed = Signal()
    finished = Signal()
    advised = Signal()
    failed = Signal(object)

    def __init__(self, jobs: Jobs, record: Record) -> None:
        super().__init__()
        self._jobs, self.record = jobs, record
        self.total = len(record.game.hands)
        self.hands: list[HandReview] = []
        self.advice: dict[Position, Advice] = {}  # at the decisions that have been asked for
        self._wanted: Position = (0, 0)
        self._advising = False

    @property
    def done(self) -> bool:
        return len(self.hands) == self.total

    def start(self) -> None:
        job = partial(review_hand, self.record.game, len(self.hands), self.record.owner)
        self._jobs.run(job, self._add, self.failed.emit)

    def _add(self, review: HandReview) -> None:
        self.hands.append(review)
        self.progressed.emit()
        if self.done:
            self.finished.emit()
        else:
            self.start()

    def ask_for_advice(self, position: Position) -> None:
        """For every decision of that hand, the nearest first, so that stepping needn't wait."""
        self._wanted = number, near = position
        decided = (each.index for each in self.hands[number].decisions)
        lacking = [index for index in decided if (number, index) not in self.advice]
        if lacking and not self._advising:
            self._advising, index = True, min(lacking, key=lambda index: abs(index - near - 0.25))
            hand = self.record.game.hands[number].positions()[index]
            done = partial(self._add_advice, (number, index))
            self._jobs.run(partial(advise, hand.view(hand.turn)), done, self._give_up_advice)

    def _add_advice(self, position: Position, advice: Advice) -> None:
        self.advice[position], self._advising = advice, False
        self.advised.emit()
        self.ask_for_advice(self._wanted)

    def _give_up_advice(self, problem: Problem) -> None:
        self._advising = False
        self.failed.emit(problem)

    @property
    def positions(self) -> list[Position]:
        return [(hand.number, index) for hand in self.hands for index in range(len(hand.chances))]

    @property
    def chances(self) -> list[float]:
        return [chance for hand in self.hands for chance in hand.chances]

    @property
    def starts(self) -> list[int]:
        """Where each hand begins among the positions."""
        return [0, *accumulate(len(hand.chances) for hand in self.hands[:-1])]

    @property
    def faults(self) -> list[Decision]:
        """The reviewed player's, in order."""
        return [
            decision
            for hand in self.hands
            for decision in hand.decisions
            if decision.seat == hand.seat and decision.grade >= Grade.INACCURACY
        ]

    def decision_at(self, position: Position) -> Decision | None:
        number, index = position
        return next((each for each in self.hands[number].decisions if each.index == index), None)

"""A short sitting: so many questions from each of a few sources, and what they changed."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ginapp.coach.gin import COACH_VERSION
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.trainers.levels import Trainer
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.exercise import Question, Source
from ginapp.controller.gin.findings import Findings
from ginapp.controller.gin.sources import Puzzles
from ginapp.controller.gin.study import Study
from ginapp.controller.gin.training import Training
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.statistics import statistics
from ginapp.store.history import History

ROUND: Mapping[Trainer, int] = {  # tasks, for a minute or two
    Trainer.READING: 3,
    Trainer.MEMORY: 3,
    Trainer.SAFETY: 4,
    Trainer.KNOCKING: 4,
}
_MOVES, _MOST_DRILLS = 8, 5  # today's drills and puzzles together


class Plan(NamedTuple):
    """Today's practice plan: how many drills and puzzles to set, and which trainer to use."""

    drills: int
    trainer: Trainer  # that with the lowest level, or of several the least practised

    @property
    def puzzles(self) -> int:
        return _MOVES - self.drills


def plan_for(history: History) -> Plan:
    trained = Course(history).trained()
    weakest = min(trained, key=lambda each: (trained[each].level, len(trained[each].answers)))
    return Plan(min(Findings(history).drill_counts().due, _MOST_DRILLS), weakest)


def costliest_habit(history: History) -> Habit | None:
    habits = statistics(Ledger(history, COACH_VERSION)).coaching.habits
    return next((Habit(each.habit) for each in habits if each.habit != Habit.OTHER.value), None)


class Part(NamedTuple):
    source: Puzzles | Training
    questions: int


class Practice(Source):
    """Supplies the questions of today's practice, or of one round of a trainer."""

    def __init__(self, history: History, *parts: Part) -> None:
        course = Course(history)
        self.parts = [part for part in parts if part.questions]
        self.trained_before, self.rating_before = course.trained(), course.attainment().rating
        self.part, self.number = self.parts[0], 0  # of the question on the table, among all

    @property
    def total(self) -> int:
        return sum(part.questions for part in self.parts)

    @property
    def coming(self) -> Part | None:
        """The part of the practice that the next question will come from, or None at the end."""
        return next((part for part in self.parts if part.source.asked < part.questions), None)

    def when_ready(self, then: Callable[[], object]) -> None:
        if part := self.coming:
            part.source.when_ready(then)
        else:
            then()

    def next(self, study: Study | None) -> Question | None:
        if not (part := self.coming):
            return None
        self.part, self.number = part, sum(each.source.asked for each in self.parts) + 1
        return part.source.next(study)

    def note(self, right: bool) -> None:
        self.part.source.note(right)

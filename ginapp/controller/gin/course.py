"""The current profile's place in the course, and the puzzles that suit it."""

import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from random import Random

from ginapp.coach.gin.course import COURSE, Unit
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import Puzzle, next_puzzle
from ginapp.coach.gin.trainers.levels import Answered, Mark, Trained, Trainer
from ginapp.store.gin import course
from ginapp.store.gin.course import Answer
from ginapp.store.gin.rating import Rating
from ginapp.store.history import History
from ginapp.store.stats.measures import Rate


@dataclass(frozen=True)
class Attainment:
    """The puzzles that a player has answered, and the lessons that they have finished."""

    answers: Sequence[Answer]
    lessons: Mapping[Unit, int]  # those finished, with the most positions solved in each

    @cached_property
    def rating(self) -> Rating:
        return course.puzzle_rating(self.answers)

    def solved(self, theme: Unit | None = None) -> Rate:
        given = [each.solved for each in self.answers if not theme or each.habit == theme.value]
        return Rate(sum(given), len(given))

    @property
    def next_lesson(self) -> Unit | None:
        return next((unit for unit in COURSE if unit not in self.lessons), None)

    def puzzle(self, theme: Habit | None, dice: Random) -> Puzzle:
        last = self.answers[-1].habit if self.answers else ""
        return next_puzzle(
            theme, self.rating.value, {each.key for each in self.answers}, dice, last
        )


class Course:
    """The store of the current profile's puzzle answers and finished lessons.

    Any method may raise `StoreFault`.
    """

    def __init__(self, history: History) -> None:
        self._history, self._database = history, history.database

    def attainment(self) -> Attainment:
        def read(db: sqlite3.Connection) -> Attainment:
            done = course.lessons(db, profile)
            lessons = {unit: done[unit.value] for unit in COURSE if unit.value in done}
            return Attainment(course.answers(db, profile), lessons)

        profile = self._history.profile.id
        return self._database.read(read)

    def answer(self, puzzle: Puzzle, solved: bool) -> bool:
        """Store an answer, and return whether it was the first to this puzzle.

        Only the first is rated.
        """
        answer = Answer(
            puzzle.key, puzzle.habit.value, puzzle.difficulty, solved, datetime.now(UTC)
        )
        return self._history.keep(lambda db, profile: course.note_answer(db, profile, answer))

    def trained(self) -> dict[Trainer, Trained]:
        answers: dict[str, list[Answered]] = {each.value: [] for each in Trainer}
        rows = self._database.read(lambda db: course.training(db, self._history.profile.id))
        for trainer, key, mark, level, guess, chance in rows:
            answers[trainer].append(Answered(key, Mark(mark), level, guess, chance))
        return {each: Trained(answers[each.value]) for each in Trainer}

    def train(self, trainer: Trainer, answer: Answered) -> None:
        key, mark, level, guess, chance = answer
        row, now = (trainer.value, key, mark.value, level, guess, chance), datetime.now(UTC)
        self._history.keep(lambda db, profile: course.note_training(db, profile, row, now))

    def finish_lesson(self, unit: Unit, solved: int) -> None:
        self._history.keep(lambda db, profile: course.note_lesson(db, profile, unit.value, solved))

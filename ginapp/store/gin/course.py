"""Each profile's way through the course: its lessons, puzzles and answers to the trainers."""

import sqlite3
from collections.abc import Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from ginapp.store.gin.rating import Rating


class Answer(NamedTuple):
    key: str
    habit: str  # the value of the coach's `Habit`
    difficulty: int  # as it was then, so that a change moves no past rating
    solved: bool
    time: datetime


def answers(db: sqlite3.Connection, profile: str) -> list[Answer]:
    """Return the profile's first answer to each puzzle, the oldest first."""
    query = "SELECT key, habit, difficulty, solved, answered FROM puzzles WHERE profile = ?"
    return [
        Answer(key, habit, difficulty, bool(solved), datetime.fromtimestamp(stamp, UTC))
        for key, habit, difficulty, solved, stamp in db.execute(
            f"{query} ORDER BY answered, rowid", (profile,)
        )
    ]


def note_answer(db: sqlite3.Connection, profile: str, answer: Answer) -> bool:
    """Keep an answer if it is the first to its puzzle, and say whether it was."""
    statement = (
        "INSERT OR IGNORE INTO puzzles (profile, key, habit, difficulty, solved, answered)"
        " VALUES (?, ?, ?, ?, ?, ?)"
    )
    return bool(db.execute(statement, (profile, *answer[:-1], answer.time.timestamp())).rowcount)


def puzzle_rating(given: Iterable[Answer]) -> Rating:
    """Return the player's puzzle rating, counting each answer as a game against that puzzle."""
    rating = Rating()
    for answer in given:
        rating = rating.after(answer.difficulty, answer.solved, answer.time)
    return rating


def lessons(db: sqlite3.Connection, profile: str) -> dict[str, int]:
    """Map each finished lesson's name to the player's best number of puzzles solved in it."""
    return dict(db.execute("SELECT habit, solved FROM lessons WHERE profile = ?", (profile,)))


def note_lesson(db: sqlite3.Connection, profile: str, habit: str, solved: int) -> None:
    db.execute(
        "INSERT INTO lessons (profile, habit, solved) VALUES (?, ?, ?)"
        " ON CONFLICT (profile, habit) DO UPDATE SET solved = max(solved, excluded.solved)",
        (profile, habit, solved),
    )


TrainingRow = tuple[str, str, int, float, float | None, float | None]
"""An answer to a trainer: the trainer, the position's key, the mark, level, guess and chance."""


def training(db: sqlite3.Connection, profile: str) -> list[TrainingRow]:
    """Return the profile's answers to the trainers, the oldest first."""
    query = "SELECT trainer, key, mark, level, guess, chance FROM training WHERE profile = ?"
    return db.execute(f"{query} ORDER BY rowid", (profile,)).fetchall()


def note_training(db: sqlite3.Connection, profile: str, row: TrainingRow, time: datetime) -> None:
    db.execute(
        "INSERT INTO training (profile, answered, trainer, key, mark, level, guess, chance)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (profile, time.timestamp(), *row),
    )

"""What the coach made of each game, cached because it takes seconds to work out."""

import sqlite3

import msgspec

from ginapp.engine.gin.game import Record
from ginapp.store.db import rows
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.skill import Graded

SAME_SCALE_SINCE = 5  # the version of the coach from which reviews compare with today's


class Loss(msgspec.Struct, array_like=True, gc=False, frozen=True):
    """The winning chance lost on one kind of decision, early or late in the hand."""

    topic: str  # the value of the coach's `Topic`
    late: bool
    decisions: int
    faults: int
    cost: float  # winning chance given up


class HabitMark(msgspec.Struct, array_like=True, gc=False, frozen=True):
    """The count and cost of one bad habit in one game, with the worst move that it caused."""

    habit: str  # the value of the coach's `Habit`
    times: int
    cost: float
    error: float  # the worst move's error, or the least that earns its grade if that is more
    hand: int
    move: int  # its place in the hand
    best: str  # the move that was better


class Marks(msgspec.Struct, array_like=True, gc=False):
    """One game's review, cut down to the figures that the statistics use."""

    decisions: int
    faults: int
    luck: float
    skill: float
    losses: tuple[Loss, ...]
    error: float = 0.0
    deals: tuple[float, float] = (0.0, 0.0)  # luck, and its variance by pure chance
    draws: tuple[float, float] = (0.0, 0.0)
    habits: tuple[HabitMark, ...] = ()
    capped: float = 0.0  # the total error, with each move's capped at the threshold for a mistake
    unaided: Graded | None = None  # the decisions made without help; older reviews lack it

    @property
    def accuracy(self) -> float | None:
        return 1 - self.faults / self.decisions if self.decisions else None


def oldest_valid(coach: int) -> int:
    """Return the oldest version of the coach whose reviews are comparable with version `coach`."""
    return min(coach, SAME_SCALE_SINCE)


def lacking(db: sqlite3.Connection, profile: str, coach: int) -> list[str]:
    """List the ids of finished games that have no up-to-date review, the newest first.

    `coach` is the coach's present version number.
    """
    found = db.execute(
        "SELECT id FROM entries JOIN games ON game = id LEFT JOIN reviews USING (game, profile)"
        " WHERE profile = ? AND finished AND kind = ?"
        " AND (coach BETWEEN ? AND ?) IS NOT 1 ORDER BY started DESC",
        (profile, KIND.name, oldest_valid(coach), coach),
    )
    return [game_id for (game_id,) in found]


def profiles_for(db: sqlite3.Connection, record: Record) -> list[str]:
    """List the profiles that have this finished game stored, unchanged and from the same seat."""
    stored = rows.stored(db, record.id)
    if not stored or not stored.log.finished or stored.log != KIND.log(record.game):
        return []
    query = "SELECT profile FROM entries WHERE game = ? AND seat = ?"
    return [profile for (profile,) in db.execute(query, (record.id, record.owner))]


def put(db: sqlite3.Connection, game_id: str, profile: str, coach: int, marks: Marks) -> None:
    values = game_id, profile, coach, msgspec.msgpack.encode(marks)
    db.execute("INSERT OR REPLACE INTO reviews VALUES (?, ?, ?, ?)", values)


def forget(db: sqlite3.Connection, profile: str) -> None:
    db.execute("DELETE FROM reviews WHERE profile = ?", (profile,))

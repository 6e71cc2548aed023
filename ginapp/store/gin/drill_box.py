"""Each profile's drills, and when they are due. Their positions are the coach's to read."""

import sqlite3
from datetime import UTC, datetime
from typing import NamedTuple

_HABIT = "iif(json_valid(position), json_extract(position, '$.habit'), NULL)"


class Slip(NamedTuple):
    """One drill as it is stored in the database."""

    key: str
    topic: str
    late: bool
    position: str
    game: str | None  # the game that it came from; deleting that deletes the drill


class Counts(NamedTuple):
    due: int
    waiting: int
    learnt: int
    next_due: datetime | None  # of those waiting


def _time(stamp: float | None) -> datetime | None:
    return None if stamp is None else datetime.fromtimestamp(stamp, UTC)


def file(db: sqlite3.Connection, profile: str, slip: Slip, due: datetime) -> None:
    """Store a drill. If it is already stored, update its position and keep its progress."""
    db.execute(
        "INSERT INTO drills (profile, key, topic, late, position, game, due, streak, misses)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)"
        " ON CONFLICT (profile, key) DO UPDATE SET position = excluded.position",
        (profile, *slip, due.timestamp()),
    )


def first_due(
    db: sqlite3.Connection, profile: str, now: datetime, habit: str | None
) -> tuple[str, str] | None:
    """Return the key and position of the most overdue drill, for `habit` if one is given."""
    row = db.execute(
        "SELECT key, position FROM drills WHERE profile = ?1 AND due <= ?2"
        f" AND (?3 IS NULL OR ?3 = {_HABIT}) ORDER BY due, rowid",
        (profile, now.timestamp(), habit),
    ).fetchone()
    return (row[0], str(row[1])) if row else None


def counts(db: sqlite3.Connection, profile: str, now: datetime) -> Counts:
    due, waiting, learnt, next_due = db.execute(
        "SELECT total(due <= ?2), total(due > ?2), total(due IS NULL),"
        " min(CASE WHEN due > ?2 THEN due END) FROM drills WHERE profile = ?1",
        (profile, now.timestamp()),
    ).fetchone()
    return Counts(int(due), int(waiting), int(learnt), _time(next_due))


def progress(
    db: sqlite3.Connection, profile: str, key: str
) -> tuple[datetime | None, int, int] | None:
    """Return a drill's due time, its streak and its misses."""
    query = "SELECT due, streak, misses FROM drills WHERE profile = ? AND key = ?"
    row = db.execute(query, (profile, key)).fetchone()
    return (_time(row[0]), row[1], row[2]) if row else None


def set_progress(
    db: sqlite3.Connection, profile: str, key: str, due: datetime | None, streak: int, misses: int
) -> None:
    db.execute(
        "UPDATE drills SET due = ?, streak = ?, misses = ? WHERE profile = ? AND key = ?",
        (due and due.timestamp(), streak, misses, profile, key),
    )


def discard(db: sqlite3.Connection, profile: str, key: str) -> None:
    db.execute("DELETE FROM drills WHERE profile = ? AND key = ?", (profile, key))

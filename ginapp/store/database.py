"""Opening the history's SQLite file, whatever state it is in."""

import sqlite3
from pathlib import Path

from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import set_aside

VERSION = 1
_LOCK_WAIT = 1.0  # seconds; the window stands still meanwhile

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS games (
    id TEXT PRIMARY KEY,
    started TEXT NOT NULL,
    updated TEXT NOT NULL,
    rules TEXT NOT NULL,
    owner INTEGER NOT NULL,
    cut_seed TEXT,
    resigned INTEGER,
    finished INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS games_by_state ON games (finished, updated);
CREATE TABLE IF NOT EXISTS seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    hand_order TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS hands (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seed TEXT NOT NULL,
    dealer INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""


def _connect(location: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(location, timeout=_LOCK_WAIT, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > VERSION:
            raise StoreFault(Fault.HISTORY_NEWER)
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")
        if version < VERSION:
            connection.executescript(_SCHEMA)
        # Damage to what every start reads shows here, where it can be dealt with.
        connection.execute("SELECT * FROM games WHERE finished = 0").fetchall()
    except BaseException:
        connection.close()
        raise
    return connection


def _is_damage(error: sqlite3.Error) -> bool:
    # Text that isn't UTF-8 is Python's own complaint, which comes without a code.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def open_database(path: Path) -> tuple[sqlite3.Connection, StoreFault | None]:
    """Always gives a working database: one in memory, with the fault, where the file won't do."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            return _connect(path), None
        except sqlite3.DatabaseError as error:
            if not _is_damage(error):
                raise
        kept = set_aside(path, ("-wal", "-shm"))
        return _connect(path), StoreFault(Fault.HISTORY_DAMAGED, path=kept)
    except StoreFault as fault:
        return _connect(":memory:"), fault
    except (OSError, sqlite3.Error) as error:
        return _connect(":memory:"), StoreFault(Fault.HISTORY_UNAVAILABLE, detail=str(error))

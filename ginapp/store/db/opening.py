"""Opening the history's SQLite file, whatever state it is in."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ginapp.store.db import schema
from ginapp.store.db.backups import SMALL_CACHE, Backups, Damage, read_only
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import set_aside

_TURN_WAIT = 20.0  # seconds, in which another copy may restore or migrate a long history


class Opened(NamedTuple):
    connection: sqlite3.Connection
    file: int | None  # see `identity`; None for a database in memory
    fault: StoreFault | None = None


def identity(path: Path) -> int | None:
    """Changes when another file takes this one's name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def is_damage(error: Exception) -> bool:
    if (code := getattr(error, "sqlite_errorcode", None)) is not None:
        return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    # Text that isn't UTF-8 is Python's own complaint, which comes without a code.
    return isinstance(error, Damage | sqlite3.OperationalError | UnicodeDecodeError)


@contextmanager
def _my_turn(path: Path) -> Iterator[None]:
    """Only one copy of the program at a time may create, migrate or replace the file."""
    with ExitStack() as stack:
        with suppress(sqlite3.Error):  # where no lock can be made, nothing else can be either
            lock = sqlite3.connect(
                path.with_suffix(".lock"), timeout=_TURN_WAIT, isolation_level=None
            )
            stack.callback(lock.close)
            lock.executescript("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE")
        yield


def _make_ready(connection: sqlite3.Connection) -> None:
    schema.migrate(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute(SMALL_CACHE)
    # Damage to what every start reads shows here, where it can be dealt with.
    connection.execute("SELECT * FROM games WHERE finished = 0").fetchall()
    if not connection.execute("SELECT * FROM profiles").fetchall():
        raise Damage("no profile")


def _connect(path: Path, lock_wait: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=lock_wait, isolation_level=None)
    try:
        version = schema.version_of(connection)
        if version > len(schema.STEPS):
            raise StoreFault(Fault.HISTORY_NEWER)
        if not os.access(path, os.W_OK):
            raise PermissionError(f"{path} is read-only")
        if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Damage("tables without a version")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        if 0 < version < len(schema.STEPS):
            Backups(path).make()
        _make_ready(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    """With the games of a file that can be read but not written."""
    # The first way reads the write-ahead log too; the second needs no right to make files.
    for mode in ("mode=ro", "immutable=1") if copy_of else ():
        assert copy_of
        connection = sqlite3.connect(":memory:", isolation_level=None)
        with suppress(sqlite3.Error, UnicodeError), closing(read_only(copy_of, mode)) as source:
            if schema.version_of(source) <= len(schema.STEPS):
                source.backup(connection)
                _make_ready(connection)
                return connection
        connection.close()
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _make_ready(connection)
    return connection


def _recover(path: Path, lock_wait: float) -> Opened:
    """From a file that is damaged or gone."""
    backups = Backups(path)
    backup = backups.newest_good()
    kept = set_aside(path, ("-wal", "-shm")) if path.exists() else None
    if backup:
        for ending in "-wal", "-shm":  # left by a file that is gone, they would spoil this one
            path.with_name(path.name + ending).unlink(missing_ok=True)
        backups.restore(backup)
    connection = _connect(path, lock_wait)
    (games,) = connection.execute("SELECT count(*) FROM games").fetchone()
    fault = None
    if backup and kept:
        fault = StoreFault(Fault.HISTORY_RESTORED, path=kept, made=backup.made, games=games)
    elif backup:
        fault = StoreFault(Fault.HISTORY_MISSING, made=backup.made, games=games)
    elif kept:
        fault = StoreFault(Fault.HISTORY_DAMAGED, path=kept)
    return Opened(connection, identity(path), fault)


def open_database(path: Path, lock_wait: float, damaged: int | None = None) -> Opened:
    """Always gives a working database: one in memory, with the fault, where the file won't do.

    `damaged` is the identity of a file already found to be so.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _my_turn(path):
            file = identity(path)
            emptied = file is not None and not path.stat().st_size and Backups(path).newest_first()
            if file not in (None, damaged) and not emptied:
                try:
                    return Opened(_connect(path, lock_wait), file)
                except (sqlite3.Error, UnicodeError) as error:
                    if not is_damage(error):
                        raise
            return _recover(path, lock_wait)
    except StoreFault as fault:
        return Opened(_in_memory(), None, fault)
    except (OSError, sqlite3.Error, UnicodeError) as error:
        detail = getattr(error, "strerror", None) or str(error)
        return Opened(_in_memory(path), None, StoreFault(Fault.HISTORY_UNAVAILABLE, detail=detail))

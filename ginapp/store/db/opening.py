"""Opening the history's SQLite file, whatever state it is in."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from ginapp.store.db import schema
from ginapp.store.db.backups import SMALL_CACHE, Backup, Backups, Damage, read_only
from ginapp.store.db.locks import locked, sweep
from ginapp.store.faults import Fault, StoreFault, cause_of
from ginapp.store.folders import PRIVATE_FOLDER, free_name, keep_private, set_aside

_HEADER, _LOG_MARK = 100, slice(18, 20)  # of an SQLite file: the mark is 2, 2 where it uses a log
_COMPANIONS = "-wal", "-shm"
_TURN_WAIT = 20.0  # seconds, in which another copy may restore or migrate a long history


class Opened(NamedTuple):
    connection: sqlite3.Connection
    file: int | None  # the file's `identity`; None for a database in memory
    fault: StoreFault | None = None


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def identity(path: Path) -> int | None:
    """Return a file's inode number, which changes when another file takes its name."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def is_damage(error: Exception) -> bool:
    if (code := getattr(error, "sqlite_errorcode", None)) is not None:
        return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    # Text that isn't UTF-8 is Python's own complaint, which comes without a code.
    return isinstance(error, Damage | sqlite3.OperationalError | UnicodeDecodeError)


def make_ready(connection: sqlite3.Connection) -> None:
    schema.migrate(connection)
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute(SMALL_CACHE)
    # Damage to what every start reads shows here, where it can be dealt with.
    connection.execute("SELECT * FROM games WHERE finished = 0").fetchall()
    if not connection.execute("SELECT * FROM profiles").fetchall():
        raise Damage("no profile")


def _connect(path: Path, lock_wait: float) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=lock_wait, isolation_level=None)
    try:
        keep_private(path)  # and SQLite gives its log the same rights
        version = schema.version_of(connection)
        if version > len(schema.STEPS):
            raise StoreFault(Fault.HISTORY_NEWER)
        if not os.access(path, os.W_OK):
            raise PermissionError(f"{path} is read-only")
        if version < 1 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise Damage("tables without a version")
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # or a Mac leaves a move in the drive's cache
        if 0 < version < len(schema.STEPS):
            Backups(path).make()
        make_ready(connection)
        # This file is the history from now on, so no existing backup may count as ahead of it.
        if (ahead := Backups(path).changes()) > (schema.changes_in(connection) or 0):
            schema.count_on_from(connection, ahead)
        connection.execute("PRAGMA wal_checkpoint")
    except BaseException:
        connection.close()
        raise
    return connection


def _in_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    """Open a history in memory: a copy of the file `copy_of` if it is readable, or else empty."""
    # The first way reads the write-ahead log too; the second needs no right to make files.
    for mode in ("mode=ro", "immutable=1") if copy_of else ():
        assert copy_of
        connection = sqlite3.connect(":memory:", isolation_level=None)
        with suppress(sqlite3.Error, UnicodeError), closing(read_only(copy_of, mode)) as source:
            if schema.version_of(source) <= len(schema.STEPS):
                source.backup(connection)
                make_ready(connection)
                return connection
        connection.close()
    connection = sqlite3.connect(":memory:", isolation_level=None)
    make_ready(connection)
    return connection


def _restore_in_place(path: Path, backup: Backup | None, lock_wait: float) -> Path:
    """Restore a backup by overwriting the history file, as Windows won't rename an open file.

    The old contents are first copied aside. Return the path of that copy.
    """
    kept = free_name(path)
    for ending in "", "-wal":
        with suppress(FileNotFoundError):
            _beside(kept, ending).write_bytes(_beside(path, ending).read_bytes())
    with closing(backup.open() if backup else _in_memory()) as source:
        with path.open("rb+") as file:  # so that SQLite takes it for a database at all
            file.write(source.serialize())
            file.seek(_LOG_MARK.start)
            file.write(b"\2\2")
        with closing(sqlite3.connect(path, timeout=lock_wait)) as target:
            source.backup(target)  # through the log, where the other copy sees it
    return kept


def _recover(path: Path, lock_wait: float, why: Fault = Fault.HISTORY_RESTORED) -> Opened:
    """Restore the newest good backup over a history that is damaged, out of date or missing."""
    backups = Backups(path)
    backup = backups.newest_good()
    try:
        kept = set_aside(path, _COMPANIONS) if path.exists() else None
    except PermissionError:
        kept = _restore_in_place(path, backup, lock_wait)
    else:
        for ending in _COMPANIONS if backup else ():  # left by a file that is gone
            _beside(path, ending).unlink(missing_ok=True)
        if backup:
            backups.restore(backup)
    connection = _connect(path, lock_wait)
    (games,) = connection.execute("SELECT count(*) FROM games").fetchone()
    fault = None
    if backup and kept:
        fault = StoreFault(why, path=kept, made=backup.made, games=games)
    elif backup:
        fault = StoreFault(Fault.HISTORY_MISSING, made=backup.made, games=games)
    elif kept:
        fault = StoreFault(Fault.HISTORY_DAMAGED, path=kept)
    return Opened(connection, identity(path), fault)


def _is_cut_off(path: Path) -> bool:
    """Whether a history file is truncated so far that SQLite would take it for a new one."""
    size = path.stat().st_size
    return size < _HEADER and bool(
        size or _beside(path, "-wal").exists() or Backups(path).newest_first()
    )


def uses_no_log(path: Path) -> bool:
    """Whether an SQLite file's header says that it uses no write-ahead log, as in a backup."""
    with path.open("rb") as file:
        return file.read(_HEADER)[_LOG_MARK] == b"\1\1"


def _clear_the_way(path: Path, by_hand: bool) -> None:
    """Deal with leftover SQLite log files that would get in the way of opening the history.

    If the user copied the history in (`by_hand`), the logs belong to the old file and are renamed.
    Otherwise any that are read-only are made writable.
    """
    if not os.access(path, os.W_OK):
        return
    kept = free_name(path, "replaced") if by_hand else None
    for ending in _COMPANIONS:
        with suppress(FileNotFoundError):
            companion = _beside(path, ending)
            if kept:
                companion.rename(_beside(kept, ending))
            elif not os.access(companion, os.W_OK):
                companion.chmod(path.stat().st_mode)


def _extent(db: sqlite3.Connection) -> tuple[int, int, str]:
    """Return a history's number of games, total length of stored moves, and latest update time."""
    if not schema.version_of(db):
        return 0, 0, ""
    query = "SELECT count(*), (SELECT total(length(moves)) FROM hands), max(updated) FROM games"
    games, moves, last = db.execute(query).fetchone()
    return games, moves, str(last or "")


def _is_behind(path: Path, lock_wait: float) -> bool:
    """Whether the history has lost data that its backup has, as when copied without its log."""
    backups = Backups(path)
    with closing(sqlite3.connect(path, timeout=lock_wait)) as db:
        changes, version = schema.changes_in(db), schema.version_of(db)
        if version > len(schema.STEPS) or (changes is not None and changes >= backups.changes()):
            return False
        if (backup := backups.newest_good()) is None:
            return False
        with closing(backup.open()) as copy:
            own, saved = _extent(db), _extent(copy)
    return not version or (own[:2] < saved[:2] and (changes is not None or own[2] <= saved[2]))


def open_database(path: Path, lock_wait: float, damaged: int | None = None) -> Opened:
    """Open the history. If the file can't be used, return one in memory, with the fault.

    `damaged` is the identity of a file that is already known to be damaged.
    """
    try:
        path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        # One copy of the program at a time may create, migrate or replace the file.
        with locked(path.with_suffix(".lock"), _TURN_WAIT):
            sweep(path.parent)
            file = identity(path)
            if file not in (None, damaged) and not _is_cut_off(path):
                try:
                    _clear_the_way(path, by_hand := uses_no_log(path))
                    if by_hand or not _is_behind(path, lock_wait):
                        return Opened(_connect(path, lock_wait), file)
                    return _recover(path, lock_wait, Fault.HISTORY_BEHIND)
                except (sqlite3.Error, UnicodeError) as error:
                    if not is_damage(error):
                        raise
            return _recover(path, lock_wait)
    except StoreFault as fault:
        return Opened(_in_memory(), None, fault)
    except (OSError, sqlite3.Error, UnicodeError) as error:
        detail = cause_of(error)
        return Opened(_in_memory(path), None, StoreFault(Fault.HISTORY_UNAVAILABLE, detail=detail))

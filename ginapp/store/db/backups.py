"""Checked copies of the history, in a folder beside it."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePath
from typing import NamedTuple
from urllib.parse import quote

from ginapp.store.db import schema
from ginapp.store.folders import PRIVATE_FILE, PRIVATE_FOLDER, replacing, sync

NEWEST_KEPT, DAYS_KEPT = 3, 4
_STAMP = "%Y%m%dT%H%M%SZ"
_ABANDONED_AFTER = 3600  # seconds, for the draft of a copy that was killed


class Damage(sqlite3.DatabaseError):
    """The error raised when a check finds the history database damaged."""


# In KiB. The system caches the file anyway, and SQLite's own copies would grow with the history.
SMALL_CACHE = "PRAGMA cache_size = -256"


class Backup(NamedTuple):
    number: int  # orders the backups even where the clock has been put back
    made: datetime
    path: Path

    def open(self) -> sqlite3.Connection:
        return read_only(self.path, "immutable=1")


def uri_of(path: PurePath) -> str:
    """Return a file's URI for SQLite, which wants a network share's host inside the path."""
    rooted = "/" + path.as_posix().removeprefix("/")
    return "file://" + quote(os.fsencode(rooted), safe="/:")


def read_only(path: Path, mode: str = "mode=ro") -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(path.absolute())}?{mode}", uri=True, isolation_level=None)


def copy_into(source: sqlite3.Connection, path: Path) -> None:
    # As bytes, since a folder's name need not be UTF-8.
    source.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(path),))


def check_integrity(connection: sqlite3.Connection) -> None:
    (finding,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        raise Damage(finding)


class Backups:
    def __init__(self, history: Path) -> None:
        self._history, self._folder = history, history.with_name("backups")

    def newest_first(self) -> list[Backup]:
        found = []
        for path in self._folder.glob(f"{self._history.stem}-*.sqlite"):
            with suppress(ValueError):
                _, number, stamp = path.stem.rsplit("-", 2)
                found.append(Backup(int(number), datetime.fromisoformat(stamp), path))
        return sorted(found, reverse=True)

    def make(self) -> None:
        """Write a new backup of the history. It may run in a thread, as SQLite releases the GIL.

        A damaged history raises, and so never pushes a good backup out.
        """
        self._folder.mkdir(PRIVATE_FOLDER, exist_ok=True)
        draft, now = self._folder / f"{os.urandom(8).hex()}.draft", datetime.now(UTC)
        try:
            draft.touch(PRIVATE_FILE)
            with closing(read_only(self._history)) as source:
                source.execute(SMALL_CACHE)
                check_integrity(source)
                copy_into(source, draft)
            sync(draft)
            number = max((backup.number for backup in self.newest_first()), default=0) + 1
            draft.replace(self._folder / f"{self._history.stem}-{number}-{now:{_STAMP}}.sqlite")
        finally:
            draft.unlink(missing_ok=True)
        self._rotate()

    def _rotate(self) -> None:
        """Delete the surplus backups. One that Windows finds in use is left for the next time."""
        backups = self.newest_first()
        days = {backup.made.date() for backup in backups[:NEWEST_KEPT]}
        most = len(days) + DAYS_KEPT
        for backup in backups[NEWEST_KEPT:]:
            if backup.made.date() in days or len(days) == most:
                with suppress(OSError):
                    backup.path.unlink()
            else:
                days.add(backup.made.date())
        for draft in self._folder.glob("*.draft*"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                    draft.unlink()

    def newest_good(self) -> Backup | None:
        for backup in self.newest_first():
            with suppress(sqlite3.Error, UnicodeError), closing(backup.open()) as copy:
                check_integrity(copy)
                if 0 < schema.version_of(copy) <= len(schema.STEPS):
                    return backup
        return None

    def changes(self) -> int:
        """Return how many writes the history had seen when its newest readable backup was made."""
        for backup in self.newest_first():
            with suppress(sqlite3.Error, UnicodeError), closing(backup.open()) as copy:
                return schema.changes_in(copy) or 0
        return 0

    def restore(self, backup: Backup) -> None:
        """Copy a backup to the history file's path, where no file may exist."""
        from shutil import copyfile  # slow to import, and seldom needed

        with replacing(self._history, private=True) as draft:
            copyfile(backup.path, draft)

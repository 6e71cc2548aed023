"""Transactions on the history, which outlive damage to its file and keep it backed up."""

import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ginapp.store.db import schema
from ginapp.store.db.backups import Backups, check_integrity, copy_into
from ginapp.store.db.opening import identity, is_damage, open_database
from ginapp.store.faults import Fault, StoreFault

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_LOCK_WAIT = 1.0  # seconds; the window stands still meanwhile
_BACKUP_GAP = 60.0  # seconds at least between two backups, but for the one at closing


class Database:
    """`report` hears of faults that it has dealt with. The others are raised as `StoreFault`."""

    def __init__(self, path: Path, report: Callable[[StoreFault], None]) -> None:
        self._path, self._report = path, report
        self._backup: threading.Thread | None = None
        self._backup_error: Exception | None = None
        self._backup_wanted = self._changed = self._closed = False
        self._next_backup = 0.0
        self._open()

    @property
    def lasting(self) -> bool:
        """Otherwise it is only in memory."""
        return self._file is not None

    def _open(self, damaged: int | None = None) -> None:
        self._connection, self._file, fault = open_database(self._path, _LOCK_WAIT, damaged)
        if fault:
            self._report(fault)

    def _reopen(self, damaged: bool) -> None:
        self._wait_for_backup()
        self._backup_error = None
        self._connection.close()
        self._open(self._file if damaged else None)

    def read(self, work: Work[T]) -> T:
        return self._run(work, "BEGIN", Fault.HISTORY_UNREADABLE)

    def write(self, work: Work[T], failure: Fault = Fault.CHANGE_NOT_SAVED) -> T:
        def counted(db: sqlite3.Connection) -> T:
            schema.count_on_from(db, 0)
            return work(db)

        result = self._run(counted, "BEGIN IMMEDIATE", failure)
        self._changed = True
        return result

    def _run(self, work: Work[T], begin: str, failure: Fault, again: bool = True) -> T:
        if self.lasting and not self._closed:
            self._catch_up()
        try:
            with self._connection:
                self._connection.execute(begin)
                return work(self._connection)
        except sqlite3.Error as error:
            if not (again and self.lasting and is_damage(error)):
                raise StoreFault(failure, detail=str(error)) from error
        self._reopen(damaged=True)
        return self._run(work, begin, failure, again=False)

    def _catch_up(self) -> None:
        """With what a backup has found, and with a file that another copy has replaced."""
        error = self._backup_error
        if identity(self._path) != self._file:
            self._reopen(damaged=False)
        elif error and is_damage(error):
            self._reopen(damaged=True)
        elif error:
            self._report_backup_error()

    def _report_backup_error(self) -> None:
        error, self._backup_error = self._backup_error, None
        if error:
            detail = getattr(error, "strerror", None) or str(error)
            self._report(StoreFault(Fault.BACKUP_FAILED, detail=detail))

    def back_up(self) -> None:
        """In the background, or at closing if the last backup was only just made."""
        self._backup_wanted = True
        busy = self._backup and self._backup.is_alive()
        if self.lasting and not busy and time.monotonic() >= self._next_backup:
            self._backup_wanted, self._next_backup = False, time.monotonic() + _BACKUP_GAP
            self.flush()
            self._backup = threading.Thread(target=self._make_backup)
            self._backup.start()

    def flush(self) -> None:
        """Move what is in the log into the file itself, which may be copied without it."""
        with suppress(sqlite3.Error):  # it is safe in the log
            self._connection.execute("PRAGMA wal_checkpoint")

    def copy_to(self, path: Path) -> None:
        self.read(check_integrity)
        copy_into(self._connection, path)

    def replace_with(self, source: sqlite3.Connection) -> None:
        """In one transaction, which other copies of the program see too."""
        self._wait_for_backup()
        schema.count_on_from(source, self.read(schema.changes_in) or 0)
        self.write(lambda db: None)  # fails, rather than waiting for ever, if it is locked
        query = "PRAGMA page_size"
        if (size := self._connection.execute(query).fetchone()) != source.execute(query).fetchone():
            source.executescript(f"PRAGMA journal_mode = DELETE; {query} = {size[0]}; VACUUM")
        source.backup(self._connection)
        self._next_backup = 0
        self.back_up()

    def _make_backup(self) -> None:
        try:
            Backups(self._path).make()
        except (OSError, sqlite3.Error, UnicodeError) as error:
            self._backup_error = error

    def _wait_for_backup(self) -> None:
        if self._backup:
            self._backup.join()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._wait_for_backup()
        if self.lasting and self._changed:
            if self._backup_wanted or not Backups(self._path).newest_first():
                self._make_backup()
            self._report_backup_error()
        self._connection.close()

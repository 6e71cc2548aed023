"""Transactions on the history, which outlive a full disk and damage to its file."""

import sqlite3
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from ginapp.engine.problems import Problem
from ginapp.store.db import schema
from ginapp.store.db.backup_timer import BackupTimer
from ginapp.store.db.backups import check_integrity, copy_into
from ginapp.store.db.opening import identity, is_damage, open_database
from ginapp.store.faults import Fault, StoreFault, cause_of

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

_LOCK_WAIT = 1.0  # seconds; the window stands still meanwhile


def _transact(db: sqlite3.Connection, work: Work[T], writing: bool) -> T:
    with db:
        db.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        if writing:
            schema.count_on_from(db, 0)
        return work(db)


class Database:
    """The history's SQLite file, with any changes that are still waiting to be written to it.

    `report` hears of faults that have been dealt with; the others are raised as `StoreFault`.
    `caught_up` is called when the waiting changes have all been written.
    """

    def __init__(
        self, path: Path, report: Callable[[StoreFault], None], caught_up: Callable[[], None]
    ) -> None:
        self._path, self._report, self._caught_up = path, report, caught_up
        self._backups = BackupTimer(path)
        self._owed: deque[Work[object]] = deque()
        self._stand_in: sqlite3.Connection | None = None  # a copy in memory, with what is owed
        self._changed_in_memory = self._closed = False
        self._open()

    @property
    def lasting(self) -> bool:
        """Whether the history is in a file, rather than only in memory."""
        return self._file is not None

    @property
    def unsaved(self) -> bool:
        """Whether closing now would lose a change."""
        return bool(self._owed) or self._changed_in_memory

    def _open(self, damaged: int | None = None) -> None:
        self._connection, self._file, fault = open_database(self._path, _LOCK_WAIT, damaged)
        if fault:
            self._report(fault)

    def _reopen(self, damaged: bool) -> None:
        self._backups.wait()
        self._backups.take_error()
        self._connection.close()
        self._open(self._file if damaged else None)

    def read(self, work: Work[T]) -> T:
        """Run a read-only `work` on the history, including changes not yet saved."""
        try:
            if self._stand_in:
                return _transact(self._stand_in, work, writing=False)
            return self._on_file(work, writing=False)
        except sqlite3.Error as error:
            raise StoreFault(Fault.HISTORY_UNREADABLE, detail=str(error)) from error

    def version(self) -> object:
        """Return a value that changes with every write, from this window or another."""
        query = "PRAGMA data_version"
        return self.read(lambda db: (id(db), db.total_changes, db.execute(query).fetchone()))

    def keep(self, work: Work[T]) -> T:
        """Save a change that the player has made. Prefer this to `write` and `cache`.

        If the file won't take it, it is made in memory, reported, and tried again at every later
        change and at closing. So `work` may run twice, and must take no id or time of its own.
        """
        try:
            return self.write(work)
        except StoreFault as fault:
            if fault.kind is not Fault.CHANGE_NOT_SAVED:
                raise
            result = self._owe(work)
            self._report(StoreFault(Fault.GAME_NOT_SAVED, **fault.facts))
            return result

    def write(self, work: Work[T]) -> T:
        """Write a change to disk now, or raise: for a caller that must not go on unsaved."""
        try:
            self._pay()
            result = self._on_file(work, writing=True)
        except sqlite3.Error as error:
            raise StoreFault(Fault.CHANGE_NOT_SAVED, detail=str(error)) from error
        self._note_change()
        return result

    def cache(self, work: Work[object]) -> bool:
        """Write data that can be rebuilt, and return whether it worked. It triggers no backup."""
        with suppress(sqlite3.Error):
            if self._stand_in:
                _transact(self._stand_in, work, writing=True)
            else:
                self._on_file(work, writing=True)
            return True
        return False

    def retry(self) -> None:
        """Try again to write the changes that couldn't be saved."""
        with suppress(sqlite3.Error):
            self._pay()

    def _owe(self, work: Work[T]) -> T:
        stand_in = self._stand_in or sqlite3.connect(":memory:", isolation_level=None)
        try:
            if not self._stand_in:
                self._connection.backup(stand_in)
                stand_in.execute("PRAGMA foreign_keys = ON")
            result = _transact(stand_in, work, writing=True)
            self._stand_in = stand_in
        except sqlite3.Error as error:
            raise StoreFault(Fault.CHANGE_NOT_SAVED, detail=str(error)) from error
        finally:
            if not self._stand_in:
                stand_in.close()
        self._owed.append(work)
        return result

    def _pay(self) -> None:
        """Write the waiting changes in order, or raise at the first that the file refuses."""
        while self._owed:
            with suppress(Problem, sqlite3.IntegrityError):  # another window has overtaken it
                self._on_file(self._owed[0], writing=True)
            self._owed.popleft()
            self._note_change()
        self._forget_owed()

    def _forget_owed(self) -> None:
        self._owed.clear()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None
            self._caught_up()

    def _note_change(self) -> None:
        self._changed_in_memory |= not self.lasting
        if self.lasting:
            self._backups.owe()
            self._back_up_if_due()

    def _on_file(self, work: Work[T], writing: bool) -> T:
        if self.lasting and not self._closed:
            self._check_file()
        try:
            return _transact(self._connection, work, writing)
        except sqlite3.Error as error:
            if not (self.lasting and is_damage(error)):
                raise
        self._reopen(damaged=True)
        return _transact(self._connection, work, writing)

    def _check_file(self) -> None:
        """Reopen the file if another window has replaced it, or if a backup found it damaged."""
        error = self._backups.take_error()
        if identity(self._path) != self._file:
            self._reopen(damaged=False)
        elif error and is_damage(error):
            self._reopen(damaged=True)
        else:
            self._report_backup(error)

    def _report_backup(self, error: Exception | None) -> None:
        if error:
            self._report(StoreFault(Fault.BACKUP_FAILED, detail=cause_of(error)))

    def back_up(self) -> None:
        """Make a backup as soon as possible, rather than after the usual wait of minutes."""
        self._backups.hurry()
        self._back_up_if_due()

    def _back_up_if_due(self) -> None:
        if self.lasting and not (self._owed or self._closed) and self._backups.due:
            self.flush()
            self._backups.start()

    def wait_for_backup(self) -> None:
        self._backups.wait()

    def flush(self) -> None:
        """Move the write-ahead log into the main file, so that a copy of that file is complete."""
        with suppress(sqlite3.Error):  # it is safe in the log
            self._connection.execute("PRAGMA wal_checkpoint")

    def copy_to(self, path: Path) -> None:
        """Write a checked copy of the history, including changes that couldn't be saved here."""
        self.read(check_integrity)
        copy_into(self._stand_in or self._connection, path)

    def replace_with(self, source: sqlite3.Connection) -> None:
        """Replace the history with `source`, in one transaction that other windows see too."""
        self._backups.wait()
        schema.count_on_from(source, self.read(schema.changes_in) or 0)
        self.write(lambda db: None)  # fails, rather than waiting for ever, if it is locked
        self._backups.wait()
        query = "PRAGMA page_size"
        if (size := self._connection.execute(query).fetchone()) != source.execute(query).fetchone():
            source.executescript(f"PRAGMA journal_mode = DELETE; {query} = {size[0]}; VACUUM")
        source.backup(self._connection)
        self.flush()
        self._backups.start()

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self.retry()
        if self.lasting:
            self._report_backup(self._backups.finish())
        for connection in filter(None, (self._stand_in, self._connection)):
            connection.close()

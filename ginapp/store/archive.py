"""Backing up all that a player has to one file, and restoring it, destroying nothing."""

import sqlite3
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ginapp.store.backup_file import BACKUP_SUFFIX, HISTORY, pack, unpacked
from ginapp.store.db import schema
from ginapp.store.db.locks import scratch_in
from ginapp.store.faults import BadBackup, Fault, StoreFault, writing
from ginapp.store.folders import Folders, free_name
from ginapp.store.history import History
from ginapp.store.settings import Settings

_PASSING = "changes", "reviews", "friend_messages"  # tables that lose rows in normal play


class Restored(NamedTuple):
    games: int
    settings: Settings | None  # an automatic backup has none
    replaced: Path  # the backup of what was there


def _keys(db: sqlite3.Connection) -> set[tuple[object, ...]]:
    """Return the table name and primary key of each of a history's permanent rows."""
    columns = db.execute(
        "SELECT tables.name, group_concat(columns.name) FROM sqlite_master AS tables"
        " JOIN pragma_table_info(tables.name) AS columns"
        " WHERE tables.type = 'table' AND pk GROUP BY tables.name"
    ).fetchall()
    return {
        (table, *row)
        for table, key in columns
        if table not in _PASSING
        for row in db.execute(f"SELECT {key} FROM {table}")
    }


def _is_outdated(path: Path, history: History, settings: Settings) -> bool:
    """Whether the backup at `path` can be overwritten without losing anything.

    Raise `StoreFault` unless the file is empty or is a backup of this same history.
    """
    if path.is_file() and not path.stat().st_size:
        return True
    try:
        with unpacked(path, path.parent) as old:
            theirs, their_count = _keys(old.db), schema.changes_in(old.db) or 0
    except StoreFault as fault:
        raise StoreFault(BadBackup.IN_THE_WAY, path=path) from fault
    ours, our_count = history.database.read(lambda db: (_keys(db), schema.changes_in(db) or 0))
    if old.settings is None:
        raise StoreFault(BadBackup.ANOTHER_HISTORY, path=path)
    rules_kept = old.settings.house_rules.keys() <= settings.house_rules.keys()
    if theirs <= ours and their_count <= our_count and rules_kept:
        return True
    shared = theirs & ours - {("profiles", "default")}
    if not any(table in ("games", "profiles", "friends") for table, *_ in shared):
        raise StoreFault(BadBackup.ANOTHER_HISTORY, path=path)
    return False


def _write(path: Path, history: History, settings: Settings, aside: Path | None = None) -> None:
    # Beside the target, for the disk with the temporary folder may be the one that is full.
    with scratch_in(path.parent) as scratch:
        history.database.copy_to(scratch / HISTORY)
        packed = pack(scratch / HISTORY, settings)
        if aside:
            path.rename(aside)
        packed.replace(path)


def back_up(path: Path, folders: Folders, history: History, settings: Settings) -> Path | None:
    """Write a backup of the history and the settings to `path`.

    If an older backup there holds data that the new one lacks, rename it and return its new path.
    """
    folders.check_not_own(path)
    with writing(path):
        keep = path.exists() and not _is_outdated(path, history, settings)
        aside = free_name(path, "replaced") if keep else None
        _write(path, history, settings, aside)
    return aside


def replaced_backups(folders: Folders) -> list[Path]:
    """List the safety backups that were made just before each restore, the newest first."""
    found = folders.data.glob(f"everything.replaced-*{BACKUP_SUFFIX}")
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def restore(path: Path, folders: Folders, history: History, settings: Settings) -> Restored:
    """Replace the game history with a backup's, or change nothing if that fails.

    The backup's settings are returned for the caller to apply.
    """
    if not history.database.lasting:
        raise StoreFault(Fault.CHANGE_NOT_SAVED, detail=history.fault)
    if folders.is_live(path):  # even reading it would drop SQLite's locks
        raise StoreFault(BadBackup.LIVE, path=path)
    with unpacked(path, folders.data) as (db, theirs, _):
        replaced = free_name(folders.data / f"everything{BACKUP_SUFFIX}", "replaced")
        with writing(replaced):
            _write(replaced, history, settings)
        try:
            history.replace_with(db)
        except sqlite3.Error as error:
            raise StoreFault(Fault.CHANGE_NOT_SAVED, detail=str(error)) from error
        (games,) = db.execute("SELECT count(*) FROM games").fetchone()
    # Where the window lay on another computer means nothing here.
    return Restored(games, theirs and replace(theirs, geometry=settings.geometry), replaced)

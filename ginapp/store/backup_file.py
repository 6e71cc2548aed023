"""The `.ginbackup` format: a zip of the history and the settings. A bare history is read too."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, is_zipfile

from ginapp.store.db import schema
from ginapp.store.db.backups import check_integrity
from ginapp.store.db.locks import scratch_in
from ginapp.store.db.opening import make_ready, uses_no_log
from ginapp.store.faults import BadBackup, Fault, StoreFault
from ginapp.store.folders import PRIVATE_FILE, sync
from ginapp.store.settings import Settings
from ginapp.store.settings_file import read_settings, write_settings

BACKUP_SUFFIX = ".ginbackup"
HISTORY, _LOG, _SETTINGS = "history.sqlite", "history.sqlite-wal", "settings.json"
_LARGEST = {HISTORY: 2_000_000_000, _LOG: 2_000_000_000, _SETTINGS: 1_000_000}  # bytes, unpacked
_DAMAGE = BadZipFile, zlib.error, sqlite3.Error, EOFError, LookupError, ValueError, RuntimeError


class Unpacked(NamedTuple):
    db: sqlite3.Connection  # a scratch copy of its history, checked and brought up to date
    settings: Settings | None  # a bare history has none
    folder: Path  # the scratch folder


def pack(history: Path, settings: Settings) -> Path:
    """Zip a scratch copy of the history with the settings, and return the zip's path."""
    packed, text = history.with_name("packed"), history.with_name(_SETTINGS)
    packed.touch(PRIVATE_FILE)
    text.write_bytes(write_settings(settings))
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as file:
        file.write(history, HISTORY)
        file.write(text, _SETTINGS)
    sync(packed)
    return packed


def _extract(path: Path, folder: Path) -> Settings | None:
    """Copy a backup's history into `folder`, and return its settings if it has any.

    After a crash the newest games are in the write-ahead log beside the history, so that is copied
    too.
    """
    if path.stat().st_size > _LARGEST[HISTORY]:
        raise StoreFault(BadBackup.TOO_LARGE, path=path)
    if not is_zipfile(path):
        shutil.copyfile(path, folder / HISTORY)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path.resolve()}-wal", folder / _LOG)
        return None
    with ZipFile(path) as file:
        parts = [each for each in file.infolist() if each.filename in _LARGEST]
        if any(each.file_size > _LARGEST[each.filename] for each in parts):
            raise StoreFault(BadBackup.TOO_LARGE, path=path)
        file.getinfo(HISTORY)  # raises if the zip holds no history
        file.extractall(folder, parts)
        content = file.read(_SETTINGS)
    try:
        settings, _, flaws = read_settings(content)
    except StoreFault:
        raise StoreFault(Fault.NEWER_FILE, path=path) from None
    if flaws:
        raise ValueError(flaws[0])
    return settings


def _layout(db: sqlite3.Connection) -> list[object]:
    return db.execute("SELECT type, name, sql FROM sqlite_master ORDER BY name").fetchall()


def _vet(db: sqlite3.Connection, path: Path) -> None:
    if schema.version_of(db) > len(schema.STEPS):
        raise StoreFault(Fault.NEWER_FILE, path=path)
    check_integrity(db)
    if not schema.version_of(db):
        raise ValueError("it holds no history")
    make_ready(db)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as fresh:
        make_ready(fresh)
        if _layout(db) != _layout(fresh):
            raise ValueError("its tables are not a history's")


@contextmanager
def unpacked(path: Path, room: Path) -> Iterator[Unpacked]:
    """Unpack a backup into a scratch folder under `room`, check it, and yield its contents.

    Raise `StoreFault` if it is unreadable or damaged.
    """
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(scratch_in(room))
            settings = _extract(path, folder)
            if uses_no_log(folder / HISTORY):  # so a log beside it is another file's
                (folder / _LOG).unlink(missing_ok=True)
            db = sqlite3.connect(folder / HISTORY, isolation_level=None)
            _vet(stack.enter_context(closing(db)), path)
        except OSError as error:
            detail = error.strerror or error
            raise StoreFault(Fault.UNUSABLE_FILE, path=path, detail=detail) from error
        except _DAMAGE as error:
            detail = " ".join(str(error).split())
            raise StoreFault(BadBackup.DAMAGED, path=path, detail=detail) from error
        yield Unpacked(db, settings, folder)

"""`.gin` files: one game each, as text. `docs/data.md` specifies them."""

from datetime import UTC
from pathlib import Path

from ginapp.engine.record import Record
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import write_atomically
from ginapp.store.gin_reader import parse_text
from ginapp.store.gin_text import read_text
from ginapp.store.gin_writer import write_text

SUFFIX = ".gin"


def read_file(path: Path) -> Record:
    """An imported game, or `InvalidInput` with the file, the line and the cause."""
    return parse_text(read_text(path), path)


def file_name(record: Record) -> str:
    return f"{record.started.astimezone(UTC):%Y-%m-%d}-{record.id}{SUFFIX}"


def write_out(path: Path, content: bytes) -> None:
    """Missing folders are made."""
    try:
        write_atomically(path, content)
    except OSError as error:
        raise StoreFault(Fault.NOT_WRITTEN, path=path, detail=error.strerror) from error


def write_file(path: Path, record: Record) -> None:
    write_out(path, write_text(record).encode())


def write_into(folder: Path, record: Record) -> Path:
    path = folder / file_name(record)
    write_file(path, record)
    return path


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreFault(Fault.NOT_WRITTEN, path=folder, detail=error.strerror) from error

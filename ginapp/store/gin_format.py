"""`.gin` files: one game each, as text. `docs/data.md` specifies them."""

from datetime import UTC
from pathlib import Path
from typing import Any, NamedTuple

from ginapp.engine.continental.game import Game as ContinentalGame
from ginapp.engine.game import Game
from ginapp.engine.logged import G
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Record, Recorded
from ginapp.store.continental.kind import CONTINENTAL
from ginapp.store.continental.text import ContinentalDialect
from ginapp.store.dialect import Dialect
from ginapp.store.faults import BadRecord, Fault, StoreFault
from ginapp.store.folders import write_atomically
from ginapp.store.gin_dialect import GinDialect
from ginapp.store.gin_kind import GIN
from ginapp.store.gin_reader import RecordReader, read_kind
from ginapp.store.gin_text import Reader, read_text
from ginapp.store.gin_writer import write_record
from ginapp.store.rows import Kind

SUFFIX = ".gin"


class Form(NamedTuple):
    kind: Kind[Any]
    dialect: Dialect[Any, Any]


FORMS: dict[type, Form] = {
    Game: Form(GIN, GinDialect()),
    ContinentalGame: Form(CONTINENTAL, ContinentalDialect()),
}
_DIALECTS = {form.dialect.name: form.dialect for form in FORMS.values()}


def parse_text(text: str, path: Path | str) -> Recorded[Any]:
    """An imported game, or `InvalidInput` with the file, the line and the cause."""
    reader = Reader(text)
    with reader.locating(path):
        return RecordReader(reader, _DIALECTS[read_kind(reader, _DIALECTS)]).record()


def write_text(record: Recorded[G]) -> str:
    return write_record(FORMS[type(record.game)].dialect, record)


def read_file(path: Path) -> Recorded[Any]:
    return parse_text(read_text(path), path)


def read_gin_file(path: Path) -> Record:
    record = read_file(path)
    if not isinstance(record.game, Game):
        raise InvalidInput(BadRecord.NOT_GIN, path=path)
    return record


def file_name(record: Recorded[G]) -> str:
    return f"{record.started.astimezone(UTC):%Y-%m-%d}-{record.id}{SUFFIX}"


def write_out(path: Path, content: bytes) -> None:
    """Missing folders are made."""
    try:
        write_atomically(path, content)
    except OSError as error:
        raise StoreFault(Fault.NOT_WRITTEN, path=path, detail=error.strerror) from error


def write_file(path: Path, record: Recorded[G]) -> None:
    write_out(path, write_text(record).encode())


def write_into(folder: Path, record: Recorded[G]) -> Path:
    path = folder / file_name(record)
    write_file(path, record)
    return path


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreFault(Fault.NOT_WRITTEN, path=folder, detail=error.strerror) from error

"""Where the player's files live, and how they are replaced without risk."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

import platformdirs

from ginapp.store.faults import Fault, StoreFault


@dataclass(frozen=True)
class Folders:
    config: Path
    data: Path

    @classmethod
    def at(cls, data_dir: Path | None) -> Self:
        """One folder for everything, or the platform's own where none is named."""
        if data_dir is None:
            dirs = platformdirs.PlatformDirs("ginapp", appauthor=False)
            return cls(dirs.user_config_path, dirs.user_data_path)
        try:
            data_dir.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise StoreFault(Fault.NOT_A_FOLDER, path=data_dir, detail=error.strerror) from error
        return cls(data_dir, data_dir)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def history(self) -> Path:
        return self.data / "history.sqlite"

    @property
    def log(self) -> Path:
        return self.data / "errors.log"


def sync(path: Path) -> None:
    """Onto the disk itself, which on a Mac takes more than `fsync`."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which then takes the path's place whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(content)


def free_name(path: Path, word: str = "damaged") -> Path:
    names = (path.with_name(f"{path.stem}.{word}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not any(name.parent.glob(f"{name.name}*")))


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a damaged file, and those that add these endings to its name, overwriting nothing."""
    kept = free_name(path)
    for ending in companions:
        if (companion := path.with_name(path.name + ending)).exists():
            companion.rename(kept.with_name(kept.name + ending))
    return path.rename(kept)

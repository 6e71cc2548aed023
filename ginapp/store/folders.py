"""Where the player's files live, and how they are replaced without risk."""

import os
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


def write_atomically(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a damaged file, and those that add these endings to its name, overwriting nothing."""
    names = (path.with_name(f"{path.stem}.damaged-{n}{path.suffix}") for n in count(1))
    kept = next(name for name in names if not name.exists())
    for ending in companions:
        if (companion := path.with_name(path.name + ending)).exists():
            companion.rename(kept.with_name(kept.name + ending))
    return path.rename(kept)

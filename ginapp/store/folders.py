"""Where the player's files live, and how they are replaced without risk."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

import platformdirs

from ginapp.store.faults import Fault, StoreFault

PRIVATE_FILE, PRIVATE_FOLDER = 0o600, 0o700
SCRATCH = "ginapp-scratch-"  # how the name of a folder of unfinished files begins
_OWN_NAME = re.compile(
    r"(history|settings|everything)\.(damaged|replaced)-\d+\..+|history\.(sqlite.*|lock)"
    rf"|settings\.json(\.\d+\.new)?|errors(\.old)?\.log|backups|{SCRATCH}.+",
    re.IGNORECASE,
)
_OWN_BACKUP = re.compile(r"history-\d+-\w+\.sqlite|[0-9a-f]{16}\.draft.*")


@dataclass(frozen=True)
class Folders:
    config: Path
    data: Path

    @classmethod
    def at(cls, data_dir: Path | None) -> Self:
        """Return the folders to use: `data_dir` for everything, or the platform's if it is None."""
        if data_dir is None:
            dirs = platformdirs.PlatformDirs("ginapp", appauthor=False)
            return cls(dirs.user_config_path, dirs.user_data_path)._made_private(ours=True)
        try:
            data_dir.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        except OSError as error:
            raise StoreFault(Fault.NOT_A_FOLDER, path=data_dir, detail=error.strerror) from error
        return cls(data_dir, data_dir)._made_private(ours=False)

    def _made_private(self, ours: bool) -> Self:
        """Make the app's files and folders private to this user.

        A folder that also holds other files is left as it is, unless `ours` is set.
        """
        for folder, own in (
            (self.config, _OWN_NAME),
            (self.data, _OWN_NAME),
            (self.data / "backups", _OWN_BACKUP),
        ):
            with suppress(OSError):
                within = list(folder.iterdir())
                mine = [each for each in within if own.fullmatch(each.name)]
                for each in mine:
                    if each.is_file():
                        keep_private(each)
                if ours or mine == within:
                    keep_private(folder)
        return self

    def is_live(self, path: Path) -> bool:
        """Whether a path is the history database, or its log or lock file, even through a link."""
        with suppress(OSError):
            parts = *self.data.glob(f"{self.history.name}*"), *self.data.glob("history.lock")
            return any(map(path.samefile, parts))
        return False

    def check_not_own(self, path: Path) -> None:
        """Raise if a path that the player names would overwrite one of the app's own files."""
        real, homes = Path(os.path.realpath(path)), (self.config.resolve(), self.data.resolve())
        own = real.parent in homes and _OWN_NAME.fullmatch(real.name)
        automatic = real.parent == homes[1] / "backups" and _OWN_BACKUP.fullmatch(real.name)
        if own or automatic or self.is_live(path):
            raise StoreFault(Fault.OWN_FILE, path=path)

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def history(self) -> Path:
        return self.data / "history.sqlite"

    @property
    def log(self) -> Path:
        return self.data / "errors.log"


def keep_private(path: Path) -> None:
    """Remove other users' access to a file or folder, where the system lets us."""
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077 and os.name == "posix":
            path.chmod(mode & PRIVATE_FOLDER)


def sync(path: Path) -> None:
    """Force a file onto the disk itself, which on a Mac takes more than `fsync`."""
    with path.open("rb+") as file:
        os.fsync(file.fileno())
        if sys.platform == "darwin":
            import fcntl

            with suppress(OSError):  # not every file system has it
                fcntl.fcntl(file, fcntl.F_FULLFSYNC)


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[Path]:
    """Yield a draft file to write, which then replaces `path` whole or not at all."""
    path.parent.mkdir(PRIVATE_FOLDER if private else 0o777, parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.new")
    try:
        draft.touch(PRIVATE_FILE if private else 0o666)
        yield draft
        sync(draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes, private: bool = False) -> None:
    with replacing(path, private) as draft:
        draft.write_bytes(content)


def free_name(path: Path, word: str = "damaged") -> Path:
    names = (path.with_name(f"{path.stem}.{word}-{n}{path.suffix}") for n in count(1))
    return next(name for name in names if not any(name.parent.glob(f"{name.name}*")))


def set_aside(path: Path, companions: tuple[str, ...] = ()) -> Path:
    """Rename a damaged file to an unused name, and return its new path.

    Files named like it plus an ending in `companions`, such as SQLite's logs, are renamed too.
    """
    kept = free_name(path)
    for ending in companions:
        if (companion := path.with_name(path.name + ending)).exists():
            companion.rename(kept.with_name(kept.name + ending))
    return path.rename(kept)

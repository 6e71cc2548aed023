"""The player's settings: each declared once, with its type and default."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum
from pathlib import Path

import msgspec

from ginapp.engine.rules import PRESETS
from ginapp.players.levels import FIRST_OPPONENT, LEVELS
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import set_aside, write_atomically

STEPS: list[Callable[[dict[str, object]], dict[str, object]]] = []
"""Each takes a file's fields to the next version, from 1 on. A new setting needs none."""

VERSION = 1 + len(STEPS)


class Speed(Enum):
    OFF = "off"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Sorting(Enum):
    MELDS = "melds"
    SUIT = "suit"
    RANK = "rank"
    MINE = "mine"


class LayOffs(Enum):
    AUTOMATIC = "automatic"
    BY_HAND = "by_hand"


class Tutor(Enum):
    """The least fault at which the tutor speaks up."""

    OFF = "off"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True, kw_only=True)
class Settings:
    version: int = VERSION
    speed: Speed = Speed.NORMAL
    sorting: Sorting = Sorting.MELDS
    lay_offs: LayOffs = LayOffs.AUTOMATIC
    opponent: str = FIRST_OPPONENT
    preset: str = "classic"
    practice: bool = False
    tutor: Tutor = Tutor.OFF
    tutorial_offered: bool = False
    side_panel: bool = True
    geometry: bytes = b""  # the window's, in Qt's own form

    def __post_init__(self) -> None:
        if self.opponent not in LEVELS or self.preset not in PRESETS:
            raise ValueError(f"unknown opponent or preset: {self.opponent}, {self.preset}")


class SettingsFile:
    """`fault` says why the defaults apply, where the file could not be used."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._writable = True
        self.current = Settings()
        self.fault: StoreFault | None = None
        try:
            self._load()
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._leave_alone(StoreFault(Fault.SETTINGS_UNREADABLE, detail=error.strerror))

    def _leave_alone(self, fault: StoreFault) -> None:
        self._writable, self.fault = False, fault

    def _load(self) -> None:
        content = self._path.read_bytes()
        try:
            # Unlike msgspec, json takes the byte-order marks and UTF-16 that editors leave.
            fields = msgspec.convert(json.loads(content), dict[str, object])
            version = msgspec.convert(fields.get("version", VERSION), int)
            if version > VERSION:
                self._leave_alone(StoreFault(Fault.SETTINGS_NEWER))
            else:
                for step in STEPS[max(version - 1, 0) :]:
                    fields = step(fields)
                self.current = replace(msgspec.convert(fields, Settings), version=VERSION)
        except (ValueError, RecursionError, msgspec.ValidationError):
            self.fault = StoreFault(Fault.SETTINGS_DAMAGED, path=set_aside(self._path))

    def save(self, settings: Settings) -> None:
        """The settings apply even where they can't be written."""
        self.current = settings
        if not self._writable:
            return
        try:
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(settings)) + b"\n")
        except OSError as error:
            raise StoreFault(Fault.SETTINGS_NOT_SAVED, detail=error.strerror) from error

"""The settings on disk. Whatever can be read is kept, and only what has changed is written."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from ginapp.engine.gin.rules import ALLOWED, PRESETS, Rules
from ginapp.engine.problems import InvalidInput
from ginapp.store import settings
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import free_name, write_atomically
from ginapp.store.looks import Looks
from ginapp.store.settings import Settings
from ginapp.store.text import decode

Fields = dict[str, Any]
T = TypeVar("T")

_UNREADABLE = ValueError, TypeError, RecursionError, InvalidInput


class Reading(NamedTuple):
    settings: Settings
    fields: Fields  # with those that this version doesn't know
    flaws: list[str]


def _fields(content: bytes) -> tuple[Fields, list[str]]:
    """Parse a settings file into its fields, and list any flaws in its text."""
    with suppress(*_UNREADABLE):  # the usual case, which needs no more libraries
        return msgspec.json.decode(content, type=Fields), []
    if (text := decode(content)) is None:
        return {}, ["it is not text that can be read: choose Save As and the encoding UTF-8"]
    text = text.lstrip("\ufeff")
    try:
        fields, flaws = json.loads(text), []
    except (ValueError, RecursionError) as error:
        import json_repair

        fields, flaws = {}, [f"the JSON near line {getattr(error, 'lineno', 1)}"]
        with suppress(*_UNREADABLE):
            fields = json_repair.loads(text)
    return (fields, flaws) if isinstance(fields, dict) else ({}, flaws or [text[:20]])


def _readable(kind: type[T], given: object, place: str, flaws: list[str], known: Fields) -> T:
    """Build a `kind` from the valid fields of `given`, taking the other fields from `known`.

    A description of each invalid field is added to `flaws`.
    """
    names = kind.__annotations__
    if not isinstance(given, dict):
        flaws.append(place)
        given = {}
    for name, value in given.items():
        for spelling in (value, value.strip().lower()) if isinstance(value, str) else (value,):
            with suppress(*_UNREADABLE):
                msgspec.convert(known | {name: spelling}, kind, strict=False)
                if name in names:
                    known = known | {name: spelling}
                    break
        else:
            if place or name in names:  # any other setting may be a later version's
                flaws.append(f"{place} {name}: {repr(value)[:40]}".strip())
    return msgspec.convert(known, kind, strict=False)


def read_settings(content: bytes) -> Reading:
    """Parse a settings file, keeping all that can be read. Raise `StoreFault` if it is too new."""
    fields, flaws = _fields(content)
    if isinstance(version := fields.get("version"), int):
        if version > settings.VERSION:
            raise StoreFault(Fault.SETTINGS_NEWER)
        for step in settings.STEPS[max(version - 1, 0) :]:
            fields = step(fields)
        fields["version"] = settings.VERSION
    with suppress(*_UNREADABLE):
        whole = msgspec.convert(fields, Settings)
        if all(set(each) <= set(ALLOWED) for each in fields.get("house_rules", {}).values()):
            return Reading(whole, fields, flaws)
    rest = dict(fields)
    if not isinstance(sets := rest.pop("house_rules", {}), dict):
        sets, flaws = {}, [*flaws, "house_rules"]
    known = {
        "looks": _readable(Looks, rest.pop("looks", {}), "looks", flaws, {}),
        "house_rules": {
            name: _readable(Rules, options, f"house_rules {name!r}", flaws, {})
            for name, options in sets.items()
        },
    }
    return Reading(_readable(Settings, rest, "", flaws, msgspec.to_builtins(known)), fields, flaws)


def _merged(stored: Fields, old: Fields, new: Fields, depth: int = 0) -> Fields:
    """Apply the changes from `old` to `new` to the stored settings, keeping all other values.

    A changed set of house rules is replaced whole.
    """
    merged = {name: value for name, value in stored.items() if name in new or name not in old}
    for name, value in new.items():
        if not depth and isinstance(value, dict):
            merged[name] = _merged(stored[name], old[name], value, 1)
        elif value != old.get(name):
            merged[name] = value
    return merged


def write_settings(fields: Fields | Settings) -> bytes:
    return (
        json.dumps(msgspec.to_builtins(fields), indent=2, ensure_ascii=False).encode(
            errors="replace"
        )
        + b"\n"
    )


class SettingsFile:
    """The settings file, and the settings in force.

    `fault` describes any problem found when the file was read.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.fault: StoreFault | None = None
        reading = self._read()
        self.current = self._saved = reading.settings if reading else Settings()

    def _read(self) -> Reading | None:
        """Read the file and repair any flaws. Return None if it is unreadable or too new to use."""
        try:
            content = self._path.read_bytes()
            reading = read_settings(content)
        except (FileNotFoundError, NotADirectoryError):
            return Reading(Settings(), {}, [])
        except OSError as error:
            self.fault = StoreFault(Fault.SETTINGS_UNREADABLE, detail=error.strerror)
            return None
        except StoreFault as fault:
            self.fault = fault
            return None
        if not reading.flaws:
            return reading
        kind = (
            Fault.SETTINGS_DAMAGED if reading.settings == Settings() else Fault.SETTINGS_PARTLY_READ
        )
        kept, detail = free_name(self._path), "; ".join(reading.flaws)
        try:
            write_atomically(kept, content, private=True)
            write_atomically(self._path, write_settings(reading.settings), private=True)
        except OSError:
            kept = self._path
        self.fault = StoreFault(kind, path=kept, detail=detail)
        return reading._replace(fields={})

    def save(self, chosen: Settings) -> None:
        """Apply the settings, and write those that have changed.

        They take effect even if writing fails. Changes saved by another window are kept.
        """
        self.current = chosen
        if (stored := self._read()) is None:
            return
        old, new = (msgspec.to_builtins(each) for each in (self._saved, chosen))
        fields = new
        if self._path.exists():
            fields = _merged(stored.fields | msgspec.to_builtins(stored.settings), old, new)
        if fields["preset"] not in (*PRESETS, *fields["house_rules"]):  # deleted in one window
            fields["preset"] = Settings().preset
        try:
            write_atomically(self._path, write_settings(fields), private=True)
        except OSError as error:
            raise StoreFault(Fault.SETTINGS_NOT_SAVED, detail=error.strerror) from error
        self._saved = chosen

"""The `.gin` format's lines, whatever the game: where a record lies in a text, and `Key: value`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ginapp.engine.problems import InvalidInput, Problem
from ginapp.store.faults import BadRecord
from ginapp.store.text import decode

# A record gets the lowest version that can hold it, so that older releases read all that they can.
FIRST_VERSION, LISTED_CARDS_VERSION, VERSION = 1, 2, 3
SEAT_LETTERS = "ABCDE"
HEADING, ABOVE = -1, "#"  # the hand of a note in the heading, and the key of one above the record
LARGEST = 5  # megabytes
MOST_LINES = 500_000  # which real records of that size don't reach, even when wrapped

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_QUOTE_MARKS = re.compile(r"^[>| ]+")
_FENCE = r"(?:`++(?:\w++(?! record))?|~~~|\[/?(?:code|quote|pre)(?:=[^\]]*)?\]|</?(?:code|pre)>| )*"
_FIRST = re.compile(rf"{_FENCE}(gin record \d+){_FENCE}", re.IGNORECASE)
_LAST = re.compile(r"result ?:[\w ,]*", re.IGNORECASE)
_BEGINS_A_LINE = re.compile(r"[a-z][a-z ]{0,12}:|hand \d+$", re.IGNORECASE)
_ONLY_IN_A_RECORD = re.compile(
    r"id ?: ?[0-9a-f]{32}|deal ?: ?(\w{4}-){6}|owner ?: ?[a-e]$", re.IGNORECASE
)
_LINE_BREAK = re.compile(r"\r\n|\r|\n")


class Line(NamedTuple):
    number: int
    text: str  # with single spaces

    @property
    def key(self) -> str:
        return self.text.partition(":")[0].strip().lower()

    @property
    def value(self) -> str:
        return self.text.partition(":")[2].strip()


def note_key(key: str) -> str:
    """Strip the trailing number from a record line's key, so that `Hand 3` becomes `Hand`."""
    return key.rstrip("0123456789 ")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST * 1_000_000 + 1)
    except OSError as error:
        raise InvalidInput(BadRecord.UNREADABLE, path=path, detail=error.strerror) from error
    if len(content) > LARGEST * 1_000_000:
        raise InvalidInput(BadRecord.TOO_LARGE, path=path, limit=LARGEST)
    if (text := decode(content)) is None:
        raise InvalidInput(BadRecord.ENCODING, path=path)
    return text


class Excerpt(NamedTuple):
    """The lines of one game record in a file, with wrapped lines joined again."""

    path: Path | str
    lines: list[Line]
    notes: dict[int, list[str]]  # in pieces, by the number of the line that they follow, or 0


def _stray(path: Path | str, number: int) -> InvalidInput:
    cause = InvalidInput(BadRecord.NOT_A_RECORD, version=FIRST_VERSION)
    return InvalidInput(BadRecord.AT_LINE, path=path, line=number, cause=cause)


def excerpts(text: str, path: Path | str) -> list[Excerpt]:
    """Split a text into its game records, or raise if it has none."""
    raw_lines = _LINE_BREAK.split(text.translate(_INVISIBLE), MOST_LINES)
    if len(raw_lines) > MOST_LINES:
        raise InvalidInput(BadRecord.TOO_MANY_LINES, path=path, limit=f"{MOST_LINES:,}")
    found: list[Excerpt] = []
    lines: list[Line] | None = None  # of the record that is open
    before, strays = "", []
    note: list[str] = []  # where a `#` line goes: to the line before it, or else the next record
    in_note, leading = False, note
    wrapped: list[str] = []  # the rest of the last line, joined once so that time stays linear

    def add(to: list[Line], line: Line) -> None:
        nonlocal note
        note = found[-1].notes[line.number] = []
        if wrapped:
            to[-1] = to[-1]._replace(text=" ".join([to[-1].text, *wrapped]))
            wrapped.clear()
        to.append(line)

    for number, raw in enumerate(raw_lines, 1):
        line = _QUOTE_MARKS.sub("", " ".join(raw.split()))
        goes_on = bool(before) and not _BEGINS_A_LINE.match(line)
        if len(line) < 100 and (first := _FIRST.fullmatch(line)):
            wrapped.clear()  # of a record that was cut short
            found.append(Excerpt(path, lines := [], {0: leading}))
            add(lines, Line(number, first[1]))
            in_note, leading = False, []
        elif line.startswith("#"):
            note.append(f"\n{line[1:].strip()}")
            in_note = True
        elif not line:
            in_note = False
        elif lines is None:
            strays += [number] * bool(_ONLY_IN_A_RECORD.match(line))
            note = leading = []
        elif last := _LAST.match(line):
            add(lines, Line(number, last[0].strip()))
            lines = None
        elif not goes_on:
            add(lines, Line(number, line))
            in_note = False
        elif in_note:
            note.append(f" {line}")
        else:
            wrapped.append(line)
        before = line
    if strays or not found:  # a record that has lost its first line must not be skipped in silence
        raise _stray(path, strays[0] if found else 1)
    return found


class Reader:
    """Reads a record's lines one at a time, and adds the line number to any error."""

    def __init__(self, excerpt: Excerpt) -> None:
        self._path, self._lines = excerpt.path, iter(excerpt.lines)
        self._notes = excerpt.notes
        self.notes: list[tuple[str, str]] = []  # those of the lines taken, each with its line's key
        self._pick_up_note(0, ABOVE)
        self.next = next(self._lines, None)
        self.number = self.next.number if self.next else 1

    def take(self) -> Line:
        line, self.next = self.next, next(self._lines, None)
        if line is None:
            raise InvalidInput(BadRecord.CUT_SHORT)
        self.number = line.number
        self._pick_up_note(line.number, line.key)
        return line

    def _pick_up_note(self, number: int, key: str) -> None:
        if note := "".join(self._notes.get(number, ())).strip():
            self.notes.append((note_key(key), note))

    def optional(self, key: str) -> str | None:
        """Read the next line and return its value if it has this key; otherwise return None."""
        return self.take().value if self.next and self.next.key == key.lower() else None

    def required(self, key: str) -> str:
        line = self.take()
        if line.key != key.lower():
            raise InvalidInput(BadRecord.EXPECTED, key=key, text=line.text)
        return line.value

    @contextmanager
    def locating(self) -> Iterator[None]:
        try:
            yield
        except Problem as cause:
            raise InvalidInput(
                BadRecord.AT_LINE, path=self._path, line=self.number, cause=cause
            ) from cause

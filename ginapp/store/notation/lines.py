"""The `.gin` format's lines, whatever the game: the encodings, the comments and `Key: value`."""

import codecs
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ginapp.engine.problems import InvalidInput, Problem
from ginapp.store.faults import BadRecord

VERSION = 1
SEAT_LETTERS = "ABCDE"
LARGEST = 5  # megabytes

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_FORUM_FENCE = re.compile(r"```\w*|\[/?code\]", re.IGNORECASE)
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


def _encoding(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero that goes with its first letter.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(content[:2].find(0), "utf-8")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST * 1_000_000 + 1)
    except OSError as error:
        raise InvalidInput(BadRecord.UNREADABLE, path=path, detail=error.strerror) from error
    if len(content) > LARGEST * 1_000_000:
        raise InvalidInput(BadRecord.TOO_LARGE, path=path, limit=LARGEST)
    encoding = _encoding(content)
    try:
        return content.decode(encoding)
    except UnicodeDecodeError as error:
        line = len(_LINE_BREAK.split(content[: error.start].decode(encoding, "replace")))
        cause = InvalidInput(BadRecord.ENCODING)
        raise InvalidInput(BadRecord.AT_LINE, path=path, line=line, cause=cause) from error


def _lines(text: str) -> Iterator[Line]:
    for number, raw in enumerate(_LINE_BREAK.split(text.translate(_INVISIBLE)), 1):
        line = " ".join(raw.split())
        if line and not line.startswith("#") and not _FORUM_FENCE.fullmatch(line):
            yield Line(number, line)


class Reader:
    """Hands out the lines that say something, and knows which one a problem is in."""

    def __init__(self, text: str) -> None:
        self._lines = _lines(text)
        self.next = next(self._lines, None)
        self.number = self.next.number if self.next else 1

    def take(self) -> Line:
        line, self.next = self.next, next(self._lines, None)
        if line is None:
            raise InvalidInput(BadRecord.CUT_SHORT)
        self.number = line.number
        return line

    def optional(self, key: str) -> str | None:
        """The next line's value, if it has this key."""
        return self.take().value if self.next and self.next.key == key.lower() else None

    def required(self, key: str) -> str:
        line = self.take()
        if line.key != key.lower():
            raise InvalidInput(BadRecord.EXPECTED, key=key, text=line.text)
        return line.value

    @contextmanager
    def locating(self, path: Path | str) -> Iterator[None]:
        try:
            yield
        except Problem as cause:
            raise InvalidInput(
                BadRecord.AT_LINE, path=path, line=self.number, cause=cause
            ) from cause

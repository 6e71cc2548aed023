"""The requests of the engine protocol, as `docs/commands.md` describes them."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, TypeVar

import msgspec

from ginapp.engine.problems import InvalidInput

R = TypeVar("R")
LONGEST_REQUEST = 64 * 1024  # bytes
PATIENCE = 10.0  # seconds that the arena waits for an outside program's move


class BadRequest(Enum):
    TOO_LONG = auto()
    MALFORMED = auto()
    ASK = auto()
    SCORES = auto()
    NO_UPCARD = auto()


def read_request(line: bytes, kinds: Mapping[str, type[R]]) -> R:
    """`kinds` are by their "ask"."""
    if len(line.rstrip(b"\r\n")) > LONGEST_REQUEST:
        raise InvalidInput(BadRequest.TOO_LONG, limit=LONGEST_REQUEST // 1024)
    try:
        fields = msgspec.json.decode(line.decode("utf-8-sig"), type=dict[str, Any])
        ask = fields.get("ask", "move")
        if not isinstance(ask, str) or ask not in kinds:
            raise InvalidInput(BadRequest.ASK, name=ask, known=tuple(kinds))
        return msgspec.convert(fields, kinds[ask])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidInput(BadRequest.MALFORMED, detail=str(error)) from error

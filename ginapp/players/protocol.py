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
    HAND_AND_MOVES = auto()
    IN_KEY = auto()


def read_request(
    line: bytes, kinds: Mapping[str, type[R]], without_history: type[R] | None = None
) -> R:
    """Decode a JSON request into the class that `kinds` gives for its "ask" field.

    A request with "hand" and no "dealt" is decoded as `without_history`, in place of the class for
    "move". Raise `InvalidInput` for a bad request.
    """
    if len(line.rstrip(b"\r\n")) > LONGEST_REQUEST:
        raise InvalidInput(BadRequest.TOO_LONG, limit=LONGEST_REQUEST // 1024)
    try:
        fields = msgspec.json.decode(line.decode("utf-8-sig"), type=dict[str, Any])
        ask = fields.get("ask", "move")
        if not isinstance(ask, str) or ask not in kinds:
            raise InvalidInput(BadRequest.ASK, name=ask, known=tuple(kinds))
        about_a_move = kinds[ask] is kinds.get("move")
        if without_history and about_a_move and "hand" in fields and "dealt" not in fields:
            if fields.get("moves"):
                raise InvalidInput(BadRequest.HAND_AND_MOVES)
            return msgspec.convert(fields, without_history)
        return msgspec.convert(fields, kinds[ask])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidInput(BadRequest.MALFORMED, detail=str(error)) from error

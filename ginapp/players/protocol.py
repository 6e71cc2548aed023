"""The requests of the engine protocol, as `docs/commands.md` describes them."""

from enum import Enum, auto
from typing import Any

import msgspec

from ginapp.engine.cards import parse_card, parse_cards
from ginapp.engine.problems import InvalidInput
from ginapp.engine.recall import recall
from ginapp.engine.rules import read_rules
from ginapp.engine.view import View

LONGEST_REQUEST = 64 * 1024  # bytes
PATIENCE = 10.0  # seconds that the arena waits for an outside program's move


class BadRequest(Enum):
    TOO_LONG = auto()
    MALFORMED = auto()
    ASK = auto()
    SCORES = auto()
    NO_UPCARD = auto()


class MoveRequest(msgspec.Struct, kw_only=True):
    rules: str | dict[str, Any] = "classic"
    scores: tuple[int, int] = (0, 0)
    dealer: bool
    dealt: str
    upcard: str
    moves: list[str] = []
    advice: bool = False

    def view(self) -> View:
        rules = read_rules(self.rules)
        if not all(0 <= score < rules.target for score in self.scores):
            raise InvalidInput(BadRequest.SCORES, target=rules.target)
        dealt, upcard = parse_cards(self.dealt), parse_card(self.upcard)
        return recall(rules, self.scores, self.dealer, dealt, upcard, self.moves)


class SettleRequest(msgspec.Struct, kw_only=True):
    rules: str | dict[str, Any] = "classic"
    upcard: str | None = None
    knocker: str
    melds: list[str] | None = None
    defender: str


class ContinentalRequest(msgspec.Struct, kw_only=True):
    hand: str
    first_turn: bool = False
    drew: bool = True


Request = MoveRequest | SettleRequest | ContinentalRequest
_REQUESTS: dict[str, type[Request]] = {
    "move": MoveRequest,
    "settle": SettleRequest,
    "continental": ContinentalRequest,
}


def read_request(line: bytes) -> Request:
    if len(line.rstrip(b"\r\n")) > LONGEST_REQUEST:
        raise InvalidInput(BadRequest.TOO_LONG, limit=LONGEST_REQUEST // 1024)
    try:
        fields = msgspec.json.decode(line.decode("utf-8-sig"), type=dict[str, Any])
        ask = fields.get("ask", "move")
        if not isinstance(ask, str) or ask not in _REQUESTS:
            raise InvalidInput(BadRequest.ASK, name=ask, known=tuple(_REQUESTS))
        return msgspec.convert(fields, _REQUESTS[ask])
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise InvalidInput(BadRequest.MALFORMED, detail=str(error)) from error

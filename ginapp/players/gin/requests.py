"""The engine protocol's requests about gin."""

from typing import Any

import msgspec

from ginapp.engine.gin.recall import recall
from ginapp.engine.gin.rules import read_rules
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput
from ginapp.engine.typed_cards import Typed, parse_card, parse_cards
from ginapp.players.protocol import BadRequest


class MoveRequest(msgspec.Struct, kw_only=True):
    rules: str | dict[str, Any] = "classic"
    scores: tuple[int, int] = (0, 0)
    dealer: bool
    dealt: Typed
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
    knocker: Typed
    melds: list[Typed] | None = None
    defender: Typed

"""The engine protocol's requests about gin."""

from typing import Annotated, Any, Self

import msgspec

from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.gin.likely_past import view_of
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.recall import recall
from ginapp.engine.gin.rules import options_of, preset_name, read_rules
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput
from ginapp.engine.typed_cards import Typed, parse_card, parse_cards, parse_pile
from ginapp.players.protocol import BadRequest

MOST_HANDS, MOST_DEALS = 5_000, 20_000
MOST_MOVES = 24  # more than any position has


class MoveRequest(msgspec.Struct, kw_only=True):
    rules: str | dict[str, Any] = "classic"
    scores: tuple[int, int] = (0, 0)
    dealer: bool
    dealt: Typed
    upcard: str | msgspec.UnsetType | None = msgspec.UNSET  # an eleven-card deal has none
    moves: list[str] = []
    advice: bool = False

    def view(self) -> View:
        rules = read_rules(self.rules)
        if not all(0 <= score < rules.target for score in self.scores):
            raise InvalidInput(BadRequest.SCORES, target=rules.target)
        dealt, upcard = parse_cards(self.dealt), parse_card(self.upcard) if self.upcard else None
        return recall(rules, self.scores, self.dealer, dealt, upcard, self.moves)


class PositionRequest(msgspec.Struct, kw_only=True, frozen=True):
    """A request for a move that describes the present position, not the deal and moves so far."""

    hand: Typed
    discards: Typed = ""
    they_threw: Typed | None = None
    they_hold: Typed = ""
    i_took: Typed = ""
    just_took: str | None = None
    stock: int | None = None
    upcard: str | None = None
    dealer: bool | None = None
    scores: tuple[int, int] = (0, 0)
    rules: str | dict[str, Any] = "classic"
    advice: bool = False

    @classmethod
    def of(cls, position: Position) -> Self:
        threw = position.they_threw
        return cls(
            hand=write_cards(cards_in(position.hand)),
            discards=write_cards(position.discards),
            they_threw=None if threw is None else write_cards(cards_in(threw)),
            they_hold=write_cards(cards_in(position.they_hold)),
            i_took=write_cards(cards_in(position.i_took)),
            just_took=position.just_took and str(position.just_took),
            stock=position.stock,
            upcard=position.upcard and str(position.upcard),
            dealer=position.dealer,
            scores=position.scores,
            rules=preset_name(position.rules) or options_of(position.rules),
        )

    def position(self) -> Position:
        return Position(
            hand=parse_cards(self.hand),
            discards=parse_pile(self.discards),
            they_threw=None if self.they_threw is None else parse_cards(self.they_threw),
            they_hold=parse_cards(self.they_hold),
            i_took=parse_cards(self.i_took),
            just_took=parse_card(self.just_took) if self.just_took else None,
            stock=self.stock,
            upcard=parse_card(self.upcard) if self.upcard else None,
            dealer=self.dealer,
            scores=self.scores,
            rules=read_rules(self.rules),
        )

    def view(self) -> View:
        position = self.position()
        if position.upcard is None and position.rules.uses_upcard:
            raise InvalidInput(BadRequest.NO_UPCARD)
        return view_of(position)


class Asked(msgspec.Struct, kw_only=True):
    """Base class for the options of an engine request.

    `they_have` lists cards that the opponent is assumed to hold.
    """

    they_have: Typed = ""


class MoveAsked(Asked, kw_only=True):
    advice: bool = False
    check: bool = False


class HandsAsked(Asked, kw_only=True):
    count: Annotated[int, msgspec.Meta(ge=1, le=MOST_HANDS)] = 100
    seed: int = 0


class PlayOutAsked(Asked, kw_only=True):
    moves: Annotated[list[str], msgspec.Meta(min_length=1, max_length=MOST_MOVES)] = msgspec.field(
        name="try"
    )
    deals: Annotated[int, msgspec.Meta(ge=2, le=MOST_DEALS)] = 500
    seed: int = 0


class SettleRequest(msgspec.Struct, kw_only=True):
    rules: str | dict[str, Any] = "classic"
    upcard: str | None = None
    knocker: Typed
    melds: list[Typed] | None = None
    defender: Typed

"""A reason is a kind plus its facts. `ginapp.wording.gin.reasons` has the sentence for each."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.moves import Knock, LayOff, Move
from ginapp.engine.turns import Discard


class Why(Enum):
    # Any decision.
    FORCED = auto()
    CLOSE = auto()
    ALIKE = auto()
    JUDGEMENT = auto()
    NO_ONE_FACT = auto()

    # The outcome that differs most between the best move and its rival.
    OFTENER_GIN = auto()
    OFTENER_WINS = auto()
    RARER_LOSSES = auto()
    RARER_THEIR_GIN = auto()
    MORE_POINTS = auto()
    GIN_BY_WAITING = auto()

    # Two equal moves, side by side.
    EITHER_WAY = auto()
    POINTS_APART = auto()
    BOTH_BEAT = auto()
    GIN_OR_WINS = auto()
    WINS_OR_LOSSES = auto()
    SHED_OR_OUTS = auto()
    SAFETY_OR_OUTS = auto()
    SAFETY_OR_SHED = auto()
    TAKE_OR_DRAW = auto()

    # For the top discard.
    TAKE_GIN = auto()
    TAKE_MELDS = auto()
    TAKE_EXTENDS = auto()
    TAKE_LOW = auto()
    TAKE_TO_KNOCK = auto()
    TAKE_OUTS = auto()
    STOCK_WORSE = auto()

    # For the stock.
    NO_USE = auto()
    ONLY_LOW = auto()
    ONLY_EXTENDS = auto()
    OVERLAPS = auto()
    TAKE_SPOILS = auto()
    STOCK_GIN = auto()
    STOCK_OUTS = auto()
    STOCK_BETTER = auto()
    LAST_DRAW = auto()

    # What two equal discards share.
    BOTH_GIN = auto()
    BOTH_IDLE = auto()
    BOTH_SAFE = auto()
    BOTH_SHED = auto()

    # What the best discard does to a meld.
    SPARE = auto()
    SWAPS_MELD = auto()
    GIVES_UP_MELD = auto()

    # What a card does in my hand.
    BREAKS_MELD = auto()
    FROM_MELD = auto()
    LONER = auto()
    TIED = auto()
    DEAD_DRAW = auto()
    THIN_DRAW = auto()
    OUT_HELD = auto()
    KEEP_OUTS = auto()
    MORE_OUTS = auto()
    MORE_GIN = auto()
    MORE_KNOCKS = auto()
    MORE_WAYS = auto()
    LOWER_NEXT = auto()
    SHEDS = auto()
    SHEDS_LATE = auto()
    SHEDS_AT_SCORE = auto()

    # What it would do in the opponent's.
    SAFE = auto()
    THEY_THREW = auto()
    THEY_PASSED = auto()
    FEWER_WAYS = auto()
    FEEDS = auto()
    NEAR_TAKEN = auto()
    LOW_CARD = auto()
    RISKIER = auto()

    # What the better discard gives up.
    WORTH_DEADWOOD = auto()
    WORTH_OUTS = auto()
    WORTH_RISK = auto()

    # For ending the hand.
    GIN = auto()
    BIG_GIN = auto()
    GIN_WINS = auto()
    KNOCK_PAYS = auto()
    KNOCK_WINS = auto()
    LAST_CHANCE = auto()
    STOCK_SHORT = auto()
    GIN_FAR = auto()
    GIN_THIN = auto()
    THEY_TOOK = auto()
    LOWER_KNOCK = auto()
    FEWER_LAY_OFFS = auto()

    # For playing on.
    WAIT_FOR_GIN = auto()
    WAIT_TO_WIN = auto()
    WAIT_TO_LOWER = auto()
    WAIT_TO_UNDERCUT = auto()
    UNDERCUT_RISK = auto()
    UNDERCUT_LOSES = auto()
    VOID = auto()

    # Under `fiftieth_card`.
    LAST_DRAW_OFFERED = auto()
    LAST_DISCARD = auto()
    LAST_KNOCK = auto()
    LAST_OFFER = auto()
    MUST_KNOCK = auto()

    # After a knock.
    LAY_OFF = auto()
    LAY_OFF_HURTS = auto()
    LAY_OFF_UNDERCUTS = auto()
    NO_LAY_OFF = auto()


class Average(NamedTuple):
    """Of points or deadwood."""

    value: float


Fact: TypeAlias = Card | list[Card] | Move | Average | int | float  # a float is a chance


class Reason(NamedTuple):
    kind: Why
    facts: Mapping[str, Fact]


def because(kind: Why, **facts: Fact) -> Reason:
    return Reason(kind, facts)


def cards_named(reasons: Iterable[Reason]) -> set[Card]:
    named: set[Card] = set()
    for fact in (fact for reason in reasons for fact in reason.facts.values()):
        match fact:
            case list():
                named.update(fact)
            case Discard(card) | Knock(card) | LayOff(card) | (Card() as card):
                named.add(card)
    return named


def by_rank(cards: Mask) -> list[Card]:
    return sorted(cards_in(cards))

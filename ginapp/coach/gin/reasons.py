"""A reason is a kind plus its facts. `ginapp.wording.gin.reasons` has the sentence for each."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ginapp.engine.cards import Card, Mask, Rank, Suit, cards_in

MOST_REASONS = 3


class Why(Enum):
    # Any decision.
    FORCED = auto()
    ALIKE = auto()

    # The terms of the hand.
    SCORE = auto()
    GIN_ONLY = auto()
    LOW_LIMIT = auto()

    # For the top discard.
    TAKE_GIN = auto()
    TAKE_MELDS = auto()
    TAKE_EXTENDS = auto()
    TAKE_LOW = auto()
    TAKE_TO_KNOCK = auto()
    TAKE_FOR_GIN = auto()
    TAKE_OUTS = auto()
    TAKE_FREE = auto()
    TAKE_SPARES_STOCK = auto()
    TAKE_REGROUPS = auto()
    TAKE_FITS = auto()
    STOCK_WORSE = auto()
    AS_GOOD_LEAVE = auto()

    # For the stock, or a pass.
    NO_USE = auto()
    ONLY_PAIRS = auto()
    ONLY_LOW = auto()
    NO_NEARER_GIN = auto()
    ONLY_TO_KNOCK = auto()
    NOT_EVEN_FREE = auto()
    ONLY_EXTENDS = auto()
    ONLY_MELDS = auto()
    OVERLAPS = auto()
    TAKE_SPOILS = auto()
    STOCK_GIN = auto()
    STOCK_KNOCK = auto()
    STOCK_MANY_KNOCKS = auto()
    STOCK_OUTS = auto()
    STOCK_EXTENDS = auto()
    STOCK_BETTER = auto()
    LAST_DRAW = auto()
    AS_GOOD_TAKE = auto()

    # Two discards that are level, or that no card fact separates.
    LEVEL = auto()
    LEVEL_BUT_FOR_OUTS = auto()
    NEARLY_LEVEL = auto()
    RISKIER_FIRST = auto()
    SAFE_CAN_WAIT = auto()
    AS_GOOD = auto()
    AS_GOOD_OUTS = auto()
    AS_GOOD_SHEDS = auto()
    AS_GOOD_SAFER = auto()
    BOTH_IDLE = auto()
    BOTH_SAFE = auto()
    BOTH_SHED = auto()
    OFTENER_GIN = auto()
    SCORES_MORE = auto()

    # What the best discard does to a meld.
    SPARE = auto()
    LEFT_OVER = auto()
    SWAPS_MELD = auto()
    GIVES_UP_MELD = auto()

    # What a card does in my hand.
    BREAKS_MELD = auto()
    FROM_MELD = auto()
    HIGHEST = auto()
    HIGHEST_IDLE = auto()
    HIGHEST_DEAD = auto()
    HIGHEST_HELD = auto()
    DEAD_CARD = auto()
    LONER = auto()
    TIED = auto()
    DEAD_DRAW = auto()
    THIN_DRAW = auto()
    NEEDS_HELD = auto()
    KEEP_OUTS = auto()
    WOULD_MELD = auto()
    MORE_OUTS = auto()
    MORE_GIN = auto()
    THEN_GIN = auto()
    THEN_KNOCK = auto()
    THEN_MANY_KNOCKS = auto()
    MORE_KNOCKS = auto()
    BETTER_DRAWS = auto()
    MORE_WAYS = auto()
    SHEDS = auto()
    SHEDS_LATE = auto()
    SHEDS_AT_SCORE = auto()
    SHEDS_AGAINST_GIN = auto()

    # What it would do in the opponent's.
    SAFE = auto()
    THEY_THREW = auto()
    THEY_PASSED = auto()
    LET_IT_GO = auto()
    FEWER_WAYS = auto()
    LAYS_OFF = auto()
    FEEDS = auto()
    BELIEVED = auto()
    WANTED_BY_THEM = auto()
    MAY_HOLD_PAIR = auto()
    NEAR_TAKEN = auto()
    LOW_CARD = auto()
    RISKIER = auto()
    ONLY_SAFETY = auto()
    NO_WAY = auto()
    LIKELY_SAFE = auto()

    # A card that they took, where it did not decide the discard.
    FEEDS_ANYWAY = auto()
    GIVEN_ANYWAY = auto()
    RISK_RUN = auto()
    RISK_AVOIDABLE = auto()
    SLIGHT_RISK = auto()
    LESSER_RISK = auto()
    NO_RISK = auto()
    HELD_BACK = auto()

    # What the better discard gives up.
    WORTH_DEADWOOD = auto()
    MELDS_FOR_GIN = auto()
    MELDS_AT_SCORE = auto()
    WORTH_OUTS = auto()
    WORTH_GIN_CARDS = auto()
    WORTH_RISK = auto()

    # For ending the hand.
    GIN = auto()
    BIG_GIN = auto()
    GIN_WINS = auto()
    KNOCK_WINS = auto()
    KNOCK_MAY_WIN = auto()
    LAST_CHANCE = auto()
    GIN_THIN = auto()
    STOCK_SHORT = auto()
    CATCH_THEM = auto()
    THEIR_GIN = auto()
    THEY_TOOK = auto()
    TAKE_THE_POINTS = auto()
    WORTH_GIN = auto()
    AS_GOOD_WAIT = auto()
    LOWER_KNOCK = auto()
    FEWER_LAY_OFFS = auto()
    BETTER_KNOCK = auto()

    # For playing on.
    WAIT_FOR_GIN = auto()
    WAIT_FOR_EITHER = auto()
    WAIT_TO_BUILD = auto()
    WAIT_TO_LOWER = auto()
    WAIT_TO_UNDERCUT = auto()
    WAIT_FOR_MORE = auto()
    WAIT_TO_WIN = auto()
    WAIT_MAY_WIN = auto()
    KNOCK_PAYS_LITTLE = auto()
    AS_GOOD_KNOCK = auto()
    UNDERCUT_SLIGHT = auto()
    UNDERCUT_RISK = auto()
    UNDERCUT_EVEN = auto()
    UNDERCUT_OFTEN = auto()
    UNDERCUT_LIKELY = auto()
    VOID = auto()

    # Under `fiftieth_card`.
    LAST_DRAW_OFFERED = auto()
    LAST_DISCARD = auto()
    LAST_KNOCK = auto()
    LAST_OFFER = auto()
    LAST_KNOCK_PAYS = auto()
    LAST_KNOCK_LOSES = auto()
    NO_LAST_KNOCK = auto()
    MUST_KNOCK = auto()

    # After a knock.
    LAY_OFF = auto()
    LAY_OFF_HURTS = auto()
    LAY_OFF_UNDERCUTS = auto()
    NO_LAY_OFF = auto()

    # Their melds.
    TOOK_MELD = auto()
    BELIEVED_MELD = auto()
    HAVE_SET = auto()
    HOLD_RUN = auto()
    HAVE_RUN = auto()
    TOOK_FOR_EITHER = auto()
    TOOK_SEVERAL = auto()
    TOOK_FOR_SET = auto()
    TOOK_FOR_RUN = auto()
    TOOK_DEADWOOD = auto()
    NOTHING_TAKEN = auto()
    NOT_COLLECTING = auto()

    # My outs in their hand.
    OUT_TAKEN = auto()
    OUT_BELIEVED = auto()
    OUT_HELD = auto()
    OUT_MAY_BE_HELD = auto()

    # How near they are to going out.
    NEAR_GIN = auto()
    CAN_KNOCK = auto()
    NEAR_KNOCK = auto()
    FAR_FROM_KNOCK = auto()
    FAR_FROM_GIN = auto()


Fact: TypeAlias = Card | list[Card] | Rank | Suit | int  # never an estimate: those go in the bars


class Reason(NamedTuple):
    kind: Why
    facts: Mapping[str, Fact]


def because(kind: Why, **facts: Fact) -> Reason:
    return Reason(kind, facts)


def cards_named(reasons: Iterable[Reason]) -> set[Card]:
    facts = (fact for reason in reasons for fact in reason.facts.values())
    listed = (fact if isinstance(fact, list) else [fact] for fact in facts)
    return {card for cards in listed for card in cards if isinstance(card, Card)}


def by_rank(cards: Mask) -> list[Card]:
    return sorted(cards_in(cards))

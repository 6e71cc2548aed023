"""A position without its history: what a player can say of a hand by looking at the table."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from ginapp.engine.cards import PACK, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import deadwood_after_discard
from ginapp.engine.gin.rules import HAND_SIZE, STOCK_FLOOR, Rules
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput
from ginapp.engine.turns import Discard


class BadPosition(Enum):
    TWICE = auto()
    IN_HAND_AND_DISCARDS = auto()
    IN_BOTH_HANDS = auto()
    HELD_AND_DISCARDED = auto()
    NOT_A_DISCARD = auto()
    TOOK_NOT_HELD = auto()
    TOOK_TOO_SOON = auto()
    THEY_HOLD_TOO_MANY = auto()
    HAND_TOO_LARGE = auto()
    HAND_TOO_SMALL = auto()
    NO_DISCARD = auto()
    TOP_NOT_THEIRS = auto()
    THEY_DRAW_FIRST = auto()
    TOO_MANY_DISCARDS = auto()
    STOCK_TOO_LARGE = auto()
    STOCK_TOO_SMALL = auto()
    UPCARD_NOWHERE = auto()
    SCORES = auto()
    ONE_HAND_SCORED = auto()
    ELEVENTH_MISSING = auto()
    TOOK_WITHOUT_A_KNOCK = auto()
    KNOCK_CARD_MISSING = auto()
    KNOCK_CARD_IN_PLAY = auto()


UNFINISHED = (
    BadPosition.HAND_TOO_SMALL,
    BadPosition.NO_DISCARD,
    BadPosition.ELEVENTH_MISSING,
    BadPosition.KNOCK_CARD_MISSING,
)
"""Nothing is wrong yet: more cards will put these right."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Position:
    """A position at my turn, as a player describes it.

    None stands for a detail that wasn't given. An impossible position can be built; `check` finds
    the fault.
    """

    hand: Mask = 0
    discards: tuple[Card, ...] = ()  # the top one last
    they_threw: Mask | None = None  # the discards that the opponent threw
    they_hold: Mask = 0  # cards that the opponent took from the discards and still holds
    i_took: Mask = 0  # cards in my hand that I took from the discards on earlier turns
    just_took: Card | None = None
    stock: int | None = None
    upcard: Card | None = None
    dealer: bool | None = None  # whether I dealt
    scores: tuple[int, int] = (0, 0)  # mine, then theirs
    rules: Rules = field(default_factory=Rules)

    @classmethod
    def of(cls, view: View) -> Self:
        """Return the position that `view` shows. Its seat must be on turn, before any knock."""
        table, me, them = view.table, view.seat, other(view.seat)
        throwers = {card: seat for seat, move, card in table.history if isinstance(move, Discard)}
        position = cls(
            hand=view.held,
            discards=table.discards,
            they_threw=mask_of(card for card in table.discards if throwers.get(card) == them),
            they_hold=table.known[them],
            i_took=table.known[me] & ~(table.just_taken.bit if table.just_taken else 0),
            just_took=table.just_taken,
            stock=table.stock_size,
            upcard=table.upcard,
            dealer=table.dealer == me,
            scores=(table.scores[me], table.scores[them]),
            rules=table.rules,
        )
        return position if position.forgotten else replace(position, stock=None)

    @property
    def drawn(self) -> bool:
        """Whether I have my card for this turn, and am to discard."""
        return self.hand.bit_count() > HAND_SIZE

    @property
    def placed(self) -> Mask:
        return self.hand | mask_of(self.discards) | self.they_hold

    @property
    def set_aside(self) -> Mask:
        """Return the face-up card that sets the knock limit and is out of play, or 0."""
        return self.upcard.bit if self.upcard and self.rules.has_knock_card else 0

    @property
    def fullest_stock(self) -> int:
        """Return the most cards that the stock can hold, given the cards known to have left it."""
        gone = max(self.drawn + len(self.discards), 1) + self.rules.has_knock_card
        return len(PACK) - 2 * HAND_SIZE - gone

    @property
    def smallest_stock(self) -> int:
        """Return the fewest cards that the stock can hold in this position.

        With any fewer, the last discard would have made the hand void.
        """
        from_the_stock = self.drawn and not self.just_took
        return STOCK_FLOOR + 1 - (from_the_stock or self.rules.fiftieth_card)

    @property
    def stock_size(self) -> int:
        return self.fullest_stock if self.stock is None else self.stock

    @property
    def forgotten(self) -> int:
        """How many discards are not listed."""
        return self.fullest_stock - self.stock_size

    @property
    def pile(self) -> tuple[Card, ...]:
        """The discard pile as it was when this turn began, before any card was taken."""
        return (*self.discards, self.just_took) if self.just_took else self.discards

    @property
    def first_turn(self) -> bool:
        """Whether this is the hand's first turn, with no card on show but the upcard, if any."""
        pile = self.pile
        if self.they_hold or self.i_took or self.forgotten:
            return False
        if self.rules.eleven_card_deal:
            return not pile
        if len(pile) != 1:
            return False
        if self.upcard not in (None, pile[0]):
            return False
        if self.they_threw is None:
            return bool(self.upcard or self.just_took)
        return not self.they_threw

    @property
    def at_the_deal(self) -> bool:
        return self.first_turn and (self.rules.eleven_card_deal or not self.drawn)

    @property
    def their_discards(self) -> Mask:
        """Return the opponent's discards. If not given, assume that the players alternated."""
        if self.they_threw is not None:
            return self.they_threw & mask_of(self.discards)
        theirs = mask_of(self.pile[::-2]) & mask_of(self.discards)
        if self.pile and (self.first_turn or (len(self.pile) > 1 and self.upcard == self.pile[0])):
            theirs &= ~self.pile[0].bit
        return theirs

    def check(self) -> None:
        """Raise `InvalidInput` if the position is impossible or incomplete.

        What is wrong is reported before what is only missing.
        """
        if self.upcard:
            self.rules.check_upcard(self.upcard)
        self._check_the_places()
        count, target = self.hand.bit_count(), self.rules.target
        if count > HAND_SIZE + 1:
            raise InvalidInput(BadPosition.HAND_TOO_LARGE, count=count)
        if self.they_hold.bit_count() > HAND_SIZE:
            raise InvalidInput(BadPosition.THEY_HOLD_TOO_MANY, count=self.they_hold.bit_count())
        if self.rules.one_hand and any(self.scores):
            raise InvalidInput(BadPosition.ONE_HAND_SCORED)
        if not all(0 <= score < target for score in self.scores):
            raise InvalidInput(BadPosition.SCORES, target=target)
        self._check_the_stock()
        if count < HAND_SIZE:
            raise InvalidInput(BadPosition.HAND_TOO_SMALL, count=count)
        if self.just_took and not self.drawn:
            raise InvalidInput(BadPosition.TOOK_TOO_SOON, card=self.just_took)
        if not self.drawn and not self.discards:
            if not self.first_turn or self.dealer is None:
                raise InvalidInput(BadPosition.NO_DISCARD)
            if not self.dealer:
                raise InvalidInput(BadPosition.ELEVENTH_MISSING)
        if self.rules.has_knock_card and not self.upcard:
            raise InvalidInput(BadPosition.KNOCK_CARD_MISSING)
        self._check_the_past()

    def _check_the_places(self) -> None:
        pile = mask_of(self.discards)
        twice = mask_of(card for card in self.discards if self.discards.count(card) > 1)
        just_took = self.just_took.bit if self.just_took else 0
        for kind, cards in (
            (BadPosition.TWICE, twice),
            (BadPosition.IN_HAND_AND_DISCARDS, self.hand & pile),
            (BadPosition.IN_BOTH_HANDS, self.hand & self.they_hold),
            (BadPosition.HELD_AND_DISCARDED, self.they_hold & pile),
            (BadPosition.KNOCK_CARD_IN_PLAY, self.set_aside & self.placed),
            (BadPosition.TOOK_NOT_HELD, (self.i_took | just_took) & ~self.hand),
            (BadPosition.NOT_A_DISCARD, (self.they_threw or 0) & ~(pile | just_took)),
        ):
            if cards:
                raise InvalidInput(kind, card=cards_in(cards)[0])

    def _check_the_stock(self) -> None:
        most, least = self.fullest_stock, self.smallest_stock
        if most < least:
            raise InvalidInput(BadPosition.TOO_MANY_DISCARDS, count=len(self.discards))
        if self.stock_size > most:
            raise InvalidInput(BadPosition.STOCK_TOO_LARGE, count=self.stock, most=most)
        if self.stock_size < least:
            raise InvalidInput(BadPosition.STOCK_TOO_SMALL, count=self.stock, least=least)

    def _check_the_past(self) -> None:
        # Once I have drawn, the card that lay on top may itself be among the forgotten ones.
        top_is_known = self.discards and not self.just_took and not (self.drawn and self.forgotten)
        if top_is_known and not self.first_turn and not self.their_discards & self.pile[-1].bit:
            raise InvalidInput(BadPosition.TOP_NOT_THEIRS, card=self.pile[-1])
        after_their_pass = self.just_took and self.rules.opening_offer
        if self.first_turn and self.drawn and self.dealer and not after_their_pass:
            raise InvalidInput(BadPosition.THEY_DRAW_FIRST)
        if self.just_took and self.stock_size <= STOCK_FLOOR:
            others, wrap = self.hand ^ self.just_took.bit, self.rules.round_the_corner
            least = min(deadwood_after_discard(self.hand, others, wrap).values())
            if least > self.rules.limit_for(self.upcard or self.pile[0]):
                raise InvalidInput(BadPosition.TOOK_WITHOUT_A_KNOCK, card=self.just_took)
        nowhere = self.upcard and not self.upcard.bit & (self.placed | self.set_aside)
        if nowhere and not self.forgotten and self.they_hold.bit_count() == HAND_SIZE:
            raise InvalidInput(BadPosition.UPCARD_NOWHERE, card=self.upcard)

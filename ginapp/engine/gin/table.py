"""The public part of a hand: what an onlooker who sees neither player's cards would know."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, Self

from ginapp.engine.cards import PACK, Card, Mask, mask_of
from ginapp.engine.gin.melds import Arrangement
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.rules import HAND_SIZE, MOST_DISCARDS, STOCK_FLOOR, Rules
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.turns import Discard, Draw, Seat, Take

SEATS: tuple[Seat, Seat] = (0, 1)
_FULL_STOCK = len(PACK) - 2 * HAND_SIZE - 1


def other(seat: Seat) -> Seat:
    return 1 - seat


def with_seat(pair: tuple[int, int], seat: Seat, value: int) -> tuple[int, int]:
    """Return a per-seat pair with one seat's value replaced."""
    return (pair[0], value) if seat else (value, pair[1])


class Phase(Enum):
    OFFER = auto()  # take or pass: the upcard, or the last discard under `fiftieth_card`
    DRAW = auto()
    DISCARD = auto()
    LAY_OFF = auto()
    OVER = auto()


class BadFirstTurn(Enum):
    DEALT_ELEVEN = auto()


class BadLastTurn(Enum):
    TAKE_OR_PASS = auto()
    ONLY_TO_KNOCK = auto()
    MUST_KNOCK = auto()


class Seen(NamedTuple):
    """A move made before the knock, with the face-up card that both players saw."""

    seat: Seat
    move: Pass | Take | Draw | Discard
    face_up: Card  # the card passed, taken, left lying by a draw, or discarded


@dataclass(frozen=True, slots=True)
class Showdown:
    """The hand that the knocker has laid face up, and the cards laid off on it."""

    knocker: Seat
    shown: Arrangement
    lay_offs: tuple[LayOff, ...] = ()

    @property
    def melds(self) -> tuple[Mask, ...]:
        """The knocker's melds, including any cards laid off on them."""
        return tuple(
            meld | sum(each.card.bit for each in self.lay_offs if each.meld == place)
            for place, meld in enumerate(self.shown.melds)
        )


@dataclass(frozen=True, slots=True)
class Table:
    rules: Rules
    scores: tuple[int, int]  # by seat, as the hand began; in Hollywood, of the first open game
    dealer: Seat
    upcard: Card | None  # the first one, or the knock card; a deal of eleven may have none
    turn: Seat
    phase: Phase
    discards: tuple[Card, ...]  # the top one last
    stock_size: int = _FULL_STOCK
    discards_made: int = 0
    just_taken: Card | None = None
    known: tuple[Mask, Mask] = (0, 0)  # by seat: taken from the discards and still held
    history: tuple[Seen, ...] = ()
    showdown: Showdown | None = None

    @classmethod
    def start(
        cls, rules: Rules, scores: tuple[int, int], dealer: Seat, upcard: Card | None
    ) -> Self:
        rules.check_upcard(upcard)
        if rules.eleven_card_deal:
            stock = _FULL_STOCK - rules.has_knock_card
            return cls(rules, scores, dealer, upcard, other(dealer), Phase.DISCARD, (), stock)
        assert upcard
        phase = Phase.OFFER if rules.opening_offer else Phase.DRAW
        return cls(rules, scores, dealer, upcard, other(dealer), phase, (upcard,))

    @property
    def knock_card(self) -> Card | None:
        """The card turned up only to set the limit or doubling in an eleven-card deal, if any."""
        return self.upcard if self.rules.has_knock_card else None

    @property
    def set_aside(self) -> Mask:
        """The turned-up card that is out of play in an eleven-card deal, as a mask, or 0."""
        return self.knock_card.bit if self.knock_card else 0

    @property
    def face_up(self) -> Mask:
        """The cards that lie face up in neither hand: the discards, and any set-aside upcard."""
        return mask_of(self.discards) | self.set_aside

    @property
    def knock_limit(self) -> int:
        return self.rules.limit_for(self.upcard)

    @property
    def doubled(self) -> bool:
        return self.rules.doubles(self.upcard)

    @property
    def wrap(self) -> bool:
        return self.rules.round_the_corner

    @property
    def may_take(self) -> bool:
        """Whether the seat on turn may take the top discard, as far as an onlooker can tell.

        Taking the last discard also needs a hand that can knock.
        """
        both_passed = (
            self.phase is Phase.DRAW and self.rules.opening_offer and not self.discards_made
        )
        return self.phase in (Phase.OFFER, Phase.DRAW) and not both_passed

    @property
    def discard_voids(self) -> bool:
        """Whether the next discard ends the hand with no score, if no card is drawn first."""
        stock_out = self.stock_size <= STOCK_FLOOR and not self.rules.fiftieth_card
        return stock_out or self.discards_made + 1 >= MOST_DISCARDS

    @property
    def at_fiftieth_card(self) -> bool:
        """Whether the optional fiftieth-card rule applies now, as the stock has run out.

        Under that rule, the hand's last discard may still be taken, but only to knock.
        """
        return self.rules.fiftieth_card and self.stock_size <= STOCK_FLOOR

    @property
    def last_discard(self) -> bool:
        """Whether the next discard is the hand's last, which may be taken only to knock."""
        throwing = self.phase is Phase.DISCARD and not self.just_taken
        return self.at_fiftieth_card and throwing and not self.discard_voids

    @property
    def last_offer(self) -> bool:
        return self.at_fiftieth_card and self.phase is Phase.OFFER

    @property
    def must_knock(self) -> bool:
        return self.at_fiftieth_card and self.just_taken is not None

    @property
    def closing(self) -> bool:
        """Whether the hand's last possible discard is next, is on offer, or has just been taken."""
        return self.last_discard or self.last_offer or self.must_knock

    def check(self, move: Move) -> None:
        """Raise `IllegalMove` for a move that is illegal whatever cards the mover holds."""
        if kind := self._objection(move):
            raise IllegalMove(kind)

    def _objection(self, move: Move) -> Enum | None:
        match self.phase, move:
            case Phase.OVER, _:
                return Illegal.HAND_OVER
            case Phase.LAY_OFF, _:
                return None if isinstance(move, LayOff | Settle) else Illegal.LAY_OFF_ONLY
            case _, LayOff() | Settle():
                return Illegal.NO_KNOCK
            case Phase.OFFER, _:
                wrong = BadLastTurn.TAKE_OR_PASS if self.last_offer else Illegal.TAKE_OR_PASS
                return None if isinstance(move, Pass | Take) else wrong
            case _, Pass():
                return Illegal.NO_OFFER
            case Phase.DRAW, Discard() | Knock() | BigGin():
                return Illegal.DRAW_FIRST
            case Phase.DRAW, Take() if not self.may_take:
                return Illegal.UPCARD_REFUSED
            case Phase.DISCARD, Take() | Draw():
                opening = self.rules.eleven_card_deal and not self.history
                return BadFirstTurn.DEALT_ELEVEN if opening else Illegal.ALREADY_DREW
            case Phase.DISCARD, Discard() if self.must_knock:
                return BadLastTurn.MUST_KNOCK
            case Phase.DISCARD, Discard(card) if card == self.just_taken:
                return Illegal.JUST_TAKEN
            case Phase.DISCARD, Knock(card) if card == self.just_taken:
                return Illegal.KNOCK_WITH_TAKEN
        return None

    def after(self, move: Pass | Take | Draw | Discard) -> Self:
        """Return the table after a move, which must already have passed `check`."""
        seat = self.turn
        card = move.card if isinstance(move, Discard) else self.discards[-1]
        history = (*self.history, Seen(seat, move, card))
        match move:
            case Pass():
                phase = Phase.DRAW if seat == self.dealer else Phase.OFFER
                phase = Phase.OVER if self.last_offer else phase
                return replace(self, history=history, phase=phase, turn=other(seat))
            case Draw():
                return replace(
                    self, history=history, phase=Phase.DISCARD, stock_size=self.stock_size - 1
                )
            case Take():
                return replace(
                    self,
                    history=history,
                    phase=Phase.DISCARD,
                    discards=self.discards[:-1],
                    just_taken=card,
                    known=with_seat(self.known, seat, self.known[seat] | card.bit),
                )
            case Discard():
                phase = Phase.OFFER if self.last_discard else Phase.DRAW
                return replace(
                    self,
                    history=history,
                    phase=Phase.OVER if self.discard_voids else phase,
                    turn=other(seat),
                    discards=(*self.discards, card),
                    discards_made=self.discards_made + 1,
                    just_taken=None,
                    known=with_seat(self.known, seat, self.known[seat] & ~card.bit),
                )

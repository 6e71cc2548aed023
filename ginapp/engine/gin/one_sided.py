"""A hand of which only one seat's cards are known, and the moves that name the others."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self, TypeAlias

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.hand import Hand, Outcome
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass, Settle
from ginapp.engine.gin.recall import BadStory, follow
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.showdown import Ending, Score, best_defence
from ginapp.engine.gin.table import Phase, Table, other, with_seat
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.turns import Discard, Draw, Seat, Take


class BadPlay(Enum):
    NOT_IN_THE_STOCK = auto()
    KNOCK_UNNAMED = auto()
    SHOW_FIRST = auto()
    NOTHING_TO_SHOW = auto()
    SHOWN_COUNT = auto()
    STILL_THEIRS = auto()


@dataclass(frozen=True, slots=True)
class Drew:
    """A draw from the stock, with the card that was drawn."""

    card: Card


@dataclass(frozen=True, slots=True)
class HiddenKnock:
    """A knock by the opponent, whose cards have yet to be named."""

    big_gin: bool = False


@dataclass(frozen=True, slots=True)
class Show:
    """The move that names the opponent's cards after a knock by either player.

    Without `melds` the hand is scored at once, with the best melds and lay-offs. With the melds
    that the opponent knocked with, the lay-offs are left to be played.
    """

    cards: Mask
    melds: tuple[Mask, ...] = ()


Play: TypeAlias = Move | Drew | HiddenKnock | Show
"""A move in a study, where a card may have to be named that no deal has fixed."""


def best_lay_offs(hand: Hand) -> list[Move]:
    """Return the defender's best lay-offs and the final `Settle`, or nothing if none are due."""
    if hand.table.phase is not Phase.LAY_OFF or not (showdown := hand.table.showdown):
        return []
    return [*best_defence(hand.held[hand.turn], showdown.melds, hand.table.wrap).lay_offs, Settle()]


@dataclass(frozen=True, slots=True)
class OneSided:
    """A hand of which only one seat's cards are known.

    It is played like a `Hand`, and becomes one at the showdown.
    """

    mine: View  # my view, up to but not including any knock
    named: Mask = 0  # hidden cards that the opponent is said to hold; the coach isn't told
    knock: Knock | BigGin | HiddenKnock | None = None

    @property
    def table(self) -> Table:
        return self.mine.table

    @property
    def over(self) -> bool:
        return self.table.phase is Phase.OVER

    @property
    def outcome(self) -> Outcome | None:
        return Outcome(None, Score(Ending.VOID)) if self.over else None

    @property
    def turn(self) -> Seat:
        """The seat to move. After any knock it is the opponent, whose cards must be entered."""
        return other(self.mine.seat) if self.knock else self.table.turn

    @property
    def my_turn(self) -> bool:
        return self.mine.my_turn and not self.knock

    @property
    def face_down(self) -> Mask:
        """The card that I discarded face down when I knocked, or 0."""
        return self.knock.card.bit if isinstance(self.knock, Knock) else 0

    @property
    def theirs(self) -> Mask:
        """The cards that the opponent was seen to take, or holds according to the user."""
        return self.table.known[other(self.mine.seat)] | self.named

    @property
    def their_count(self) -> int:
        if self.knock:
            return HAND_SIZE + (self.knock == HiddenKnock(big_gin=True))
        return HAND_SIZE + (not self.my_turn and self.table.phase is Phase.DISCARD)

    @property
    def free(self) -> Mask:
        """The unseen cards that the user may still enter as a draw, or as the opponent's."""
        return self.mine.unseen & ~self.named

    def view(self, seat: Seat) -> View:
        """Return what I can see of the hand. The opponent's view is unknown."""
        assert seat == self.mine.seat
        if not self.knock:
            return self.mine
        held = self.mine.held ^ self.face_down
        return replace(self.mine, held=held, table=replace(self.table, turn=self.turn))

    def play(self, move: Play) -> "Self | Hand":
        """Return the hand after a move by the seat on turn. Raise `Problem` if it is illegal."""
        if self.over:
            raise IllegalMove(Illegal.HAND_OVER)
        if isinstance(move, Show):
            return self._shown(move)
        if self.knock:
            raise InvalidInput(BadPlay.SHOW_FIRST)
        match move:
            case HiddenKnock(big_gin):
                self.table.check(BigGin(()))
                if big_gin and self.table.rules.big_gin_bonus is None:
                    raise IllegalMove(Illegal.BIG_GIN_OFF)
                return replace(self, knock=move)
            case Knock() | BigGin():
                self.mine.check(move)
                return replace(self, knock=move)
            case Drew(card):
                self.table.check(Draw())
                if not card.bit & self.free:
                    raise InvalidInput(BadPlay.NOT_IN_THE_STOCK, card=card)
                if self.my_turn:
                    return replace(self, mine=follow(self.mine, Draw(), card))
                return type(self)(follow(self.mine, Draw()), self.named | card.bit)
            case Discard(card) if not self.my_turn:
                self.table.check(move)
                if self.theirs.bit_count() > HAND_SIZE and not card.bit & self.theirs:
                    raise InvalidInput(BadStory.NOT_THEIRS, card=card)
                return type(self)(follow(self.mine, move), self.named & ~card.bit)
            case Pass() | Take() | Draw() | Discard():
                return replace(self, mine=follow(self.mine, move))
        raise IllegalMove(Illegal.NO_KNOCK)

    def check_theirs(self, cards: Mask) -> None:
        """Raise `InvalidInput` if one of the cards can't be in the opponent's hand."""
        if foreign := cards & ~(self.theirs | self.free):
            raise InvalidInput(BadStory.NOT_THEIRS, card=cards_in(foreign)[0])

    def _shown(self, shown: Show) -> Hand:
        table, knock, cards = self.table, self.knock, shown.cards
        if knock is None:
            raise InvalidInput(BadPlay.NOTHING_TO_SHOW)
        self.check_theirs(cards)
        if cards.bit_count() != self.their_count:
            raise InvalidInput(BadPlay.SHOWN_COUNT, count=cards.bit_count(), due=self.their_count)
        missing, stock = self.theirs & ~cards, cards_in(self.free & ~cards)
        threw_one = knock == HiddenKnock()
        just_taken = table.just_taken.bit if table.just_taken and threw_one else 0
        if missing.bit_count() > threw_one or missing & just_taken:
            card = cards_in(missing & just_taken or missing)[0]
            raise InvalidInput(BadPlay.STILL_THEIRS, card=card)

        if isinstance(knock, HiddenKnock):
            melds, knock = shown.melds or best_arrangement(cards, table.wrap).melds, None
            if threw_one:  # nobody sees that card, so any will do
                face_down = cards_in(missing)[0] if missing else stock.pop()
                knock, cards = Knock(face_down, melds), cards | face_down.bit
            knock = knock or BigGin(melds)
        seat = self.mine.seat
        held, dealt = (
            with_seat((cards, cards), seat, m) for m in (self.mine.held, self.mine.dealt)
        )
        drawn = ((), self.mine.drawn) if seat else (self.mine.drawn, ())
        hand = Hand(table, held, tuple(stock[: table.stock_size]), dealt, drawn).play(knock)
        for move in () if shown.melds else best_lay_offs(hand):
            hand = hand.play(move)
        return hand

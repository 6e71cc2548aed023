"""A Continental match: a set number of scored hands, and more while the lead is shared."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self, TypeAlias

from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.hand import Hand
from ginapp.engine.continental.moves import Move
from ginapp.engine.continental.rules import MATCH_LENGTHS, SEAT_COUNTS, ContinentalProblem
from ginapp.engine.continental.table import Outcome
from ginapp.engine.games import GameName
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.record import Recorded
from ginapp.engine.turns import Seat


class ScoreSheet(NamedTuple):
    seats: int
    length: int
    outcomes: tuple[Outcome, ...] = ()
    resigned: Seat | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(
            sum(score.points for winner, score in self.outcomes if winner == seat)
            for seat in range(self.seats)
        )

    @property
    def scored(self) -> int:
        return sum(outcome.winner is not None for outcome in self.outcomes)

    @property
    def leaders(self) -> list[Seat]:
        """The seats with the highest total, among those that haven't resigned."""
        totals = {seat: total for seat, total in enumerate(self.totals) if seat != self.resigned}
        return [seat for seat, total in totals.items() if total == max(totals.values())]

    @property
    def over(self) -> bool:
        return self.resigned is not None or (self.scored >= self.length and len(self.leaders) == 1)

    @property
    def winner(self) -> Seat | None:
        """The seat that won the match, or None if it isn't over or ended with the lead shared."""
        return self.leaders[0] if self.over and len(self.leaders) == 1 else None


@dataclass(frozen=True, slots=True)
class Game:
    """A Continental match, which `Game.replay` can rebuild from its deals and moves."""

    name: ClassVar = GameName.CONTINENTAL

    length: int
    hands: tuple[Hand, ...]
    resigned: Seat | None = None

    @classmethod
    def start(cls, length: int, deal: Deal) -> Self:
        check_match(deal.seats, length)
        return cls(length, (Hand.start(deal),))

    @classmethod
    def replay(
        cls, length: int, hands: Sequence[tuple[Deal, list[Move]]], resigned: Seat | None = None
    ) -> Self:
        game = cls.start(length, hands[0][0])
        for number, (deal, moves) in enumerate(hands):
            game = game.next_hand(deal.seed) if number else game
            for move in moves:
                game = game.play(move)
        return game if resigned is None else game.resign(resigned)

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def deals(self) -> tuple[Deal, ...]:
        return tuple(hand.deal for hand in self.hands)

    @property
    def sheet(self) -> ScoreSheet:
        outcomes = tuple(hand.table.outcome for hand in self.hands if hand.table.outcome)
        return ScoreSheet(self.hand.table.seats, self.length, outcomes, self.resigned)

    @property
    def over(self) -> bool:
        return self.resigned is not None or (self.hand.over and self.sheet.over)

    @property
    def winner(self) -> Seat | None:
        return self.sheet.winner

    def _in_play(self) -> Hand:
        if self.over:
            raise IllegalMove(Illegal.GAME_OVER)
        return self.hand

    def play(self, move: Move) -> Self:
        return type(self)(self.length, (*self.hands[:-1], self._in_play().play(move)))

    def next_hand(self, seed: int) -> Self:
        """Deal the next hand. The last hand's winner deals or, if nobody won, the same dealer."""
        table = self._in_play().table
        if table.outcome is None:
            raise IllegalMove(Illegal.HAND_NOT_OVER)
        dealer = table.dealer if table.outcome.winner is None else table.outcome.winner
        return type(self)(self.length, (*self.hands, Hand.start(Deal(seed, dealer, table.seats))))

    def rewound(self, number: int, moves: int) -> Self:
        """Return the game as it stood after the first `moves` moves of hand `number`."""
        hand = self.hands[number].positions()[moves]
        return type(self)(self.length, (*self.hands[:number], hand))

    def resign(self, seat: Seat) -> Self:
        self._in_play()
        return replace(self, resigned=seat)


def check_match(seats: int, length: int) -> None:
    if seats not in SEAT_COUNTS:
        raise InvalidInput(ContinentalProblem.SEAT_COUNT, count=seats, allowed=SEAT_COUNTS)
    if length not in MATCH_LENGTHS:
        raise InvalidInput(ContinentalProblem.MATCH_LENGTH, count=length, allowed=MATCH_LENGTHS)


Record: TypeAlias = Recorded[Game]

"""A game: hands played one after another until the sheet closes or someone resigns."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeAlias

from ginapp.engine.games import GameName
from ginapp.engine.gin.deals import Deal, shuffle
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import other
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.record import Recorded
from ginapp.engine.turns import Seat


@dataclass(frozen=True, slots=True)
class Game:
    """Its deals and the moves of its hands are its whole log: `Game.replay` rebuilds the rest."""

    name: ClassVar = GameName.GIN

    deals: tuple[Deal, ...]
    hands: tuple[Hand, ...]
    sheet: ScoreSheet
    resigned: Seat | None = None

    @classmethod
    def start(cls, rules: Rules, deal: Deal) -> Self:
        return cls((deal,), (Hand.deal(rules, shuffle(deal.seed), deal.dealer),), ScoreSheet(rules))

    @classmethod
    def replay(
        cls, rules: Rules, hands: list[tuple[Deal, list[Move]]], resigned: Seat | None = None
    ) -> Self:
        game = cls.start(rules, hands[0][0])
        for number, (deal, moves) in enumerate(hands):
            if number:
                game = game.next_hand(deal.seed)
            for move in moves:
                game = game.play(move)
        return game if resigned is None else game.resign(resigned)

    @property
    def rules(self) -> Rules:
        return self.sheet.rules

    @property
    def hand(self) -> Hand:
        return self.hands[-1]

    @property
    def winner(self) -> Seat | None:
        return self.sheet.winner if self.resigned is None else other(self.resigned)

    @property
    def over(self) -> bool:
        # The sheet changes only when a hand ends, so it need not be added up before.
        return self.resigned is not None or (self.hand.over and self.sheet.winner is not None)

    def _check_open(self) -> None:
        if self.over:
            raise IllegalMove(Illegal.GAME_OVER)

    def play(self, move: Move) -> Self:
        self._check_open()
        hand, sheet = self.hand.play(move), self.sheet
        if outcome := hand.outcome:
            score = outcome.score
            sheet = sheet.add(outcome.winner, score.points, score.ending, score.doubled)
        return type(self)(self.deals, (*self.hands[:-1], hand), sheet)

    def next_hand(self, seed: int) -> Self:
        self._check_open()
        if not self.hand.over:
            raise IllegalMove(Illegal.HAND_NOT_OVER)
        dealer, winner = self.hand.table.dealer, self.sheet.entries[-1].winner
        if winner is not None:
            choices = {"alternate": other(dealer), "winner": winner, "loser": other(winner)}
            dealer = choices[self.rules.next_dealer]
        hand = Hand.deal(self.rules, shuffle(seed), dealer, self.sheet.scores)
        return type(self)((*self.deals, Deal(seed, dealer)), (*self.hands, hand), self.sheet)

    def rewound(self, number: int, moves: int) -> Self:
        """The game as it stood in `hands[number]` after so many moves."""
        hand = self.hands[number].positions()[moves]
        unscored = sum(later.over for later in self.hands[number:]) - hand.over
        sheet = ScoreSheet(self.rules, self.sheet.entries[: len(self.sheet.entries) - unscored])
        return type(self)(self.deals[: number + 1], (*self.hands[:number], hand), sheet)

    def resign(self, seat: Seat) -> Self:
        self._check_open()
        return replace(self, resigned=seat)


Record: TypeAlias = Recorded[Game]

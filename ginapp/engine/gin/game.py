"""A game: hands played one after another until the sheet closes or someone resigns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar, Self, TypeAlias

from ginapp.engine.cards import PACK, Card
from ginapp.engine.games import GameName
from ginapp.engine.gin.deals import Deal, ListedDeal
from ginapp.engine.gin.foul import Foul
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import other
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.record import Recorded
from ginapp.engine.turns import Draw, Seat


@dataclass(frozen=True, slots=True)
class Game:
    """A game of gin, which `Game.replay` can rebuild from its deals and moves."""

    name: ClassVar = GameName.GIN

    deals: tuple[Deal | ListedDeal, ...]
    hands: tuple[Hand, ...]
    sheet: ScoreSheet
    resigned: Seat | None = None
    foul: Foul | None = None

    @classmethod
    def start(
        cls, rules: Rules, deal: Deal | ListedDeal, head_start: tuple[int, int] = (0, 0)
    ) -> Self:
        sheet = ScoreSheet(rules, (), head_start)
        return cls((deal,), (Hand.deal(rules, deal.pack, deal.dealer, head_start),), sheet)

    @classmethod
    def replay(
        cls,
        rules: Rules,
        hands: Sequence[tuple[Deal | ListedDeal, Sequence[Move]]],
        resigned: Seat | None = None,
        head_start: tuple[int, int] = (0, 0),
    ) -> Self:
        game = cls.start(rules, hands[0][0], head_start)
        for number, (deal, moves) in enumerate(hands):
            if number:
                game = game.next_hand(deal if isinstance(deal, ListedDeal) else deal.seed)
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
        if self.foul and self.over:
            return other(self.foul.seat)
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
        return type(self)(self.deals, (*self.hands[:-1], hand), sheet, None, self.foul)

    def draw(self, card: Card) -> Self:
        """Return the game after drawing `card` from the stock. The deal must be a `ListedDeal`."""
        deal, hand = self.deals[-1], self.hand
        assert isinstance(deal, ListedDeal)
        hand.table.check(Draw())
        deal = deal._replace(cards=(*deal.pack[: len(PACK) - len(hand.stock)], card)).checked()
        hand = replace(hand, stock=deal.pack[-len(hand.stock) :])
        stacked = replace(self, deals=(*self.deals[:-1], deal), hands=(*self.hands[:-1], hand))
        return stacked.play(Draw())

    @property
    def next_dealer(self) -> Seat:
        self._check_open()
        if not self.hand.over:
            raise IllegalMove(Illegal.HAND_NOT_OVER)
        dealer, winner = self.hand.table.dealer, self.sheet.entries[-1].winner
        if winner is None:
            return dealer
        choices = {"alternate": other(dealer), "winner": winner, "loser": other(winner)}
        return choices[self.rules.next_dealer]

    def next_hand(self, cards: int | ListedDeal) -> Self:
        """Deal the next hand, from a seed or from listed cards. The rules say who deals."""
        dealer = self.next_dealer
        deal = Deal(cards, dealer) if isinstance(cards, int) else cards._replace(dealer=dealer)
        hand = Hand.deal(self.rules, deal.pack, dealer, self.sheet.scores)
        return type(self)((*self.deals, deal), (*self.hands, hand), self.sheet, None, self.foul)

    def rewound(self, number: int, moves: int) -> Self:
        """Return the game as it stood after the first `moves` moves of hand `number`."""
        hand = self.hands[number].positions()[moves]
        unscored = sum(later.over for later in self.hands[number:]) - hand.over
        sheet = self.sheet.after(len(self.sheet.entries) - unscored)
        foul = self.foul if self.foul and self.foul.hand <= number + 1 else None
        return type(self)(self.deals[: number + 1], (*self.hands[:number], hand), sheet, None, foul)

    def resign(self, seat: Seat) -> Self:
        self._check_open()
        return replace(self, resigned=seat)


Record: TypeAlias = Recorded[Game]

"""The strongest player, and its judgement of a position, on which the coach builds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from math import exp
from typing import NamedTuple

from ginapp.engine.cards import PACK, Card
from ginapp.engine.gin.melds import arrange, card_value
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.gin.actions import CLOSE, FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE, action_of
from ginapp.players.gin.endings import Endings, going_gin, showings
from ginapp.players.gin.guesses import guess_hands, holding_chances
from ginapp.players.gin.inputs import points_needed
from ginapp.players.gin.network import PRICE_SCALE, Floats
from ginapp.players.gin.player import dice_for
from ginapp.players.gin.referee import LOGIT_WORTH
from ginapp.players.gin.shortlist import Reading, read, second_look
from ginapp.players.gin.weights import Weights, shipped

GUESSES = 48


class Option(NamedTuple):
    move: Move  # a knock comes with its best arrangement
    price: float  # the winning chance it gives up against Master's move; noise can make it negative
    liking: float  # the actor's probability; 0 for big gin and declining gin, which it never saw
    searched: float | None  # the winning chance after it, where it was scored over guessed hands

    @property
    def cost(self) -> float:
        return max(self.price, 0.0)


class Judgement(NamedTuple):
    options: tuple[Option, ...]  # every legal move: Master's own, then the rest, cheapest first
    win_chance: float  # of the game that the table's scores describe, against an equal
    holds: Mapping[Card, float]  # the chance that the opponent holds each card that it can
    stake: float  # how much winning chance rides on a hand at this score


@dataclass(frozen=True)
class Master:
    """It takes no seed: a position always gets the same move, so the coach can't fault it."""

    weights: Weights = field(default_factory=shipped)

    def move(self, view: View) -> Move:
        [reading] = read(self.weights.actor, [view])
        return _Decision(self.weights, reading).choice

    def judge_all(self, views: Sequence[View]) -> list[Judgement]:
        """The same as judging each, but faster."""
        if not views:
            return []
        readings = read(self.weights.actor, views)
        prices = self.weights.prices([reading.inputs for reading in readings]).actions
        return [
            _Decision(self.weights, reading).judgement(row / PRICE_SCALE)
            for reading, row in zip(readings, prices, strict=True)
        ]


class _Decision:
    """One position. Each part is worked out only if asked for, as a move needs few of them."""

    def __init__(self, weights: Weights, reading: Reading) -> None:
        self._weights = weights
        self._reading = reading
        self._view = view = reading.view
        self._standing = weights.standing(view.table.rules, *points_needed(view))

    @cached_property
    def _holds(self) -> dict[Card, float]:
        return holding_chances(self._view, self._reading.holds)

    @cached_property
    def _endings(self) -> Endings:
        guesses = guess_hands(self._view, self._holds, GUESSES, dice_for(self._view, 0))
        return Endings(self._view, self._standing, guesses)

    @cached_property
    def _shortlist(self) -> dict[int, float]:
        return second_look(self._weights, self._reading)

    def _knock(self, card: Card) -> Knock:
        ways = showings(self._view, card)
        return Knock(card, (max(ways, key=self._endings.showing) if ways[1:] else ways[0]).melds)

    @cached_property
    def _preferred(self) -> int:
        return max(self._shortlist, key=self._shortlist.__getitem__)

    @cached_property
    def choice(self) -> Move:
        if gin := going_gin(self._view):
            return gin
        action = self._preferred
        if action == REFUSE:
            return Pass() if self._view.table.phase is Phase.OFFER else Draw()
        if action == TAKE:
            return Take()
        if action < FIRST_KNOCK:
            return Discard(PACK[action - FIRST_DISCARD])
        return self._lowest(self._knock(PACK[action - FIRST_KNOCK]))

    def _lowest(self, knock: Knock) -> Knock:
        """With the same melds, throwing a dearer loose card can only score better."""
        view = self._view
        loose = [card for card in view.discards() if not card.bit & sum(knock.melds)]
        card = max(knock.card, *loose, key=lambda each: card_value(each, view.table.wrap))
        return knock if card == knock.card else self._lowest(self._knock(card))

    def _action(self, move: Move) -> int | None:
        """None for a move that the networks never saw."""
        if isinstance(move, BigGin) or action_of(move) not in self._reading.logits:
            return None
        return action_of(move)

    def _searched(self, move: Move) -> float | None:
        held, wrap = self._view.held, self._view.table.wrap
        match move:
            case Knock():
                return self._endings.showing(self._view.shown_by(move))
            case BigGin(melds):
                return self._endings.showing(arrange(held, melds, wrap))
            case Discard(card) if self._action(move) is None:
                return self._endings.declining_gin(card, dice_for(self._view, 0))
        return None

    def _gains(self, prices: Floats) -> dict[int, float]:
        """What each action gains on the actor's choice, in winning chance."""
        logits = self._reading.logits
        first = prices[next(iter(logits))]
        # Between close moves the prices network tells less than the actor's own dislike does.
        gains = {
            action: min(float(prices[action] - first), LOGIT_WORTH * max(logit, -CLOSE))
            for action, logit in logits.items()
        }
        stake = self._standing.stake
        return {action: gain * stake for action, gain in (gains | self._shortlist).items()}

    def judgement(self, prices: Floats) -> Judgement:
        logits, standing, choice = self._reading.logits, self._standing, self.choice
        moves = [
            self._knock(m.card) if isinstance(m, Knock) else m for m in self._view.legal_moves()
        ]
        searched = {move: self._searched(move) for move in moves}
        gains, total = self._gains(prices), sum(map(exp, logits.values()))
        chance = standing.after(0) + self._reading.worth * standing.stake
        if gin := going_gin(self._view):
            chance = searched[gin] or 0.0  # exact, but for the opponent's deadwood
        options = {}
        for move in moves:
            action, value = self._action(move), searched[move]
            if gin and value is not None:
                price = chance - value
            else:
                assert action is not None  # only a hand that is gin has other moves
                price = (0.0 if gin else gains[self._preferred]) - gains[action]
            liking = 0.0 if action is None else exp(logits[action]) / total
            options[move] = Option(move, price, liking, value)
        ranked = sorted(options.values(), key=lambda each: (each.move != choice, each.price))
        return Judgement(tuple(ranked), min(max(chance, 0.0), 1.0), self._holds, standing.stake)

"""Moves played to the end of the hand by Master, each over the same sampled hidden cards."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from ginapp.coach.gin.hidden_cards import hand_behind, likely_hands
from ginapp.coach.gin.pricing import standing_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import can_meld, card_value, deadwood_after_discard
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.showdown import settle
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Draw, Seat

BATCH = 25  # deals; enough for the network to work on, and few enough to stop soon
FEWEST, MOST = 200, 5000  # deals
ERROR_BAR = 1.96  # standard errors: 95%
# The difference is looked at after every batch, so an error bar's worth would come up by chance.
CLEAR = 3.0
NEGLIGIBLE = 0.001  # winning chance
_HIGH = 7


class Result(NamedTuple):
    points: int
    chance: float  # of the game, after the hand


Deal = tuple[Result, ...]
"""What each move came to over one set of hidden cards."""


def _points(hand: Hand, seat: Seat) -> int:
    """Once it is void, or someone has knocked."""
    table = hand.table
    if not (showdown := table.showdown):
        return 0
    defender = hand.held[other(showdown.knocker)]
    points = settle(table.rules, showdown.shown, defender, table.doubled)[0].for_knocker
    return points if showdown.knocker == seat else -points


def _plain_draw(view: View) -> bool:
    """Master all but never takes a high card that neither melds nor allows a knock.

    Such draws are a quarter of all decisions, so its network is spared them.
    """
    table = view.table
    if table.phase is not Phase.DRAW:
        return False
    top, wrap = table.discards[-1], table.wrap
    if not table.may_take:
        return True
    if card_value(top, wrap) < _HIGH or can_meld(top, view.held, wrap):
        return False
    left = deadwood_after_discard(view.held | top.bit, view.held, wrap)
    return min(left.values()) > table.knock_limit


def play_out(view: View, moves: Sequence[Move], count: int, seed: int) -> list[Deal]:
    from ginapp.players.gin.master import Master

    dice, standing = Random(seed), standing_of(view)
    deals = [hand_behind(view, theirs, dice) for theirs in likely_hands(view, count, seed)]
    hands = [hand.play(move) for hand in deals for move in moves]
    while playing := [n for n, h in enumerate(hands) if not h.over and not h.table.showdown]:
        views = {number: hands[number].view(hands[number].turn) for number in playing}
        asked = {number: each for number, each in views.items() if not _plain_draw(each)}
        answers = dict(zip(asked, Master().moves(list(asked.values())), strict=True))
        for number in playing:
            hands[number] = hands[number].play(answers.get(number, Draw()))
    points = [_points(hand, view.seat) for hand in hands]
    results = [Result(each, standing.after(each)) for each in points]
    return [
        tuple(results[first : first + len(moves)]) for first in range(0, len(hands), len(moves))
    ]


class Estimate(NamedTuple):
    mean: float
    error: float  # the standard one

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        mean, count = fmean(values), len(values)
        squares = sum((value - mean) ** 2 for value in values)
        return cls(mean, sqrt(squares / (count - 1) / count) if count > 1 else inf)

    @property
    def bar(self) -> float:
        return ERROR_BAR * self.error


class Figures(NamedTuple):
    points: Estimate
    chance: Estimate


def _figures(results: Sequence[tuple[float, float]]) -> Figures:
    points, chances = zip(*results, strict=True)
    return Figures(Estimate.of(points), Estimate.of(chances))


@dataclass(frozen=True)
class PlayOut:
    """The deals so far. Figures need at least one."""

    moves: tuple[Move, ...]
    deals: tuple[Deal, ...] = ()

    def with_deals(self, deals: Sequence[Deal]) -> Self:
        return type(self)(self.moves, (*self.deals, *deals))

    def figures(self, move: Move) -> Figures:
        place = self.moves.index(move)
        return _figures([deal[place] for deal in self.deals])

    def lead(self, move: Move, over: Move) -> Figures:
        """Deal by deal, so the luck that the two share cancels."""
        one, two = self.moves.index(move), self.moves.index(over)
        return _figures(
            [(d[one].points - d[two].points, d[one].chance - d[two].chance) for d in self.deals]
        )

    @property
    def ranked(self) -> list[Move]:
        """By winning chance."""
        totals = [sum(result.chance for result in each) for each in zip(*self.deals, strict=True)]
        return sorted(self.moves, key=lambda move: -totals[self.moves.index(move)])

    def _leads(self) -> list[Estimate]:
        first, *others = self.ranked
        return [self.lead(first, other).chance for other in others]

    @property
    def clear(self) -> bool:
        """Whether the first move is better than every other, beyond reasonable doubt."""
        return len(self.deals) >= FEWEST and all(e.mean > CLEAR * e.error for e in self._leads())

    @property
    def done(self) -> bool:
        """More deals would tell nothing: each other move is clearly worse, or as good."""
        return len(self.deals) >= MOST or (
            len(self.deals) >= FEWEST
            and all(e.mean > CLEAR * e.error or CLEAR * e.error < NEGLIGIBLE for e in self._leads())
        )

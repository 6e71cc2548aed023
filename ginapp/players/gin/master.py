"""The strongest player, and its judgement of a position, on which the coach builds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from math import tanh
from typing import NamedTuple

from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take
from ginapp.players.gin.actions import FIRST_KNOCK, action_of, move_of
from ginapp.players.gin.endings import Endings, going_gin
from ginapp.players.gin.forecast import Estimate, Forecast, Outcomes
from ginapp.players.gin.guesses import Read, guess_hands, read_of
from ginapp.players.gin.inputs import encode, points_needed
from ginapp.players.gin.network import WORTH
from ginapp.players.gin.reading import Reading
from ginapp.players.gin.weights import Weights, shipped

GUESSES = 256
SEARCH_REACH = 0.15  # stakes: the most that the search can move a knock against playing on


class Option(NamedTuple):
    move: Move  # a knock comes with its best arrangement
    cost: float  # the winning chance that it gives up against Master's move
    forecast: Forecast


class Judgement(NamedTuple):
    options: tuple[Option, ...]  # every legal move: Master's own, then the rest, cheapest first
    win_chance: float  # of the game that the table's scores describe, against an equal


@dataclass(frozen=True)
class Master:
    """It takes no seed: a position always gets the same move, so the coach can't fault it."""

    weights: Weights = field(default_factory=shipped)

    def study(self, view: View) -> "Study":
        [outputs] = self.weights.network([encode(view)])
        return Study(self.weights, Reading(view, outputs))

    def move(self, view: View) -> Move:
        return self.study(view).choice

    def read(self, view: View) -> Read:
        return self.study(view).read

    def worths(self, views: Sequence[View]) -> list[float]:
        """What each hand is worth to its seat, which is on turn, in stakes."""
        outputs = self.weights.network([encode(view) for view in views])
        return [float(each.verdict[WORTH]) for each in outputs]

    def moves(self, views: Sequence[View]) -> list[Move]:
        """For play-outs: in one batch, and with no search but at the fiftieth card."""
        if not views:
            return []
        outputs = self.weights.network([encode(view) for view in views])
        return [
            Study(self.weights, each).choice
            if each.view.table.at_fiftieth_card
            else _unsearched(each)
            for each in map(Reading, views, outputs)
        ]


def _unsearched(reading: Reading) -> Move:
    view = reading.view
    if reading.favourite < FIRST_KNOCK:
        return move_of(view, reading.favourite)
    left = view.discards()
    return going_gin(view) or view.knock_with(min(left, key=left.__getitem__))


class Study:
    """One position. Each part is worked out only if asked for, as a move needs few of them."""

    def __init__(self, weights: Weights, reading: Reading) -> None:
        self._reading = reading
        self._view = view = reading.view
        self._standing = weights.standing(view.table.rules, *points_needed(view))
        by_liking = sorted(reading.logits, key=lambda action: -reading.logits[action])
        self._knocking = [action for action in by_liking if action >= FIRST_KNOCK]
        self._playing_on = [action for action in by_liking if action < FIRST_KNOCK]

    @cached_property
    def read(self) -> Read:
        return read_of(self._view, self._reading.outputs)

    @cached_property
    def _guesses(self) -> list[Mask]:
        return guess_hands(self._view, self.read, GUESSES)

    @cached_property
    def endings(self) -> Endings:
        return Endings(self._view, self._standing, self._guesses)

    @cached_property
    def _gin(self) -> Knock | BigGin | None:
        return going_gin(self._view) if self._knocking else None

    @cached_property
    def _going_out(self) -> dict[Move, Estimate]:
        """Every knock and big gin, best first."""
        found: list[tuple[Move, Estimate]] = []
        for move in self._view.legal_moves():
            if isinstance(move, Knock):
                found.append(self.endings.best_knock(move.card))
            elif isinstance(move, BigGin):
                found.append((move, self.endings.showing(move)))
        return dict(sorted(found, key=lambda pair: pair[1].rank, reverse=True))

    @cached_property
    def _worth(self) -> float:
        """Of the network's favourite, in stakes.

        Where the search finds a knock better than the network does, the other hand is weaker than
        the network thought. Half of that gain is taken to hold for playing on as well.
        """
        reading = self._reading
        if not self._knocking:
            return reading.worth
        searched = self._standing.stakes(next(iter(self._going_out.values())).chance)
        if self._gin:
            return searched
        worth = searched + reading.loss(self._knocking[0])
        return worth - SEARCH_REACH * tanh((worth - reading.worth) / 2 / SEARCH_REACH)

    def _estimate(self, move: Move) -> Estimate:
        view, reading, standing = self._view, self._reading, self._standing
        if isinstance(move, Knock | BigGin):
            return self._going_out[move]
        if isinstance(move, Discard) and view.table.discard_voids:
            return Estimate(standing.after(0), Forecast(0.0, Outcomes(no_score=1.0), 0.0))
        if view.table.at_fiftieth_card:
            return self._at_fiftieth_card[move]
        action = action_of(move)
        if isinstance(move, Discard) and action not in reading.logits:
            return self.endings.declining_gin(move.card)
        chance = standing.after(0) + standing.stake * (self._worth - reading.loss(action))
        forecast = self._gin_by_taking if move == Take() else None
        return Estimate(chance, forecast or reading.forecast(action, self._worth - reading.worth))

    @cached_property
    def _at_fiftieth_card(self) -> dict[Move, Estimate]:
        """The moves other than knocks. The network never met this rule, but the search is exact."""
        view = self._view
        if not view.table.last_offer:
            discards = (move for move in view.legal_moves() if isinstance(move, Discard))
            return {move: self.endings.offering(move.card) for move in discards}
        void = Estimate(self._standing.after(0), Forecast(0.0, Outcomes(no_score=1.0)))
        if not view.may_take:
            return {Pass(): void}
        taken = Endings(view.after_taking(), self._standing, self._guesses)
        return {Take(): taken.best_going_out(), Pass(): void}

    @property
    def _gin_by_taking(self) -> Forecast | None:
        taken = self._view.after_taking()
        gin = going_gin(taken)
        return Endings(taken, self._standing, self._guesses).showing(gin).forecast if gin else None

    @cached_property
    def choice(self) -> Move:
        view, reading = self._view, self._reading
        if self._gin:
            return self._gin
        if view.table.at_fiftieth_card:
            moves = [*self._going_out, *self._at_fiftieth_card]
            return max(moves, key=lambda move: self._estimate(move).rank)
        waiting = move_of(view, self._playing_on[0])
        if not self._knocking:
            return waiting
        if reading.loss(self._knocking[0]) > SEARCH_REACH and not view.table.discard_voids:
            return waiting
        knock, searched = next(iter(self._going_out.items()))
        waits = max(map(partial(move_of, view), self._playing_on), key=self._chance)
        return knock if searched.chance >= self._chance(waits) else waits

    def _chance(self, move: Move) -> float:
        return self._estimate(move).chance

    @cached_property
    def judgement(self) -> Judgement:
        staying = [m for m in self._view.legal_moves() if not isinstance(m, Knock | BigGin)]
        out = self._going_out if self._knocking else {}
        estimates = {move: self._estimate(move) for move in (*out, *staying)}
        best = estimates[self.choice].chance
        ranked = sorted(
            estimates, key=lambda move: (move == self.choice, estimates[move].rank), reverse=True
        )
        options = (
            Option(
                move, min(max(best - estimates[move].chance, 0.0), 1.0), estimates[move].forecast
            )
            for move in ranked
        )
        return Judgement(tuple(options), min(max(best, 0.0), 1.0))

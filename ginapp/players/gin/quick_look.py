"""Master's first judgement of a position: one pass of the network, and a search at a knock."""

from collections.abc import Mapping
from functools import cached_property, partial
from math import tanh
from typing import NamedTuple

from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import BigGin, Knock, Move, Pass
from ginapp.engine.turns import Discard, Take
from ginapp.players.gin.actions import FIRST_KNOCK, action_of, move_of
from ginapp.players.gin.endings import Endings, going_gin
from ginapp.players.gin.forecast import Estimate, Forecast, Outcomes
from ginapp.players.gin.guesses import Read, believing, guess_hands, read_of
from ginapp.players.gin.inputs import points_needed
from ginapp.players.gin.reading import Reading
from ginapp.players.gin.weights import Weights

GUESSES = 256
_IN_DOUBT = 0.25  # stakes
_ALL_BUT_WON = 0.05  # stakes: so little is left to gain by waiting that the critic can't measure it
SEARCH_REACH = 0.15  # stakes: the most that the search can move a knock against playing on


class Option(NamedTuple):
    move: Move  # a knock comes with its best arrangement
    cost: float  # the winning chance that it gives up against the chosen move
    forecast: Forecast


class Judgement(NamedTuple):
    options: tuple[Option, ...]  # every legal move: the chosen one, then the rest, cheapest first
    win_chance: float  # of the game that the table's scores describe, against an equal


class QuickLook:
    """A fast evaluation of a position's moves, from the network and a search of the knocks.

    Each part is worked out only if asked for.
    """

    def __init__(self, weights: Weights, reading: Reading, they_have: Mask = 0) -> None:
        self._reading, self.they_have = reading, they_have
        self.view = view = reading.view
        self.standing = weights.standing(view.table.rules, *points_needed(view.table, view.seat))
        by_liking = sorted(reading.logits, key=lambda action: -reading.logits[action])
        self._knocking = [action for action in by_liking if action >= FIRST_KNOCK]
        self._playing_on = [action for action in by_liking if action < FIRST_KNOCK]

    @cached_property
    def read(self) -> Read:
        read = read_of(self.view, self._reading.outputs)
        return believing(self.view, read, self.they_have) if self.they_have else read

    @cached_property
    def _guesses(self) -> list[Mask]:
        return guess_hands(self.view, self.read, GUESSES)

    @cached_property
    def endings(self) -> Endings:
        return Endings(self.view, self.standing, self._guesses)

    @cached_property
    def _gin(self) -> Knock | BigGin | None:
        return going_gin(self.view) if self._knocking else None

    @cached_property
    def _going_out(self) -> dict[Move, Estimate]:
        """Return an estimate for every legal knock and big gin, the best first."""
        found: list[tuple[Move, Estimate]] = []
        for move in self.view.legal_moves():
            if isinstance(move, Knock):
                found.append(self.endings.best_knock(move.card))
            elif isinstance(move, BigGin):
                found.append((move, self.endings.showing(move)))
        return dict(sorted(found, key=lambda pair: pair[1].rank, reverse=True))

    @cached_property
    def _worth(self) -> float:
        """Return the value of the network's preferred move, corrected by the search of the knocks.

        If the search rates a knock higher than the network does, the opponent's hand is weaker than
        the network thought, so half of that gain is credited to playing on too.
        """
        reading = self._reading
        if not self._knocking:
            return reading.worth
        searched = self.standing.stakes(next(iter(self._going_out.values())).chance)
        if self._gin:
            return searched
        worth = searched + reading.loss(self._knocking[0])
        return worth - SEARCH_REACH * tanh((worth - reading.worth) / 2 / SEARCH_REACH)

    def _estimate(self, move: Move) -> Estimate:
        view, reading, standing = self.view, self._reading, self.standing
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
        """Estimate each move other than a knock, when the hand's last discard is in play.

        The moves are scored by search, as the network was never trained on the fiftieth-card rule.
        """
        view = self.view
        if not view.table.last_offer:
            discards = (move for move in view.legal_moves() if isinstance(move, Discard))
            return {move: self.endings.offering(move.card) for move in discards}
        void = Estimate(self.standing.after(0), Forecast(0.0, Outcomes(no_score=1.0)))
        if not view.may_take:
            return {Pass(): void}
        taken = Endings(view.after_taking(), self.standing, self._guesses)
        return {Take(): taken.best_going_out(), Pass(): void}

    @property
    def _gin_by_taking(self) -> Forecast | None:
        taken = self.view.after_taking()
        gin = going_gin(taken)
        return Endings(taken, self.standing, self._guesses).showing(gin).forecast if gin else None

    @cached_property
    def choice(self) -> Move:
        view, reading = self.view, self._reading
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

    @property
    def knock_in_doubt(self) -> bool:
        """Whether knocking and playing on are so close that a slower search might decide it."""
        if not self._knocking or self._reading.loss(self._knocking[0]) > 2 * SEARCH_REACH:
            return False
        knock = next(iter(self._going_out.values()))
        if 1 - knock.chance <= _ALL_BUT_WON * self.standing.stake:
            return False
        waiting = self._chance(move_of(self.view, self._playing_on[0]))
        return abs(knock.chance - waiting) <= _IN_DOUBT * self.standing.stake

    def _chance(self, move: Move) -> float:
        return self._estimate(move).chance

    @cached_property
    def judgement(self) -> Judgement:
        staying = [m for m in self.view.legal_moves() if not isinstance(m, Knock | BigGin)]
        out = self._going_out if self._knocking else {}
        estimates = {move: self._estimate(move) for move in (*out, *staying)}
        return ranked(estimates, self.choice)


def ranked(estimates: Mapping[Move, Estimate], choice: Move) -> Judgement:
    """Rank the moves with `choice` first, giving each the winning chance it loses by comparison."""
    best = estimates[choice].chance
    order = sorted(estimates, key=lambda move: (move == choice, estimates[move].rank), reverse=True)
    options = (
        Option(move, min(max(best - estimates[move].chance, 0.0), 1.0), estimates[move].forecast)
        for move in order
    )
    return Judgement(tuple(options), min(max(best, 0.0), 1.0))

"""What each move costs: Master's judgement, the critic's check, and a lay-off's exact sums."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import TYPE_CHECKING, Self

from ginapp.coach.gin.grades import Grade, grade_of
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Discard, Knock, LayOff, Move, Pass
from ginapp.engine.gin.position import BadPosition
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.showdown import Score, best_defence, score
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput
from ginapp.players.gin.forecast import Forecast, Outcomes, outcome_of
from ginapp.players.gin.player import defend

if TYPE_CHECKING:
    from ginapp.players.gin.endings import Endings
    from ginapp.players.gin.equity import Standing
    from ginapp.players.gin.guesses import Read
    from ginapp.players.gin.master import Master
    from ginapp.players.gin.second_look import SecondLook

EVEN_TARGET = 100
_DOUBT = 0.002  # the least chance that an estimate leaves to the unexpected


@cache
def _master() -> "Master":
    from ginapp.players.gin.master import Master

    return Master()


def standing_at(rules: Rules, mine: int, theirs: int) -> "Standing":
    needed = (max(rules.target - points, 0) for points in (mine, theirs))
    return _master().weights.standing(rules, *needed)


def standing_of(view: View) -> "Standing":
    scores = view.table.scores
    return standing_at(view.table.rules, scores[view.seat], scores[other(view.seat)])


@dataclass(frozen=True)
class Appraisal:
    """A position with the cost of each legal move: the winning chance that the move gives up."""

    view: View
    costs: Mapping[Move, float]  # every legal move, best first
    forecasts: Mapping[Move, Forecast]
    win_chance: float
    holds: Mapping[Card, float]
    checked: frozenset[Move]  # the moves priced by the rules or the critic, not the network alone
    read: "Read | None" = None  # after a knock there is nothing left to guess
    look: "SecondLook | None" = None
    they_have: Mask = 0  # cards believed to be in the other hand

    def with_faults_checked(self, moves: Iterable[Move]) -> Self:
        """Return the appraisal, with costs double-checked for `moves` that look like mistakes."""
        unchecked = {self.listed(move) for move in moves} - self.checked
        faults = (move for move in unchecked if grade_of(self.error(move)) >= Grade.INACCURACY)
        return self._with_checked(faults, deep=False)

    def with_deep_check(self, move: Move) -> Self:
        """Return the appraisal, with one move's cost from the slowest and most exact check."""
        exact = not (self.look and self.look.can_check) or self.listed(move) == self.best
        return self if exact else self._with_checked([self.listed(move)], deep=True)

    def _with_checked(self, moves: Iterable[Move], deep: bool) -> Self:
        costs, forecasts, checked = dict(self.costs), dict(self.forecasts), set(self.checked)
        for move in moves:
            assert self.look
            costs[move], points = self.look.check(move, self.best, self.costs[move], deep)
            forecasts[move] = forecasts[move]._replace(points=forecasts[move].points + points)
            checked.add(move)
        costs = dict(sorted(costs.items(), key=lambda pair: pair[1]))
        return replace(self, costs=costs, forecasts=forecasts, checked=frozenset(checked))

    @property
    def best(self) -> Move:
        return next(iter(self.costs))

    def listed(self, move: Move) -> Move:
        """Return this move's key in `costs`: for a knock, the same knock with the best melds."""
        if isinstance(move, Knock):
            return next(m for m in self.costs if isinstance(m, Knock) and m.card == move.card)
        if isinstance(move, BigGin):
            return next(m for m in self.costs if isinstance(m, BigGin))
        return move

    def as_listed(self, move: Move) -> bool:
        """Whether `costs` has this move's cost; false for a knock with second-best melds."""
        listed = self.listed(move)
        if not (isinstance(move, Knock) and isinstance(listed, Knock)):
            return True
        melded = sum(move.melds)
        return set(move.melds) == set(listed.melds) or (
            melded == sum(listed.melds) and melded.bit_count() == HAND_SIZE
        )

    def cost(self, move: Move) -> float:
        """Return the winning chance that a legal move gives up, even a knock with poorer melds."""
        listed = self.listed(move)
        cost = self.costs[listed]
        if isinstance(move, Knock) and isinstance(listed, Knock) and not self.as_listed(move):
            showing = self._endings.showing
            cost += max(showing(listed).chance - showing(move).chance, 0.0)
        return min(cost, 1.0)

    def error(self, move: Move) -> float:
        """Return the move's cost, scaled to a score of 0-0 in a game to 100.

        Unscaled, every move in a one-sided game would look good.
        """
        return self.cost(move) * self.to_even_score

    @cached_property
    def to_even_score(self) -> float:
        """Return the factor that scales a cost at this score to one at 0-0 in a game to 100."""
        even = standing_at(replace(self.view.table.rules, target=EVEN_TARGET), 0, 0)
        return even.stake / standing_of(self.view).stake

    def forecast(self, move: Move) -> Forecast:
        if isinstance(move, Knock) and not self.as_listed(move):
            return _estimated(self.view, move, self._endings.showing(move).forecast)
        return self.forecasts[self.listed(move)]

    def chance_to_score(self, knock: Knock, points: int) -> float:
        """Return the chance that the knock scores these points or more."""
        scores = self._endings.scores(knock)
        return sum((scores[paid] for paid in scores if paid.for_knocker >= points), 0.0)

    @property
    def _endings(self) -> "Endings":
        assert self.look
        return self.look.endings


def score_after(view: View, move: Move) -> Score:
    """Return the hand's score if the defender makes this move, and then the best lay-offs."""
    table = view.table
    assert table.showdown
    if isinstance(move, LayOff):
        melds = list(table.showdown.melds)
        melds[move.meld] |= move.card.bit
        deadwood = best_defence(view.held ^ move.card.bit, melds, table.wrap).kept.deadwood
    else:
        deadwood = least_deadwood(view.held, table.wrap)
    return score(table.rules, table.showdown.shown, deadwood, table.doubled)


def _lay_offs(view: View) -> Appraisal:
    assert view.table.showdown
    standing, best, shown = standing_of(view), defend(view), view.table.showdown.shown
    scores = {move: score_after(view, move) for move in view.legal_moves()}
    points = {move: -paid.for_knocker for move, paid in scores.items()}
    forecasts = {
        move: Forecast(float(points[move]), Outcomes(**{outcome_of(paid.ending, False): 1.0}))
        for move, paid in scores.items()
    }
    chance = standing.after(points[best])
    ranked = sorted(points, key=lambda move: (move != best, -points[move]))
    costs = {move: max(chance - standing.after(points[move]), 0.0) for move in ranked}
    holds = dict.fromkeys(cards_in(sum(shown.melds) | shown.unmelded), 1.0)
    return Appraisal(view, costs, forecasts, chance, holds, frozenset(costs))


def check_belief(view: View, they_have: Mask) -> None:
    """Raise `InvalidInput` unless the opponent could hold all the cards `they_have`."""
    for kind, cards in (
        (BadPosition.IN_BOTH_HANDS, view.held),
        (BadPosition.HELD_AND_DISCARDED, mask_of(view.table.discards)),
        (BadPosition.KNOCK_CARD_IN_PLAY, view.table.set_aside),
    ):
        if they_have & cards:
            raise InvalidInput(kind, card=cards_in(they_have & cards)[0])
    if (count := (they_have | view.table.known[other(view.seat)]).bit_count()) > HAND_SIZE:
        raise InvalidInput(BadPosition.THEY_HOLD_TOO_MANY, count=count)


def read_from(view: View, they_have: Mask = 0) -> "Read":
    """Return the neural network's estimate of the opponent's hand.

    The viewing seat must be on turn, and nobody may have knocked.
    """
    check_belief(view, they_have)
    return _master().quick_look(view, they_have).read


def _estimated(view: View, move: Move, forecast: Forecast) -> Forecast:
    """Return the forecast with a little doubt mixed in, so that no guess shows as 0% or 100%.

    The forecast comes from a sample of guesses at the opponent's hand, which may all be wrong.
    """
    table, outcomes = view.table, forecast.outcomes
    guessed = isinstance(move, Knock) or (table.closing and move != Pass())
    if not guessed or outcomes.gin or table.known[other(view.seat)].bit_count() == HAND_SIZE:
        return forecast
    if isinstance(move, Discard):
        doubt, taken = Outcomes(no_score=0.5, their_gin=0.5), max(forecast.taken or 0.0, _DOUBT)
        forecast = forecast._replace(taken=min(taken, 1 - _DOUBT))
    else:
        doubt = Outcomes(knock=0.5, undercut_by_them=0.5)
    mixed = (a + _DOUBT * (b - a) for a, b in zip(outcomes, doubt, strict=True))
    return forecast._replace(outcomes=Outcomes(*mixed))


def appraise(view: View, they_have: Mask = 0) -> Appraisal:
    """Work out the cost, in winning chance, of every legal move of the seat on turn.

    `they_have` are cards that the opponent is believed to hold. A slower estimate checks any choice
    to knock, and every move if `they_have` names any cards.
    """
    from ginapp.players.gin.second_look import SecondLook

    if view.table.phase is Phase.LAY_OFF:
        return _lay_offs(view)
    check_belief(view, they_have)
    quick = _master().quick_look(view, they_have)
    look = SecondLook(quick)
    (options, chance), checked = look.judgement()
    costs = {option.move: option.cost for option in options}
    forecasts = {move: _estimated(view, move, forecast) for move, _, forecast in options}
    if not math.isclose(options[0].forecast.outcomes.gin, 1):
        chance = min(max(chance, _DOUBT), 1 - _DOUBT)
    read = quick.read
    return Appraisal(view, costs, forecasts, chance, read.holds, checked, read, look, they_have)

"""What each move costs: Master's judgement, and the exact sums of a lay-off."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from ginapp.engine.cards import Card, cards_in
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.showdown import Score, best_defence, score
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.players.gin.forecast import Forecast, Outcomes, outcome_of
from ginapp.players.gin.player import defend

if TYPE_CHECKING:
    from ginapp.players.gin.endings import Endings
    from ginapp.players.gin.equity import Standing
    from ginapp.players.gin.master import Master, Study

EVEN_TARGET = 100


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
    """A position with its prices, for the seat on turn."""

    view: View
    costs: Mapping[Move, float]  # every legal move, best first
    forecasts: Mapping[Move, Forecast]
    win_chance: float
    holds: Mapping[Card, float]
    study: "Study | None" = None  # after a knock there is nothing left to guess

    @property
    def best(self) -> Move:
        return next(iter(self.costs))

    def listed(self, move: Move) -> Move:
        """The legal move as it is listed: a knock with the best arrangement for its card."""
        if isinstance(move, Knock):
            return next(m for m in self.costs if isinstance(m, Knock) and m.card == move.card)
        if isinstance(move, BigGin):
            return next(m for m in self.costs if isinstance(m, BigGin))
        return move

    def as_listed(self, move: Move) -> bool:
        """Whether the move is the listed one, or shows its cards in a way that scores the same."""
        listed = self.listed(move)
        if not (isinstance(move, Knock) and isinstance(listed, Knock)):
            return True
        melded = sum(move.melds)
        return set(move.melds) == set(listed.melds) or (
            melded == sum(listed.melds) and melded.bit_count() == HAND_SIZE
        )

    def cost(self, move: Move) -> float:
        """Of any legal move, a knock with another arrangement too."""
        listed = self.listed(move)
        cost = self.costs[listed]
        if isinstance(move, Knock) and isinstance(listed, Knock) and not self.as_listed(move):
            showing = self._endings.showing
            cost += max(showing(listed).chance - showing(move).chance, 0.0)
        return min(cost, 1.0)

    def error(self, move: Move) -> float:
        """Its cost as it would be at 0-0 in a game to 100, so that a rout flatters nobody."""
        even = standing_at(replace(self.view.table.rules, target=EVEN_TARGET), 0, 0)
        return self.cost(move) * even.stake / standing_of(self.view).stake

    def forecast(self, move: Move) -> Forecast:
        if isinstance(move, Knock) and not self.as_listed(move):
            return self._endings.showing(move).forecast
        return self.forecasts[self.listed(move)]

    def chance_to_score(self, knock: Knock, points: int) -> float:
        """These points or more."""
        scores = self._endings.scores(knock)
        return sum((scores[paid] for paid in scores if paid.for_knocker >= points), 0.0)

    @property
    def _endings(self) -> "Endings":
        assert self.study
        return self.study.endings


def score_after(view: View, move: Move) -> Score:
    """What the hand pays if the defender makes this move, and the best ones from there."""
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
    return Appraisal(view, costs, forecasts, chance, holds)


def appraise(view: View) -> Appraisal:
    """The seat must be on turn."""
    if view.table.phase is Phase.LAY_OFF:
        return _lay_offs(view)
    study = _master().study(view)
    options, chance = study.judgement
    costs = {option.move: option.cost for option in options}
    forecasts = {option.move: option.forecast for option in options}
    return Appraisal(view, costs, forecasts, chance, study.read.holds, study)

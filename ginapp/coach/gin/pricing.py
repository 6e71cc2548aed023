"""What each move costs: Master's judgement, calibrated, and the exact sums of a lay-off."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from math import inf
from typing import TYPE_CHECKING

from ginapp.coach.gin.forecast import Forecast
from ginapp.engine.cards import Card, cards_in
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move
from ginapp.engine.gin.rules import HAND_SIZE, MOST_DISCARDS, STOCK_FLOOR, Rules
from ginapp.engine.gin.showdown import Score, best_defence, score
from ginapp.engine.gin.table import Phase, Table, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.player import defend

if TYPE_CHECKING:
    from ginapp.players.gin.equity import Standing
    from ginapp.players.gin.master import Judgement, Master

COST_SCALE = 1.02  # fitted so that summed costs predict how often each level beats Master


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
    win_chance: float
    holds: Mapping[Card, float]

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
            cost += max(self._chance_after(listed) - self._chance_after(move), 0.0)
        return min(cost, 1.0)

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self.view, self.holds)

    def _chance_after(self, knock: Knock) -> float:
        standing = standing_of(self.view)
        return self.forecast.mean(knock, lambda score: standing.after(score.for_knocker))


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
    points = {move: -score_after(view, move).for_knocker for move in view.legal_moves()}
    chance = standing.after(points[best])
    ranked = sorted(points, key=lambda move: (move != best, -points[move]))
    costs = {move: max(chance - standing.after(points[move]), 0.0) for move in ranked}
    holds = dict.fromkeys(cards_in(sum(shown.melds) | shown.unmelded), 1.0)
    return Appraisal(view, costs, chance, holds)


def discard_voids(table: Table) -> bool:
    return table.stock_size <= STOCK_FLOOR or table.discards_made + 1 >= MOST_DISCARDS


def _shown(view: View, move: Move) -> float:
    """The deadwood that a move ends the hand with. It orders moves that cost the same."""
    if isinstance(move, Knock):
        return view.shown_by(move).deadwood
    return 0 if isinstance(move, BigGin) else inf


def _calibrated(view: View, judgement: "Judgement") -> Appraisal:
    best, *others = judgement.options
    costs = {best.move: 0.0} | {each.move: min(COST_SCALE * each.cost, 1.0) for each in others}
    # Scoring by the rules against the same guesses tells these apart better than a price does.
    searched = {e.move: e.searched for e in judgement.options if e.searched is not None}
    if searched:
        least = min(costs[move] for move in searched)
        top = max(searched.values()) if best.searched is None else best.searched
        costs |= {move: min(least + max(top - searched[move], 0.0), 1.0) for move in searched}
    discards = [move for move in costs if isinstance(move, Discard)]
    if discards and discard_voids(view.table):
        costs.update(dict.fromkeys(discards, min(costs[move] for move in discards)))

    def rank(move: Move) -> tuple[bool, float, float]:
        return move != best.move, costs[move], _shown(view, move)

    ranked = {move: costs[move] for move in sorted(costs, key=rank)}
    return Appraisal(view, ranked, judgement.win_chance, judgement.holds)


def appraise_all(views: Sequence[View]) -> list[Appraisal]:
    """Each seat must be on turn."""
    playing = [view for view in views if view.table.phase is not Phase.LAY_OFF]
    judgements = iter(_master().judge_all(playing))
    return [
        _lay_offs(view)
        if view.table.phase is Phase.LAY_OFF
        else _calibrated(view, next(judgements))
        for view in views
    ]


def appraise(view: View) -> Appraisal:
    return appraise_all([view])[0]

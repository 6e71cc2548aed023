"""Why end the hand now, why play on, and why one knock beats another."""

from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Reason, Why, because, by_rank
from ginapp.engine.cards import Mask, cards_in, mask_of
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.showdown import open_lay_offs
from ginapp.engine.gin.table import other

SHORT_STOCK = 4  # cards still to be drawn
FEW_GIN_CARDS = 3
REAL_RISK = 0.1  # of an undercut
LOW_DEADWOOD = 5


class Knocks:
    """The knocks of one position. `waiting` is the hand that playing on would keep."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, view = appraisal, appraisal.view
        self._view = view
        self._table = table = view.table
        self._rules, self._factor = table.rules, 2 if table.doubled else 1
        self._theirs = table.known[other(view.seat)]
        self._i_need = table.rules.target - table.scores[view.seat]
        self._they_need = table.rules.target - table.scores[other(view.seat)]

    def deadwood(self, knock: Knock) -> int:
        return self._view.shown_by(knock).deadwood

    def beats(self, better: Knock, worse: Knock) -> bool:
        """Whatever the opponent holds."""
        same = set(better.melds) == set(worse.melds)
        return same and self.deadwood(better) < self.deadwood(worse)

    def _undercut(self, knock: Knock) -> float:
        return self._appraisal.forecast(knock).outcomes.undercut_by_them

    def _points(self, knock: Knock) -> int:
        return round(self._appraisal.forecast(knock).points)

    def _wins_game(self, knock: Knock) -> float:
        return self._appraisal.chance_to_score(knock, self._i_need)

    def for_gin(self, move: Knock | BigGin) -> list[Reason]:
        if isinstance(move, BigGin):
            bonus = self._factor * (self._rules.big_gin_bonus or 0)
            reasons = [because(Why.BIG_GIN, bonus=bonus)]
        else:
            bonus = self._factor * self._rules.gin_bonus
            reasons = [because(Why.GIN, card=move.card, bonus=bonus)]
        if bonus >= self._i_need:
            reasons.append(because(Why.GIN_WINS, needs=self._i_need))
        return reasons

    def for_knocking(self, knock: Knock, waiting: Prospects) -> list[Reason]:
        table, deadwood = self._table, self.deadwood(knock)
        reasons = []
        if (wins := self._wins_game(knock)) >= 0.5:
            reasons.append(because(Why.KNOCK_WINS, needs=self._i_need, chance=wins))
        elif (points := self._points(knock)) > 1:
            chance = self._undercut(knock)
            reasons.append(because(Why.KNOCK_PAYS, deadwood=deadwood, points=points, chance=chance))
        if table.discard_voids:
            return [because(Why.LAST_CHANCE), *reasons]
        if table.last_discard:
            return [because(Why.LAST_KNOCK), *reasons]
        gin, (card,) = waiting.gin_cards, cards_in(self._view.held ^ waiting.held)
        if not gin:
            reasons.append(because(Why.GIN_FAR, card=card))
        elif gin.bit_count() <= FEW_GIN_CARDS:
            reasons.append(because(Why.GIN_THIN, card=card, cards=by_rank(gin)))
        if (count := table.stock_size - STOCK_FLOOR) <= SHORT_STOCK:
            reasons.append(because(Why.STOCK_SHORT, count=count))
        elif self._theirs.bit_count() >= 2:
            reasons.append(because(Why.THEY_TOOK, cards=by_rank(self._theirs)))
        return reasons

    def for_waiting(self, knock: Knock, waiting: Prospects) -> list[Reason]:
        gains, risks = self._gains_of_waiting(knock, waiting), self._risks_of_knocking(knock)
        return [*gains[:1], *risks[:1], *gains[1:], *risks[1:]]

    def _gains_of_waiting(self, knock: Knock, waiting: Prospects) -> list[Reason]:
        if self._table.discard_voids:
            return [because(Why.VOID)]
        if self._table.last_discard:
            return [because(Why.LAST_DISCARD)]
        reasons, bonus = [], self._factor * self._rules.gin_bonus
        lower = waiting.reaching(self.deadwood(knock) - 1).bit_count()
        if gin := waiting.gin_cards:
            reasons.append(because(Why.WAIT_FOR_GIN, cards=by_rank(gin), bonus=bonus))
            if bonus >= self._i_need and self._wins_game(knock) < 0.5:
                reasons.append(because(Why.WAIT_TO_WIN, needs=self._i_need))
        elif lower:
            unseen = waiting.unseen.bit_count()
            reasons.append(because(Why.WAIT_TO_LOWER, count=lower, unseen=unseen))
        if waiting.deadwood <= min(LOW_DEADWOOD, self._table.knock_limit - 2):
            reasons.append(because(Why.WAIT_TO_UNDERCUT, deadwood=waiting.deadwood))
        return reasons

    def _risks_of_knocking(self, knock: Knock) -> list[Reason]:
        deadwood, chance = self.deadwood(knock), self._undercut(knock)
        least = self._factor * (self._rules.undercut_bonus + (not self._rules.tie_undercuts))
        if chance >= REAL_RISK / 2 and least >= self._they_need:
            return [because(Why.UNDERCUT_LOSES, deadwood=deadwood, chance=chance)]
        if chance >= REAL_RISK:
            return [because(Why.UNDERCUT_RISK, deadwood=deadwood, chance=chance)]
        return []

    def _fitting(self, knock: Knock) -> Mask:
        """The cards that the opponent may hold and could lay straight onto these melds."""
        cards = self._view.unseen | self._theirs
        return mask_of(each.card for each in open_lay_offs(cards, knock.melds, self._table.wrap))

    def between(self, better: Knock, worse: Knock) -> list[Reason]:
        """The two may differ in their card, their melds or both."""
        deadwood, more = self.deadwood(better), self.deadwood(worse)
        reasons = []
        if deadwood < more:
            reasons.append(because(Why.LOWER_KNOCK, deadwood=deadwood, more=more))
        if more and (opened := self._fitting(worse) & ~self._fitting(better)):
            reasons.append(because(Why.FEWER_LAY_OFFS, cards=by_rank(opened)))
        return reasons

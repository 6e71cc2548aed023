"""Why end the hand now, why play on, and why one knock beats another."""

from bisect import bisect
from collections.abc import Sequence

from ginapp.coach.gin.deductions import LIKELY
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.why_outs import hoping
from ginapp.coach.gin.why_score import needs
from ginapp.engine.cards import Card, Mask, mask_of
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.showdown import open_lay_offs
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Discard

SHORT_STOCK = 4  # cards still to be drawn
FEW_GIN_CARDS = 3
SOME_RISK, ALWAYS_TOLD, REAL_RISK = 0.08, 0.15, 0.2  # chances of an undercut
LITTLE_DEADWOOD, MUCH_DEADWOOD = 5, 15
REAL_CHANCE = 0.12  # of an outcome of playing on
# The kind that words the chance of an undercut, from each of these chances up.
_UNDERCUTS = (
    Why.UNDERCUT_SLIGHT,
    Why.UNDERCUT_RISK,
    Why.UNDERCUT_EVEN,
    Why.UNDERCUT_OFTEN,
    Why.UNDERCUT_LIKELY,
)
_UNDERCUT_EDGES = REAL_RISK, 0.44, 0.56, LIKELY


class Knocks:
    """Explains whether to knock in a position, and with which card.

    In its methods, `waiting` is the hand that playing on would keep. `live` are the unseen cards
    that the opponent is unlikely to hold.
    """

    def __init__(self, appraisal: Appraisal, live: Mask) -> None:
        self._live = live
        self._appraisal, view = appraisal, appraisal.view
        self._view = view
        self._table = table = view.table
        self._rules, self._factor = table.rules, 2 if table.doubled else 1
        self._theirs = table.known[other(view.seat)]
        self._i_need, self._they_need = needs(view)

    def deadwood(self, knock: Knock) -> int:
        return self._view.shown_by(knock).deadwood

    def beats(self, better: Knock, worse: Knock) -> bool:
        """Whether one knock scores more than the other whatever the opponent holds."""
        same = set(better.melds) == set(worse.melds)
        return same and self.deadwood(better) < self.deadwood(worse)

    def _undercut(self, knock: Knock) -> float:
        return self._appraisal.forecast(knock).outcomes.undercut_by_them

    def _wins_game(self, knock: Knock) -> float:
        return self._appraisal.chance_to_score(knock, self._i_need)

    def for_gin(self, move: Knock | BigGin) -> list[Reason]:
        times = self._factor * self._table.doubled
        if isinstance(move, BigGin):
            bonus = self._factor * (self._rules.big_gin_bonus or 0)
            reasons = [because(Why.BIG_GIN, bonus=bonus, times=times)]
        else:
            bonus = self._factor * self._rules.gin_bonus
            reasons = [because(Why.GIN, card=move.card, bonus=bonus, times=times)]
        if bonus >= self._i_need:
            reasons.append(because(Why.GIN_WINS, i_need=self._i_need))
        return reasons

    def for_knocking(self, knock: Knock, card: Card, waiting: Prospects) -> list[Reason]:
        """List the reasons to knock rather than discard `card` and play on."""
        table, reasons = self._table, []
        shown: dict[str, Fact] = {"card": knock.card, "deadwood": self.deadwood(knock)}
        if table.discard_voids or table.last_discard:
            reasons.append(
                Reason(Why.LAST_CHANCE if table.discard_voids else Why.LAST_KNOCK, shown)
            )
        if (wins := self._wins_game(knock)) >= 0.5:
            kind = Why.KNOCK_WINS if wins >= LIKELY else Why.KNOCK_MAY_WIN
            reasons.append(Reason(kind, shown | {"i_need": self._i_need}))
        if table.discard_voids or table.last_discard:
            return reasons
        gin, read = waiting.gin_cards, self._appraisal.read
        assert read
        against_waiting, took = [], {"cards": by_rank(self._theirs)}
        if (count := table.stock_size - STOCK_FLOOR) <= SHORT_STOCK:
            against_waiting.append(Reason(Why.STOCK_SHORT, shown | {"count": count}))
        if read.deadwood_within(MUCH_DEADWOOD) <= 1 - LIKELY:
            against_waiting.append(Reason(Why.CATCH_THEM, shown))
        elif self._appraisal.forecast(Discard(card)).outcomes.their_gin >= REAL_CHANCE:
            against_waiting.append(Reason(Why.THEIR_GIN, shown | took))
        elif self._theirs.bit_count() >= 2:
            against_waiting.append(Reason(Why.THEY_TOOK, shown | took))
        first, *_ = reasons or against_waiting or [Reason(Why.TAKE_THE_POINTS, shown)]
        if gin.bit_count() <= FEW_GIN_CARDS:
            return [first, hoping(Why.GIN_THIN, gin, self._live, other=card)]
        return [first, because(Why.WORTH_GIN, other=card, cards=by_rank(gin))]

    def for_waiting(self, knock: Knock, card: Card, waiting: Prospects) -> list[Reason]:
        """List the reasons to discard `card` and play on rather than knock, strongest first."""
        risks = [self._risk(knock)] if self._undercut(knock) >= SOME_RISK else []
        if self._table.discard_voids or self._table.last_discard:
            return [*risks, because(Why.VOID if self._table.discard_voids else Why.LAST_DISCARD)]
        outcomes, gains = self._appraisal.forecast(Discard(card)).outcomes, []
        if gin := waiting.gin_cards:
            gains.append(hoping(Why.WAIT_FOR_GIN, gin, self._live, card=card))
        elif outcomes.gin >= REAL_CHANCE and waiting.outs:
            gains.append(because(Why.WAIT_TO_BUILD, card=card, cards=by_rank(waiting.outs)))
        elif lower := waiting.reaching(self.deadwood(knock) - 1):
            gains.append(
                because(
                    Why.WAIT_TO_LOWER,
                    card=card,
                    count=lower.bit_count(),
                    deadwood=self.deadwood(knock),
                )
            )
        if outcomes.undercut >= REAL_CHANCE and waiting.deadwood < self._table.knock_limit:
            trap = because(Why.WAIT_TO_UNDERCUT, card=card, deadwood=waiting.deadwood)
            if gin and not gin & ~self._live:
                gains = [because(Why.WAIT_FOR_EITHER, **trap.facts, cards=by_rank(gin))]
            else:
                gains.insert(0 if outcomes.undercut > outcomes.gin and not gin else 1, trap)
        bonus = self._factor * self._rules.gin_bonus
        short = self._i_need - bonus  # what their deadwood must add to a gin
        if short <= self._factor * LITTLE_DEADWOOD and self._wins_game(knock) < 1 - SOME_RISK:
            kind = Why.WAIT_MAY_WIN if short > 0 else Why.WAIT_TO_WIN
            gains.insert(1, because(kind, i_need=self._i_need))
        if not risks and self._appraisal.forecast(knock).points < bonus / 2:
            risks = [because(Why.KNOCK_PAYS_LITTLE, deadwood=self.deadwood(knock))]
        lead = 1 + any("i_need" in each.facts for each in gains[1:2])
        return [*gains[:lead], *risks, *gains[lead:]]

    def _risk(self, knock: Knock) -> Reason:
        least = self._factor * (self._rules.undercut_bonus + (not self._rules.tie_undercuts))
        fatal = {"they_need": self._they_need} if least >= self._they_need else {}
        kind = _UNDERCUTS[bisect(_UNDERCUT_EDGES, self._undercut(knock))]
        return because(kind, deadwood=self.deadwood(knock), **fatal)

    def undercut(self, knock: Knock, told: Sequence[Reason]) -> Reason | None:
        """Warn of an undercut that is likely or would lose the game.

        Return None if the reasons already given, `told`, include the warning.
        """
        risk = self._risk(knock)
        least = SOME_RISK if "they_need" in risk.facts else ALWAYS_TOLD
        return risk if self._undercut(knock) >= least and risk not in told else None

    def _fitting(self, knock: Knock) -> Mask:
        """Return the cards that the opponent may hold and could lay straight onto these melds."""
        cards = self._view.unseen | self._theirs
        return mask_of(each.card for each in open_lay_offs(cards, knock.melds, self._table.wrap))

    def between(self, better: Knock, worse: Knock) -> list[Reason]:
        """List why one knock beats another, which may differ in its discard, melds or both."""
        deadwood, more = self.deadwood(better), self.deadwood(worse)
        reasons = []
        if deadwood < more:
            reasons.append(because(Why.LOWER_KNOCK, card=better.card, deadwood=deadwood, more=more))
        if more and (opened := self._fitting(worse) & ~self._fitting(better)):
            reasons.append(because(Why.FEWER_LAY_OFFS, card=better.card, cards=by_rank(opened)))
        return reasons

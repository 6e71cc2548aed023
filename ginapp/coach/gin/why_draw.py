"""Why the top discard, or why the stock."""

from ginapp.coach.gin.outs import Prospects, outs
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank
from ginapp.engine.cards import Card
from ginapp.engine.gin.melds import best_arrangement, can_meld, deadwood_after_discard, meld_order
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.view import View

SAVING = 4  # less deadwood than this is no reason for a card that also brings outs


class Pickup:
    """The hand as it is, beside the hand after a take and the discard that sheds most."""

    def __init__(self, view: View) -> None:
        self.table = table = view.table
        self.card = card = table.discards[-1]
        wrap, unseen, eleven = table.wrap, view.unseen, view.held | card.bit
        self.now = Prospects(view.held, unseen, wrap)
        left = deadwood_after_discard(eleven, view.held, wrap)
        self.throw: Card = max(
            (each for each in left if left[each] == min(left.values())),
            key=lambda each: outs(eleven ^ each.bit, unseen, wrap).bit_count(),
        )
        self.then = Prospects(eleven ^ self.throw.bit, unseen, wrap)
        self.saves = self.now.deadwood - self.then.deadwood
        melds = best_arrangement(eleven, wrap).melds if outs(view.held, card.bit, wrap) else ()
        self.meld = next((meld for meld in melds if meld & card.bit), 0)
        self.extends = bool(self.meld) and self.meld ^ card.bit in self.now.melds

    def side_by_side(self) -> Reason | None:
        """For a close call: what the card would do, and what the stock might."""
        now, then = self.now, self.then
        if self.saves <= 0 or not now.outs:
            return None
        return because(
            Why.TAKE_OR_DRAW,
            card=self.card,
            before=now.deadwood,
            after=then.deadwood,
            count=now.outs.bit_count(),
            unseen=now.unseen.bit_count(),
        )

    def for_taking(self) -> list[Reason]:
        card, now, then = self.card, self.now, self.then
        if not then.deadwood:
            return [because(Why.TAKE_GIN, card=card)]
        change: dict[str, Fact] = {"card": card, "before": now.deadwood, "after": then.deadwood}
        cards = then.melding(card, then.unseen) & ~now.outs if then.loose & card.bit else 0
        reasons = []
        if self.extends:
            reasons.append(
                Reason(Why.TAKE_EXTENDS, change | {"meld": meld_order(self.meld ^ card.bit)})
            )
        elif self.meld:
            reasons.append(Reason(Why.TAKE_MELDS, change | {"meld": meld_order(self.meld)}))
        elif self.saves >= (SAVING if cards else 1):
            reasons.append(Reason(Why.TAKE_LOW, change | {"throw": self.throw}))
        if reasons and then.deadwood <= self.table.knock_limit < now.deadwood:
            reasons.append(because(Why.TAKE_TO_KNOCK, card=card))
        if cards:
            reasons.append(because(Why.TAKE_OUTS, card=card, cards=by_rank(cards)))
        as_good, unseen = now.reaching(then.deadwood).bit_count(), now.unseen.bit_count()
        if self.saves > 0 and not cards and len(reasons) < 2 and 3 * as_good <= unseen:
            reasons.append(because(Why.STOCK_WORSE, count=as_good, unseen=unseen))
        return reasons

    def for_drawing(self) -> list[Reason]:
        now = self.now
        reasons, unseen = self._against_taking(), now.unseen.bit_count()
        if self.table.stock_size == STOCK_FLOOR + 1:
            offered = self.table.rules.fiftieth_card
            reasons.append(because(Why.LAST_DRAW_OFFERED if offered else Why.LAST_DRAW))
        if now.deadwood and (gin := now.gin_cards):
            reasons.append(because(Why.STOCK_GIN, cards=by_rank(gin)))
        elif now.outs and not self.meld:
            reasons.append(because(Why.STOCK_OUTS, cards=by_rank(now.outs), unseen=unseen))
        elif better := now.reaching(min(self.then.deadwood, now.deadwood) - 1).bit_count():
            reasons.append(because(Why.STOCK_BETTER, count=better, unseen=unseen))
        return reasons

    def _against_taking(self) -> list[Reason]:
        card, now, then = self.card, self.now, self.then
        if not self.meld:
            if can_meld(card, now.held, now.wrap):
                return [because(Why.OVERLAPS, card=card)]
            if self.saves > 0:
                return [because(Why.ONLY_LOW, card=card, saves=self.saves)]
            return [because(Why.NO_USE, card=card)]
        before, after = now.outs.bit_count(), then.outs.bit_count()
        if after < before:
            throw = self.throw
            return [because(Why.TAKE_SPOILS, card=card, throw=throw, count=after, before=before)]
        if self.extends:
            return [because(Why.ONLY_EXTENDS, card=card, meld=meld_order(self.meld ^ card.bit))]
        return []

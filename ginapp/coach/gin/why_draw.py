"""Why the top discard, or why the stock."""

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.outs import FEW, Prospects, outs
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pairs_among
from ginapp.coach.gin.why_outs import hoping
from ginapp.coach.gin.why_score import LOW_LIMIT
from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.melds import (
    best_arrangement,
    can_meld,
    deadwood_after_discard,
    meld_order,
    neighbours,
    same_rank,
)
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View

SHORT_STOCK = 2  # cards still to be drawn
SAVING = 4  # less deadwood than this is no reason for a card that also brings outs


class Pickup:
    """Compares my hand now with my hand after taking the top discard and shedding the most."""

    def __init__(self, view: View, probably_theirs: Mask) -> None:
        self.table = table = view.table
        self.card = card = table.discards[-1]
        wrap, unseen, eleven = table.wrap, view.unseen, view.held | card.bit
        self.now = Prospects(view.held, unseen, wrap)
        left = deadwood_after_discard(eleven, view.held, wrap)
        self._hoped_for, taken = unseen & ~probably_theirs, table.known[other(view.seat)]
        self.throw: Card = max(
            (each for each in left if left[each] == min(left.values())),
            key=lambda each: (
                not union(pairs_among(each, unseen | taken, wrap)) & taken,
                outs(eleven ^ each.bit, unseen, wrap).bit_count(),
            ),
        )
        self.then = Prospects(eleven ^ self.throw.bit, unseen, wrap)
        self.saves = self.now.deadwood - self.then.deadwood
        melds = best_arrangement(eleven, wrap).melds if outs(view.held, card.bit, wrap) else ()
        self.meld = next((meld for meld in melds if meld & card.bit), 0)
        # The dealer who passes the upcard gets no draw for it: the opponent moves first.
        self.free = table.phase is Phase.OFFER and table.dealer == view.seat
        self.extends = bool(self.meld) and self.meld ^ card.bit in self.now.melds

    def as_good(self, taking: bool) -> Reason:
        """Return the remark that taking the card, or leaving it, would do as well."""
        if taking:
            saves = max(self.saves, 0) if self.table.knock_limit else 0
            return because(Why.AS_GOOD_TAKE, card=self.card, saves=saves)
        now, limit = self.now, self.table.knock_limit
        goes_out = now.reaching(limit) & now.outs if now.deadwood > limit else now.gin_cards
        live = (goes_out or now.gains or now.outs) & self._hoped_for
        outs = 0 if self.free or live.bit_count() > FEW else live
        return because(Why.AS_GOOD_LEAVE, card=self.card, cards=by_rank(outs))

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
        elif meld := self.meld or (then.meld_with(card) if self.saves > 0 else 0):
            lost = (old for old in now.melds if old & meld and not old & sum(then.melds) & ~meld)
            was = next((meld_order(old) for old in lost if old & ~meld), [])
            reasons.append(Reason(Why.TAKE_MELDS, change | {"meld": meld_order(meld), "was": was}))
        elif self.saves >= (SAVING if cards else 1) and (self.table.knock_limit or not cards):
            reasons.append(Reason(Why.TAKE_LOW, change | {"throw": self.throw}))
        if gin := then.gin_cards & ~now.gin_cards:
            reasons.append(because(Why.TAKE_FOR_GIN, card=card, cards=by_rank(then.gin_cards)))
        if reasons and then.deadwood <= self.table.knock_limit < now.deadwood:
            reasons.insert(1, because(Why.TAKE_TO_KNOCK, card=card))
        if cards and not gin:
            if not reasons:  # no discard has been named, so each of mine may stay
                cards = self._would_meld_it() or cards
            melds_first = self.table.knock_limit <= LOW_LIMIT and not self.meld
            place = 0 if melds_first else len(reasons)
            reasons.insert(place, because(Why.TAKE_OUTS, card=card, cards=by_rank(cards)))
        as_good, unseen = now.reaching(then.deadwood).bit_count(), now.unseen.bit_count()
        if self.free and not self.meld:
            reasons.append(because(Why.TAKE_FREE, card=card))
        elif [each.kind for each in reasons] == [Why.TAKE_LOW] and 3 * as_good <= unseen:
            reasons.append(because(Why.STOCK_WORSE, count=as_good))
        if self.table.stock_size <= STOCK_FLOOR + SHORT_STOCK and not self.meld:
            reasons.append(because(Why.TAKE_SPARES_STOCK, card=card))
        return reasons or [self._for_a_spare_card()]

    def _would_meld_it(self) -> Mask:
        """Return the new draws that would meld the top discard, if I took it and it lay loose."""
        card, now = self.card, self.now
        eleven = Prospects(now.held | card.bit, now.unseen, now.wrap)
        return 0 if eleven.meld_with(card) else eleven.melding(card, now.unseen & ~now.gains)

    def _for_a_spare_card(self) -> Reason:
        """Say why to take a discard that saves no deadwood yet."""
        card, now = self.card, self.now
        if cards := self._would_meld_it():
            return because(Why.TAKE_OUTS, card=card, cards=by_rank(cards))
        if pairs := pairs_among(card, now.held, now.wrap):
            return because(Why.TAKE_REGROUPS, card=card, meld=meld_order(pairs[0] | card.bit))
        return because(Why.TAKE_FITS, card=card, throw=self.throw)

    def for_drawing(self) -> list[Reason]:
        now, reasons = self.now, [self._against_taking()]
        if self.free:
            return reasons
        if self.table.stock_size == STOCK_FLOOR + 1:
            offered = self.table.rules.fiftieth_card
            reasons.append(because(Why.LAST_DRAW_OFFERED if offered else Why.LAST_DRAW))
        knocks = now.knock_cards(self.table.knock_limit)
        if now.deadwood and now.gin_cards:
            reasons.append(hoping(Why.STOCK_GIN, now.gin_cards, self._hoped_for))
        elif 0 < knocks.bit_count() <= FEW:
            reasons.append(hoping(Why.STOCK_KNOCK, knocks, self._hoped_for))
        elif knocks:
            reasons.append(because(Why.STOCK_MANY_KNOCKS, count=knocks.bit_count()))
        elif now.gains:
            reasons.append(hoping(Why.STOCK_OUTS, now.gains, self._hoped_for))
        elif now.outs:
            reasons.append(hoping(Why.STOCK_EXTENDS, now.outs, self._hoped_for))
        elif better := now.reaching(min(self.then.deadwood, now.deadwood) - 1).bit_count():
            reasons.append(because(Why.STOCK_BETTER, count=better))
        return reasons

    def _against_taking(self) -> Reason:
        card, now, then = self.card, self.now, self.then
        if not self.meld:
            ways = union(pairs_among(card, now.loose | now.unseen, now.wrap))
            pair = ways & now.loose & (same_rank(card) | neighbours(card.bit, now.wrap))
            if can_meld(card, now.held, now.wrap):
                return because(Why.OVERLAPS, card=card)
            if not self.table.knock_limit:
                saves = max(self.saves, 0)
                return because(
                    Why.NO_NEARER_GIN, card=card, cards=by_rank(pair), saves=saves, limit=0
                )
            if self.free:
                return because(Why.NOT_EVEN_FREE, card=card, saves=max(self.saves, 0))
            if then.deadwood <= self.table.knock_limit < now.deadwood:
                return because(Why.ONLY_TO_KNOCK, card=card, deadwood=then.deadwood)
            if self.saves > 0:
                knock = then.deadwood * (now.deadwood <= self.table.knock_limit)
                return because(Why.ONLY_LOW, card=card, saves=self.saves, deadwood=knock)
            if pair:
                return because(Why.ONLY_PAIRS, card=card, cards=by_rank(pair))
            return because(Why.NO_USE, card=card)
        if then.outs.bit_count() < now.outs.bit_count() and (lost := now.outs & ~then.outs):
            return because(Why.TAKE_SPOILS, card=card, throw=self.throw, cards=by_rank(lost))
        if self.extends:
            return because(Why.ONLY_EXTENDS, card=card, meld=meld_order(self.meld ^ card.bit))
        return because(Why.ONLY_MELDS, card=card, meld=meld_order(self.meld), after=then.deadwood)

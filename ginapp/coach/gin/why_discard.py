"""Why one discard leaves me a better hand than another."""

from collections.abc import Mapping
from functools import cache, reduce
from operator import or_

from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Average, Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in
from ginapp.engine.gin.melds import card_value, is_meld, least_deadwood, meld_order
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View

NEAR_THE_TARGET, LIKELY_KNOCK = 40, 6  # points that the opponent needs; its deadwood at a knock
LIKELY_HELD = 0.5
MORE_CARDS = 3  # to knock with, before that is worth saying
MUCH_DEADWOOD, NOTABLE_DEADWOOD = 3, 0.3
_IDLEST_FIRST = {Why.LONER: 0, Why.TIED: 0, Why.DEAD_DRAW: 0, Why.OUT_HELD: 1, Why.THIN_DRAW: 2}


class Discards:
    """The discards of one position."""

    def __init__(self, view: View, holds: Mapping[Card, float]) -> None:
        self._view, self._table, self._holds = view, view.table, holds
        self._wrap, self._unseen = view.table.wrap, view.unseen
        self.left = view.discards()
        self._eleven = Prospects(view.held, self._unseen, self._wrap)
        # The best card is compared with every other, so what is known of a card is kept.
        self.kept, self._idleness = cache(self._kept), cache(self._work_out_idleness)

    def _kept(self, thrown: Card) -> Prospects:
        return Prospects(self._view.held ^ thrown.bit, self._unseen, self._wrap)

    def reasons(self, better: Card, worse: Card, for_gin: bool) -> list[Reason]:
        """What the better one does for my hand. Its outs come first if they do the more."""
        sheds = self._deadwood(better, worse)
        if sheds and sheds.kind in (Why.BREAKS_MELD, Why.FROM_MELD):
            return [sheds]
        ours, theirs = self.kept(better), self.kept(worse)
        # Next turn's deadwood is what is shed now, and what the outs then add.
        now = theirs.deadwood - ours.deadwood
        by_outs = theirs.deadwood_next - ours.deadwood_next - now
        outs, idle = self._outs(better, worse), self.idler(better, worse)
        for_gin = (
            for_gin and outs is not None and (outs.kind is Why.MORE_GIN or now < MUCH_DEADWOOD)
        )
        found = [outs, sheds, idle] if for_gin or 2 * by_outs > now else [sheds, outs, idle]
        if not any(found) and by_outs + now >= NOTABLE_DEADWOOD:
            averages = {
                "deadwood": Average(ours.deadwood_next),
                "more": Average(theirs.deadwood_next),
            }
            found = [because(Why.LOWER_NEXT, card=better, other=worse, **averages)]
        return [reason for reason in found if reason]

    def prospects(self, better: Card, worse: Card) -> list[Reason]:
        """Looking two cards ahead, for where nothing nearer tells the two apart."""
        count, fewer = (
            len(pairs_among(kept, self.kept(thrown).loose | self._unseen, self._wrap))
            for kept, thrown in ((worse, better), (better, worse))
        )
        if count <= fewer or self.melded(worse) or self.melded(better):
            return []
        return [because(Why.MORE_WAYS, card=worse, other=better, more=count, count=fewer)]

    def concession(self, better: Card, worse: Card) -> Reason | None:
        """What speaks for the worse card, if a player would notice it."""
        ours, theirs = self.kept(better), self.kept(worse)
        extra = ours.deadwood - theirs.deadwood
        if extra > 0 and theirs.deadwood == min(self.left.values()):
            return because(Why.WORTH_DEADWOOD, other=worse, saves=extra)
        if theirs.outs.bit_count() > ours.outs.bit_count():
            return because(Why.WORTH_OUTS, cards=by_rank(theirs.outs & ~ours.outs))
        return None

    def is_idle(self, card: Card) -> bool:
        return not (self.melded(card) or self._wants(card))

    def shed_most(self, card: Card, other: Card) -> bool:
        rest = (count for each, count in self.left.items() if each not in (card, other))
        return max(self.left[card], self.left[other]) < min(rest)

    def meld_given_up(self, card: Card) -> list[Reason]:
        """Where the card is part of three that meld, say what becomes of them."""
        melds, wrap = self.kept(card).melds, self._wrap
        if not (pairs := pairs_among(card, self._view.held, wrap)):
            return []
        if longer := next((meld for meld in melds if is_meld(meld | card.bit, wrap)), 0):
            return [because(Why.SPARE, card=card, meld=meld_order(longer))]
        facts: dict[str, Fact] = {"card": card, "meld": meld_order(pairs[0] | card.bit)}
        if kept := next((meld for meld in melds if meld & pairs[0]), 0):
            return [Reason(Why.SWAPS_MELD, facts | {"kept": meld_order(kept)})]
        return [Reason(Why.GIVES_UP_MELD, facts)]

    def melded(self, card: Card) -> bool:
        """In every best arrangement."""
        freed = self._eleven.deadwood - self.kept(card).deadwood
        return freed < card_value(card, self._wrap)

    def _deadwood(self, better: Card, worse: Card) -> Reason | None:
        ours, theirs, table = self.kept(better), self.kept(worse), self._table
        if theirs.deadwood <= ours.deadwood:
            return None
        sums = {"deadwood": ours.deadwood, "more": theirs.deadwood}
        if self.melded(worse) and not self.melded(better):
            meld = self._eleven.meld_with(worse)
            breaks = least_deadwood(meld ^ worse.bit, self._wrap) > 0
            kind = Why.BREAKS_MELD if breaks else Why.FROM_MELD
            return because(kind, card=worse, meld=meld_order(meld), **sums)
        needs = table.rules.target - table.scores[other(self._view.seat)]
        if 0 < (limit := table.knock_limit) < ours.deadwood:
            count, fewer = (hand.reaching(limit).bit_count() for hand in (ours, theirs))
            if count >= fewer + MORE_CARDS:
                return because(Why.MORE_KNOCKS, card=better, other=worse, count=count, fewer=fewer)
        if ours.deadwood - LIKELY_KNOCK < needs <= min(NEAR_THE_TARGET, theirs.deadwood):
            return because(Why.SHEDS_AT_SCORE, card=better, other=worse, needs=needs, **sums)
        late = is_late(table) and theirs.deadwood - ours.deadwood >= MUCH_DEADWOOD
        return because(Why.SHEDS_LATE if late else Why.SHEDS, card=better, other=worse, **sums)

    def _outs(self, better: Card, worse: Card) -> Reason | None:
        ours, theirs = self.kept(better), self.kept(worse)
        gin, fewer_gin = ours.gin_cards, theirs.gin_cards.bit_count()
        if ours.deadwood and gin.bit_count() > fewer_gin:
            return because(
                Why.MORE_GIN, card=better, other=worse, cards=by_rank(gin), fewer=fewer_gin
            )
        if keep := self._keep(worse, better):
            return keep
        if (count := ours.outs.bit_count()) > (fewer := theirs.outs.bit_count()):
            return because(Why.MORE_OUTS, card=better, other=worse, count=count, fewer=fewer)
        return None

    def _wants(self, card: Card) -> Mask:
        """The unseen cards that would meld this loose one."""
        return self._eleven.melding(card, self._unseen)

    def _keep(self, card: Card, thrown: Card) -> Reason | None:
        """The cards that would meld this one, if fewer would meld the one thrown."""
        ours, theirs = self.kept(thrown), self.kept(card)
        cards = ours.melding(card, self._unseen) if ours.loose & card.bit else 0
        if not cards & ~theirs.outs or not theirs.loose & thrown.bit:
            return None
        if cards.bit_count() <= theirs.melding(thrown, self._unseen).bit_count():
            return None
        return because(Why.KEEP_OUTS, card=card, other=thrown, cards=by_rank(cards))

    def idler(self, card: Card, other: Card) -> Reason | None:
        """Why a card has little future in my hand, if the other has more."""
        idle, also = self._idleness(card), self._idleness(other)
        if idle and also and _IDLEST_FIRST[idle.kind] >= _IDLEST_FIRST[also.kind]:
            return None
        return idle

    def _work_out_idleness(self, card: Card) -> Reason | None:
        """Why a loose card has little future in my hand, if it has little."""
        hand, wrap = self._eleven, self._wrap
        if self.melded(card) or pairs_among(card, hand.held, wrap):
            return None
        partners = reduce(or_, pairs_for(card, wrap)) & hand.held
        if not partners:
            return because(Why.LONER, card=card)
        wanted = hand.melding(card, ALL_CARDS & ~hand.held)
        live, gone = wanted & self._unseen, wanted & ~self._unseen
        if not wanted:
            return because(Why.TIED, card=card, cards=by_rank(partners))
        if not live:
            return because(Why.DEAD_DRAW, card=card, cards=by_rank(gone))
        if live.bit_count() > 1:
            return None
        (out,) = cards_in(live)
        if self._holds.get(out, 0.0) >= LIKELY_HELD:
            return because(Why.OUT_HELD, card=card, out=out, chance=self._holds[out])
        return because(Why.THIN_DRAW, card=card, out=out, cards=by_rank(gone))

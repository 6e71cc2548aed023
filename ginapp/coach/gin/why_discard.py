"""Why one discard beats another: what each card does for my hand, and for the opponent's."""

from collections.abc import Iterator, Mapping
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from ginapp.coach.gin.grades import LATE_FROM, is_late
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pair_chance, pairs_among, pairs_for, risk
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in
from ginapp.engine.gin.melds import (
    card_value,
    is_meld,
    least_deadwood,
    meld_order,
    neighbours,
    same_rank,
)
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take

# What a unit of each difference is worth, in points of winning chance. They come from a
# regression of Master's prices on these differences, and only decide which facts get told.
DEADWOOD, DEADWOOD_LATER = 0.12, 0.05  # the second is added for every five turns played
RISK = 2.2
NEW_MELD, LONGER_MELD, GIN_CARD = 0.65, 0.5, 0.55

SLIGHT = 0.08  # a difference worth less is no reason
SECOND_FACT = 0.6  # the weight left for a second fact about the same difference
WORTH_CONCEDING = 0.4
NEAR_THE_TARGET, LIKELY_KNOCK = 40, 6  # points that the opponent needs; its deadwood at a knock
LIKELY_HELD = 0.5
MORE_CARDS = 3  # to knock with, before that is worth saying
LOW_HAND = 15  # deadwood
_IDLEST_FIRST = {Why.LONER: 0, Why.TIED: 0, Why.DEAD_DRAW: 0, Why.OUT_HELD: 1, Why.THIN_DRAW: 2}


class Point(NamedTuple):
    """A reason for the better discard."""

    weight: float
    about: Card
    reason: Reason


class Discards:
    """The discards of one position."""

    def __init__(self, view: View, holds: Mapping[Card, float]) -> None:
        self._view, self._table, self._holds = view, view.table, holds
        self._wrap, self._unseen = view.table.wrap, view.unseen
        self._theirs = view.table.known[other(view.seat)]
        self.left = view.discards()
        self._eleven = Prospects(view.held, self._unseen, self._wrap)
        # The best card is compared with every other, so what is known of a card is kept.
        self.kept, self._idleness = cache(self._kept), cache(self._work_out_idleness)
        self._risk = cache(lambda card: risk(card, holds, self._wrap))
        self._outs_worth = cache(self._worth_of_outs)
        later = min(view.table.discards_made / LATE_FROM, 2)
        self._per_point = DEADWOOD + DEADWOOD_LATER * later

    def _kept(self, thrown: Card) -> Prospects:
        return Prospects(self._view.held ^ thrown.bit, self._unseen, self._wrap)

    def points(self, better: Card, worse: Card) -> list[Point]:
        """The weightiest first."""
        points = [*self._deadwood(better, worse), *self._safety(better, worse)]
        if not any(each.reason.kind is Why.BREAKS_MELD for each in points):
            points += self._outs(better, worse)
        return sorted((each for each in points if each.weight >= SLIGHT), key=lambda p: -p.weight)

    def concession(self, better: Card, worse: Card) -> Reason | None:
        """What speaks most for the worse card, if a player would notice it."""
        ours, theirs = self.kept(better), self.kept(worse)
        extra = ours.deadwood - theirs.deadwood
        lost = theirs.outs & ~ours.outs
        against = [
            (self._per_point * extra, because(Why.WORTH_DEADWOOD, other=worse, saves=extra)),
            (-self._outs_lead(ours, theirs), because(Why.WORTH_OUTS, cards=by_rank(lost))),
            (-self._safety_lead(better, worse), because(Why.WORTH_RISK, card=better)),
        ]
        if extra > 0 and theirs.deadwood == min(self.left.values()):
            return against[0][1]  # a player who counts would throw that card
        weight, reason = max(against if lost else against[::2], key=lambda pair: pair[0])
        return reason if weight >= WORTH_CONCEDING else None

    def slight(self, better: Card, worse: Card) -> list[Reason]:
        """What sets the two apart, whatever it weighs."""
        reasons = [self._keep(worse, better), self.idler(better, worse)]
        ours, theirs = self.kept(better).deadwood, self.kept(worse).deadwood
        if ours < theirs:
            reasons.append(because(Why.SHEDS, card=better, other=worse, deadwood=ours, more=theirs))
        if self._safety_lead(better, worse) > 0:
            reasons += [self._danger(worse, better), self._shelter(better, worse)]
        return [reason for reason in reasons if reason]

    def against_only(self, worse: Card, better: Card) -> list[Reason]:
        """The weightiest fact that is about the worse card, and so says nothing for the better."""
        return [point.reason for point in self.points(better, worse) if point.about == worse][:1]

    def shared(self, card: Card, other: Card) -> list[Reason]:
        """What makes both good throws."""
        left, both = self.left, {"card": card, "other": other}
        rest = [count for each, count in left.items() if each not in (card, other)]
        holds = {
            Why.BOTH_IDLE: not any(
                self.melded(each) or self._wants(each) for each in (card, other)
            ),
            Why.BOTH_SAFE: not self._ways(card) and not self._ways(other),
            Why.BOTH_SHED: max(left[card], left[other]) < min(rest),
        }
        return [Reason(kind, both) for kind in holds if holds[kind]]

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

    def _deadwood(self, better: Card, worse: Card) -> Iterator[Point]:
        ours, theirs, table = self.kept(better), self.kept(worse), self._table
        # One point matters only to a hand that is close to knocking.
        if theirs.deadwood - ours.deadwood < (1 if ours.deadwood <= LOW_HAND else 2):
            return
        weight = self._per_point * (theirs.deadwood - ours.deadwood)
        sums = {"deadwood": ours.deadwood, "more": theirs.deadwood}
        if self.melded(worse) and not self.melded(better):
            meld = self._eleven.meld_with(worse)
            breaks = least_deadwood(meld ^ worse.bit, self._wrap) > 0
            kind = Why.BREAKS_MELD if breaks else Why.FROM_MELD
            yield Point(weight, worse, because(kind, card=worse, meld=meld_order(meld), **sums))
            return
        needs = table.rules.target - table.scores[other(self._view.seat)]
        limit = table.knock_limit
        count = ours.reaching(limit).bit_count() if 0 < limit < ours.deadwood else 0
        if (
            count >= MORE_CARDS
            and count >= (fewer := theirs.reaching(limit).bit_count()) + MORE_CARDS
        ):
            reason = because(Why.MORE_KNOCKS, card=better, other=worse, count=count, fewer=fewer)
        elif ours.deadwood - LIKELY_KNOCK < needs <= min(NEAR_THE_TARGET, theirs.deadwood):
            reason = because(Why.SHEDS_AT_SCORE, card=better, other=worse, needs=needs, **sums)
        elif is_late(table) and weight >= WORTH_CONCEDING:
            reason = because(Why.SHEDS_LATE, card=better, other=worse, **sums)
        else:
            reason = because(Why.SHEDS, card=better, other=worse, **sums)
        yield Point(weight, better, reason)

    def _live(self, cards: Mask) -> float:
        """How many of these can be expected to lie in the stock."""
        return sum(1 - self._holds[card] for card in cards_in(cards))

    def _worth_of_outs(self, hand: Prospects) -> float:
        new, gin = hand.outs_for_new_melds, hand.gin_cards
        longer = hand.outs ^ new
        return (
            NEW_MELD * self._live(new)
            + LONGER_MELD * self._live(longer)
            + GIN_CARD * self._live(gin)
        )

    def _outs_lead(self, ours: Prospects, theirs: Prospects) -> float:
        return self._outs_worth(ours) - self._outs_worth(theirs)

    def _outs(self, better: Card, worse: Card) -> Iterator[Point]:
        ours, theirs = self.kept(better), self.kept(worse)
        weight = self._outs_lead(ours, theirs)
        if weight < SLIGHT:
            return
        gin, fewer_gin = ours.gin_cards, theirs.gin_cards.bit_count()
        count, fewer = ours.outs.bit_count(), theirs.outs.bit_count()
        keep = self._keep(worse, better)
        if ours.deadwood and gin.bit_count() > fewer_gin:
            keep = because(
                Why.MORE_GIN, card=better, other=worse, cards=by_rank(gin), fewer=fewer_gin
            )
        elif not keep and count > fewer:
            keep = because(Why.MORE_OUTS, card=better, other=worse, count=count, fewer=fewer)
        if keep:
            yield Point(weight, worse, keep)
        if idle := self.idler(better, worse):
            yield Point(weight * (SECOND_FACT if keep else 1), better, idle)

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
        if self._holds[out] >= LIKELY_HELD:
            return because(Why.OUT_HELD, card=card, out=out, chance=self._holds[out])
        return because(Why.THIN_DRAW, card=card, out=out, cards=by_rank(gone))

    def _safety_lead(self, better: Card, worse: Card) -> float:
        lead = self._risk(worse) - self._risk(better)
        return RISK * lead

    def _safety(self, better: Card, worse: Card) -> Iterator[Point]:
        weight = self._safety_lead(better, worse)
        if weight < SLIGHT:
            return
        danger, shelter = self._danger(worse, better), self._shelter(better, worse)
        if danger:
            yield Point(weight, worse, danger)
        if shelter and (not danger or shelter.kind is Why.SAFE):
            yield Point(weight * (SECOND_FACT if danger else 1), better, shelter)
        if not danger and not shelter:
            high, low = (self._risk(card) for card in (worse, better))
            if high - low >= 0.06:
                reason = because(Why.RISKIER, card=worse, other=better, chance=high, lower=low)
                yield Point(weight, worse, reason)

    def _ways(self, card: Card) -> list[Mask]:
        return pairs_among(card, self._unseen | self._theirs, self._wrap)

    def _danger(self, card: Card, safer: Card) -> Reason | None:
        """The cards taken from the discards that point to this one, and not to the safer."""
        if sure := pairs_among(card, self._theirs, self._wrap):
            if pairs_among(safer, self._theirs, self._wrap):
                return None
            return because(Why.FEEDS, card=card, other=safer, cards=by_rank(sure[0]))
        ways = self._ways(card)
        likeliest = max(ways, key=lambda pair: pair_chance(pair, self._holds), default=0)
        taken = likeliest & self._theirs
        if taken and not any(pair & self._theirs for pair in self._ways(safer)):
            return because(Why.NEAR_TAKEN, card=card, other=safer, taken=cards_in(taken)[0])
        return None

    def _shelter(self, card: Card, riskier: Card) -> Reason | None:
        """What makes this card safe, and not the riskier."""
        ways, more = len(self._ways(card)), len(self._ways(riskier))
        if not more:
            return None
        if safe := self._safe(card):
            return safe
        if not self._unwanted(riskier, card) and (unwanted := self._unwanted(card, riskier)):
            return unwanted
        if ways + 2 <= more or 2 * ways <= more:
            return because(Why.FEWER_WAYS, card=card, other=riskier, count=ways, more=more)
        return None

    def _safe(self, card: Card) -> Reason | None:
        if self._ways(card):
            return None
        blockers = self._blockers(card)
        gone, mine = by_rank(blockers & ~self._view.held), by_rank(blockers & self._view.held)
        return because(Why.SAFE, card=card, gone=gone, mine=mine)

    def _unwanted(self, card: Card, other: Card) -> Reason | None:
        """The latest card of its rank or next to it that the opponent has had no use for."""
        near = self._kin(card) & ~self._theirs
        for seat, move, seen in reversed(self._table.history):
            if seat != self._view.seat and seen.bit & near and not isinstance(move, Take):
                kind = Why.THEY_THREW if isinstance(move, Discard) else Why.THEY_PASSED
                return because(kind, card=card, other=other, theirs=seen)
        return None

    def _kin(self, card: Card) -> Mask:
        return (same_rank(card) | neighbours(card.bit, self._wrap)) & ~card.bit

    def _blockers(self, card: Card) -> Mask:
        """Few cards out of the opponent's reach that between them spoil every meld."""
        pairs, blockers = list(pairs_for(card, self._wrap)), 0
        out_of_reach = ALL_CARDS & ~self._unseen & ~self._theirs
        while pairs:
            choices = cards_in(pairs[0] & out_of_reach)
            blocker = max(choices, key=lambda each: sum(bool(p & each.bit) for p in pairs))
            blockers |= blocker.bit
            pairs = [pair for pair in pairs if not pair & blocker.bit]
        return blockers

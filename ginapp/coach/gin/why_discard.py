"""Why one discard leaves me a better hand than another."""

from collections.abc import Mapping
from functools import cache

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.outs import FEW, Prospects
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.coach.gin.why_outs import MAY_WELL, hoping
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import card_value, is_meld, least_deadwood, meld_order, melding_cards
from ginapp.engine.gin.view import View

NEAR_THE_TARGET, LIKELY_KNOCK = 40, 6  # points that the opponent needs; its deadwood at a knock
MORE_CARDS = 3  # to knock with, before that is worth saying
MUCH_DEADWOOD = 3
_NEWS = Why.DEAD_DRAW, Why.NEEDS_HELD
_IDLEST_FIRST = {
    Why.DEAD_CARD: 0,
    Why.LONER: 0,
    Why.TIED: 0,
    Why.DEAD_DRAW: 0,
    Why.NEEDS_HELD: 1,
    Why.THIN_DRAW: 2,
}


class Discards:
    """Works out what each discard in a position does for my own hand."""

    SAID_BY_HIGHEST = frozenset([Why.SHEDS, Why.SHEDS_LATE, Why.MORE_KNOCKS, *_IDLEST_FIRST])

    def __init__(self, view: View, holds: Mapping[Card, float]) -> None:
        self._view, self._table, self._holds = view, view.table, holds
        self._wrap, self._unseen = view.table.wrap, view.unseen
        self.left = view.discards()
        self.live = mask_of(
            card for card in cards_in(self._unseen) if holds.get(card, 0) < MAY_WELL
        )
        self._eleven = Prospects(view.held, self._unseen, self._wrap)
        # The best card is compared with every other, so what is known of a card is kept.
        self.kept, self._idleness = cache(self._kept), cache(self._work_out_idleness)

    def _kept(self, thrown: Card) -> Prospects:
        return Prospects(self._view.held ^ thrown.bit, self._unseen, self._wrap)

    def more(self, cards: Mask, fewer: Mask) -> bool:
        """Whether `cards` has more outs than `fewer`, even without the opponent's likely cards."""
        return all(
            (cards & among).bit_count() > (fewer & among).bit_count() for among in (-1, self.live)
        )

    def own_outs(self, thrown: Card, other: Card) -> Mask:
        """Return the outs that one discard keeps, and that could meld nowhere after the other."""
        hand = self.kept(thrown)
        return hand.good_outs & ~melding_cards(self.kept(other).held, self._wrap)

    def outs_kept(self, thrown: Card, other: Card) -> list[Card]:
        """List the live outs that only `thrown` keeps, if they outnumber those that it loses."""
        ours, theirs = self.own_outs(thrown, other), self.own_outs(other, thrown)
        more = self.more(ours, theirs) and self.more(self.kept(thrown).outs, self.kept(other).outs)
        return by_rank(ours & self.live * more)

    def reasons(self, better: Card, worse: Card, for_gin: bool) -> list[Reason]:
        """List how the better discard helps my hand.

        The outs that it keeps come first if they matter more than its deadwood.
        """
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
        # A card that is dead, or waits on one of theirs, is the news; a loner only bears it out.
        future = [idle, outs] if idle and idle.kind in _NEWS else [outs, idle]
        if idle and outs and outs.kind is Why.KEEP_OUTS and idle.kind not in _NEWS:
            future = [outs]
        found = [*future, sheds] if for_gin or 2 * by_outs > now else [sheds, *future]
        if not self._table.knock_limit:  # deadwood says nothing of how near gin is
            found = future
        return [reason for reason in found if reason]

    def prospects(self, better: Card, worse: Card) -> list[Reason]:
        """List longer-term reasons for a discard, for when outs and deadwood don't decide."""
        ours, theirs = self.kept(better), self.kept(worse)
        saves = theirs.deadwood - ours.deadwood
        if saves >= MUCH_DEADWOOD and not self._table.knock_limit:
            return [because(Why.SHEDS_AGAINST_GIN, card=better, other=worse, saves=saves)]
        ahead = MUCH_DEADWOOD + max(saves, 0)
        cards, reverse = (
            [c for c in cards_in(one.outs & self.live) if one.after[c] + ahead <= other.after[c]]
            for one, other in ((ours, theirs), (theirs, ours))
        )
        if len(cards) > len(reverse):
            return [because(Why.BETTER_DRAWS, card=better, other=worse, cards=sorted(cards))]
        count, fewer = (
            len(pairs_among(kept, self.kept(thrown).loose | self._unseen, self._wrap))
            for kept, thrown in ((worse, better), (better, worse))
        )
        # Draws of two cards say nothing beside a draw of one, or where one gives gin.
        nearer = ours.gin_cards or self._wants(better).bit_count() > self._wants(worse).bit_count()
        if count > fewer > 0 and not (nearer or self.melded(worse) or self.melded(better)):
            return [because(Why.MORE_WAYS, card=worse, other=better, more=count, count=fewer)]
        return []

    def highest(self, card: Card) -> Reason | None:
        """Return the remark that a card is my highest loose one, or the highest with no out.

        Return None if it is neither, or if more than one draw would meld it.
        """
        idle = self._idleness(card)
        if not idle or not self._table.knock_limit:  # points say little where only gin may go out
            return None
        value, loose = card_value(card, self._wrap), cards_in(self.kept(card).loose)
        as_high = (each for each in loose if card_value(each, self._wrap) >= value)
        higher = [each for each in as_high if each.rank != card.rank or idle.kind not in _NEWS]
        wanted, tied = self._wants(card), by_rank(self._tied(card, self._view.held))
        if higher:
            hopeful = all(self._wants(each) & self.live for each in higher)
            plain = hopeful and not wanted and idle.kind not in _NEWS
            only = [card] * (len(higher) == len(loose) and not tied)
            return because(Why.HIGHEST_IDLE, card=card, tied=tied, only=only) if plain else None
        if idle.kind in _NEWS:
            kind = Why.HIGHEST_DEAD if idle.kind is Why.DEAD_DRAW else Why.HIGHEST_HELD
            return Reason(kind, idle.facts)
        gone = by_rank(self._gone(card))
        return because(Why.HIGHEST, card=card, cards=by_rank(wanted), tied=tied, gone=gone)

    def melding_after(self, thrown: Card, card: Card) -> list[Card]:
        """List the live cards that would meld a loose `card` once `thrown` has gone."""
        hand = self.kept(thrown)
        return by_rank(hand.melding(card, self.live) if hand.loose & card.bit else 0)

    def worth_keeping(self, thrown: Card, card: Card) -> Reason | None:
        """Name the live cards that would meld a loose card after the discard, if there are any."""
        cards = self.melding_after(thrown, card)
        return because(Why.WOULD_MELD, card=card, cards=cards) if cards else None

    def next_draw(self, card: Card) -> Reason | None:
        """Name the draws that give gin after a discard, or else those that allow a knock."""
        hand, limit = self.kept(card), self._table.knock_limit
        kind, cards = Why.THEN_GIN, hand.gin_cards
        if not cards:
            kind, cards = Why.THEN_KNOCK, hand.knock_cards(limit)
            if (count := cards.bit_count()) > FEW:
                return because(Why.THEN_MANY_KNOCKS, card=card, count=count)
        return hoping(kind, cards, self.live, card=card) if cards else None

    def _tied(self, card: Card, held: Mask) -> Mask:
        """Return my cards that a draw would meld with `card` only by breaking another meld."""
        costly = self._unseen & ~self._wants(card)
        pairs = pairs_among(card, held | costly, self._wrap)
        return union(pair & held for pair in pairs if pair & costly)

    def concession(self, better: Card, worse: Card) -> Reason | None:
        """Name what favours the worse discard, if a player would notice it."""
        ours, theirs = self.kept(better), self.kept(worse)
        extra = ours.deadwood - theirs.deadwood
        if self.more(theirs.gin_cards, ours.gin_cards):
            lost = by_rank(theirs.gin_cards & ~ours.gin_cards)
            return because(Why.WORTH_GIN_CARDS, other=worse, cards=lost)
        if extra > 1 and theirs.deadwood == min(self.left.values()) and self._table.knock_limit:
            cards = self.melding_after(better, worse)
            return because(Why.WORTH_DEADWOOD, other=worse, saves=extra, cards=cards)
        if self.outs_kept(worse, better):
            return because(Why.WORTH_OUTS, cards=by_rank(self.own_outs(worse, better)))
        return None

    def melds_first(self, better: Card, worse: Card) -> Reason | None:
        """Say that deadwood matters little here, if the `worse` discard would shed much more of it.

        That is so where only gin may go out, or any knock by the opponent would win them the game.
        """
        left, limit, they_need = self.left[worse], self._table.knock_limit, needs(self._view)[1]
        if left > self.left[better] - MUCH_DEADWOOD:
            return None
        if they_need <= min(left - limit, WITHIN_REACH):
            return because(Why.MELDS_AT_SCORE, other=worse, they_need=they_need)
        return None if limit else because(Why.MELDS_FOR_GIN, other=worse, limit=limit)

    def is_idle(self, card: Card) -> bool:
        """Whether no single draw would put this loose card in a meld."""
        held = self._view.held
        return not (
            self._wants(card) or self._tied(card, held) or pairs_among(card, held, self._wrap)
        )

    def has_outs(self, card: Card) -> bool:
        """Whether a card is melded, or a single draw would meld it and spoil no other meld."""
        return bool(self._wants(card) or pairs_among(card, self._view.held, self._wrap))

    def shed_most(self, card: Card, other: Card) -> bool:
        rest = (count for each, count in self.left.items() if each not in (card, other))
        return max(self.left[card], self.left[other]) < min(rest)

    def meld_given_up(self, card: Card) -> list[Reason]:
        """Say what becomes of a three-card meld if this card of it is discarded."""
        melds, wrap = self.kept(card).melds, self._wrap
        if not (pairs := pairs_among(card, self._view.held, wrap)):
            return []
        if longer := next((meld for meld in melds if is_meld(meld | card.bit, wrap)), 0):
            return [because(Why.SPARE, card=card, meld=meld_order(longer))]
        facts: dict[str, Fact] = {"card": card, "meld": meld_order(pairs[0] | card.bit)}
        if kept := next((meld for meld in melds if meld & pairs[0]), 0):
            kind = Why.SWAPS_MELD if self.melded(card) else Why.LEFT_OVER
            return [Reason(kind, facts | {"kept": meld_order(kept)})]
        return [Reason(Why.GIVES_UP_MELD, facts)]

    def in_a_meld(self, card: Card) -> bool:
        """Whether the card lies in a meld as the hand is laid out on the table."""
        return bool(self._eleven.meld_with(card))

    def melded(self, card: Card) -> bool:
        """Whether the card is melded in every best arrangement."""
        freed = self._eleven.deadwood - self.kept(card).deadwood
        return freed < card_value(card, self._wrap)

    def _deadwood(self, better: Card, worse: Card) -> Reason | None:
        ours, theirs, table = self.kept(better), self.kept(worse), self._table
        if theirs.deadwood <= ours.deadwood:
            return None
        saves = theirs.deadwood - ours.deadwood
        if self.melded(worse) and not self.melded(better):
            meld = self._eleven.meld_with(worse)
            breaks = least_deadwood(meld ^ worse.bit, self._wrap) > 0
            kind = Why.BREAKS_MELD if breaks else Why.FROM_MELD
            return because(kind, card=worse, other=better, meld=meld_order(meld), saves=saves)
        they_need = needs(self._view)[1]
        if 0 < (limit := table.knock_limit) < ours.deadwood:
            count, fewer = (hand.reaching(limit).bit_count() for hand in (ours, theirs))
            if count >= fewer + MORE_CARDS and 2 * fewer <= count:
                return because(Why.MORE_KNOCKS, card=better, other=worse, count=count, fewer=fewer)
        crosses = ours.deadwood - LIKELY_KNOCK < they_need <= min(NEAR_THE_TARGET, theirs.deadwood)
        if crosses and saves >= MUCH_DEADWOOD and not table.rules.one_hand:
            return because(
                Why.SHEDS_AT_SCORE, card=better, other=worse, they_need=they_need, saves=saves
            )
        late = is_late(table) and saves >= MUCH_DEADWOOD
        return because(Why.SHEDS_LATE if late else Why.SHEDS, card=better, other=worse, saves=saves)

    def _outs(self, better: Card, worse: Card) -> Reason | None:
        ours, theirs = self.kept(better), self.kept(worse)
        gin, fewer = ours.gin_cards, theirs.gin_cards
        if ours.deadwood and self.more(gin, fewer):
            return because(
                Why.MORE_GIN, card=better, other=worse, cards=by_rank(gin), fewer=by_rank(fewer)
            )
        if keep := self._keep(worse, better):
            return keep
        if cards := self.outs_kept(better, worse):
            lost = by_rank(self.own_outs(worse, better))
            return because(Why.MORE_OUTS, card=better, other=worse, cards=cards, fewer=lost)
        return None

    def _wants(self, card: Card) -> Mask:
        """Return the unseen cards that would meld this unmelded card of mine."""
        return self._eleven.melding(card, self._unseen)

    def _gone(self, card: Card) -> Mask:
        """Return the cards that would meld this unmelded card of mine, but can't be drawn."""
        return self._eleven.melding(card, ALL_CARDS & ~self._view.held & ~self._unseen)

    def _keep(self, card: Card, thrown: Card) -> Reason | None:
        """Name the cards that would meld `card`, if fewer would meld `thrown`."""
        if pairs_among(thrown, self._view.held, self._wrap):  # any draw might free its partners
            return None
        ours, theirs = self.kept(thrown), self.kept(card)
        cards = ours.melding(card, self.live) if ours.loose & card.bit else 0
        if not cards & ~theirs.outs or not theirs.loose & thrown.bit:
            return None
        fewer = theirs.melding(thrown, self._unseen)
        # Where the two are a pair, neither's outs can be told without the other.
        if not self.more(cards, fewer) or fewer != self._wants(thrown):
            return None
        tied, gone = self._tied(thrown, theirs.held), self._gone(thrown)
        lists = {"cards": cards, "fewer": fewer, "tied": tied, "gone": gone}
        facts = {name: by_rank(each) for name, each in lists.items()}
        return because(Why.KEEP_OUTS, card=card, other=thrown, **facts)

    def idler(self, card: Card, other: Card) -> Reason | None:
        """Say why `card` is unlikely to meld in my hand, if `other` is likelier to."""
        idle, also = self._idleness(card), self._idleness(other)
        if not (also or self.melded(other) or self._wants(other)):
            return None
        if idle and also and _IDLEST_FIRST[idle.kind] >= _IDLEST_FIRST[also.kind]:
            return None
        return idle

    def _work_out_idleness(self, card: Card) -> Reason | None:
        """Say why a loose card is unlikely to meld in my hand, or return None if it may well."""
        hand, wrap = self._eleven, self._wrap
        if self.melded(card) or pairs_among(card, hand.held, wrap):
            return None
        partners = union(pairs_for(card, wrap)) & hand.held
        if not pairs_among(card, hand.held | self._unseen, wrap) and not self._gone(card):
            return because(Why.DEAD_CARD, card=card)
        if not partners:
            return because(Why.LONER, card=card)
        live, gone = self._wants(card), self._gone(card)
        if not live | gone:
            return because(Why.TIED, card=card, cards=by_rank(partners))
        if not live:
            taken = 0 if gone & self._table.face_up else gone
            return because(Why.DEAD_DRAW, card=card, cards=by_rank(gone), taken=by_rank(taken))
        if all(self._holds.get(out, 0.0) >= MAY_WELL for out in cards_in(live)):
            return because(Why.NEEDS_HELD, card=card, cards=by_rank(live))
        if live.bit_count() > 1:
            return None
        out, tied = cards_in(live)[0], by_rank(self._tied(card, hand.held))
        return because(Why.THIN_DRAW, card=card, out=out, cards=by_rank(gone), tied=tied)

"""What each kind of reason for a discard claims, as in `truth`."""

from ginapp.engine.cards import cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import Pass
from ginapp.engine.turns import Discard, Draw
from tests.coach.gin.sums import Sums, partners
from tests.support.brute_force import is_meld


class DiscardTruth(Sums):
    # Two that are level, or that no card fact separates.

    def _sheds_more(self, card, other, saves):
        assert saves == max(self.left(card) - self.left(other), 0) * bool(self.table.knock_limit)

    def level(self, card, other, saves):
        self._sheds_more(card, other, saves)
        self.is_best(card)
        self.as_good(other)

    def nearly_level(self, card, other, saves):
        self.compares(card, other)
        assert self.option(Discard(other)).error < 0.01
        self._sheds_more(card, other, saves)

    def riskier_first(self, card, other, saves):
        self.nearly_level(card, other, saves)
        self.safe_can_wait(card, other)

    def safe_can_wait(self, card, other):
        self.worth_risk(card, other)
        assert not self.wanted(other) & self.unseen

    def as_good(self, other):
        self.is_equal(Discard(other))

    def _own_outs(self, thrown, other):
        """The outs after one discard that would be in no meld at all after the other."""
        hand = self.held - {thrown}
        melds = best_arrangement(mask_of(hand), self.wrap).melds
        return {
            out
            for out in self.outs(hand)
            if not self.ways(out, self.held - {other})
            if self.count(hand | {out}) < self.count(hand)
            or any(is_meld([out, *cards_in(meld)], self.wrap) for meld in melds)
        }

    def _live(self, outs):
        return {card for card in outs if self.advice.holds.get(card, 0) < 0.5}

    def as_good_outs(self, other, cards):
        self.as_good(other)
        assert set(cards) == self._own_outs(other, self.best.card) != set()

    def level_but_for_outs(self, card, **merit):
        self.is_best(card)
        self.as_good_outs(**merit)

    def as_good_sheds(self, other, saves):
        self.as_good(other)
        assert saves == self.count(self.kept) - self.left(other) > 0

    def as_good_safer(self, other):
        self.as_good(other)
        assert self.taken(other) < self.taken(self.best.card)

    def both_idle(self, card, other):
        assert not (self.wanted(card) | self.wanted(other)) & self.unseen

    def both_safe(self, card, other):
        assert not self.their_ways(card) + self.their_ways(other)

    def both_shed(self, card, other):
        rest = self.held - {card, other, self.table.just_taken}
        assert max(self.left(card), self.left(other)) < min(map(self.left, rest))

    def oftener_gin(self, card, other):
        self.compares(card, other)
        ours, theirs = (self.option(Discard(each)).forecast.outcomes for each in (card, other))
        assert ours.gin > theirs.gin

    def scores_more(self, card, other):
        self.compares(card, other)

    # What the best discard does to a meld.

    def _is_kept(self, meld):
        assert is_meld(meld, self.wrap)
        assert set(meld) <= self.kept
        assert self.count(self.kept - set(meld)) == self.count(self.kept)

    def spare(self, card, meld):
        self.is_best(card)
        self._is_kept(meld)
        assert is_meld([card, *meld], self.wrap)

    def gives_up_meld(self, card, meld):
        self.is_best(card)
        assert card in set(meld) <= self.held
        assert is_meld(meld, self.wrap)

    def swaps_meld(self, card, meld, kept):
        self.gives_up_meld(card, meld)
        self._is_kept(kept)
        assert set(meld) & set(kept)

    def left_over(self, card, meld, kept):
        self.swaps_meld(card, meld, kept)
        assert self.left(card) == self.count(self.held) - self.value([card])

    # What a card does in my hand.

    def from_meld(self, card, other, meld, saves):
        self.sheds(other, card, saves)
        assert card in set(meld) <= self.held
        assert is_meld(meld, self.wrap)
        assert self.count(self.held - set(meld)) == self.count(self.held)

    def breaks_meld(self, card, other, meld, saves):
        self.from_meld(card, other, meld, saves)
        assert self.count(set(meld) - {card})

    def _melded_only_by(self, card, cards, tied):
        """Any other draw that would meld the card needs one of those that are tied."""
        assert set(cards) == self.wanted(card) & self.unseen
        for out in self.unseen - set(cards):
            assert all(two & set(tied) for two in self.ways(card, self.held | {out}) if out in two)

    def _is_highest(self, card):
        self.is_best(card)
        assert all(self.left(card) <= self.left(each) for each in self.kept)

    def highest(self, card, cards, tied, gone):
        self._is_highest(card)
        self._melded_only_by(card, cards, tied)
        assert set(gone) == self.wanted(card) - self.unseen

    def highest_idle(self, card, tied, only):
        self.is_best(card)
        self._melded_only_by(card, [], tied)
        loose = cards_in(best_arrangement(mask_of(self.kept), self.wrap).unmelded)
        higher = [each for each in loose if self.value([each]) >= self.value([card])]
        assert higher
        assert not only or (only == [card] and higher == loose)
        assert all(self.wanted(each) & self.unseen for each in higher)

    def highest_dead(self, card, **gone):
        self._is_highest(card)
        self.dead_draw(card, **gone)

    def highest_held(self, card, cards):
        self._is_highest(card)
        self.needs_held(card, cards)

    def dead_card(self, card):
        self.is_best(card)
        assert not self.ways(card, self.held | self.unseen)

    def loner(self, card):
        self.is_best(card)
        assert self.ways(card, self.unseen)
        assert not any(two & self.held for two in partners(card, self.wrap))

    def tied(self, card, cards):
        self.is_best(card)
        assert set(cards) == frozenset().union(*partners(card, self.wrap)) & self.held != set()
        for each in cards:
            assert self.left(each) > self.count(self.held) - self.value([each])

    def dead_draw(self, card, cards, taken):
        assert taken == (cards if set(cards) <= self.theirs else [])
        self.is_best(card)
        assert set(cards) == self.wanted(card) != set()
        assert set(cards) <= self.pile | self.theirs

    def thin_draw(self, card, out, cards, tied):
        self.is_best(card)
        assert self.wanted(card) == {out, *cards}
        self._melded_only_by(card, [out], tied)

    def needs_held(self, card, cards):
        self.is_best(card)
        assert self.wanted(card) & self.unseen == set(cards)
        assert min(self.advice.holds[out] for out in cards) >= 0.5

    def keep_outs(self, card, other, cards, fewer, tied, gone):
        self.compares(other, card)
        assert set(gone) == self.wanted(other) - self.unseen
        self._melded_only_by(other, fewer, tied)
        assert len(cards) > len(fewer)
        assert all(out in self.unseen and self.melds_with(card, out, self.kept) for out in cards)

    def would_meld(self, card, cards):
        self.is_rival(card)
        assert all(out in self.unseen and self.melds_with(card, out, self.kept) for out in cards)

    def more_outs(self, card, other, cards, fewer):
        self.compares(card, other)
        assert set(cards) == self._live(self._own_outs(card, other))
        assert set(fewer) == self._own_outs(other, card)
        assert len(self.outs(self.kept)) > len(self.outs(self.held - {other}))

    def then_gin(self, card, cards, held):
        self.is_best(card)
        assert self.hoped_for(cards, held) == self.reaching(self.kept, 0)

    def then_knock(self, card, cards, held):
        self.is_best(card)
        assert self.count(self.kept) > self.table.knock_limit
        assert self.hoped_for(cards, held) == self.reaching(self.kept, self.table.knock_limit)

    def then_many_knocks(self, card, count):
        self.is_best(card)
        assert self.count(self.kept) > self.table.knock_limit
        assert count == len(self.reaching(self.kept, self.table.knock_limit))

    def more_gin(self, card, other, cards, fewer):
        self.compares(card, other)
        assert set(cards) == self.reaching(self.kept, 0)
        assert set(fewer) == self.reaching(self.held - {other}, 0)
        assert len(cards) > len(fewer)

    def more_knocks(self, card, other, count, fewer):
        self.compares(card, other)
        limit = self.table.knock_limit
        assert len(self.reaching(self.kept, limit)) == count > fewer
        assert fewer == len(self.reaching(self.held - {other}, limit))

    def more_ways(self, card, other, more, count):
        self.compares(other, card)
        for kept, thrown, said in ((card, other, more), (other, card, count)):
            hand = self.held - {thrown}
            assert (
                len(self.ways(kept, self.unseen))
                <= said
                <= len(self.ways(kept, self.unseen | hand))
            )
        assert more > count

    def better_draws(self, card, other, cards):
        self.compares(card, other)
        for out in cards:
            assert out in self.outs(self.kept)
            assert self.after_drawing(self.kept, out) < self.after_drawing(self.held - {other}, out)

    def sheds(self, card, other, saves):
        self.compares(card, other)
        assert saves == self.left(other) - self.left(card) > 0

    def sheds_against_gin(self, **facts):
        self.sheds(**facts)
        assert not self.table.knock_limit

    def sheds_late(self, **facts):
        self.sheds(**facts)
        assert sum(isinstance(move, Discard) for move, _ in self.their_moves) >= 5

    def sheds_at_score(self, they_need, **facts):
        self.sheds(**facts)
        assert they_need == self.they_need <= self.left(facts["other"])

    # What it would do in the opponent's.

    def riskier(self, safer, riskier, cards=(), taken=()):
        assert set(taken) <= self.theirs
        assert not taken or set(cards) <= self.unseen
        self.compares(safer, riskier)
        assert self.taken(safer) < self.taken(riskier)
        assert not cards or set(cards) in self.their_ways(riskier)

    def no_way(self, card, gone, mine):
        assert set(gone) <= self.pile
        assert set(mine) <= self.held
        assert not self.blocked(card, gone + mine)

    def safe(self, safer, riskier, **blockers):
        self.riskier(safer, riskier)
        self.no_way(safer, **blockers)
        assert self.their_ways(riskier)

    def likely_safe(self, card, theirs):
        self.is_best(card)
        assert self.let_go(theirs)
        assert any(theirs in two for two in partners(card, self.wrap))
        assert self.taken(card) <= 0.1

    def _shuns(self, theirs, moves, safer, riskier):
        self.riskier(safer, riskier)
        assert self.let_go(theirs)
        assert any((move, theirs) in self.their_moves for move in moves)
        assert any(theirs in two for two in partners(safer, self.wrap))
        assert not self.collected(safer)

    def they_threw(self, theirs, **cards):
        self._shuns(theirs, [Discard(theirs)], **cards)

    def they_passed(self, theirs, **cards):
        self._shuns(theirs, [Pass(), Draw()], **cards)

    def let_it_go(self, safer, riskier):
        self.riskier(safer, riskier)
        assert self.let_go(safer)

    def only_safety(self, card):
        self.is_best(card)
        assert self.table.stock_size == 3

    def fewer_ways(self, safer, riskier, count, more, blockers):
        self.riskier(safer, riskier)
        assert len(self.blocked(safer, blockers)) == len(self.their_ways(safer)) == count
        assert count < more == len(self.their_ways(riskier))

    def feeds(self, safer, riskier, cards):
        self.riskier(safer, riskier)
        assert not self.ways(safer, self.theirs)
        assert set(cards) <= self.theirs
        assert is_meld([riskier, *cards], self.wrap)

    def lays_off(self, meld, **cards):
        self.feeds(cards=meld, **cards)
        assert is_meld(meld, self.wrap)

    def near_taken(self, safer, riskier, cards):
        self.riskier(safer, riskier)
        assert set(cards) == self.collected(riskier) != set()
        wide = self.taken(riskier) >= self.taken(safer) + 0.15
        assert wide or set(cards) != self.collected(safer)

    def may_hold_pair(self, safer, riskier, cards, taken):
        assert all(each in self.theirs and is_meld([each, *cards], self.wrap) for each in taken)
        self.riskier(safer, riskier, cards)
        assert self.advice.holds[cards[0]] * self.advice.holds[cards[1]] >= 0.5

    def wanted_by_them(self, **facts):
        self.near_taken(**facts)
        assert self.taken(facts["riskier"]) >= 0.8

    def low_card(self, safer, riskier):
        self.riskier(safer, riskier)
        assert self.value([riskier]) <= 3 < self.value([safer])

    # A card that they took, where it did not decide the discard.

    def feeds_anyway(self, card, cards):
        self.is_best(card)
        assert set(cards) in self.ways(card, self.theirs)

    def risk_run(self, card, cards):
        self.is_best(card)
        assert set(cards) == self.collected(card) != set()

    def risk_avoidable(self, card, cards, other):
        self.is_best(card)
        assert set() < set(cards) <= self.collected(card)
        self.as_good_safer(other)

    def given_anyway(self, card, cards):
        self.risk_run(card, cards)
        assert self.taken(card) >= 0.8

    def slight_risk(self, card, cards):
        self.risk_run(card, cards)
        assert self.taken(card) <= 0.21

    def lesser_risk(self, card, cards, needed, theirs=None):
        self.is_best(card)
        ways = [way for way in self.ways(card, self.unseen | self.theirs) if way & set(cards)]
        assert set(cards) <= self.theirs
        assert set(needed) == set().union(*ways) - self.theirs != set()
        if theirs:
            assert self.let_go(theirs)
            assert any(is_meld([card, theirs, *way], self.wrap) for way in ways)

    def no_risk(self, card, cards):
        self.is_best(card)
        assert set() < set(cards) <= self.theirs
        assert not self.collected(card)

    def held_back(self, card, cards):
        assert card in self.kept
        assert self.taken(card) > 0.1
        assert set(cards) == self.collected(card) != set()

    # What the better discard gives up.

    def worth_deadwood(self, other, saves, cards):
        assert all(self.melds_with(other, out, self.kept) for out in cards)
        self.is_rival(other)
        assert saves == self.left(self.best.card) - self.left(other) > 0

    def worth_outs(self, cards):
        assert cards
        assert not set(cards) & self.outs(self.kept)
        others = [self.rival.card] if self.rival else self.held
        assert any(set(cards) <= self.outs(self.held - {other}) for other in others)

    def worth_gin_cards(self, other, cards):
        self.is_rival(other)
        assert set(cards) == self.reaching(self.held - {other}, 0) - self.reaching(self.kept, 0)

    def worth_risk(self, card, other, cards=()):
        assert all(self.melds_with(other, out, self.kept) for out in cards)
        self.compares(card, other)
        assert self.taken(card) >= self.taken(other) + 0.1

    def melds_for_gin(self, other, limit):
        assert limit == self.table.knock_limit == 0
        assert self.left(other) < self.count(self.kept)

    def melds_at_score(self, other, they_need):
        assert they_need == self.they_need <= self.left(other) - self.table.knock_limit
        assert self.left(other) < self.count(self.kept)

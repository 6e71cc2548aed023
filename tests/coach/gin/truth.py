"""What each kind of reason claims. Each method is named after a kind, and takes its facts."""

from ginapp.engine.cards import cards_in, mask_of
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Pass
from ginapp.engine.gin.showdown import best_defence
from ginapp.engine.turns import Discard, Draw, Take
from tests.coach.gin.truth_of_discards import DiscardTruth
from tests.support.brute_force import is_meld


class Truth(DiscardTruth):
    # Any decision, and the terms of the hand.

    def forced(self, card):
        assert self.view.legal_moves() == [Draw()]
        assert card == self.table.upcard

    def alike(self):
        assert self.option(self.rival).error < 0.005

    def score(self, i_need=None, they_need=None):
        assert i_need in (None, self.i_need)
        assert they_need in (None, self.they_need)
        assert max(i_need or 0, they_need or 0) <= 25 * self.factor

    def gin_only(self, **needs):
        self.low_limit(0, **needs)

    def low_limit(self, limit, **needs):
        assert limit == self.table.knock_limit < 10
        self.score(**needs)

    # The top discard or the stock.

    def take_gin(self, card):
        assert self.best == Take()
        assert self.taking(card) == 0

    def take_melds(self, card, meld, before, after, was=()):
        assert self.best == Take()
        assert not was or (is_meld(was, self.wrap) and set(was) <= self.held and {*was} & {*meld})
        assert card in meld
        assert is_meld(meld, self.wrap)
        assert set(meld) - {card} <= self.held
        assert (before, after) == (self.count(self.held), self.taking(card))

    def take_extends(self, card, meld, before, after):
        assert is_meld(meld, self.wrap)
        self.take_melds(card, [*meld, card], before, after)

    def take_low(self, card, throw, before, after):
        assert self.best == Take()
        assert throw in self.held
        assert self.count(self.held) == before > after == self.count(self.held - {throw} | {card})

    def take_to_knock(self, card):
        assert self.taking(card) <= self.table.knock_limit

    def take_outs(self, card, cards):
        assert card == self.table.discards[-1]
        assert set(cards) <= self.unseen
        for out in cards:
            assert any(out in two for two in self.ways(card, self.held | {out}))

    def take_for_gin(self, card, cards):
        hands = [self.held - {each} | {card} for each in self.held]
        least = [hand for hand in hands if self.count(hand) == self.taking(card)]
        assert set(cards) in [self.reaching(hand, 0) for hand in least]

    def take_free(self, card):
        assert self.table.dealer == self.view.seat
        assert self.their_moves == [(Pass(), card)]
        assert len(self.table.history) == 1

    def take_spares_stock(self, card):
        assert self.best == Take()
        assert self.table.stock_size <= 4

    def take_fits(self, card, throw):
        assert self.best == Take()
        assert throw in self.held
        assert not self.ways(card, self.held)

    def take_regroups(self, card, meld):
        assert self.best == Take()
        assert set(meld) - {card} in self.ways(card, self.held)
        assert self.taking(card) >= self.count(self.held) - 3

    def stock_worse(self, count):
        assert count == len(self.reaching(self.held, self.taking(self.table.discards[-1])))

    def as_good_leave(self, card, cards):
        self.is_equal(self.advice.options[1].move)
        assert self.best == Take()
        assert set(cards) <= self.outs(self.held)

    def as_good_take(self, card, saves):
        self.is_equal(Take())
        counts = bool(self.table.knock_limit)
        assert saves == counts * max(self.count(self.held) - self.taking(card), 0)

    def last_draw(self):
        assert self.best == Draw()
        assert self.table.stock_size == 3
        assert not self.rules.fiftieth_card

    def no_use(self, card):
        assert not self.ways(card, self.held)
        assert self.taking(card) >= self.count(self.held)

    def only_pairs(self, card, cards):
        self.no_use(card)
        assert set(cards) <= self.held
        assert all(any(each in two for two in self.ways(card, self.all)) for each in cards)

    def not_even_free(self, card, saves):
        self.take_free(card)
        assert not self.ways(card, self.held)
        assert saves == max(self.count(self.held) - self.taking(card), 0)

    def only_to_knock(self, card, deadwood):
        assert not self.ways(card, self.held)
        assert deadwood == self.taking(card) <= self.table.knock_limit

    def only_low(self, card, saves, deadwood):
        may_knock = self.count(self.held) <= self.table.knock_limit
        assert deadwood == self.taking(card) * may_knock
        gets_a_draw = self.best == Draw() or self.table.dealer != self.view.seat
        assert self.best in (Draw(), Pass())
        assert gets_a_draw
        assert not self.ways(card, self.held)
        assert saves == self.count(self.held) - self.taking(card) > 0

    def no_nearer_gin(self, card, cards, saves, limit):
        assert limit == self.table.knock_limit == 0
        assert not self.ways(card, self.held)
        assert set(cards) <= self.held & frozenset().union(*self.ways(card, self.all))
        assert saves == max(self.count(self.held) - self.taking(card), 0)

    def only_melds(self, card, meld, after):
        assert card in meld
        assert is_meld(meld, self.wrap)
        assert after == self.taking(card)

    def only_extends(self, card, meld):
        assert set(meld) <= self.held
        assert is_meld(meld, self.wrap)
        assert is_meld([*meld, card], self.wrap)
        assert self.count(self.held | {card}) == self.count(self.held)

    def overlaps(self, card):
        assert self.ways(card, self.held)
        assert self.count(self.held | {card}) > self.count(self.held)

    def take_spoils(self, card, throw, cards):
        assert self.ways(card, self.held)
        assert set(cards) == self.outs(self.held) - self.outs(self.held - {throw} | {card}) != set()

    def stock_gin(self, cards, held):
        assert self.hoped_for(cards, held) == self.reaching(self.held, 0)

    def stock_knock(self, cards, held):
        assert self.count(self.held) > self.table.knock_limit
        assert self.hoped_for(cards, held) == self.reaching(self.held, self.table.knock_limit)

    def stock_many_knocks(self, count):
        assert self.count(self.held) > self.table.knock_limit
        assert count == len(self.reaching(self.held, self.table.knock_limit))

    def stock_outs(self, cards, held):
        gains = {c for c in self.unseen if self.count(self.held | {c}) < self.count(self.held)}
        assert self.hoped_for(cards, held) == gains

    def stock_extends(self, cards, held):
        assert self.hoped_for(cards, held) == self.outs(self.held)
        assert all(self.count(self.held | {c}) == self.count(self.held) for c in cards + held)

    def stock_better(self, count):
        least = min(self.taking(self.table.discards[-1]), self.count(self.held))
        assert count == len(self.reaching(self.held, least - 1)) > 0

    # My outs in their hand.

    def _waiting_hands(self):
        return [self.held] if len(self.held) == 10 else [self.held - {each} for each in self.held]

    def _gives_gin(self, cards):
        after = self.after_drawing
        assert any(all(not after(hand, card) for card in cards) for hand in self._waiting_hands())

    def out_taken(self, cards):
        assert set(cards) <= self.theirs
        self._gives_gin(cards)

    def out_held(self, cards, taken=(), chance=0.8):
        for card in cards:
            assert self.advice.holds[card] >= chance
            assert self.ways(card, self.held) or not self.count(self.held - {max(self.held)})
        assert set(taken) <= set().union(*map(self.collected, cards))

    def out_may_be_held(self, cards, taken=(), gin=()):
        self.out_held(cards, taken, chance=0.5)
        self._gives_gin([*cards, *gin])

    # Ending the hand, or playing on.

    def gin(self, card, bonus, times):
        assert (times or 1) == self.factor
        assert card == self.best.card
        assert self.shown(self.best) == 0
        assert bonus == self.factor * self.rules.gin_bonus

    def big_gin(self, bonus, times):
        assert (times or 1) == self.factor
        assert isinstance(self.best, BigGin)
        assert self.count(self.held) == 0
        assert bonus == self.factor * self.rules.big_gin_bonus

    def gin_wins(self, i_need):
        big = isinstance(self.best, BigGin)
        bonus = self.rules.big_gin_bonus if big else self.rules.gin_bonus
        assert i_need == self.i_need <= self.factor * bonus

    def take_the_points(self, card, deadwood):
        assert (card, deadwood) == (self.best.card, self.shown(self.best))

    def knock_may_win(self, i_need, **knock):
        self.take_the_points(**knock)
        assert i_need == self.i_need
        assert self.option(self.best).forecast.outcomes.knock >= 0.49

    def knock_wins(self, **facts):
        self.knock_may_win(**facts)
        assert self.advice.win_chance >= 0.79

    def last_chance(self, **knock):
        self.take_the_points(**knock)
        self._voids()

    def _voids(self):
        stock_out = self.table.stock_size == 2 and not self.rules.fiftieth_card
        assert stock_out or self.table.discards_made == 99

    def void(self):
        assert isinstance(self.best, Discard)
        self._voids()

    def stock_short(self, count, **knock):
        self.take_the_points(**knock)
        assert count == self.table.stock_size - 2 > 0

    def catch_them(self, **knock):
        self.take_the_points(**knock)

    def gin_thin(self, other, cards, held):
        assert self.rival in (None, Discard(other))
        gin = self.hoped_for(cards, held) if cards + held else set()
        assert gin == self.reaching(self.held - {other}, 0)

    def worth_gin(self, other, cards):
        assert isinstance(self.best, Knock)
        assert set(cards) == self.reaching(self.held - {other}, 0)

    def their_gin(self, cards, **knock):
        self.take_the_points(**knock)
        assert set(cards) == self.theirs
        assert max(each.forecast.outcomes.their_gin for each in self.advice.options) >= 0.1

    def they_took(self, cards, **knock):
        self.take_the_points(**knock)
        assert set(cards) == self.theirs != set()

    def as_good_wait(self, other, cards):
        assert set(cards) == self.reaching(self.held - {other}, 0)
        self.is_equal(Discard(other))

    def as_good_knock(self, deadwood):
        self.is_equal(self.knock)
        assert deadwood == self.shown(self.knock)

    def better_knock(self, card):
        assert card == self.best.card
        assert set(self.best.melds) != set(self.other_knock.melds)

    def lower_knock(self, card, deadwood, more):
        assert card == self.best.card
        assert self.shown(self.best) == deadwood < more == self.shown(self.other_knock)

    def fewer_lay_offs(self, card, cards):
        def fits(card, knock):
            return any(is_meld([card, *cards_in(meld)], self.wrap) for meld in knock.melds)

        assert cards
        assert set(cards) <= self.unseen | self.theirs
        assert all(fits(c, self.other_knock) and not fits(c, self.best) for c in cards)

    def wait_for_more(self, card):
        self.is_best(card)

    def wait_for_gin(self, **facts):
        self.then_gin(**facts)

    def wait_for_either(self, card, cards, deadwood):
        self.then_gin(card, cards, [])
        self.wait_to_undercut(card, deadwood)

    def wait_to_build(self, card, cards):
        self.is_best(card)
        assert set(cards) == self.outs(self.kept) != set()

    def wait_to_win(self, i_need):
        assert i_need == self.i_need <= self.factor * self.rules.gin_bonus

    def wait_may_win(self, i_need):
        assert i_need == self.i_need <= self.factor * (self.rules.gin_bonus + 5)

    def wait_to_lower(self, card, count, deadwood):
        assert deadwood == self.shown(self.knock)
        self.is_best(card)
        assert count == len(self.reaching(self.kept, self.shown(self.knock) - 1)) > 0

    def wait_to_undercut(self, card, deadwood):
        self.is_best(card)
        assert deadwood == self.count(self.kept) < self.table.knock_limit
        assert self.option(self.best).forecast.outcomes.undercut >= 0.1

    def knock_pays_little(self, deadwood):
        assert deadwood == self.shown(self.knock)
        assert self.option(self.knock).forecast.points < self.factor * self.rules.gin_bonus / 2

    def _undercut(self, low, high, deadwood, they_need=None):
        assert deadwood == self.shown(self.knock) > 0
        assert low <= self.option(self.knock).forecast.outcomes.undercut_by_them <= high
        least = self.rules.undercut_bonus + (0 if self.rules.tie_undercuts else 1)
        assert they_need == (self.they_need if self.factor * least >= self.they_need else None)

    def undercut_slight(self, **facts):
        self._undercut(0.05, 0.2, **facts)

    def undercut_risk(self, **facts):
        self._undercut(0.2, 0.45, **facts)

    def undercut_even(self, **facts):
        self._undercut(0.43, 0.57, **facts)

    def undercut_often(self, **facts):
        self._undercut(0.55, 0.8, **facts)

    def undercut_likely(self, **facts):
        self._undercut(0.75, 1, **facts)

    # Under `fiftieth_card`.

    def _closed(self, last_move):
        assert self.rules.fiftieth_card
        assert self.table.stock_size == 2
        assert isinstance(self.table.history[-1].move, last_move)

    def last_draw_offered(self):
        assert self.best == Draw()
        assert self.table.stock_size == 3
        assert self.rules.fiftieth_card

    def last_discard(self):
        self._closed(Draw)

    def last_knock(self, **knock):
        self._closed(Draw)
        self.take_the_points(**knock)

    def last_offer(self, card, deadwood):
        self._closed(Discard)
        assert 0 < deadwood == self.taking(card) <= self.table.knock_limit

    def must_knock(self):
        self._closed(Take)

    def no_last_knock(self, card):
        self._closed(Discard)
        assert self.taking(card) > self.table.knock_limit

    def last_knock_pays(self):
        assert self.best == Take()
        assert self.option(Take()).forecast.outcomes.win > 0.1

    def last_knock_loses(self):
        assert self.best == Pass()
        assert self.option(Take()).forecast.outcomes.undercut_by_them > 0.1

    # After a knock.

    def _least(self, held, melds):
        return best_defence(mask_of(held), melds, self.wrap).kept.deadwood

    def lay_off(self, cards, before, after):
        assert set(cards) <= self.held
        assert self.count(self.held) == before > after == self.count(self.held - set(cards))
        assert after == self._least(self.held, self.table.showdown.melds)

    def lay_off_hurts(self, card, deadwood, more):
        assert self.rival == LayOff(card, self.rival.meld)
        melds = list(self.table.showdown.melds)
        assert deadwood == self._least(self.held, melds)
        melds[self.rival.meld] |= card.bit
        assert deadwood < more == self._least(self.held - {card}, melds)

    def lay_off_undercuts(self, deadwood):
        assert deadwood == self.table.showdown.shown.deadwood
        mine = self._least(self.held, self.table.showdown.melds)
        assert mine < deadwood or (mine == deadwood and self.rules.tie_undercuts)

    def no_lay_off(self, deadwood):
        assert deadwood == self.count(self.held)
        assert deadwood == self._least(self.held, self.table.showdown.melds)

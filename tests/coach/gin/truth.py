"""What each kind of reason claims, checked from the view by code that shares none of the coach's.

Each method of `Truth` is named after a kind, and takes that kind's facts.
"""

from functools import cache
from itertools import combinations

from ginapp.engine.cards import PACK, cards_in, mask_of
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Pass
from ginapp.engine.gin.showdown import best_defence
from ginapp.engine.turns import Discard, Draw, Take
from tests.support.brute_force import is_meld, value


@cache
def partners(card, wrap):
    """Every two cards that meld with this one."""
    kin = [each for each in PACK if (each.rank == card.rank) != (each.suit == card.suit)]
    return [frozenset(two) for two in combinations(kin, 2) if is_meld([card, *two], wrap)]


@cache
def deadwood(cards, wrap):
    return least_deadwood(mask_of(cards), wrap)


@cache
def after_drawing(hand, card, wrap):
    eleven = mask_of(hand) | card.bit
    return min(least_deadwood(eleven ^ thrown.bit, wrap) for thrown in (*hand, card))


def is_chance(number):
    return isinstance(number, float) and -1e-9 <= number <= 1 + 1e-9


class Truth:
    """`rival` is the move that the reason is given against, or None for the best move's own."""

    def __init__(self, view, advice, rival):
        self.view, self.advice, self.rival = view, advice, rival
        self.argued_against = set()
        self.best, self.table, self.rules = advice.best.move, view.table, view.table.rules
        self.wrap, self.held = self.rules.round_the_corner, frozenset(cards_in(view.held))
        self.pile, self.theirs = frozenset(self.table.discards), set()
        self.their_moves = [each[1:] for each in self.table.history if each.seat != view.seat]
        for move, card in self.their_moves:
            if move == Take():
                self.theirs.add(card)
            elif isinstance(move, Discard):
                self.theirs.discard(card)
        self.unseen = frozenset(PACK) - self.held - self.pile - self.theirs
        self.factor = 2 if self.rules.spades_double and str(self.table.upcard)[1] == "S" else 1
        self.i_need = self.rules.target - self.table.scores[view.seat]
        self.they_need = self.rules.target - self.table.scores[1 - view.seat]

    # The sums that the claims rest on.

    def count(self, cards):
        return deadwood(frozenset(cards), self.wrap)

    def value(self, cards):
        return value(cards, self.wrap)

    def ways(self, card, among):
        return [two for two in partners(card, self.wrap) if two <= among]

    def their_ways(self, card):
        return self.ways(card, self.unseen | self.theirs)

    def outs(self, hand):
        return {card for card in self.unseen if self.count(hand | {card}) <= self.count(hand)}

    def reaching(self, hand, most):
        return {card for card in self.unseen if after_drawing(hand, card, self.wrap) <= most}

    def melds_with(self, card, out, hand):
        """Whether the two can lie in one meld while the rest of the hand is no worse off."""
        kin = [each for each in hand - {card} if each.rank == card.rank or each.suit == card.suit]
        if not any(out in two for two in self.ways(card, hand | {out})):
            return False
        return any(
            is_meld([card, out, *more], self.wrap)
            and self.count(hand - {card, *more}) <= self.count(hand) - self.value([card])
            for size in range(1, len(kin) + 1)
            for more in combinations(kin, size)
        )

    def wanted(self, card):
        near = frozenset().union(*partners(card, self.wrap)) - self.held
        return {out for out in near if self.melds_with(card, out, self.held)}

    def taking(self, card):
        assert card == self.table.discards[-1]
        return min(self.count(self.held - {thrown} | {card}) for thrown in self.held)

    def left(self, card):
        assert card in self.held
        return self.count(self.held - {card})

    def shown(self, knock):
        return self.value(self.held - {knock.card} - set(cards_in(sum(knock.melds))))

    @property
    def knock(self):
        """The knock under discussion."""
        moves = [self.best, self.rival, *(option.move for option in self.advice.options)]
        return next(move for move in moves if isinstance(move, Knock))

    @property
    def other_knock(self):
        return self.rival or self.advice.options[1].move

    @property
    def kept(self):
        assert isinstance(self.best, Discard)
        return self.held - {self.best.card}

    def compares(self, better, worse):
        assert Discard(better) == self.best
        assert worse in self.held - {better}
        assert self.rival in (None, Discard(worse))
        self.argued_against.add(Discard(worse))

    def is_best(self, card):
        assert Discard(card) == self.best

    def is_rival(self, card):
        self.compares(self.best.card, card)

    # Any decision.

    def forced(self):
        assert len(self.view.legal_moves()) == 1

    def cost(self, move):
        return next(each.error for each in self.advice.options if each.move == move)

    def close(self, move, other, top=None):
        assert self.advice.close
        assert move == self.best != other
        assert self.cost(other) < 0.005

    def alike(self):
        assert self.cost(self.rival) < 0.005

    def judgement(self, move, other, top=None):
        assert move == self.best != other
        assert top in (None, *self.table.discards[-1:])
        assert self.rival in (None, other)
        self.argued_against.add(other)

    def no_one_fact(self):
        assert self.argued_against

    # The outcome that differs.

    def forecast(self, move):
        return next(each.forecast for each in self.advice.options if each.move == move)

    def _outcome(self, name, sign, move, other, chance, instead, top=None):
        self.judgement(move, other, top)
        assert chance == getattr(self.forecast(move).outcomes, name)
        assert instead == getattr(self.forecast(other).outcomes, name)
        assert sign * (round(100 * chance) - round(100 * instead)) >= 2

    def oftener_gin(self, **facts):
        self._outcome("gin", 1, **facts)

    def oftener_wins(self, **facts):
        self._outcome("win", 1, **facts)

    def rarer_losses(self, **facts):
        self._outcome("loss", -1, **facts)

    def rarer_their_gin(self, **facts):
        self._outcome("their_gin", -1, **facts)

    def more_points(self, move, other, points, top=None):
        self.judgement(move, other, top)
        assert points.value == self.forecast(move).points - self.forecast(other).points >= 0.3

    def gin_by_waiting(self, card, chance):
        self.is_best(card)
        assert chance == self.forecast(self.best).outcomes.gin >= 0.1

    # Two equal moves, side by side. Each sentence gives something to both.

    @property
    def equals(self):
        return {self.best, self.advice.reasons[0].facts["other"]}

    def either_way(self, chance):
        assert all(abs(self.forecast(move).outcomes.win - chance) < 0.015 for move in self.equals)

    def points_apart(self, points):
        one, other = (self.forecast(move).points for move in self.equals)
        assert points.value == abs(one - other)

    def both_beat(self, card):
        self.is_rival(card)
        assert self.left(card) < self.left(self.best.card)
        assert all(self.cost(move) < self.cost(Discard(card)) for move in self.equals)
        assert all(self.left(card) < self.left(move.card) for move in self.equals)

    def gin_or_wins(self, move, other, gin, less_gin, wins, fewer_wins, top=None):
        assert {move, other} == self.equals
        here, there = self.forecast(move).outcomes, self.forecast(other).outcomes
        assert here.gin == gin > less_gin == there.gin
        assert there.win == wins > fewer_wins == here.win

    def wins_or_losses(self, move, other, wins, fewer_wins, losses, fewer_losses, top=None):
        assert {move, other} == self.equals
        here, there = self.forecast(move).outcomes, self.forecast(other).outcomes
        assert here.win == wins > fewer_wins == there.win
        assert here.loss == losses > fewer_losses == there.loss

    def _keeps_outs(self, thrown, instead, cards):
        assert {Discard(thrown), Discard(instead)} == self.equals
        assert (
            set(cards)
            == self.outs(self.held - {thrown}) - self.outs(self.held - {instead})
            != set()
        )

    def shed_or_outs(self, card, other, saves, cards):
        self._keeps_outs(other, card, cards)
        assert saves == self.left(other) - self.left(card) > 0

    def safety_or_outs(self, cards, **risks):
        self._taken(**risks)
        self._keeps_outs(risks["riskier"], risks["safer"], cards)

    def safety_or_shed(self, saves, **risks):
        self._taken(**risks)
        assert {Discard(risks["safer"]), Discard(risks["riskier"])} == self.equals
        assert saves == self.left(risks["safer"]) - self.left(risks["riskier"]) > 0

    def take_or_draw(self, card, before, after, count, unseen):
        assert self.count(self.held) == before > after == self.taking(card)
        assert (count, unseen) == (len(self.outs(self.held)), len(self.unseen))

    # The top discard or the stock.

    def take_gin(self, card):
        assert self.best == Take()
        assert self.taking(card) == 0

    def take_melds(self, card, meld, before, after):
        assert self.best == Take()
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

    def stock_worse(self, count, unseen):
        assert count == len(self.reaching(self.held, self.taking(self.table.discards[-1])))
        assert unseen == len(self.unseen)

    def last_draw(self):
        assert self.best == Draw()
        assert self.table.stock_size == 3
        assert not self.rules.fiftieth_card

    def no_use(self, card):
        assert not self.ways(card, self.held)
        assert self.taking(card) >= self.count(self.held)

    def only_low(self, card, saves):
        assert self.best in (Draw(), Pass())
        assert not self.ways(card, self.held)
        assert saves == self.count(self.held) - self.taking(card) > 0

    def only_extends(self, card, meld):
        assert set(meld) <= self.held
        assert is_meld(meld, self.wrap)
        assert is_meld([*meld, card], self.wrap)
        assert self.count(self.held | {card}) == self.count(self.held)

    def overlaps(self, card):
        assert self.ways(card, self.held)
        assert self.count(self.held | {card}) > self.count(self.held)

    def take_spoils(self, card, throw, count, before):
        assert self.ways(card, self.held)
        assert len(self.outs(self.held - {throw} | {card})) == count < before
        assert before == len(self.outs(self.held))

    def stock_gin(self, cards):
        assert set(cards) == self.reaching(self.held, 0) != set()

    def stock_outs(self, cards, unseen):
        assert set(cards) == self.outs(self.held) != set()
        assert unseen == len(self.unseen)

    def stock_better(self, count, unseen):
        least = min(self.taking(self.table.discards[-1]), self.count(self.held))
        assert count == len(self.reaching(self.held, least - 1)) > 0
        assert unseen == len(self.unseen)

    # What two equal discards share.

    def _both(self, card, other):
        assert self.advice.reasons[0].facts == {"move": Discard(card), "other": Discard(other)}
        return card, other

    def both_gin(self, cards):
        one, other = (self.reaching(self.held - {move.card}, 0) for move in self.equals)
        assert set(cards) == one & other != set()

    def both_idle(self, **facts):
        assert not any(self.wanted(card) & self.unseen for card in self._both(**facts))

    def both_safe(self, **facts):
        assert not any(map(self.their_ways, self._both(**facts)))

    def both_shed(self, **facts):
        both = self._both(**facts)
        rest = self.held - {*both, self.table.just_taken}
        assert max(map(self.left, both)) < min(map(self.left, rest))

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

    # What a card does in my hand.

    def from_meld(self, card, meld, deadwood, more):
        self.is_rival(card)
        assert card in meld
        assert set(meld) <= self.held
        assert is_meld(meld, self.wrap)
        assert self.count(self.held - set(meld)) == self.count(self.held)
        assert self.left(self.best.card) == deadwood < more == self.left(card)

    def breaks_meld(self, card, meld, deadwood, more):
        self.from_meld(card, meld, deadwood, more)
        assert self.count(set(meld) - {card})

    def loner(self, card):
        self.is_best(card)
        assert not any(two & self.held for two in partners(card, self.wrap))

    def tied(self, card, cards):
        self.is_best(card)
        assert set(cards) == frozenset().union(*partners(card, self.wrap)) & self.held != set()
        for each in cards:
            assert self.left(each) > self.count(self.held) - self.value([each])

    def dead_draw(self, card, cards):
        self.is_best(card)
        assert set(cards) == self.wanted(card) != set()
        assert set(cards) <= self.pile | self.theirs

    def thin_draw(self, card, out, cards):
        self.is_best(card)
        assert self.wanted(card) == {out, *cards}
        assert self.wanted(card) & self.unseen == {out}

    def out_held(self, card, out, chance):
        self.is_best(card)
        assert self.wanted(card) & self.unseen == {out}
        assert chance == self.advice.holds[out] >= 0.5

    def keep_outs(self, card, other, cards):
        self.compares(other, card)
        instead = self.held - {card}
        assert sum(self.melds_with(other, out, instead) for out in self.unseen) < len(cards)
        assert set(cards) <= self.unseen
        assert cards
        assert all(self.melds_with(card, out, self.kept) for out in cards)

    def more_outs(self, card, other, count, fewer):
        self.compares(card, other)
        assert len(self.outs(self.kept)) == count > fewer == len(self.outs(self.held - {other}))

    def more_gin(self, card, other, cards, fewer):
        self.compares(card, other)
        assert set(cards) == self.reaching(self.kept, 0)
        assert len(cards) > fewer == len(self.reaching(self.held - {other}, 0))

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

    def lower_next(self, card, other, deadwood, more):
        self.compares(card, other)
        for thrown, said in ((card, deadwood), (other, more)):
            counts = [after_drawing(self.held - {thrown}, each, self.wrap) for each in self.unseen]
            assert abs(said.value - sum(counts) / len(counts)) < 1e-9
        assert round(deadwood.value, 1) < round(more.value, 1)

    def sheds(self, card, other, deadwood, more):
        self.compares(card, other)
        assert self.left(card) == deadwood < more == self.left(other)

    def sheds_late(self, **facts):
        self.sheds(**facts)
        assert sum(isinstance(move, Discard) for move, _ in self.their_moves) >= 5

    def sheds_at_score(self, needs, **facts):
        self.sheds(**facts)
        assert needs == self.they_need <= facts["more"]

    # What it would do in the opponent's.

    def _taken(self, safer, riskier, chance, lower):
        assert chance == self.forecast(Discard(riskier)).taken
        assert lower == self.forecast(Discard(safer)).taken
        assert round(100 * lower) < round(100 * chance)

    def riskier(self, safer, riskier, chance, lower):
        self.compares(safer, riskier)
        self._taken(safer, riskier, chance, lower)
        return safer, riskier

    def safe(self, gone, mine, **risks):
        safer, riskier = self.riskier(**risks)
        assert set(gone) <= self.pile
        assert set(mine) <= self.held
        assert all(two & {*gone, *mine} for two in partners(safer, self.wrap))
        assert self.their_ways(riskier)

    def _shuns(self, theirs, moves, risks):
        card, other = self.riskier(**risks)
        assert self.their_ways(other)
        for move, seen in self.their_moves:
            if move != Take() and seen and seen not in self.theirs | {other}:
                assert seen.rank != other.rank
                assert seen.suit != other.suit or abs(seen.rank - other.rank) != 1
        assert any((move, theirs) in self.their_moves for move in moves)
        assert theirs not in self.theirs
        assert any(theirs in two for two in partners(card, self.wrap))

    def they_threw(self, theirs, **risks):
        self._shuns(theirs, [Discard(theirs)], risks)

    def they_passed(self, theirs, **risks):
        self._shuns(theirs, [Pass(), Draw()], risks)

    def fewer_ways(self, count, more, **risks):
        safer, riskier = self.riskier(**risks)
        assert len(self.their_ways(safer)) == count < more == len(self.their_ways(riskier))

    def feeds(self, cards, **risks):
        safer, riskier = self.riskier(**risks)
        assert not self.ways(safer, self.theirs)
        assert set(cards) <= self.theirs
        assert is_meld([riskier, *cards], self.wrap)

    def near_taken(self, taken, **risks):
        safer, riskier = self.riskier(**risks)
        assert taken in self.theirs
        assert not any(taken in two for two in self.their_ways(safer))
        assert any(taken in two for two in self.their_ways(riskier))

    def low_card(self, **risks):
        safer, riskier = self.riskier(**risks)
        assert self.value([riskier]) <= 3 < self.value([safer])

    # What the better discard gives up.

    def worth_deadwood(self, other, saves):
        self.is_rival(other)
        assert saves == self.left(self.best.card) - self.left(other) > 0

    def worth_outs(self, cards):
        assert cards
        assert not set(cards) & self.outs(self.kept)
        others = [self.rival.card] if self.rival else self.held
        assert any(set(cards) <= self.outs(self.held - {other}) for other in others)

    def worth_risk(self, card, chance):
        self.is_best(card)
        assert chance == self.forecast(self.best).taken >= 0.1

    # Ending the hand, or playing on.

    def gin(self, card, bonus):
        assert card == self.best.card
        assert self.shown(self.best) == 0
        assert bonus == self.factor * self.rules.gin_bonus

    def big_gin(self, bonus):
        assert isinstance(self.best, BigGin)
        assert self.count(self.held) == 0
        assert bonus == self.factor * self.rules.big_gin_bonus

    def gin_wins(self, needs):
        big = isinstance(self.best, BigGin)
        bonus = self.rules.big_gin_bonus if big else self.rules.gin_bonus
        assert needs == self.i_need <= self.factor * bonus

    def knock_pays(self, deadwood, points, chance):
        assert deadwood == self.shown(self.best)
        assert 1 < points <= self.factor * (150 - deadwood)
        assert is_chance(chance)

    def knock_wins(self, needs, chance):
        assert isinstance(self.best, Knock)
        assert needs == self.i_need
        assert is_chance(chance)
        assert chance >= 0.5

    def last_chance(self):
        stock_out = self.table.stock_size == 2 and not self.rules.fiftieth_card
        assert stock_out or self.table.discards_made == 99

    def void(self):
        assert isinstance(self.best, Discard)
        self.last_chance()

    def stock_short(self, count):
        assert count == self.table.stock_size - 2 > 0

    def gin_far(self, card):
        self.gin_thin(card, [])

    def gin_thin(self, card, cards):
        assert self.rival in (None, Discard(card))
        assert set(cards) == self.reaching(self.held - {card}, 0)

    def they_took(self, cards):
        assert set(cards) == self.theirs != set()

    def lower_knock(self, deadwood, more):
        assert self.shown(self.best) == deadwood < more == self.shown(self.other_knock)

    def fewer_lay_offs(self, cards):
        def fits(card, knock):
            return any(is_meld([card, *cards_in(meld)], self.wrap) for meld in knock.melds)

        assert cards
        assert set(cards) <= self.unseen | self.theirs
        assert all(fits(card, self.other_knock) and not fits(card, self.best) for card in cards)

    def wait_for_gin(self, cards, bonus):
        assert set(cards) == self.reaching(self.kept, 0) != set()
        assert bonus == self.factor * self.rules.gin_bonus

    def wait_to_win(self, needs):
        assert needs == self.i_need <= self.factor * self.rules.gin_bonus

    def wait_to_lower(self, count, unseen):
        assert count == len(self.reaching(self.kept, self.shown(self.knock) - 1)) > 0
        assert unseen == len(self.unseen)

    def wait_to_undercut(self, deadwood):
        assert deadwood == self.count(self.kept) < self.table.knock_limit

    def undercut_risk(self, deadwood, chance):
        assert deadwood == self.shown(self.knock) > 0
        assert is_chance(chance)
        assert chance > 0

    def undercut_loses(self, deadwood, chance):
        self.undercut_risk(deadwood, chance)
        least = self.rules.undercut_bonus + (0 if self.rules.tie_undercuts else 1)
        assert self.factor * least >= self.they_need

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

    def last_knock(self):
        self._closed(Draw)
        assert isinstance(self.best, Knock)

    def last_offer(self, card, deadwood):
        self._closed(Discard)
        assert 0 < deadwood == self.taking(card) <= self.table.knock_limit

    def must_knock(self):
        self._closed(Take)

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

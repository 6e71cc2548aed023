"""The sums that the reasons rest on, worked from the view without the coach's code."""

from functools import cache
from itertools import combinations

from ginapp.engine.cards import PACK, cards_in, mask_of
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Discard, Take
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


class Sums:
    """`rival` is the move that the reason is given against, or None for the best move's own."""

    def __init__(self, view, advice, rival):
        self.view, self.advice, self.rival = view, advice, rival
        self.argued_against = set()
        self.best, self.table, self.rules = advice.best.move, view.table, view.table.rules
        self.wrap, self.held = self.rules.round_the_corner, frozenset(cards_in(view.held))
        self.pile, self.theirs = frozenset(cards_in(self.table.face_up)), set()
        self.their_moves = [each[1:] for each in self.table.history if each.seat != view.seat]
        for move, card in self.their_moves:
            if move == Take():
                self.theirs.add(card)
            elif isinstance(move, Discard):
                self.theirs.discard(card)
        self.all = frozenset(PACK)
        self.unseen = self.all - self.held - self.pile - self.theirs
        self.factor = 2 if self.rules.spades_double and str(self.table.upcard)[1] == "S" else 1
        self.i_need = self.rules.target - self.table.scores[view.seat]
        self.they_need = self.rules.target - self.table.scores[1 - view.seat]

    def count(self, cards):
        return deadwood(frozenset(cards), self.wrap)

    def value(self, cards):
        return value(cards, self.wrap)

    def after_drawing(self, hand, card):
        return after_drawing(hand, card, self.wrap)

    def ways(self, card, among):
        return [two for two in partners(card, self.wrap) if two <= among]

    def their_ways(self, card):
        return self.ways(card, self.unseen | self.theirs)

    def outs(self, hand):
        return {card for card in self.unseen if self.count(hand | {card}) <= self.count(hand)}

    def reaching(self, hand, most):
        return {card for card in self.unseen if after_drawing(hand, card, self.wrap) <= most}

    def hoped_for(self, cards, held):
        """All the cards to draw for, once those called doubtful are found to be so."""
        assert {c for c in cards + held if self.advice.holds[c] >= 0.5} == set(held)
        assert cards + held
        return set(cards + held)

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

    def option(self, move):
        return next(each for each in self.advice.options if each.move == move)

    def taken(self, card):
        return self.option(Discard(card)).forecast.taken

    def is_equal(self, move):
        assert self.advice.close
        assert move != self.best
        assert self.option(move).error < 0.003

    def collected(self, card):
        return {each for two in self.their_ways(card) for each in two} & self.theirs

    def let_go(self, card):
        return card not in self.theirs and any(
            c == card and m != Take() for m, c in self.their_moves
        )

    def blocked(self, card, blockers):
        """The card's melds that none of these, which they can't hold, spoils."""
        assert set(blockers) <= self.pile | self.held
        return [two for two in partners(card, self.wrap) if not two & set(blockers)]

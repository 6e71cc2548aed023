"""What it is worth to end the hand now, scored by the rules against guessed hands."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import cache

import numpy as np

from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import (
    arrange,
    arrangements_within,
    best_arrangement,
    can_meld,
    deadwood_after_discard,
    least_deadwood,
)
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.showdown import Ending, Score, score, settle
from ginapp.engine.gin.view import View
from ginapp.players.gin.equity import Standing
from ginapp.players.gin.forecast import Estimate, Forecast, Outcomes, outcome_of
from ginapp.players.gin.mask_arrays import after_lay_offs
from ginapp.players.gin.outlook import after_draws

_KNOCKS_AT_ONCE = 0.5  # an opponent who may knock is taken to be as likely to as not
_NEVER_DARES = 11  # deadwood; with the last discard, a knock is the likelier the further below it


def going_gin(view: View) -> Knock | BigGin | None:
    """Return the move for gin or big gin, whichever pays more, or None if there is neither."""
    rules, wrap = view.table.rules, view.table.wrap
    card = next((card for card, left in view.discards().items() if not left), None)
    if card is None:
        return None
    pays = rules.big_gin_bonus is not None and rules.big_gin_bonus >= rules.gin_bonus
    if pays and not least_deadwood(view.held, wrap):
        return BigGin(best_arrangement(view.held, wrap).melds)
    return view.knock_with(card)


class Endings:
    """Estimates what each knock, gin or last discard is worth, against guessed opposing hands.

    Every move is scored against the same guesses, so that the comparison is fair.
    """

    def __init__(self, view: View, standing: Standing, guesses: Iterable[Mask]) -> None:
        self._view, self._table, self._standing = view, view.table, standing
        counts = Counter(guesses)
        self._count = counts.total()
        self._guesses = {hand: count / self._count for hand, count in counts.items()}
        self._defences: dict[frozenset[Mask], Mapping[int, float]] = {}
        self.scores = cache(self._scores)

    def _deadwood_against(self, melds: tuple[Mask, ...]) -> Mapping[int, float]:
        """Return the chance of each deadwood count that the defender can reach after lay-offs."""
        if frozenset(melds) not in self._defences:
            chances = defaultdict[int, float](float)
            counts = after_lay_offs(np.array(list(self._guesses)), melds, self._table.wrap).tolist()
            for left, chance in zip(counts, self._guesses.values(), strict=True):
                chances[left] += chance
            self._defences[frozenset(melds)] = chances
        return self._defences[frozenset(melds)]

    def _scores(self, move: Knock | BigGin) -> dict[Score, float]:
        """Return each score that the move may bring, with its chance."""
        table, view = self._table, self._view
        shown = view.shown_by(move) if isinstance(move, Knock) else arrange(view.held, move.melds)
        against = self._deadwood_against(shown.melds if shown.unmelded else ())
        return {
            score(table.rules, shown, left, table.doubled): against[left]
            for left in sorted(against)
        }

    def _estimate(
        self, mine: Mapping[Score, float], theirs: Mapping[Score, float], taken: float | None = None
    ) -> Estimate:
        """Combine the possible scores of my knocks and the opponent's into one estimate."""
        chance, points, outcomes = 0.0, 0.0, defaultdict[str, float](float)
        for scores, i_knock in ((mine, True), (theirs, False)):
            for paid, share in scores.items():
                for_me = paid.for_knocker if i_knock else -paid.for_knocker
                chance += share * self._standing.after(for_me)
                points += share * for_me
                outcomes[outcome_of(paid.ending, i_knock)] += share
        # Rounded, so that the order of a sum never decides between two sure wins.
        return Estimate(round(chance, 12), Forecast(points, Outcomes(**outcomes), taken))

    def showing(self, move: Knock | BigGin) -> Estimate:
        return self._estimate(self.scores(move), {})

    def best_knock(self, card: Card) -> tuple[Knock, Estimate]:
        """Return the best way to knock with this card, and its estimate.

        That may not be the least deadwood: holding a card back from a meld can block a lay-off.
        """
        table = self._table
        ways = arrangements_within(self._view.held ^ card.bit, table.knock_limit, table.wrap)
        knocks = [Knock(card, way.melds) for way in (ways if ways[0].deadwood else ways[:1])]
        return max(
            ((knock, self.showing(knock)) for knock in knocks), key=lambda pair: pair[1].rank
        )

    def best_going_out(self) -> Estimate:
        """Estimate the result of going gin, or else of the best knock. One must be legal."""
        view = self._view
        if gin := going_gin(view):
            return self.showing(gin)
        cards = (card for card, left in view.discards().items() if left <= view.table.knock_limit)
        return max((self.best_knock(card)[1] for card in cards), key=lambda each: each.rank)

    def offering(self, card: Card) -> Estimate:
        """Estimate the result of throwing this card as the hand's last discard.

        The opponent then knocks with it, or the hand is void.
        """
        table, kept = self._table, self._view.held ^ card.bit
        theirs = defaultdict[Score, float](float)
        for hand, chance in self._guesses.items():
            left = deadwood_after_discard(hand | card.bit, hand, table.wrap)
            thrown = min(left, key=left.__getitem__)
            if left[thrown] <= table.knock_limit:
                shown = best_arrangement(hand ^ thrown.bit | card.bit, table.wrap)
                paid, _ = settle(table.rules, shown, kept, table.doubled)
                theirs[paid] += chance * (1 - left[thrown] / _NEVER_DARES)
        taken = min(sum(theirs.values(), 0.0), 1.0)
        return self._estimate({Score(Ending.VOID): 1 - taken}, theirs, taken)

    def declining_gin(self, card: Card) -> Estimate:
        """Estimate the result of passing up gin: discard this card, and go out a turn later."""
        table, rules, wrap = self._table, self._table.rules, self._table.wrap
        kept, unseen = best_arrangement(self._view.held ^ card.bit, wrap), self._view.unseen
        held, bonus = sum(kept.melds), rules.big_gin_bonus or 0
        big = mask_of(
            each for each in cards_in(unseen) if not least_deadwood(held | each.bit, wrap)
        )
        big *= bonus > rules.gin_bonus
        mine, theirs = defaultdict[Score, float](float), defaultdict[Score, float](float)
        # The guesses may all miss a gin that is there, so it counts as one guess more.
        missed, taken = 1 / (self._count + 1), 0.0
        theirs[Score(Ending.GIN, rules.gin_bonus, doubled=table.doubled)] = missed
        for hand, chance in self._guesses.items():
            stock = unseen & ~hand
            if takes := can_meld(card, hand, wrap):
                counts = Counter(
                    [min(deadwood_after_discard(hand | card.bit, hand, wrap).values())]
                )
            else:
                counts = Counter(after_draws(hand, stock, wrap).values())
            taken += chance * takes
            lucky = (big & stock).bit_count() / stock.bit_count()
            for left, count in counts.items():
                share = (1 - missed) * chance * count / counts.total()
                knocks = 1.0 if not left else _KNOCKS_AT_ONCE * (left <= table.knock_limit)
                ending = (
                    (Ending.UNDERCUT, rules.undercut_bonus)
                    if left
                    else (Ending.GIN, rules.gin_bonus)
                )
                theirs[Score(*ending, left, 0, table.doubled)] += share * knocks
                share *= 1 - knocks
                if table.stock_size - (not takes) <= STOCK_FLOOR:
                    mine[Score(Ending.VOID)] += share
                else:
                    mine[score(rules, kept, left, table.doubled)] += share * (1 - lucky)
                    mine[Score(Ending.BIG_GIN, bonus, 0, left, table.doubled)] += share * lucky
        return self._estimate(mine, theirs, taken)

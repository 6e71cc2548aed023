"""What it is worth to end the hand now, scored by the real rules against guessed hands."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import (
    Arrangement,
    arrangements_within,
    best_arrangement,
    can_meld,
    deadwood_after_discard,
    least_deadwood,
)
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.rules import MOST_DISCARDS, STOCK_FLOOR
from ginapp.engine.gin.showdown import settle
from ginapp.engine.gin.view import View
from ginapp.players.gin.equity import Standing

_MOST_SHOWINGS = 6  # bounds the time of a move; the rest show more deadwood still


def showings(view: View, card: Card) -> list[Arrangement]:
    """Ways to lay out a knock with this card, least deadwood first. More can deny a lay-off."""
    ways = arrangements_within(view.held ^ card.bit, view.table.knock_limit, view.table.wrap)
    return ways[: _MOST_SHOWINGS if ways[0].deadwood else 1]


def going_gin(view: View) -> Knock | BigGin | None:
    """Gin or big gin, whichever pays more, if the hand has it."""
    rules, wrap = view.table.rules, view.table.wrap
    card = next((card for card, left in view.discards().items() if not left), None)
    if card is None:
        return None
    pays = rules.big_gin_bonus is not None and rules.big_gin_bonus >= rules.gin_bonus
    if pays and not least_deadwood(view.held, wrap):
        return BigGin(best_arrangement(view.held, wrap).melds)
    return Knock(card, showings(view, card)[0].melds)


class Endings:
    """Every value is a chance of winning the game, and all come from the same guesses."""

    def __init__(self, view: View, standing: Standing, guesses: Sequence[Mask]) -> None:
        self._view = view
        self._table = view.table
        self._standing = standing
        self._guesses = guesses
        self._values: dict[Arrangement, float] = {}

    def _points(self, shown: Arrangement, defender: Mask) -> int:
        return settle(self._table.rules, shown, defender, self._table.doubled)[0].for_knocker

    def showing(self, shown: Arrangement) -> float:
        if shown not in self._values:
            points = (self._points(shown, hand) for hand in self._guesses)
            self._values[shown] = fmean(map(self._standing.after, points))
        return self._values[shown]

    def declining_gin(self, card: Card, dice: Random) -> float:
        """Throw this card, let the opponent have one greedy turn, and go out on the next."""
        table = self._table
        if table.stock_size <= STOCK_FLOOR or table.discards_made + 1 >= MOST_DISCARDS:
            return self._standing.after(0)
        return fmean(
            self._standing.after(self._a_turn_later(card, hand, dice)) for hand in self._guesses
        )

    def _a_turn_later(self, thrown: Card, theirs: Mask, dice: Random) -> int:
        table, wrap, mine = self._table, self._table.wrap, self._view.held ^ thrown.bit
        their_draw, my_draw = dice.sample(cards_in(self._view.unseen & ~theirs), 2)
        takes = can_meld(thrown, theirs, wrap)
        eleven = theirs | (thrown if takes else their_draw).bit
        left = deadwood_after_discard(eleven, theirs if takes else eleven, wrap)
        theirs = eleven ^ min(left, key=left.__getitem__).bit
        if not least_deadwood(theirs, wrap):
            return -self._points(best_arrangement(theirs, wrap), mine)
        if table.stock_size - (not takes) <= STOCK_FLOOR:
            return 0
        points = self._points(best_arrangement(mine, wrap), theirs)
        if table.rules.big_gin_bonus is not None and not least_deadwood(mine | my_draw.bit, wrap):
            return max(points, self._points(best_arrangement(mine | my_draw.bit, wrap), theirs))
        return points

"""Safe discard: put a few of my cards in order, from the safest to throw."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import combinations, pairwise
from random import Random

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.reading import likely_ways
from ginapp.coach.gin.trainers.task import (
    Answer,
    Guesses,
    Task,
    Uses,
    Way,
    between,
    drill_of,
    ways_of,
)
from ginapp.engine.cards import Card, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, is_meld
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View

_FEWEST_DISCARDS = 6
_LEAST_RISK = 0.025  # of a plain way; with less, a card is safe for a reason that isn't on show
_FOUR_CARDS_FROM = 6  # the level


@dataclass(frozen=True, kw_only=True)
class Safety(Task):
    order: tuple[Uses, ...]  # from the safest

    def judge(self, answer: Answer) -> Mark:
        place = {each.card: number for number, each in enumerate(self.order)}
        swaps = sum(place[one] > place[two] for one, two in combinations(answer.cards, 2))
        return Mark.of(not swaps, swaps == 1)


def danger(ways: Sequence[Way]) -> float:
    """Score a discard's danger by counting the pairs that the opponent could meld it with.

    A pair counts more if the opponent picked up one of its cards, and less if the opponent threw or
    refused a card that would have melded with it.
    """
    return sum(3.0 ** way.taken.bit_count() / (3 if way.let_go else 1) for way in ways)


def _is_plain(card: Card, ways: Sequence[Way], view: View) -> bool:
    """Whether a discard's ways tell the whole story of its risk, and none of them is certain.

    It must go with just those taken cards whose own likely melds it would lengthen.
    """
    lengthens = mask_of(
        taken
        for taken in cards_in(view.table.known[other(view.seat)])
        for way in likely_ways(ways_of(taken, view))
        if is_meld(way.pair | taken.bit | card.bit, view.table.wrap)
    )
    return lengthens == union(way.taken for way in ways) and all(w.taken != w.pair for w in ways)


def _orders(view: View, level: float) -> Iterator[tuple[Card, ...]]:
    """Yield groups of three or four unmelded cards, each sorted with the safest discard first.

    Only tricky groups qualify: just counting the pairs that each card melds with does not give the
    order. A card that goes with one that the opponent took comes after those that don't.
    """
    loose = best_arrangement(view.held, view.table.wrap).unmelded
    ways = {card: ways_of(card, view) for card in view.discards() if card.bit & loose}
    dangers = {
        card: danger(each) for card, each in ways.items() if each and _is_plain(card, each, view)
    }
    for order in combinations(
        sorted(dangers, key=dangers.__getitem__), 3 + (level >= _FOUR_CARDS_FROM)
    ):
        pairs = list(pairwise(order))
        misleads = any(len(ways[a]) >= len(ways[b]) for a, b in pairs)
        by_takes = [any(way.taken for way in ways[card]) for card in order]
        obvious = len(order) == 3 and len(ways[order[0]]) == 1 and by_takes[-1]
        fair = by_takes == sorted(by_takes) and all(dangers[b] - dangers[a] > 0.6 for a, b in pairs)
        if misleads and fair and not obvious:
            yield order


def safety_task(view: View, level: float, dice: Random, by_a_take: bool) -> Safety | None:
    """Make a task of ordering discards by safety, or return None if the position doesn't suit.

    The coach's estimates of the cards' risks must be well apart, and in the order that a player
    could work out from the cards seen. The riskiest card goes with one that the opponent took if
    `by_a_take`, and with none if not.
    """
    if view.table.discards_made < _FEWEST_DISCARDS:
        return None
    orders = [
        order
        for order in _orders(view, level)
        if any(way.taken for way in ways_of(order[-1], view)) == by_a_take
    ]
    if not orders:
        return None
    uses, gap = cache(Guesses(view).uses), between(0.09, 0.05, level)
    for order in dice.sample(orders, len(orders)):
        apart = all(uses(b).chance - uses(a).chance >= gap for a, b in pairwise(order))
        if apart and all(uses(c).chance >= _LEAST_RISK * danger(uses(c).ways) for c in order):
            return Safety(
                drill=drill_of(view),
                choices=tuple(sorted(order)),
                picks=len(order),
                order=tuple(map(uses, order)),
            )
    return None

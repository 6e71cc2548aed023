"""Read their hand: mark the cards that the opponent most probably holds."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from statistics import fmean

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.pricing import read_from
from ginapp.coach.gin.safety import pairs_for
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.task import (
    Answer,
    Guesses,
    Task,
    Uses,
    between,
    drill_of,
    ways_of,
)
from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View

RIGHT_FROM, CLOSE_FROM = 0.75, 0.35  # shares of the score of the coach's own picks
COVERED_FROM = 8  # the level from which buried discards are hidden
_LIKELY, _UNLIKELY = 0.58, 0.25
_FEWEST_DISCARDS, _MOST_DISCARDS = 5, 20


@dataclass(frozen=True, kw_only=True)
class Reading(Task):
    holds: Mapping[Card, float]  # the chance of each of the `choices`
    best: tuple[Card, ...]  # the coach's picks
    taken: tuple[Uses, ...]  # of each card that the opponent took

    def share(self, cards: Iterable[Card]) -> float:
        """Score a guess at the opponent's cards, from 0 (random) to 1 (the coach's own)."""
        blind = fmean(self.holds.values())
        mine, best = (sum(self.holds[card] - blind for card in each) for each in (cards, self.best))
        return min(max(mine / best, 0.0), 1.0)

    def judge(self, answer: Answer) -> Mark:
        share = self.share(answer.cards)
        return Mark.of(share >= RIGHT_FROM, share >= CLOSE_FROM)


def _indicated(card: Card, view: View) -> Mask:
    """Return the unseen cards that the opponent most likely took `card` to meld with."""
    every = ways_of(card, view)
    ways = [way for way in every if not way.let_go] or every
    return union(way.pair for way in [way for way in ways if way.taken] or ways) & view.unseen


def _best(holds: Mapping[Card, float], indicated: Mask, kin: Mask, picks: int) -> tuple[Card, ...]:
    """Return a task's answer: the `picks` cards of `indicated` that the opponent likeliest holds.

    `kin` are the unseen cards that would meld with one that the opponent took. Return () unless
    every pick is likely and some other card of `kin` is unlikely.
    """
    best = sorted(cards_in(indicated), key=lambda card: -holds[card])[:picks]
    others = [holds[card] for card in cards_in(kin & ~indicated)]
    return (*best,) * (holds[best[-1]] >= max(_LIKELY, *others) and min(others) <= _UNLIKELY)


def reading_task(view: View, level: float, dice: Random) -> Reading | None:
    """Make a task of naming the opponent's cards, or return None if the position doesn't suit.

    The discards that the opponent took must suggest some cards, and the cards seen must rule others
    out.
    """
    table, picks = view.table, round(between(2.25, 4.0, level))
    if (
        table.phase is not Phase.DRAW
        or not _FEWEST_DISCARDS <= table.discards_made <= _MOST_DISCARDS
    ):
        return None
    taken = cards_in(table.known[other(view.seat)])
    indicated = union(_indicated(card, view) for card in taken)
    kin = union(pair for card in taken for pair in pairs_for(card, table.wrap)) & view.unseen
    if 2 * len(taken) < picks or indicated.bit_count() < picks or not kin & ~indicated:
        return None
    if not _best(read_from(view).holds, indicated, kin, picks):  # far quicker than the guesses
        return None
    guesses, covered = Guesses(view), level >= COVERED_FROM
    choices = (*cards_in(view.unseen), *table.discards * covered)
    holds = {card: guesses.chance(card.bit) for card in choices}
    if not (best := _best(holds, indicated, kin, picks)):
        return None
    return Reading(
        drill=drill_of(view),
        choices=choices,
        picks=picks,
        unfolds=True,
        covered=covered,
        holds=holds,
        best=best,
        taken=tuple(map(guesses.uses, taken)),
    )

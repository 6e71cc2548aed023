"""Read their hand: mark the cards that the opponent most probably holds."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from statistics import fmean
from typing import NamedTuple

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.pricing import read_from
from ginapp.coach.gin.safety import pairs_for
from ginapp.coach.gin.trainers.levels import Mark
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
from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import card_value
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View

CLOSE_FROM = 0.45  # of the score of the coach's own picks
COVERED_FROM = 8  # the level from which buried discards are hidden
LIKELY, AS_GOOD = 0.58, 0.15  # a chance, and the gap within which another is about as good
MELDED = 0.6  # the chance from which a card that they took is said to be in a meld
LOW = 5  # points: the most for a card that may be taken only to lower the deadwood
_FEWEST_DISCARDS, _MOST_DISCARDS = 5, 20


class Sign(Enum):
    """The kinds of evidence that the opponent holds a card, from strongest to weakest."""

    JOINS = auto()  # it would meld two cards that they took
    FITS = auto()  # it is in a likely meld for a card that they took
    LOW_TAKE = auto()  # the card that it fits is low, and may be in no meld
    ELSEWHERE = auto()  # the card that it fits more probably went with another that they took
    LET_GO = auto()  # they had no use for a card that would have joined its meld
    NOTHING = auto()


class Clue(NamedTuple):
    """The strongest evidence on whether the opponent holds a card, and the cards it comes from."""

    sign: Sign
    taken: Card | None = None
    way: Way | None = None  # in which it would meld with `taken`
    melds: int = 0  # of the likely ones for `taken`, those that hold it
    of: int = 0

    @property
    def strength(self) -> tuple[int, float]:
        return -self.sign.value, self.melds / max(self.of, 1)


def likely_ways(ways: Sequence[Way]) -> list[Way]:
    """Return the ways of melding a card that best fit what the opponent has taken and let go."""
    undoubted = [way for way in ways if not way.let_go]
    return [way for way in ways if way.taken] or undoubted or list(ways)


def _clue(card: Card, uses: Uses, way: Way) -> Clue:
    likely = likely_ways(uses.ways)
    if way not in likely:
        return Clue(Sign.LET_GO if way.let_go else Sign.ELSEWHERE, uses.card, way)
    sign = Sign.LOW_TAKE if uses.chance < MELDED else Sign.JOINS if way.taken else Sign.FITS
    return Clue(sign, uses.card, way, sum(bool(w.pair & card.bit) for w in likely), len(likely))


@dataclass(frozen=True, kw_only=True)
class Reading(Task):
    holds: Mapping[Card, float]  # the chance of each of the `choices`
    best: tuple[Card, ...]  # the coach's picks
    taken: tuple[Uses, ...]  # of each card that the opponent took

    def clue(self, card: Card) -> Clue:
        ways = ((uses, way) for uses in self.taken for way in uses.ways if way.pair & card.bit)
        clues = (_clue(card, *each) for each in ways)
        return max(clues, key=lambda clue: clue.strength, default=Clue(Sign.NOTHING))

    def as_good(self, card: Card) -> bool:
        """Whether the opponent is about as likely to hold this card as one the coach picked."""
        return self.holds[card] >= self.holds[self.best[-1]] - AS_GOOD

    def share(self, cards: Iterable[Card]) -> float:
        """Score a guess at the opponent's cards, from 0 (random) to 1 (as good as the coach's)."""
        blind = fmean(self.holds.values())
        mine, best = (sum(self.holds[card] - blind for card in each) for each in (cards, self.best))
        return min(max(mine / best, 0.0), 1.0)

    def judge(self, answer: Answer) -> Mark:
        return Mark.of(all(map(self.as_good, answer.cards)), self.share(answer.cards) >= CLOSE_FROM)


def _best(holds: Mapping[Card, float], indicated: Mask, picks: int) -> tuple[Card, ...]:
    """Return the `picks` cards in `indicated` that the opponent most likely holds.

    If any of them is less than `LIKELY`, return no cards.
    """
    best = sorted(cards_in(indicated), key=lambda card: -holds[card])[:picks]
    return (*best,) * (holds[best[-1]] >= LIKELY)


def _follows_from_the_cards(task: Reading) -> bool:
    """Whether a player could deduce the task's answer from the discards that the opponent took.

    The answer must rest on several of those discards, one of its cards must be in every likely meld
    for one of them, and no wrong card may be as well supported.
    """
    clues = list(map(task.clue, task.best))
    weakest = min(clues, key=lambda clue: clue.strength)
    worse = (card for card in task.choices if not task.as_good(card))
    return (
        weakest.sign in (Sign.JOINS, Sign.FITS)
        and all(any(w.taken or not w.let_go for w in uses.ways) for uses in task.taken if uses.ways)
        and any(clue.melds == clue.of for clue in clues)
        and len({clue.taken for clue in clues}) > 1
        and all(uses.chance >= MELDED or card_value(uses.card) <= LOW for uses in task.taken)
        and all(task.clue(card).strength < weakest.strength for card in worse)
    )


def reading_task(view: View, level: float, dice: Random) -> Reading | None:
    """Make a task of naming the opponent's cards, or return None if the position doesn't suit.

    The discards that the opponent took must suggest some cards, and the cards seen must rule others
    out.
    """
    table, picks = view.table, round(between(3, 4, level))
    if (
        table.phase is not Phase.DRAW
        or not _FEWEST_DISCARDS <= table.discards_made <= _MOST_DISCARDS
    ):
        return None
    taken = cards_in(table.known[other(view.seat)])
    ways = (way for card in taken for way in likely_ways(ways_of(card, view)))
    indicated = union(way.pair for way in ways) & view.unseen
    kin = union(pair for card in taken for pair in pairs_for(card, table.wrap)) & view.unseen
    if len(taken) < 2 or indicated.bit_count() < picks or not kin & ~indicated:
        return None
    if not _best(read_from(view).holds, indicated, picks):  # far quicker than the guesses
        return None
    guesses, covered = Guesses(view), level >= COVERED_FROM
    choices = (*cards_in(view.unseen), *table.discards * covered)
    holds = {card: guesses.chance(card.bit) for card in choices}
    if not (best := _best(holds, indicated, picks)):
        return None
    task = Reading(
        drill=drill_of(view),
        choices=choices,
        picks=picks,
        unfolds=True,
        covered=covered,
        holds=holds,
        best=best,
        taken=tuple(map(guesses.uses, taken)),
    )
    return task if _follows_from_the_cards(task) else None

"""What the trainers' tasks have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.hidden_cards import likely_hands
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Mark
from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.melds import can_meld
from ginapp.engine.gin.view import View

GUESSES = 512


class Answer(NamedTuple):
    cards: tuple[Card, ...] = ()  # in the order in which they were picked
    undercut: float | None = None  # the chance of one, as guessed
    knock: bool = False


@dataclass(frozen=True, kw_only=True)
class Task:
    """A training question about a position, with its answer. It uses only what one seat sees."""

    drill: Drill
    choices: tuple[Card, ...] = ()  # the cards that may be picked
    picks: int | None = None  # how many must be, if that is fixed
    unfolds: bool = False  # the hand is watched from its deal
    covered: bool = False  # only the top discard can be seen

    def judge(self, answer: Answer) -> Mark:
        raise NotImplementedError


def drill_of(view: View) -> Drill:
    return Drill.of(view, Topic.DISCARD if view.discards() else Topic.DRAW)


def between(first: float, last: float, level: float) -> float:
    """Interpolate by level, from `first` at level 1 to `last` at the top level."""
    return first + (last - first) * (level - 1) / (TOP_LEVEL - 1)


class Way(NamedTuple):
    """Two cards that the opponent may hold, and that would meld with a third."""

    pair: Mask
    taken: Mask  # those of the two that the opponent was seen to take
    let_go: Card | None  # a card that the opponent threw or refused, though it fits this meld
    chance: float = 0.0  # that the opponent holds both


class Uses(NamedTuple):
    """The melds in which the opponent could use a card."""

    card: Card
    ways: tuple[Way, ...]  # the likeliest first
    blockers: Mask  # cards, mine or discarded, that close all the other ways
    chance: float  # that the opponent holds any of the pairs


def ways_of(card: Card, view: View) -> list[Way]:
    """List the pairs that the opponent may hold and that would meld with this card."""
    seen = Deductions(view, {})
    return [
        Way(pair, pair & seen.taken, seen.ruled_out_by(pair | card.bit)) for pair in seen.ways(card)
    ]


class Guesses:
    """A sample of the opponent's likely hands, for estimating what they hold and can meld."""

    def __init__(self, view: View) -> None:
        self._view = view
        self.hands: Sequence[Mask] = likely_hands(view, GUESSES, 0)

    def chance(self, cards: Mask) -> float:
        return sum(not cards & ~hand for hand in self.hands) / len(self.hands)

    def uses(self, card: Card) -> Uses:
        seen = Deductions(self._view, {})
        ways = (way._replace(chance=self.chance(way.pair)) for way in ways_of(card, self._view))
        melding = sum(can_meld(card, hand & ~card.bit, seen.wrap) for hand in self.hands)
        return Uses(
            card,
            tuple(sorted(ways, key=lambda way: -way.chance)),
            seen.blockers(seen.closed_ways(card)),
            melding / len(self.hands),
        )

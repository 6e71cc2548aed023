"""A hand laid out in its best runs, with each wild card in a place."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ginapp.engine.cards import Card, Rank
from ginapp.engine.continental.pack import face_of, in_order, is_wild
from ginapp.engine.continental.solver import HIGH_ACE, Holding, Span


class Slot(NamedTuple):
    face: Card  # the natural card that belongs here
    card: Card | None  # that card, a wild one, or nothing yet


class Run(NamedTuple):
    slots: tuple[Slot, ...]

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(slot.card for slot in self.slots if slot.card)

    @property
    def gaps(self) -> int:
        return len(self.slots) - len(self.cards)

    def filled(self, cards: list[Card]) -> "Run":
        """Return the run with its gaps filled from `cards`; those used leave that list."""
        slots = []
        for face, card in self.slots:
            if card is None and (card := next((c for c in cards if face_of(c) == face), None)):
                cards.remove(card)
            slots.append(Slot(face, card))
        return Run(tuple(slots))


class Layout(NamedTuple):
    runs: tuple[Run, ...]  # a whole shape, however little of it is held
    spare: tuple[Card, ...]

    @property
    def distance(self) -> int:
        return sum(run.gaps for run in self.runs)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(sorted((len(run.slots) for run in self.runs), reverse=True))

    @property
    def stand_ins(self) -> dict[Card, Card]:
        """Map each wild card in the runs to the card that it stands for."""
        slots = (slot for run in self.runs for slot in run.slots)
        return {card: face for face, card in slots if card and is_wild(card)}


def _empty(span: Span) -> Run:
    places = range(span.start, span.start + span.length)
    ranks = (Rank.ACE if place == HIGH_ACE else Rank(place) for place in places)
    return Run(tuple(Slot(Card(rank, span.suit), None) for rank in ranks))


def lay_out(cards: Iterable[Card]) -> Layout:
    """Arrange cards into runs, which may have gaps, so that the hand is nearest to going out."""
    return _lay_out(in_order(cards))


@lru_cache(maxsize=64)
def _lay_out(cards: tuple[Card, ...]) -> Layout:
    naturals = [card for card in cards if not is_wild(card)]
    wilds = [card for card in cards if is_wild(card)]
    runs = [_empty(span).filled(naturals) for span in Holding.of(cards).spans()]
    # Wild cards go first to the runs with the fewest gaps, a deuce in its own place if it can.
    gaps = {face for run in runs for face, card in run.slots if card is None}
    wilds.sort(key=lambda card: face_of(card) not in gaps)
    for index in sorted(range(len(runs)), key=lambda index: runs[index].gaps):
        slots = runs[index].filled(wilds).slots
        runs[index] = Run(
            tuple(Slot(face, card or (wilds.pop() if wilds else None)) for face, card in slots)
        )
    return Layout(tuple(runs), (*naturals, *wilds))

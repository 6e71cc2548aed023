"""What the strongest level weighs: the unseen cards that help, and what the next player wants."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from ginapp.engine.cards import Card, Rank
from ginapp.engine.continental.pack import face_of, is_wild
from ginapp.engine.continental.solver import HIGH_ACE, Holding
from ginapp.engine.continental.view import View

_FEEDING = 3.0  # outs given up to avoid throwing the next player a likely card
_COMPANY = 0.3  # outs that each neighbour of a card is worth


class Prospect(NamedTuple):
    distance: int
    outs: int  # the unseen cards that would bring the hand one nearer, wild ones included


class Throw(NamedTuple):
    card: Card
    leaves: Prospect
    feeds: Card | None  # the card in the next player's hand that this discard would go with
    merit: float


def prospect(cards: Iterable[Card], unseen: Counter[Card]) -> Prospect:
    holding = Holding.of(cards)
    helpers = holding.helpers()
    outs = sum(count for face, count in unseen.items() if face in helpers or is_wild(face))
    return Prospect(holding.distance, outs if holding.distance else 0)


def _apart(card: Card, other: Card) -> int:
    low, high = sorted((card.rank, other.rank))
    return min(high - low, HIGH_ACE - high) if low is Rank.ACE else high - low


def neighbours(card: Card, cards: Iterable[Card]) -> list[Card]:
    """List the natural cards that could share a run of three with `card`, the nearest first."""
    kin = [] if is_wild(card) else [c for c in cards if c.suit is card.suit and not is_wild(c)]
    return sorted((c for c in kin if 0 < _apart(card, c) <= 2), key=lambda c: _apart(card, c))


def _feeds(view: View, card: Card) -> Card | None:
    taken = view.table.taken_by(view.table.after(view.seat))
    near = neighbours(card, taken)
    return near[0] if near and face_of(card) not in map(face_of, taken) else None


def nearest_discards(view: View) -> list[Card]:
    """List the discards that leave the hand nearest to going out.

    A wild card is listed only where no other card does as well.
    """
    left = view.discards()
    least = min(left.values())
    cards = [card for card in left if left[card] == least]
    return [card for card in cards if not is_wild(card)] or cards


def throws(view: View) -> list[Throw]:
    """Rate each discard that leaves the hand nearest to going out, and list the best first."""
    unseen, found = view.unseen(), []
    for card in nearest_discards(view):
        leaves, feeds = prospect(view.without(card), unseen), _feeds(view, card)
        twinned = sum(face_of(each) == face_of(card) for each in view.held) > 1
        company = len(neighbours(card, view.held)) / (1 + twinned)
        merit = leaves.outs - _FEEDING * (feeds is not None) - _COMPANY * company
        found.append(Throw(card, leaves, feeds, merit))
    return sorted(found, key=lambda throw: -throw.merit)


class Choice(NamedTuple):
    """The hand's prospects with and without the top discard, for deciding whether to take it."""

    now: Prospect
    taken: Prospect  # the best that the top discard and a throw would leave
    unseen: int

    @property
    def take(self) -> bool:
        """Whether taking the top discard is better than drawing.

        If it brings the hand no nearer to going out, it must make enough more cards useful to repay
        the draw that is given up.
        """
        now, taken = self.now, self.taken
        if taken.distance != now.distance or not now.distance:
            return taken.distance < now.distance
        return self.unseen * (taken.outs - now.outs) > now.outs * taken.outs


def choice(view: View) -> Choice:
    unseen, top = view.unseen(), view.table.discards[-1]
    hands = [(*view.without(card), top) for card in view.held]
    distances = [Holding.of(hand).distance for hand in hands]
    least = min(distances)
    nearest = (hand for hand, far in zip(hands, distances, strict=True) if far == least)
    taken = max(prospect(hand, unseen) for hand in nearest)
    return Choice(prospect(view.held, unseen), taken, unseen.total())

"""The order of the cards in a hand, and the groups that it falls into."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from ginapp.engine.cards import Card, Mask, Suit, cards_in, mask_of
from ginapp.engine.melds import Arrangement, is_set, meld_order
from ginapp.store.settings import Sorting

# Black and red alternate.
_SUIT_PLACE = {Suit.SPADES: 0, Suit.HEARTS: 1, Suit.CLUBS: 2, Suit.DIAMONDS: 3}


class Group(NamedTuple):
    """Cards that lie together, with a gap on either side."""

    cards: tuple[Card, ...]
    meld: bool


def _by_rank(card: Card) -> tuple[int, int]:
    return card.rank, _SUIT_PLACE[card.suit]


def _spread(meld: Mask) -> tuple[Card, ...]:
    return tuple(sorted(cards_in(meld), key=_by_rank) if is_set(meld) else meld_order(meld))


def meld_groups(melds: Sequence[Mask], unmelded: Mask) -> list[Group]:
    groups = [Group(_spread(meld), True) for meld in melds]
    if unmelded:
        groups.append(Group(tuple(sorted(cards_in(unmelded), key=_by_rank)), False))
    return groups


def _past_the_king(melds: Sequence[Mask]) -> set[Card]:
    """The A-2 of a run such as Q-K-A-2, which must follow the king to lie with it."""
    runs = [meld_order(meld) for meld in melds if not is_set(meld)]
    return {card for run in runs for card in run if card.rank < run[0].rank}


def sort_hand(order: Sequence[Card], arranged: Arrangement, sorting: Sorting) -> list[Card]:
    high = _past_the_king(arranged.melds)
    match sorting:
        case Sorting.MELDS:
            groups = meld_groups(arranged.melds, arranged.unmelded)
            return [card for group in groups for card in group.cards]
        case Sorting.SUIT:
            return sorted(order, key=lambda card: (_SUIT_PLACE[card.suit], card in high, card.rank))
        case Sorting.RANK:
            return sorted(order, key=lambda card: (card in high, _by_rank(card)))
        case Sorting.MINE:
            return list(order)


def groups_in(order: Sequence[Card], melds: Sequence[Mask]) -> list[Group]:
    """A meld is a group of its own only where all its cards lie side by side."""

    def meld_of(card: Card) -> Mask:
        return next((meld for meld in melds if meld & card.bit), 0)

    groups: list[Group] = []
    for meld, together in groupby(order, meld_of):
        cards = tuple(together)
        whole = mask_of(cards) == meld
        if not whole and groups and not groups[-1].meld:
            cards = groups.pop().cards + cards
        groups.append(Group(cards, whole))
    return groups

"""What the opponent could do with a card."""

from functools import cache
from itertools import combinations

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import is_meld, neighbours, same_rank


def within_two(cards: Mask, wrap: bool) -> Mask:
    """Return the cards that are one or two steps along a suit from any of `cards`."""
    beside = neighbours(cards, wrap)
    return beside | neighbours(beside, wrap)


@cache
def pairs_for(card: Card, wrap: bool) -> tuple[Mask, ...]:
    """Return every pair of cards that makes a meld with this card.

    A longer meld always holds such a pair.
    """
    near = (same_rank(card) | within_two(card.bit, wrap)) & ~card.bit
    pairs = (a.bit | b.bit for a, b in combinations(cards_in(near), 2))
    return tuple(pair for pair in pairs if is_meld(pair | card.bit, wrap))


def pairs_among(card: Card, cards: Mask, wrap: bool) -> list[Mask]:
    return [pair for pair in pairs_for(card, wrap) if not pair & ~cards]

"""The rules of melding, searched exhaustively. It shares no code with the engine's."""

from functools import cache
from itertools import combinations

from hypothesis import strategies as st

from ginapp.engine.cards import PACK


def value(cards, wrap):
    return sum(15 if wrap and card.rank == 1 else min(card.rank, 10) for card in cards)


def is_meld(cards, wrap):
    ranks = {card.rank for card in cards}
    if len(cards) < 3 or len(ranks) == 1:
        return len(cards) >= 3
    starts = range(13) if wrap else range(14 - len(cards))
    return len({card.suit for card in cards}) == 1 and any(
        ranks == {(start + step) % 13 + 1 for step in range(len(cards))} for start in starts
    )


def subsets(cards):
    return [frozenset(some) for n in range(len(cards) + 1) for some in combinations(cards, n)]


def leftovers(cards, wrap, table=()):
    """Every set of cards that can be left after melding, and laying off on the table's melds."""
    cards = frozenset(cards)
    groups = [{c for c in cards if c.suit == suit} for suit in range(4)]
    groups += [{c for c in cards if c.rank == rank} for rank in range(1, 14)]
    candidates = {some for group in groups for some in subsets(group)}
    melds = [some for some in candidates if is_meld(some, wrap)]

    @cache
    def after_melding(rest):
        return {rest}.union(*(after_melding(rest - meld) for meld in melds if meld <= rest))

    kept = {cards}
    for meld in table:
        fitting = [some for some in candidates if is_meld(some | set(meld), wrap)]
        kept = {rest - some for rest in kept for some in fitting if some <= rest}
    return set().union(*map(after_melding, kept))


def deadwood(cards, wrap, table=()):
    return min(value(rest, wrap) for rest in leftovers(cards, wrap, table))


@st.composite
def dense_cards(draw, count):
    """Cards from a few neighbouring ranks, where sets and runs compete; K and A are neighbours."""
    least = count // 4 + 1
    low, width = draw(st.integers(0, 12)), draw(st.integers(least, least + 3))
    cards = [card for card in PACK if (card.rank - 1 - low) % 13 < width]
    draw(st.randoms(use_true_random=True)).shuffle(cards)
    return cards[:count]

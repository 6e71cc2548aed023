"""Melds and deadwood. `wrap` is the round-the-corner rule: K-A-2 is a run and an ace counts 15."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from ginapp.engine.cards import ACES, ALL_CARDS, SUIT_BITS, Card, Mask, Rank, cards_in

_KINGS = ACES << 12


class Arrangement(NamedTuple):
    """A hand split into melds and the cards left over."""

    melds: tuple[Mask, ...]
    unmelded: Mask
    deadwood: int


def above(cards: Mask, wrap: bool) -> Mask:
    return cards << 1 & ALL_CARDS | ((cards & _KINGS) >> 12 if wrap else 0)


def below(cards: Mask, wrap: bool) -> Mask:
    return cards >> 1 & ALL_CARDS | ((cards & ACES) << 12 if wrap else 0)


def neighbours(cards: Mask, wrap: bool = False) -> Mask:
    """Return the cards one rank above or below any of these, in the same suit."""
    return above(cards, wrap) | below(cards, wrap)


def in_runs(cards: Mask, wrap: bool = False) -> Mask:
    """Return the cards that lie in a run: three or more in sequence in one suit."""
    middles = cards & above(cards, wrap) & below(cards, wrap)
    return middles | neighbours(middles, wrap)


def same_rank(card: Card) -> Mask:
    return ACES << card.rank - 1


def partners(card: Card, cards: Mask, wrap: bool = False) -> Mask:
    """Return those of `cards` that pair with `card`: of its rank, or next to it in its suit."""
    return cards & ~card.bit & (same_rank(card) | neighbours(card.bit, wrap))


def card_value(card: Card, wrap: bool = False) -> int:
    return 15 if wrap and card.rank is Rank.ACE else min(card.rank.value, 10)


@cache
def _suit_values(wrap: bool) -> list[int]:
    values = [0]
    for card in cards_in(SUIT_BITS):
        value = card_value(card, wrap)
        values += [lower + value for lower in values]
    return values


@cache
def _suit_deadwood(wrap: bool) -> list[int]:
    """Return, for each holding of one suit, the value of the cards that lie in no run."""
    values = _suit_values(wrap)
    return [values[held & ~in_runs(held, wrap)] for held in range(SUIT_BITS + 1)]


def total_value(cards: Mask, wrap: bool = False) -> int:
    values = _suit_values(wrap)
    return sum(values[cards >> shift & SUIT_BITS] for shift in (0, 16, 32, 48))


def _set_choices(cards: Mask, ranks: int) -> list[Mask]:
    """List the ways to meld cards as sets. `ranks` marks ranks held three or more times."""
    choices = [0]
    while ranks:
        lowest = ranks & -ranks
        ranks ^= lowest
        whole = lowest * ACES
        held = cards & whole
        if held == whole:
            sets = (
                held,
                held ^ lowest,
                held ^ lowest << 16,
                held ^ lowest << 32,
                held ^ lowest << 48,
            )
            choices += [choice | meld for meld in sets for choice in choices]
        else:
            choices += [choice | held for choice in choices]
    return choices


def _set_ranks(cards: Mask) -> int:
    a, b, c, d = cards, cards >> 16, cards >> 32, cards >> 48
    return (a & b & (c | d) | c & d & (a | b)) & SUIT_BITS


def least_deadwood(cards: Mask, wrap: bool = False) -> int:
    """Return the least deadwood that any arrangement of the cards leaves.

    Runs are a table look-up, so only ranks held three or four times need a search. Every player
    calls this in its inner loop, hence the unrolled suits.
    """
    table = _suit_deadwood(wrap)
    a, b, c, d = cards & 0x1FFF, cards >> 16 & 0x1FFF, cards >> 32 & 0x1FFF, cards >> 48
    least = table[a] + table[b] + table[c] + table[d]
    if not (ranks := a & b & (c | d) | c & d & (a | b)):
        return least
    if not a & b & c & d:  # with no four of a kind, a set is all of its rank
        melded = ranks
        while melded:
            rest = ~melded
            deadwood = table[a & rest] + table[b & rest] + table[c & rest] + table[d & rest]
            if deadwood < least:
                least = deadwood
            melded = melded - 1 & ranks
    else:
        for sets in _set_choices(cards, ranks)[1:]:
            rest = cards ^ sets
            deadwood = (
                table[rest & 0x1FFF]
                + table[rest >> 16 & 0x1FFF]
                + table[rest >> 32 & 0x1FFF]
                + table[rest >> 48]
            )
            if deadwood < least:
                least = deadwood
    return least


def deadwood_after_discard(cards: Mask, choices: Mask, wrap: bool = False) -> dict[Card, int]:
    """Return the least deadwood left by discarding each of `choices`."""
    return {card: least_deadwood(cards ^ card.bit, wrap) for card in cards_in(choices)}


def _sequences(cards: Mask, wrap: bool) -> Iterator[Mask]:
    """Split cards into unbroken stretches of one suit."""
    while cards:
        run = cards & -cards
        while grown := neighbours(run, wrap) & cards & ~run:
            run |= grown
        yield run
        cards ^= run


def is_set(cards: Mask) -> bool:
    ranks = _set_ranks(cards)
    return ranks.bit_count() == 1 and not cards & ~(ranks * ACES)


def is_run(cards: Mask, wrap: bool = False) -> bool:
    return cards.bit_count() >= 3 and next(_sequences(cards, wrap)) == cards


def is_meld(cards: Mask, wrap: bool = False) -> bool:
    return is_set(cards) or is_run(cards, wrap)


def can_meld(card: Card, cards: Mask, wrap: bool = False) -> bool:
    """Whether the card makes any meld with some of these cards."""
    cards |= card.bit
    return bool(in_runs(cards, wrap) & card.bit) or (cards & same_rank(card)).bit_count() >= 3


def melding_cards(held: Mask, wrap: bool) -> Mask:
    """Return every card outside `held` that would make a meld with two cards in it."""
    a, b, c, d = held, held >> 16, held >> 32, held >> 48
    pairs = (a & b | c & d | (a | b) & (c | d)) & SUIT_BITS
    up, down = above(held, wrap), below(held, wrap)
    return (pairs * ACES | up & down | above(up & held, wrap) | below(down & held, wrap)) & ~held


def meld_order(meld: Mask) -> list[Card]:
    """List a meld's cards as they lie on the table: a run round the corner reads Q-K-A-2."""
    cards = cards_in(meld)
    for i in range(1, len(cards)):
        if cards[i].rank - cards[i - 1].rank > 1:
            return cards[i:] + cards[:i]
    return cards


def arrange(cards: Mask, melds: tuple[Mask, ...], wrap: bool = False) -> Arrangement:
    """Split the cards into these melds and deadwood. The melds must be held, and not overlap."""
    unmelded = cards & ~sum(melds)
    return Arrangement(melds, unmelded, total_value(unmelded, wrap))


def _with_sets(cards: Mask, sets: Mask, runs: Mask, wrap: bool) -> Arrangement:
    ranks = cards_in(_set_ranks(sets))
    melds = (*_sequences(runs, wrap), *(sets & same_rank(card) for card in ranks))
    return arrange(cards, melds, wrap)


@lru_cache(maxsize=256)
def best_arrangement(cards: Mask, wrap: bool = False) -> Arrangement:
    """Return an arrangement of the cards with the least deadwood."""
    sets = min(
        _set_choices(cards, _set_ranks(cards)),
        key=lambda sets: total_value(cards & ~sets & ~in_runs(cards & ~sets, wrap), wrap),
    )
    return _with_sets(cards, sets, in_runs(cards & ~sets, wrap), wrap)


def submasks(cards: Mask) -> Iterator[Mask]:
    """Yield every subset of the cards, from all of them down to none."""
    subset = cards
    while subset:
        yield subset
        subset = subset - 1 & cards
    yield 0


def arrangements_within(cards: Mask, limit: int, wrap: bool = False) -> list[Arrangement]:
    """Return every arrangement with at most `limit` deadwood, least first.

    Some hold back a card that could be melded, which can deny a lay-off. A long run is never
    split in two, since that changes nothing.
    """
    found = []
    for sets in _set_choices(cards, _set_ranks(cards)):
        rest = cards & ~sets
        longest = in_runs(rest, wrap)
        if total_value(rest ^ longest, wrap) > limit:
            continue
        for runs in submasks(longest):
            if in_runs(runs, wrap) == runs and total_value(rest ^ runs, wrap) <= limit:
                found.append(_with_sets(cards, sets, runs, wrap))
    return sorted(found, key=lambda arrangement: arrangement.deadwood)

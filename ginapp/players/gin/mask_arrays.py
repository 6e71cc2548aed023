"""`ginapp.engine.gin.melds` for whole arrays of hands. A card's place is its index in the pack."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias, cast

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ginapp.engine.cards import ACES, PACK, SUIT_BITS, Mask, cards_in
from ginapp.engine.gin import melds
from ginapp.engine.gin.rules import HAND_SIZE

Masks: TypeAlias = NDArray[np.int64]
Bytes: TypeAlias = NDArray[np.int8]
Counts: TypeAlias = NDArray[np.signedinteger]

PLACE = {card: place for place, card in enumerate(PACK)}
BITS: Masks = np.array([card.bit for card in PACK], np.int64)
_BIT_NUMBERS = np.array([card.bit.bit_length() - 1 for card in PACK])
_SUIT_SHIFTS = np.array([[0], [16], [32], [48]])

# The engine's own functions use only shifts and logic, so they take arrays too.
above, below, in_runs, melding_cards = (
    cast(Callable[[Masks, bool], Masks], function)
    for function in (melds.above, melds.below, melds.in_runs, melds.melding_cards)
)


def spread(masks: ArrayLike) -> Bytes:
    """Unpack each bit mask of cards into a row of 52 zeros and ones."""
    octets = np.ascontiguousarray(masks, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, -1, bitorder="little").take(_BIT_NUMBERS, -1).view(np.int8)


def places_in(masks: Masks, size: int) -> NDArray[np.intp]:
    """Return the indexes (0-51) of each mask's cards. Every mask must have `size` cards."""
    return np.nonzero(spread(masks))[-1].reshape(*masks.shape, size)


@cache
def card_values(wrap: bool) -> Counts:
    return np.array([melds.card_value(card, wrap) for card in PACK], np.int16)


@cache
def _suit_deadwood(wrap: bool) -> NDArray[np.uint8]:
    holdings = np.arange(SUIT_BITS + 1, dtype=np.int64)
    return (spread(holdings & ~in_runs(holdings, wrap)) @ card_values(wrap)).astype(np.uint8)


def _outside_runs(hands: Masks, wrap: bool) -> Counts:
    by_suit = _suit_deadwood(wrap).take(hands.view(np.uint16))
    # Multiplying adds a word's four bytes up in its highest one.
    return (by_suit.view(np.uint32) * np.uint32(0x01010101) >> 24).astype(np.int16)


def _without_sets(hands: Masks) -> tuple[NDArray[np.intp], Masks]:
    """List every way to take sets out of each hand, as the hand's index and the cards left.

    A hand's ways come in the order in which the engine tries them.
    """
    a, b, c, d = hands, hands >> 16, hands >> 32, hands >> 48
    ranks = (a & b & (c | d) | c & d & (a | b)) & SUIT_BITS
    owners = np.flatnonzero(ranks != 0)
    rests, ranks, whole_hands = hands[owners], ranks[owners], len(owners)
    while len(rows := np.flatnonzero(ranks != 0)):
        lowest = ranks[rows] & -ranks[rows]
        ranks[rows] ^= lowest
        left = rests[rows] & ~(lowest * ACES)
        fours = np.flatnonzero(left | lowest * ACES == rests[rows])
        one_kept = left[fours] | lowest[fours] << _SUIT_SHIFTS
        rows = np.concatenate([rows, *[rows[fours]] * len(one_kept)])
        owners, ranks = np.concatenate([owners, owners[rows]]), np.concatenate([ranks, ranks[rows]])
        rests = np.concatenate([rests, left, one_kept.ravel()])
    return owners[whole_hands:], rests[whole_hands:]


def least_deadwood(hands: Masks, wrap: bool) -> Counts:
    flat = hands.ravel()
    least = _outside_runs(flat, wrap)
    owners, rests = _without_sets(flat)
    np.minimum.at(least, owners, _outside_runs(rests, wrap))
    return least.reshape(hands.shape)


def unmelded(hands: Masks, wrap: bool) -> Masks:
    """Return the loose cards of each hand, in the arrangement that `best_arrangement` picks."""
    owners, rests = _without_sets(hands)
    owners, rests = np.concatenate([np.arange(len(hands)), owners]), np.concatenate([hands, rests])
    order = np.lexsort((_outside_runs(rests, wrap), owners))
    best: Masks = rests[order[owners[order].searchsorted(np.arange(len(hands)))]]
    return best & ~in_runs(best, wrap)


def after_lay_offs(hands: Masks, shown: Sequence[Mask], wrap: bool) -> Counts:
    """Return each defender's least deadwood, once it has laid off on the knocker's melds."""
    runs = sum(meld for meld in shown if not melds.is_set(meld))
    fourths = sum(melds.same_rank(cards_in(meld)[0]) for meld in shown if melds.is_set(meld))

    def fitting(cards: Masks) -> Masks:
        grown = np.full_like(cards, runs)
        while (more := (above(grown, wrap) | below(grown, wrap)) & cards & ~grown).any():
            grown |= more
        return (grown | fourths) & cards

    # Every subset of the cards that fit, by doubling the rows for one card at a time.
    owners, laid, undecided = np.arange(len(hands)), np.zeros_like(hands), fitting(hands)
    while len(rows := np.flatnonzero(undecided)):
        lowest = undecided[rows] & -undecided[rows]
        undecided[rows] ^= lowest
        owners, undecided = np.r_[owners, owners[rows]], np.r_[undecided, undecided[rows]]
        laid = np.r_[laid, laid[rows] | lowest]
    unbroken = fitting(laid) == laid
    left = least_deadwood((hands[owners] ^ laid)[unbroken], wrap)
    least = left[: len(hands)].copy()
    np.minimum.at(least, owners[unbroken], left)
    return least


def after_swaps(tens: Masks, wanted: Masks, wrap: bool) -> Counts:
    """Return each hand's least deadwood after a draw and discard, for each of the 52 draws.

    Only the figures for a hand's `wanted` cards are meaningful.
    """
    nines = tens[:, None] ^ BITS[places_in(tens, HAND_SIZE)]
    left: Counts = least_deadwood(nines, wrap).min(1)[:, None] + card_values(wrap)
    rows, places = np.nonzero(spread(melding_cards(tens, wrap) & wanted))
    left[rows, places] = least_deadwood(nines[rows].T | BITS[places], wrap).min(0)
    return left


class Outlooks(NamedTuple):
    """The deadwood of each ten-card hand now, and what the next draw would do to it."""

    deadwood: Counts  # before the draw
    total_after: Counts  # the least deadwood after a draw and a discard, summed over the draws
    gins: Counts  # how many of the draws give gin
    knocks: Counts  # how many allow a knock
    melds: Counts  # how many join a meld


def outlooks(tens: Masks, draws: Masks, limit: int, wrap: bool) -> Outlooks:
    """Work out what the next draw would do to each ten-card hand.

    `draws` are the cards that may come, and are broadcast against `tens`.
    """
    now, may_come = least_deadwood(tens, wrap), spread(draws).view(np.bool_)
    wanted = np.broadcast_to(draws, tens.shape).ravel()
    swapped = after_swaps(tens.ravel(), wanted, wrap).reshape(*tens.shape, len(PACK))
    after = np.minimum(swapped, now[..., None])
    return Outlooks(
        now,
        (after * may_come).sum(-1, np.int16).astype(np.int64),
        ((after == 0) & may_come).sum(-1, np.int8).astype(np.int64),
        ((after <= limit) & may_come).sum(-1, np.int8).astype(np.int64),
        np.bitwise_count(melding_cards(tens, wrap) & draws).astype(np.int64),
    )

"""What the next card would make of each hand of ten that a discard can leave."""

from itertools import accumulate
from typing import NamedTuple

from ginapp.engine.cards import PACK, Card, Mask, cards_in
from ginapp.engine.gin.melds import card_value, least_deadwood, melding_cards

_VALUES = {wrap: {card.bit: card_value(card, wrap) for card in PACK} for wrap in (False, True)}
_DEAREST = max(_VALUES[True].values())


class Outlook(NamedTuple):
    deadwood: int
    total_after: int  # the least deadwood after a draw and a discard, summed over the unseen cards
    gins: int  # how many of those cards give gin
    knocks: int  # how many allow a knock
    melds: int  # how many join a meld


def _least_after_discard(
    cards: Mask, choices: list[tuple[int, Mask]], most: int, wrap: bool
) -> int:
    """Return the least deadwood left by a discard from `choices`, or `most` if none beats it.

    `choices` are (value, card) pairs, the highest first, so that the search can stop early.
    """
    whole = least_deadwood(cards, wrap)
    for value, bit in choices:
        if whole - value >= most:
            break
        if (left := least_deadwood(cards ^ bit, wrap)) < most:
            most = left
    return most


def _dearest_first(cards: Mask, wrap: bool) -> list[tuple[int, Mask]]:
    return sorted(((_VALUES[wrap][card.bit], card.bit) for card in cards_in(cards)), reverse=True)


def after_draws(ten: Mask, draws: Mask, wrap: bool) -> dict[Card, int]:
    """Map each card of `draws` to the least deadwood left after drawing it and discarding."""
    choices, now = _dearest_first(ten, wrap), least_deadwood(ten, wrap)
    nine = _least_after_discard(ten, choices, now, wrap)
    left = {card: min(now, nine + _VALUES[wrap][card.bit]) for card in cards_in(draws)}
    for card in cards_in(melding_cards(ten, wrap) & draws):
        left[card] = _least_after_discard(ten | card.bit, choices, left[card], wrap)
    return left


def outlooks(eleven: Mask, unseen: Mask, limit: int, wrap: bool) -> dict[Card, Outlook]:
    """Map each possible discard to what the next draw would do to the ten cards kept.

    For speed, the draws that meld nothing are grouped by value instead of being tried one by one.
    """
    values, count = _VALUES[wrap], unseen.bit_count()
    of_value = [0] * (_DEAREST + 1)
    for card in cards_in(unseen):
        of_value[values[card.bit]] += 1
    up_to = list(accumulate(of_value))
    capped = [0, *accumulate(count - each for each in up_to)]  # [n]: sum of min(value, n)
    dearest, found = _dearest_first(eleven, wrap), {}
    for card in cards_in(eleven):
        thrown = card.bit
        ten, choices = eleven ^ thrown, [each for each in dearest if each[1] != thrown]
        now = least_deadwood(ten, wrap)
        nine = _least_after_discard(ten, choices, now, wrap)
        total, gins = nine * count + capped[now - nine], 0 if now else count
        knocks = count if now <= limit else up_to[max(limit - nine, 0)]
        melding = rest = melding_cards(ten, wrap) & unseen
        while rest:
            bit = rest & -rest
            rest ^= bit
            loose = min(now, nine + values[bit])
            left = _least_after_discard(ten | bit, choices, loose, wrap)
            total += left - loose
            gins += left == 0 < loose
            knocks += left <= limit < loose
        found[card] = Outlook(now, total, gins, knocks, melding.bit_count())
    return found

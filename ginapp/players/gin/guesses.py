"""Hands that the opponent may hold, drawn from the network's read.

The read gives a chance for each card, and for each range of deadwood. Cards drawn one by one would
seldom meld, so a pool of hands is built around melds, and then weighted to agree with both.
"""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import PACK, Card, Mask, Suit, cards_in, mask_of
from ginapp.engine.gin.melds import is_meld
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.players.gin.mask_arrays import BITS, PLACE, card_values, least_deadwood, spread
from ginapp.players.gin.network import DEADWOOD_EDGES, RANKS, Outputs, softmax

Reals: TypeAlias = NDArray[np.float64]

POOL = 1200
_MOST_MELDS = 3
_TAKEN_ODDS = 30.0  # how much likelier a meld is for each card of it that was seen taken
_MOST_THRIFT = 0.3  # log odds against a loose card, for each of its points
_SLACK = 0.002  # lets the weights miss a little, rather than rest on a few hands


class Read(NamedTuple):
    """The network's estimate of which cards the opponent holds, and of that hand's deadwood."""

    holds: Mapping[Card, float]  # for each card that the opponent may hold; they add up to ten
    deadwood: tuple[float, ...]  # the chance of each range that `DEADWOOD_EDGES` makes
    sure: Mask  # the cards that it took, or is believed to hold

    def deadwood_within(self, most: int) -> float:
        """Return the estimated chance that the opponent's deadwood is no more than `most`."""
        return float(np.interp(most, (0, *DEADWOOD_EDGES), np.cumsum((0, *self.deadwood[:-1]))))


def read_of(view: View, outputs: Outputs) -> Read:
    known = view.table.known[other(view.seat)]
    holds = _holds(view, known, outputs.holds.astype(np.float64))
    return Read(holds, tuple(softmax(outputs.their_deadwood).tolist()), known)


def _holds(view: View, sure: Mask, log_odds: Reals) -> dict[Card, float]:
    """Return the chance that the opponent holds each card, scaled so that they add up to ten."""
    holds = dict.fromkeys(cards_in(sure), 1.0)
    if hidden := HAND_SIZE - sure.bit_count():
        unseen = cards_in(view.unseen & ~sure)
        odds = np.exp(log_odds[[PLACE[card] for card in unseen]].clip(-12, 12))
        for _ in range(12):  # Newton's method, on a common factor of the odds
            each = odds / (1 + odds)
            odds *= np.exp(np.clip((hidden - each.sum()) / (each * (1 - each)).sum(), -2, 2))
        holds.update(zip(unseen, (odds / (1 + odds)).tolist(), strict=True))
    return holds


@cache
def _melds(wrap: bool) -> Reals:
    """Return every meld of three or four cards, each as a row of 52 zeros and ones."""
    sets = (
        cards
        for rank in range(RANKS)
        for n in (3, 4)
        for cards in combinations(PACK[rank::RANKS], n)
    )
    runs = (
        [PACK[suit * RANKS + (low + step) % RANKS] for step in range(size)]
        for suit in Suit
        for low in range(RANKS)
        for size in (3, 4)
    )
    masks = map(mask_of, (*sets, *runs))
    return spread([meld for meld in masks if is_meld(meld, wrap)]).astype(np.float64)


def _pool(
    chances: Reals, known: Reals, taken: Reals, wrap: bool, dice: np.random.Generator
) -> Reals:
    """Generate varied hands that the opponent might hold, as a pool to draw guesses from.

    The hands vary in their number of melds, and in how high their unmelded cards are.
    """
    hidden = (chances > 0) & (known == 0)
    log_odds = np.log(np.where(hidden, chances, 0.5) / np.where(hidden, 1 - chances, 0.5))
    melds = _melds(wrap)[_melds(wrap) @ (chances == 0) == 0]
    appeal = np.exp(melds @ (log_odds + np.log(_TAKEN_ODDS) * taken))
    wanted, melded = np.arange(POOL) % (_MOST_MELDS + 1), np.zeros((POOL, len(PACK)))
    for number in range(_MOST_MELDS if len(melds) else 0):
        rows = np.flatnonzero(wanted > number)
        room = HAND_SIZE - known.sum() - melded[rows] @ (1 - known)
        fits = (melded[rows] @ melds.T == 0) & (melds @ (1 - known) <= room[:, None])
        summed = (fits * appeal).cumsum(1)
        picked = (summed > dice.random((len(rows), 1)) * summed[:, -1:]).argmax(1)
        melded[rows] += melds[picked] * fits.any(1, keepdims=True)
    thrift = _MOST_THRIFT * dice.random((POOL, 1)) * wanted[:, None] / _MOST_MELDS
    liking = log_odds - thrift * card_values(wrap) + dice.logistic(size=melded.shape)
    liking = np.where(melded + known > 0, np.inf, np.where(hidden, liking, -np.inf))
    hands = np.zeros_like(melded)
    np.put_along_axis(hands, (-liking).argsort(1)[:, :HAND_SIZE], 1, axis=1)
    return hands


def _weights(traits: Reals, due: Reals, start: Reals) -> Reals:
    """Weight the guessed hands so that each trait's weighted mean is near its target in `due`.

    `traits` has a row for each hand and a column for each trait. `start` is the initial weights.
    """
    pulls = np.zeros(len(due))
    weights: Reals = start / start.sum()
    for _ in range(6):  # Newton's method
        shares = weights @ traits
        slope = (traits.T * weights) @ traits - np.outer(shares, shares) + _SLACK * np.eye(len(due))
        step = np.linalg.solve(slope, due - shares - _SLACK * pulls)
        pulls += step / max(np.abs(step).max() / 1.5, 1)
        weights = start * np.exp(traits @ pulls)
        weights /= weights.sum()
    return weights


def guess_hands(view: View, read: Read, count: int, seed: int = 0) -> list[Mask]:
    """Sample `count` hands that the opponent may hold, following the network's estimate `read`.

    The sampling treats all suits alike: swapping two in the position swaps them in the hands.
    """
    known, wrap = read.sure, view.table.wrap
    if known.bit_count() == HAND_SIZE:
        return [known] * count
    suits = sorted(Suit, key=lambda suit: _place_in_play(view, suit))
    cards = [card for suit in suits for card in PACK[suit * RANKS : (suit + 1) * RANKS]]
    chances = np.array([read.holds.get(card, 0.0) for card in cards])
    dice = np.random.default_rng(seed)
    sure, taken = spread([known, view.table.known[other(view.seat)]])[:, [PLACE[c] for c in cards]]
    pool = _pool(chances, sure.astype(np.float64), taken.astype(np.float64), wrap, dice)
    hands = pool.astype(np.int64) @ np.array([card.bit for card in cards])
    deadwood = least_deadwood(hands, wrap)
    ranges = np.eye(len(read.deadwood))[np.searchsorted(DEADWOOD_EDGES, deadwood)]
    due = (np.array(read.deadwood) + 1e-12) * ranges[deadwood > 0].any(0) + 1e-15
    due /= due.sum()
    start = ranges @ (due / np.maximum(ranges.sum(0), 1))
    start *= np.where(deadwood, 1, 1e-6)  # an opponent with gin would have gone out
    weights = _weights(np.hstack([pool, ranges]), np.concatenate([chances, due]), start)
    weights *= ranges @ (due / np.maximum(weights @ ranges, 1e-12))  # the ranges get no slack
    weights /= weights.sum()
    # Evenly along the deadwood, which takes much of the luck out of a small sample.
    order = deadwood.argsort(kind="stable")
    guesses: list[Mask] = dice.permutation(
        hands[order][evenly(weights[order], count, dice)]
    ).tolist()
    return guesses


def evenly(weights: Reals, count: int, dice: np.random.Generator) -> NDArray[np.intp]:
    """Sample `count` indexes by `weights`, which add up to 1, using systematic sampling."""
    steps = (np.arange(count) + dice.random()) / count
    return weights.cumsum().searchsorted(steps).clip(max=len(weights) - 1)


def believing(view: View, read: Read, they_have: Mask) -> Read:
    """Return the estimate of the opponent's hand, updated to assume that it holds `they_have`.

    The update compares hands sampled with and without those cards.
    """
    wrap, dice, sure = view.table.wrap, np.random.default_rng(0), read.sure | they_have
    chances = np.array([read.holds.get(card, 0.0) for card in PACK])
    taken, given = spread([read.sure, sure]).astype(np.float64)
    shares = []
    for known in taken, given:
        pool = _pool(np.maximum(chances, known), known, taken, wrap, dice)
        ranges = np.searchsorted(DEADWOOD_EDGES, least_deadwood(pool.astype(np.int64) @ BITS, wrap))
        shares.append((pool.sum(0) + 1, np.bincount(ranges, minlength=len(read.deadwood)) + 0.5))
    (cards_without, ranges_without), (cards_with, ranges_with) = shares
    odds = chances / (1 - chances).clip(1e-6) * cards_with / cards_without
    deadwood = np.array(read.deadwood) * ranges_with / ranges_without
    holds = _holds(view, sure, np.log(odds.clip(1e-6)))
    return Read(holds, tuple((deadwood / deadwood.sum()).tolist()), sure)


def _place_in_play(view: View, suit: Suit) -> tuple[list[int], list[int]]:
    """Return a key that sorts suits by their cards held and seen, and not by the suits' names."""
    seen = [each.face_up for each in view.table.history] + list(view.table.discards)
    held = [card.rank.value for card in cards_in(view.held) if card.suit is suit]
    return held, [number for number, card in enumerate(seen) if card.suit is suit]

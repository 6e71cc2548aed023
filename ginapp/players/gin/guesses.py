"""Hands that the opponent may hold, drawn from the network's read of each card."""

from collections.abc import Mapping
from random import Random

import numpy as np

from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.players.gin.inputs import PLACE
from ginapp.players.gin.network import Floats

_DRAWN_PER_GUESS = 6
_LIKING_FOR_MELDS = 0.07  # log odds for each point of deadwood less


def holding_chances(view: View, log_odds: Floats) -> dict[Card, float]:
    """For each card that the opponent may hold, the chance that it does. They add up to ten."""
    known = view.table.known[other(view.seat)]
    chances = dict.fromkeys(cards_in(known), 1.0)
    if hidden := HAND_SIZE - known.bit_count():
        unseen = cards_in(view.unseen)
        odds = np.exp(log_odds[[PLACE[card] for card in unseen]].astype(np.float64).clip(-12, 12))
        for _ in range(12):  # Newton's method, on a common factor of the odds
            each = odds / (1 + odds)
            odds *= np.exp(np.clip((hidden - each.sum()) / (each * (1 - each)).sum(), -2, 2))
        chances.update(zip(unseen, (odds / (1 + odds)).tolist(), strict=True))
    return chances


def guess_hands(view: View, holds: Mapping[Card, float], count: int, dice: Random) -> list[Mask]:
    """The read is of single cards, but players keep cards that go together: melds count extra."""
    known = view.table.known[other(view.seat)]
    hidden = HAND_SIZE - known.bit_count()
    if not hidden:
        return [known] * count
    unseen = cards_in(view.unseen)
    chances = np.array([holds[card] for card in unseen])
    bits = np.array([card.bit for card in unseen], np.int64)
    generator = np.random.default_rng(dice.getrandbits(64))
    luck = generator.random((count * _DRAWN_PER_GUESS, len(unseen)))
    order = (luck * (1 - chances) / ((1 - luck) * chances)).argsort(axis=1)  # Pareto sampling
    hands: list[Mask] = (bits[order[:, :hidden]].sum(axis=1) | known).tolist()
    deadwood = np.array([least_deadwood(hand, view.table.wrap) for hand in hands])
    return dice.choices(hands, np.exp(-_LIKING_FOR_MELDS * deadwood).tolist(), k=count)

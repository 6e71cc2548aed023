"""How a knock is likely to turn out, scored by the real rules against guessed hands."""

from collections.abc import Callable, Mapping
from functools import cached_property
from math import exp

from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.showdown import Score, settle
from ginapp.engine.gin.view import View
from ginapp.players.gin.player import dice_for

GUESSES = 96
# Master's guesses are too well melded early in a hand, and not well enough late. The correction, in
# log odds for each point of deadwood: at the deal, its change with each discard, and for how many.
TILT, TILT_PER_DISCARD, TILT_DISCARDS = 0.085, -0.009, 12


class Forecast:
    def __init__(self, view: View, holds: Mapping[Card, float]) -> None:
        self._view, self._holds = view, holds
        self._scores: dict[Knock, list[Score]] = {}

    @cached_property
    def _guesses(self) -> dict[Mask, float]:
        """Hands that the opponent may hold, with their chances."""
        from ginapp.players.gin.guesses import guess_hands

        view, table = self._view, self._view.table
        tilt = TILT + TILT_PER_DISCARD * min(table.discards_made, TILT_DISCARDS)
        weights: dict[Mask, float] = {}
        for hand in guess_hands(view, self._holds, GUESSES, dice_for(view, 0)):
            weights[hand] = weights.get(hand, 0.0) + exp(tilt * least_deadwood(hand, table.wrap))
        total = sum(weights.values())
        return {hand: weight / total for hand, weight in weights.items()}

    def mean(self, knock: Knock, measure: Callable[[Score], float]) -> float:
        table = self._view.table
        if knock not in self._scores:
            shown = self._view.shown_by(knock)
            self._scores[knock] = [
                settle(table.rules, shown, hand, table.doubled)[0] for hand in self._guesses
            ]
        outcomes = zip(self._scores[knock], self._guesses.values(), strict=True)
        return sum(chance * measure(score) for score, chance in outcomes)

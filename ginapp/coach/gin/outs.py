"""The cards that would help a hand."""

from collections.abc import Iterator
from functools import cached_property
from statistics import fmean

from ginapp.coach.gin.safety import pairs_for
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import (
    best_arrangement,
    card_value,
    is_meld,
    is_set,
    least_deadwood,
    melding_cards,
    neighbours,
)
from ginapp.players.gin.outlook import after_draws

FEW = 6  # the most cards that are worth listing


def _grown(meld: Mask, cards: Mask, wrap: bool) -> Iterator[Mask]:
    """Yield the meld, and each longer run that these cards can make of it."""
    yield meld
    if not is_set(meld):
        for card in cards_in(neighbours(meld, wrap) & cards & ~meld):
            yield from _grown(meld | card.bit, cards, wrap)


def outs(held: Mask, among: Mask, wrap: bool) -> Mask:
    """Return the cards of `among` that would make or extend a meld without adding deadwood."""
    deadwood = least_deadwood(held, wrap)
    joining = cards_in(among & melding_cards(held, wrap))
    return mask_of(card for card in joining if least_deadwood(held | card.bit, wrap) <= deadwood)


class Prospects:
    """A hand's chances on its next draw: which unseen cards would improve it, and how much."""

    def __init__(self, held: Mask, unseen: Mask, wrap: bool) -> None:
        self.held, self.unseen, self.wrap = held, unseen, wrap
        self.melds, self.loose, self.deadwood = best_arrangement(held, wrap)

    @cached_property
    def outs(self) -> Mask:
        return outs(self.held, self.unseen, self.wrap)

    @cached_property
    def gains(self) -> Mask:
        """The unseen cards that would meld some deadwood, rather than just lengthen a meld."""
        better = (c for c in cards_in(self.outs) if self._with(c) < self.deadwood)
        return mask_of(better)

    @cached_property
    def good_outs(self) -> Mask:
        """The outs that meld deadwood or lengthen a meld, and don't just swap one for another."""
        outs = cards_in(self.outs)
        longer = (c for c in outs if any(is_meld(meld | c.bit, self.wrap) for meld in self.melds))
        return self.gains | mask_of(longer)

    def _with(self, card: Card) -> int:
        return least_deadwood(self.held | card.bit, self.wrap)

    @cached_property
    def after(self) -> dict[Card, int]:
        """Map each unseen card to the least deadwood left after drawing it and discarding."""
        return after_draws(self.held, self.unseen, self.wrap)

    @cached_property
    def gin_cards(self) -> Mask:
        """The draws that would give gin."""
        return self.reaching(0)

    @property
    def deadwood_next(self) -> float:
        """Return the average deadwood after the next draw and discard."""
        return fmean(self.after.values())

    def reaching(self, deadwood: int) -> Mask:
        """Return the draws that would leave this much deadwood or less."""
        return mask_of(card for card, left in self.after.items() if left <= deadwood)

    def knock_cards(self, limit: int) -> Mask:
        """Return the draws that would allow a knock, or 0 if the hand is within `limit` already."""
        return self.reaching(limit) if self.deadwood > limit else 0

    def meld_with(self, card: Card) -> Mask:
        """Return the meld that holds this card in the best arrangement, or 0."""
        return next((meld for meld in self.melds if meld & card.bit), 0)

    def melding(self, card: Card, among: Mask) -> Mask:
        """Return the cards in `among` that would let the unmelded `card` join a meld.

        Only those count that leave the rest of the hand with no more deadwood.
        """
        wrap, found = self.wrap, 0
        without = self.deadwood - card_value(card, wrap)
        for pair in pairs_for(card, wrap):
            out = pair & ~self.held
            if out & among and out != pair:
                cards = self.held | out
                melds = _grown(pair | card.bit, cards, wrap)
                if any(least_deadwood(cards ^ meld, wrap) <= without for meld in melds):
                    found |= out
        return found

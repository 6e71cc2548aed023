"""What a card player can work out about the other hand from the cards that have been seen."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import cached_property, reduce
from operator import or_

from ginapp.coach.gin.outs import outs
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, is_meld
from ginapp.engine.gin.table import Seen, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Take

LIKELY = 0.8  # the least chance that is called probable


class Out(Enum):
    """Where a card that would meld in my hand is: live, dead, or with the opponent."""

    LIVE = auto()
    DEAD = auto()  # in the discards
    THEIRS = auto()  # the opponent took it, or is believed to hold it
    PROBABLY_THEIRS = auto()


def union(masks: Iterable[Mask]) -> Mask:
    return reduce(or_, masks, 0)


class Deductions:
    """Works out what the opponent may hold, from the cards seen so far.

    `holds` gives the chance that the opponent holds each card, and `they_have` are cards assumed to
    be in that hand. A result is certain unless its method says otherwise.
    """

    def __init__(self, view: View, holds: Mapping[Card, float], they_have: Mask = 0) -> None:
        self.view, self.holds, self.wrap = view, holds, view.table.wrap
        self.taken = view.table.known[other(view.seat)]
        self.theirs = self.taken | they_have
        self.within_reach = view.unseen | self.taken  # the cards that the opponent may hold

    def ways(self, card: Card) -> list[Mask]:
        """List the pairs that the opponent may hold, and that would meld with this card."""
        return pairs_among(card, self.within_reach, self.wrap)

    def sure_way(self, card: Card) -> Mask:
        """Return a pair known to be the opponent's that melds with this card, or 0."""
        return next(iter(pairs_among(card, self.theirs, self.wrap)), 0)

    def collected(self, card: Card) -> Mask:
        """Return the cards that the opponent picked up and that could meld with this card."""
        return union(self.ways(card)) & self.taken

    def closed_ways(self, card: Card) -> list[Mask]:
        return [pair for pair in pairs_for(card, self.wrap) if pair & ~self.within_reach]

    def blockers(self, pairs: list[Mask]) -> Mask:
        """Return a few cards that the opponent can't hold, which rule out all these pairs."""
        blockers = 0
        while pairs := [pair for pair in pairs if not pair & blockers]:
            choices = cards_in(pairs[0] & ~self.within_reach)
            blockers |= max(choices, key=lambda c: sum(bool(pair & c.bit) for pair in pairs)).bit
        return blockers

    @cached_property
    def let_go(self) -> list[Seen]:
        """List the opponent's discards and the upcards they refused, the latest first."""
        return [
            seen
            for seen in reversed(self.view.table.history)
            if seen.seat != self.view.seat
            and seen.move != Take()
            and not seen.face_up.bit & self.taken
        ]

    def ruled_out_by(self, meld: Mask) -> Card | None:
        """Return a card that the opponent threw or refused, though it fits this meld.

        It must fit without my cards, and without any that the opponent took only later. That makes
        the meld unlikely, not impossible: they may have drawn it since.
        """
        then = meld & ~self.view.held
        for seat, move, card in reversed(self.view.table.history):
            if seat == self.view.seat:
                continue
            if move == Take():
                then &= ~card.bit
            elif not card.bit & (meld | self.taken) and is_meld(then | card.bit, self.wrap):
                return card
        return None

    @cached_property
    def melds(self) -> tuple[Mask, ...]:
        """The melds among the cards that the opponent is known to hold."""
        return best_arrangement(self.theirs, self.wrap).melds

    def fits_theirs(self, card: Card) -> Mask:
        """Return a meld of the opponent's on which I could lay this card off, or 0."""
        return next((meld for meld in self.melds if is_meld(meld | card.bit, self.wrap)), 0)

    def fits_mine(self, card: Card) -> Mask:
        """Return a meld of mine on which the opponent could lay off this discard, or 0."""
        melds = best_arrangement(self.view.held & ~card.bit, self.wrap).melds
        return next((meld for meld in melds if is_meld(meld | card.bit, self.wrap)), 0)

    def probably_held(self, cards: Mask, chance: float = LIKELY) -> Mask:
        """Return those unseen `cards` that the opponent holds with at least this chance."""
        return mask_of(
            c for c in cards_in(cards & self.view.unseen) if self.holds.get(c, 0) >= chance
        )

    def outs(self) -> dict[Card, Out]:
        """Map each card that would meld in my hand to its whereabouts.

        The top discard is left out while I may take it.
        """
        view = self.view
        on_offer = view.table.discards[-1].bit if view.may_take else 0
        wanted = outs(view.held, ALL_CARDS & ~view.held & ~on_offer, self.wrap)
        places = {
            Out.THEIRS: self.theirs,
            Out.PROBABLY_THEIRS: self.probably_held(wanted),
            Out.LIVE: view.unseen,
        }
        return {
            card: next((place for place in places if places[place] & card.bit), Out.DEAD)
            for card in cards_in(wanted)
        }

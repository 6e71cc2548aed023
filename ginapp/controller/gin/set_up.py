"""Building a position a card at a time. The result may be impossible, and then says why."""

from dataclasses import replace
from enum import Enum, auto

from ginapp.engine.cards import Card, Mask, Rank, Suit, cards_in, mask_of
from ginapp.engine.gin.likely_past import ME, THEM
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import Phase, Table
from ginapp.engine.gin.view import View

_ANY_UPCARD = Card(Rank.TEN, Suit.CLUBS)  # which changes no rule
_MOST_SHOWN = 14  # of a hand; more would take long to arrange


class Row(Enum):
    THEIRS = auto()
    DISCARDS = auto()
    HAND = auto()


def cards_of(position: Position, row: Row) -> Mask:
    rows = {Row.THEIRS: position.they_hold, Row.HAND: position.hand}
    return rows.get(row, mask_of(position.discards))


def without(position: Position, card: Card) -> Position:
    hand, discards = position.hand & ~card.bit, tuple(c for c in position.discards if c != card)
    threw = position.they_threw
    smaller = replace(
        position,
        hand=hand,
        discards=discards,
        they_threw=None if threw is None or not discards else threw & ~card.bit,
        they_hold=position.they_hold & ~card.bit,
        i_took=position.i_took & ~card.bit,
        upcard=None if position.upcard == card else position.upcard,
    )
    return (
        smaller if smaller.drawn and card != smaller.just_took else replace(smaller, just_took=None)
    )


def with_card(position: Position, card: Card, row: Row, place: int | None = None) -> Position:
    """Return the position with a card moved into a row, from wherever it was.

    In the discards it goes on top, or to `place`.
    """
    if row is not Row.DISCARDS and card.bit & cards_of(position, row):
        return position
    was_a_discard, rest = card in position.discards, without(position, card)
    rest = replace(rest, upcard=position.upcard)
    if row is Row.HAND:
        return replace(rest, hand=rest.hand | card.bit)
    if row is Row.THEIRS:
        return replace(rest, they_hold=rest.they_hold | card.bit)
    below = rest.discards[:place]
    threw = position.they_threw
    if threw is not None and not was_a_discard and not threw & mask_of(below[-1:]):
        threw |= card.bit  # the players take turns
    return replace(rest, discards=(*below, card, *rest.discards[len(below) :]), they_threw=threw)


def with_other_thrower(position: Position, card: Card) -> Position:
    threw = position.their_discards ^ card.bit
    return replace(position, they_threw=threw)


def with_next_mark(position: Position, card: Card) -> Position:
    """Return the position with a held card's mark cycled: just taken, taken earlier, not taken."""
    if card == position.just_took:
        return replace(position, just_took=None, i_took=position.i_took | card.bit)
    if position.drawn and not position.just_took and not card.bit & position.i_took:
        return replace(position, just_took=card)
    return replace(position, i_took=position.i_took ^ card.bit)


def rough_view(position: Position) -> View:
    """Return a view, for display only, of a position that may be unfinished or impossible.

    A card that is said to be in two places shows in the first.
    """
    discards = tuple(
        card for card in dict.fromkeys(position.discards) if not card.bit & position.hand
    )
    theirs = position.they_hold & ~position.hand & ~mask_of(discards)
    table = Table(
        position.rules,
        position.scores,
        THEM,
        position.upcard or _ANY_UPCARD,
        ME,
        Phase.DISCARD if position.hand.bit_count() == HAND_SIZE + 1 else Phase.DRAW,
        discards,
        max(position.stock_size, 0),
        len(discards),
        position.just_took,
        (position.i_took, theirs),
    )
    hand = mask_of(cards_in(position.hand)[:_MOST_SHOWN])
    return View(ME, table, hand, hand)

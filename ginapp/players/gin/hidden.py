"""Fills in what a seat can't see: the other hand, the stock, and the gaps in a position's past.

A position that was set up by hand may leave out discards, and cards that changed hands. No game
could reach it as it stands, and the networks would misjudge it, so they get it filled in.
"""

import numpy as np

from ginapp.engine.cards import Card, mask_of
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.mask_arrays import BITS, Masks, card_values, melding_cards, spread
from ginapp.players.gin.tables import Indexes, Tables

# Rough log odds that an unseen card was among the early discards.
_A_POINT, _MELDS_FOR_ME = 0.25, -1.0


def has_gaps(view: View) -> bool:
    return bool(view.forgotten or _unnamed_takes(view))


def deals_behind(view: View, theirs: Masks, dice: np.random.Generator) -> Tables:
    """Return a copy of the position for each guessed opposing hand, with a shuffled stock."""
    tables = Tables.of([view])[np.zeros(len(theirs), np.intp)]
    tables.rows["held"][:, 1] = theirs
    _name_the_takes(view, tables, theirs, dice)
    _bury(tables, _likely_discards(view, view.unseen & ~theirs, dice))
    size = view.table.stock_size
    tables.rows["stock"][:, :size] = _shuffled(tables.unseen & ~theirs, dice)[:, :size]
    return tables


def likely_pasts(view: View, count: int, dice: np.random.Generator) -> Tables:
    """Return `count` copies of the position, each with its own guesses at unknown past discards."""
    tables = Tables.of([view])[np.zeros(count, np.intp)]
    _bury(tables, _likely_discards(view, tables.unseen, dice))
    _name_the_takes(view, tables, tables.unseen, dice)
    return tables


def _shuffled(cards: Masks, dice: np.random.Generator) -> Indexes:
    """Return a row of card indexes (0-51) for each mask, with the mask's cards first, shuffled."""
    return np.where(spread(cards), dice.random((len(cards), len(BITS))), 1).argsort(1)


def _likely_discards(view: View, among: Masks, dice: np.random.Generator) -> Indexes:
    """Guess the forgotten discards from each mask of candidates, and return them oldest first.

    High cards, and those that are no use to me, are likelier to have been thrown.
    """
    wrap = view.table.wrap
    useful = spread(melding_cards(np.array([view.held]), wrap))
    liking = _A_POINT * card_values(wrap) + _MELDS_FOR_ME * useful
    keys = np.where(spread(among), liking + dice.gumbel(size=(len(among), len(BITS))), -np.inf)
    return (-keys).argsort(1)[:, : view.forgotten]


def _throw(tables: Tables, places: Indexes, time: int, then: str) -> None:
    """Record one past discard in each position, and what the other seat did with it.

    `then` is `"refused"` if that seat left the card, or `"known"` if it took it.
    """
    rows, each = tables.rows, np.arange(len(tables))
    thrower = (rows["made"][0] - time) % 2  # the other seat threw last
    rows["thrown_at"][each, places], rows["offered_at"][each, places] = time, time + 1
    rows["threw"][:, thrower] |= BITS[places]
    rows[then][:, 1 - thrower] |= BITS[places]


def _bury(tables: Tables, places: Indexes) -> None:
    """Record these cards (indexes 0-51) as each hand's earliest discards, which nobody took."""
    for time, column in enumerate(places.T):
        _throw(tables, column, time, "refused")
        tables.rows["buried"] |= BITS[column]


def _discards(view: View) -> list[Card | None]:
    """List the hand's discards in order, with None for each whose card is unknown."""
    cards: list[Card | None] = []
    lying: dict[Card, int] = {}
    for _, move, card in view.table.history:
        if card in lying and isinstance(move, Discard):
            cards[lying[card]] = None
        lying.pop(card, None)
        if isinstance(move, Discard):
            lying[card] = len(cards)
            cards.append(card)
    return cards


def _unnamed_takes(view: View) -> list[int]:
    """Return the indexes, in order of play, of the taken discards whose cards are unknown."""
    return [time for time, card in enumerate(_discards(view)) if not card][view.forgotten :]


def _name_the_takes(view: View, tables: Tables, theirs: Masks, dice: np.random.Generator) -> None:
    """Guess a card for each discard that was taken, where the position doesn't say which it was.

    It is a card that its taker threw again later, or else one that the taker still holds.
    """
    rows, discards = tables.rows, _discards(view)
    for time in _unnamed_takes(view):
        thrower = (view.table.discards_made - time) % 2
        again = mask_of(filter(None, discards[time + 3 :: 2])) & ~int(rows["threw"][0, thrower])
        if again:
            rows["threw"][:, thrower] |= again & -again
            continue
        melded = sum(best_arrangement(view.held, view.table.wrap).melds)
        hand = np.full(len(rows), melded or view.held) if thrower else theirs
        if (hidden := hand & ~rows["known"][:, 1 - thrower]).all():
            _throw(tables, _shuffled(hidden, dice)[:, 0], time, "known")

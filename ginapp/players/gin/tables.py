"""Many positions of one hand as rows of an array, to be encoded and played on all at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ALL_CARDS, PACK
from ginapp.engine.gin.melds import best_arrangement, least_deadwood
from ginapp.engine.gin.rules import HAND_SIZE, MOST_DISCARDS, STOCK_FLOOR
from ginapp.engine.gin.showdown import Score, settle
from ginapp.engine.gin.table import Phase, Table
from ginapp.engine.gin.view import View
from ginapp.players.gin.actions import FIRST_DISCARD, REFUSE, TAKE
from ginapp.players.gin.mask_arrays import BITS, PLACE, Masks
from ginapp.players.gin.memory import Memory, remember

Rows: TypeAlias = NDArray[Any]
Indexes: TypeAlias = NDArray[np.intp]

LARGEST_STOCK = len(PACK) - 2 * HAND_SIZE - 1


class Stage(IntEnum):
    """The kind of decision that the seat on turn faces.

    The members are in the same order as the network's first scalar inputs.
    """

    FIRST_OFFER = 0
    SECOND_OFFER = 1
    DRAWING = 2
    DISCARDING = 3


# Each pair is for the seat on turn, then for the other. Times are counted in discards made.
_PAIRS = ("held", "known", "threw", "refused")
ROW = np.dtype(
    [
        *((name, np.int64, 2) for name in _PAIRS),
        ("buried", np.int64),
        ("face_up", np.int64),  # the top discard, or the card just taken
        ("seat", np.int16),
        ("stage", np.int16),
        ("made", np.int16),
        ("stock_size", np.int16),
        ("thrown_at", np.int8, len(PACK)),
        ("offered_at", np.int8, len(PACK)),
        ("stock", np.int8, LARGEST_STOCK),  # places, the top card last
    ],
    align=True,
)


def _row(view: View, memory: Memory) -> tuple[object, ...]:
    table = view.table
    discarding = table.phase is Phase.DISCARD
    stage = Stage.DISCARDING if discarding else Stage.DRAWING
    if table.phase is Phase.OFFER and not table.last_offer:
        stage = Stage.SECOND_OFFER if table.dealer == view.seat else Stage.FIRST_OFFER
    face_up = table.just_taken if discarding else table.discards[-1]
    times = [0] * len(PACK), [0] * len(PACK)
    for row, by_card in zip(times, (memory.thrown_at, memory.offered_at), strict=True):
        for card, made in by_card.items():
            row[PLACE[card]] = made
    return (
        (view.held, 0),
        (table.known[view.seat], memory.they_hold),
        (memory.i_threw, memory.they_threw),
        (memory.i_refused, memory.they_refused),
        memory.buried,
        face_up.bit if face_up else 0,
        *(view.seat, stage, table.discards_made, table.stock_size),
        *times,
        0,
    )


@dataclass(frozen=True)
class Tables:
    """A batch of positions before any knock, held as rows of an array.

    A batch built by `of` leaves the opponent's hand and the stock empty.
    """

    terms: Table  # gives what never changes in a hand: the rules, scores, dealer and upcard
    rows: Rows

    @classmethod
    def of(cls, views: Sequence[View], memories: Sequence[Memory] = ()) -> Self:
        """Build a batch from views, each of the seat on turn.

        Without `memories`, each seat remembers everything.
        """
        rows = map(_row, views, memories or map(remember, views))
        return cls(views[0].table, np.array(list(rows), ROW))

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, chosen: Indexes | NDArray[np.bool_]) -> Self:
        """Return a new batch with copies of the chosen positions."""
        return replace(self, rows=self.rows[chosen])

    @property
    def unseen(self) -> Masks:
        rows = self.rows
        seen: Masks = rows["held"][:, 0] | rows["face_up"] | rows["buried"] | rows["known"][:, 1]
        return ALL_CARDS & ~seen

    @property
    def must_draw(self) -> NDArray[np.bool_]:
        """Mark the rows where both seats have passed the upcard, so the mover must draw."""
        first: NDArray[np.bool_] = (self.rows["stage"] == Stage.DRAWING) & (self.rows["made"] == 0)
        return first & self.terms.rules.opening_offer

    @property
    def void(self) -> NDArray[np.bool_]:
        """Return a flag for each position: whether the stock has run out with no knock.

        It is set even if the `fiftieth_card` rule still lets the final discard be taken.
        """
        rows = self.rows
        ended = (rows["stock_size"] <= STOCK_FLOOR) | (rows["made"] >= MOST_DISCARDS)
        void: NDArray[np.bool_] = ended & (rows["stage"] == Stage.DRAWING)
        return void

    def knock(self, row: int, place: int) -> Score:
        """Score a knock in one position, discarding the card at index `place` of the pack.

        It uses the best melds, and is scored as big gin if that is possible and pays as much.
        """
        terms, (mine, theirs) = self.terms, self.rows["held"][row].tolist()
        big_gin = terms.rules.big_gin_bonus
        if big_gin is None or big_gin < terms.rules.gin_bonus or least_deadwood(mine, terms.wrap):
            mine ^= PACK[place].bit
        shown = best_arrangement(mine, terms.wrap)
        return settle(terms.rules, shown, theirs, terms.doubled)[0]

    def play(self, where: Indexes, actions: Indexes | int) -> None:
        """Make a legal move other than a knock in each of these rows."""
        actions = np.broadcast_to(actions, where.shape)
        rows, throws = self.rows, actions >= FIRST_DISCARD
        self._discard(where[throws], actions[throws] - FIRST_DISCARD)
        offered = where[~throws]
        places = BITS.searchsorted(rows["face_up"][offered])
        rows["offered_at"][offered, places] = rows["made"][offered]
        self._take(where[actions == TAKE])
        self._refuse(where[actions == REFUSE])

    def _take(self, where: Indexes) -> None:
        rows = self.rows
        rows["held"][where, 0] |= rows["face_up"][where]
        rows["known"][where, 0] |= rows["face_up"][where]
        rows["stage"][where] = Stage.DISCARDING

    def _refuse(self, where: Indexes) -> None:
        rows = self.rows
        rows["refused"][where, 0] |= rows["face_up"][where]
        draws = rows["stage"][where] == Stage.DRAWING
        rows["stage"][where] += 1
        self._end_turn(where[~draws])
        where = where[draws]
        rows["buried"][where] |= rows["face_up"][where]
        rows["face_up"][where] = 0
        rows["stock_size"][where] -= 1
        rows["held"][where, 0] |= BITS[rows["stock"][where, rows["stock_size"][where]]]

    def _discard(self, where: Indexes, places: Indexes) -> None:
        rows, cards = self.rows, BITS[places]
        rows["held"][where, 0] ^= cards
        rows["known"][where, 0] &= ~cards
        rows["threw"][where, 0] |= cards
        rows["thrown_at"][where, places] = rows["made"][where]
        rows["made"][where] += 1
        rows["face_up"][where], rows["stage"][where] = cards, Stage.DRAWING
        self._end_turn(where)

    def _end_turn(self, where: Indexes) -> None:
        self.rows["seat"][where] = 1 - self.rows["seat"][where]
        for name in _PAIRS:
            self.rows[name][where] = self.rows[name][where, ::-1]

"""Master in both seats of many tables at once, for some turns or to the end of the hand."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ACES, SUIT_BITS, Mask
from ginapp.engine.gin.melds import Arrangement, arrange
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.rules import MOST_DISCARDS, STOCK_FLOOR
from ginapp.engine.gin.showdown import score
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Take
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE, action_of
from ginapp.players.gin.endings import going_gin
from ginapp.players.gin.hidden import deals_behind
from ginapp.players.gin.inputs import ON, Plane, encode_all
from ginapp.players.gin.mask_arrays import (
    BITS,
    Counts,
    above,
    after_lay_offs,
    after_swaps,
    below,
    card_values,
)
from ginapp.players.gin.network import Network
from ginapp.players.gin.tables import Indexes, Stage, Tables

_AT_ONCE = 512  # tables; more would only take memory
_HIGH = 7  # points
_GIN = ON + 3 * 10  # in `Plane.KNOCKS`


def _plain_draws(tables: Tables) -> NDArray[np.bool_]:
    """Flag the positions in which the mover can be assumed to draw, without running the network.

    There the draw is forced, or the top discard is high, useless and allows no knock.
    """
    rows, wrap = tables.rows, tables.terms.wrap
    held, places = rows["held"][:, 0], BITS.searchsorted(rows["face_up"])
    plain: NDArray[np.bool_] = (rows["stage"] == Stage.DRAWING) & (
        card_values(wrap)[places] >= _HIGH
    )
    kin = above(held, wrap) | below(held, wrap)
    kin |= ((held | held >> 16 | held >> 32 | held >> 48) & SUIT_BITS) * ACES
    plain &= kin & rows["face_up"] == 0
    left = after_swaps(held[plain], np.zeros(1, np.int64), wrap)
    plain[plain] = left[np.arange(len(left)), places[plain]] > tables.terms.knock_limit
    return plain | tables.must_draw


def favourites(network: Network, tables: Tables, knocking: bool = True) -> Indexes:
    """Return the neural network's preferred action in each position.

    Gin is always taken, and a knock always uses the discard that leaves the least deadwood.
    """
    inputs = encode_all(tables)
    held, face_up, knocks = (
        inputs.planes[..., p] for p in (Plane.HELD, Plane.FACE_UP, Plane.KNOCKS)
    )
    discarding = tables.rows["stage"][:, None] == Stage.DISCARDING
    legal = np.hstack(
        [
            np.repeat(~discarding, FIRST_DISCARD, 1),
            discarding & (held > face_up) & (knocks != _GIN),
            discarding & (knocks > 0) & knocking,
        ]
    )
    actions: Indexes = np.where(legal, network.logits(inputs), -np.inf).argmax(1)
    goes_out = (actions >= FIRST_KNOCK) | (discarding & (knocks == _GIN)).any(1)
    return np.where(goes_out, FIRST_KNOCK + knocks.argmax(1), actions)


def _choices(network: Network, tables: Tables) -> Indexes:
    actions = favourites(network, tables)
    if tables.terms.rules.fiftieth_card:
        # The network takes it that the last discard can't be used, so it is asked a turn early.
        last = (tables.rows["stock_size"] <= STOCK_FLOOR) & (actions < FIRST_KNOCK)
        if last.any():
            earlier = tables[last]
            earlier.rows["stock_size"] += 1
            actions[last] = favourites(network, earlier, knocking=False)
    return actions


class Reached(NamedTuple):
    """Where some hands got to, as they were played on."""

    points: Counts  # seat 0's in each hand that ended, negative for a loss
    unfinished: Indexes  # the hands that didn't
    tables: Tables  # their positions


def play_on(network: Network, tables: Tables, until: int = MOST_DISCARDS + 1) -> Reached:
    """Play each position's hand to its end, or `until` it has had so many discards."""
    points, numbers = np.zeros(len(tables), np.int64), np.arange(len(tables))
    last, stopped = tables[numbers], np.zeros(len(tables), bool)
    while True:
        rows = tables.rows
        # Under `fiftieth_card` the last discard is taken on trial: without a knock, it is void.
        on_offer = tables.void & tables.terms.rules.fiftieth_card & (rows["made"] < MOST_DISCARDS)
        tables.play(np.flatnonzero(on_offer), TAKE)
        there = (rows["made"] >= until) & ~tables.void & ~on_offer
        last.rows[numbers[there]], stopped[numbers[there]] = rows[there], True
        going = ~tables.void & ~there
        tables, numbers, on_offer = tables[going], numbers[going], on_offer[going]
        if not len(tables):
            return Reached(points, np.flatnonzero(stopped), last[stopped])
        tables.play(np.flatnonzero(_plain_draws(tables)), REFUSE)
        actions = _choices(network, tables)
        for row in np.flatnonzero(actions >= FIRST_KNOCK).tolist():
            paid = tables.knock(row, actions[row] - FIRST_KNOCK).for_knocker
            points[numbers[row]] = -paid if tables.rows["seat"][row] else paid
        going = (actions < FIRST_KNOCK) & ~on_offer
        tables, numbers = tables[going], numbers[going]
        tables.play(np.arange(len(tables)), actions[going])


def points_after(
    network: Network, view: View, moves: Sequence[Move], theirs: Sequence[Mask], seed: int
) -> Counts:
    """Return my points from playing each move (column) out against each guessed hand (row)."""
    hands = np.array(theirs)
    deals = deals_behind(view, hands, np.random.default_rng(seed))
    points = np.zeros((len(theirs), len(moves)), np.int64)
    going_on = []
    for number, move in enumerate(moves):
        if shown := _shown_by(view, move):
            table = view.table
            counts = after_lay_offs(hands, shown.melds if shown.unmelded else (), table.wrap)
            scores = (score(table.rules, shown, left, table.doubled) for left in counts.tolist())
            points[:, number] = [each.for_knocker for each in scores]
        elif not view.table.last_offer:
            going_on.append(number)
    actions = np.array([action_of(moves[number]) for number in going_on], np.intp)
    for part in np.array_split(np.arange(len(deals)), len(deals) * len(going_on) // _AT_ONCE + 1):
        tables = deals[np.repeat(part, len(going_on))]
        tables.play(np.arange(len(tables)), np.tile(actions, len(part)))
        played = play_on(network, tables).points.reshape(len(part), len(going_on))
        points[np.ix_(part, np.array(going_on, np.intp))] = -played if view.seat else played
    return points


def _shown_by(view: View, move: Move) -> Arrangement | None:
    """Return the melds and deadwood that a move lays down, or None if it doesn't end the hand.

    Taking the hand's last discard counts as the knock that must follow.
    """
    if view.table.last_offer and move == Take():
        view = view.after_taking()
        left = view.discards()
        move = going_gin(view) or view.knock_with(min(left, key=left.__getitem__))
    if isinstance(move, BigGin):
        return arrange(view.held, move.melds)
    return view.shown_by(move) if isinstance(move, Knock) else None

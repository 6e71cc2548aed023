"""A profile's Continental matches, and the figures derived from them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

import msgspec

from ginapp.engine.continental.rules import SEAT_COUNTS, SHAPES
from ginapp.engine.continental.scoring import Item
from ginapp.store.continental.facts import Facts
from ginapp.store.continental.kind import KIND
from ginapp.store.history import History
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean, Rate


class Matches(NamedTuple):
    found: list[Facts]  # the newest first
    damaged: int


def _cached(packed: bytes) -> Facts | None:
    with suppress(msgspec.DecodeError, TypeError):  # absent or garbled
        return msgspec.msgpack.decode(packed, type=Facts)
    return None


def matches_in(history: History) -> Matches:
    query = "SELECT id, facts FROM games JOIN entries ON game = id WHERE profile = ? AND kind = ?"
    values = history.profile.id, KIND.name
    rows = history.database.read(lambda db: db.execute(query, values).fetchall())
    cached = {game_id: _cached(packed) for game_id, packed in rows}
    missing = (game_id for game_id, facts in cached.items() if facts is None)
    derived = list(history.recount.facts(KIND.name, history.profile.id, missing).values())
    found = filter(None, (*cached.values(), *map(_cached, filter(None, derived))))
    return Matches(sorted(found, key=lambda f: f.started, reverse=True), derived.count(None))


@dataclass(frozen=True)
class Figures:
    """A profile's Continental statistics. Finished hands of unfinished matches count too."""

    won: Rate  # of the matches that I won or lost
    unfinished: int
    won_by_seats: dict[int, Rate]
    hands_won: Rate
    void: Rate
    points: Mean  # when I go out
    turn: Mean
    left_away: Mean
    shapes: dict[tuple[int, ...], Rate]  # of my outs
    items: dict[Item, Rate]
    best_hand: int | None
    best_match: int | None


def _won(matches: Sequence[Facts]) -> Rate:
    results = [match.won for match in matches if match.won is not None and not match.shared]
    return Rate(sum(results), len(results))


def earning(matches: Sequence[Facts]) -> list[Facts]:
    """Return the matches that count towards the player's wins and achievements.

    A match doesn't count if a deal was replayed, or if a computer had the player's seat.
    """
    return [
        match
        for match in matches
        if not (match.category is Category.REPLAYED or match.replayed_a_deal)
        if not match.sitters[match.seat].level
    ]


def continental_figures(matches: Sequence[Facts]) -> Figures:
    outs = [out for match in matches for out in match.outs]
    hands = sum(match.hands for match in matches)
    return Figures(
        won=_won(matches),
        unfinished=sum(match.won is None for match in matches),
        won_by_seats={n: _won([m for m in matches if len(m.sitters) == n]) for n in SEAT_COUNTS},
        hands_won=Rate(len(outs), hands),
        void=Rate(sum(match.void for match in matches), hands),
        points=Mean.over([out.points for out in outs]),
        turn=Mean.over([out.turn for out in outs]),
        left_away=Mean.over([away for match in matches for away in match.left_away]),
        shapes={s: Rate(sum(out.shape == s for out in outs), len(outs)) for s in SHAPES},
        items={
            item: Rate(sum(item in out.items for out in outs), len(outs))
            for item in Item
            if item is not Item.OUT
        },
        best_hand=max((out.points for out in outs), default=None),
        best_match=max((m.totals[m.seat] for m in matches if m.won is not None), default=None),
    )

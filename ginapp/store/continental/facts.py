"""What the statistics need to know of one match, from one seat. It is cached beside the moves."""

from datetime import datetime

import msgspec

from ginapp.engine.continental.game import Record
from ginapp.engine.continental.runs import lay_out
from ginapp.engine.continental.scoring import Item
from ginapp.engine.continental.solver import distance
from ginapp.engine.record import Aid, Sitter
from ginapp.engine.turns import Discard, Seat
from ginapp.store.stats.category import Category, category_of


class Out(msgspec.Struct, array_like=True, frozen=True):
    """The statistics of a hand in which the player went out."""

    points: int
    turn: int
    shape: tuple[int, ...]
    items: tuple[Item, ...]


class Facts(msgspec.Struct, array_like=True, kw_only=True):
    """One Continental match, summed up from one seat for the statistics.

    Only finished hands are in it, so it tells nothing of hidden cards.
    """

    id: str
    started: datetime
    category: Category
    seat: Seat
    sitters: tuple[Sitter, ...]
    totals: tuple[int, ...]
    won: bool | None  # None while it is unfinished
    resigned: bool  # by me
    hands: int
    void: int
    outs: tuple[Out, ...]
    left_away: tuple[int, ...]  # how far I was from going out whenever another did
    winner: Seat | None
    shared: bool  # a resignation left me sharing the lead, which is neither a win nor a loss
    replayed_a_deal: bool = False


def facts_of(record: Record) -> Facts:
    """Summarize a match for the statistics, from the seat of the player whose record it is."""
    game, me, sheet = record.game, record.owner, record.game.sheet
    outs, left_away = [], []
    for hand, (winner, score) in zip(game.hands, sheet.outcomes, strict=False):
        if winner == me:
            turns = sum(s.seat == me and isinstance(s.move, Discard) for s in hand.table.history)
            items = tuple(item for item, _ in score.items)
            outs.append(Out(score.points, max(turns, 1), lay_out(hand.held[me]).shape, items))
        elif winner is not None:
            left_away.append(distance(hand.held[me]))
    return Facts(
        id=record.id,
        started=record.started,
        category=category_of(record),
        seat=me,
        sitters=record.sitters,
        totals=sheet.totals,
        won=game.winner == me if game.over else None,
        resigned=game.resigned == me,
        hands=len(sheet.outcomes),
        void=len(sheet.outcomes) - sheet.scored,
        outs=tuple(outs),
        left_away=tuple(left_away),
        winner=game.winner,
        shared=game.over and game.winner is None and me in sheet.leaders,
        replayed_a_deal=Aid.OPEN_HANDS in record.aids,
    )

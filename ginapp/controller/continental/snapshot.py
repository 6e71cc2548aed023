"""A match of Continental as one seat sees it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ginapp.controller.events import Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.continental.game import Record, ScoreSheet
from ginapp.engine.continental.view import View
from ginapp.engine.turns import Seat


@dataclass(frozen=True, kw_only=True)
class ContinentalSnapshot(Snapshot):
    view: View
    sheet: ScoreSheet
    open_hands: Mapping[Seat, tuple[Card, ...]]  # once the hand is over, or given up


def snapshot_of(record: Record, seat: Seat) -> ContinentalSnapshot:
    game = record.game
    open_hands = dict(enumerate(game.hand.held)) if game.hand.over or game.over else {}
    return ContinentalSnapshot.of(record, seat, sheet=game.sheet, open_hands=open_hands)

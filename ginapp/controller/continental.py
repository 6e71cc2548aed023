"""One match of Continental in progress. Nothing that it tells a seat holds a hidden card."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial
from secrets import token_hex
from typing import NamedTuple

from ginapp.controller.keeper import Heralds, Keeper
from ginapp.engine.cards import Card
from ginapp.engine.continental.deals import Cut, Deal
from ginapp.engine.continental.game import Game, Sheet, check_match
from ginapp.engine.continental.moves import Move
from ginapp.engine.continental.record import Record
from ginapp.engine.continental.view import View
from ginapp.engine.record import Origin, Recorded, Sitter
from ginapp.engine.turns import Seat
from ginapp.players.continental.levels import move_of


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole match as one seat sees it at one moment."""

    view: View
    sitters: tuple[Sitter, ...]
    sheet: Sheet
    hand_number: int
    fingerprint: str
    deal_code: str | None  # once the hand is over, or given up
    open_hands: Mapping[Seat, tuple[Card, ...]]  # likewise


class Happening(Enum):
    DEALT = auto()
    MOVED = auto()
    RESIGNED = auto()
    JUMPED = auto()  # an undo or a redo


class Event(NamedTuple):
    what: Happening
    snapshot: Snapshot
    cut: Cut | None = None  # before a match's first hand


def new_record(
    length: int, sitters: Sequence[Sitter], seeds: Iterator[int], first_deal: Deal | None = None
) -> Record:
    """A match at its first deal, owned by the first person. The cut picks the dealer."""
    check_match(len(sitters), length)
    cut_seed, origin = None, Origin.REPLAYED if first_deal else Origin.PLAYED
    if first_deal is None:
        cut_seed, seats = next(seeds), len(sitters)
        first_deal = Deal(next(seeds), Cut.from_seed(cut_seed, seats).dealer, seats)
    owner = next((seat for seat, sitter in enumerate(sitters) if not sitter.level), 0)
    game = Game.start(length, first_deal)
    return Recorded(token_hex(16), datetime.now(UTC), tuple(sitters), owner, cut_seed, game, origin)


def snapshot_of(game: Game, sitters: tuple[Sitter, ...], seat: Seat) -> Snapshot:
    hand = game.hand
    ended = hand.over or game.over
    return Snapshot(
        view=hand.view(seat),
        sitters=sitters,
        sheet=game.sheet,
        hand_number=len(game.hands),
        fingerprint=hand.deal.fingerprint,
        deal_code=hand.deal.code if ended else None,
        open_hands=dict(enumerate(hand.held)) if ended else {},
    )


class Match(Keeper[Game, Snapshot, Event]):
    _heralds = Heralds(
        partial(Event, Happening.DEALT),
        partial(Event, Happening.JUMPED),
        partial(Event, Happening.RESIGNED),
    )

    def snapshot(self, seat: Seat) -> Snapshot:
        return snapshot_of(self.record.game, self.record.sitters, seat)

    @property
    def on_turn(self) -> View | None:
        """The view of the seat that the match is waiting for."""
        hand = self.record.game.hand
        return None if hand.over or self.record.game.over else hand.view(hand.turn)

    def begin(self) -> None:
        """Announce the cut and the first deal of a new match."""
        seed = self.record.cut_seed
        cut = None if seed is None else Cut.from_seed(seed, len(self.record.sitters))
        self._commit(self.record.game, partial(Event, Happening.DEALT, cut=cut))

    def play(self, seat: Seat, move: Move) -> None:
        self.record.game.hand.view(seat).check(move)
        self._undone.clear()
        self._commit(self.record.game.play(move), partial(Event, Happening.MOVED))

    def let_computer_move(self) -> bool:
        """One move, if a computer player is on turn. It takes a few milliseconds."""
        view = self.on_turn
        if view and (level := self.record.sitters[view.seat].level):
            self.play(view.seat, move_of(level, view))
            return True
        return False

    def can_undo(self, seat: Seat) -> bool:
        game = self.record.game
        moved = (seen.seat == seat for hand in game.hands for seen in hand.table.history)
        went_out = (outcome.winner == seat for outcome in game.sheet.outcomes)
        return self.record.practice and (any(moved) or any(went_out))

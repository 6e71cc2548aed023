"""A game of gin in progress. The window and the arena both play through it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from secrets import token_hex
from typing import TypeAlias, cast

from ginapp.controller.events import Change
from ginapp.controller.gin.computers import choose_move
from ginapp.controller.gin.snapshot import GinSnapshot, snapshot_of
from ginapp.controller.match import Match
from ginapp.controller.session import Session
from ginapp.engine.cards import Card
from ginapp.engine.cut import Cut
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Settle
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import SEATS
from ginapp.engine.gin.view import View
from ginapp.engine.logged import AnyView
from ginapp.engine.record import Origin, Sitter
from ginapp.engine.turns import Seat
from ginapp.players.gin.player import defend
from ginapp.store.gin.facts import is_rated


def new_record(
    rules: Rules,
    sitters: Sequence[Sitter],
    seeds: Iterator[int],
    owner: Seat = 0,
    first_deal: Deal | None = None,
) -> Record:
    """Return the record of a new game. The cut picks the dealer, unless `first_deal` is given."""
    cut_seed, origin = None, Origin.REPLAYED if first_deal else Origin.PLAYED
    if first_deal is None:
        cut_seed = next(seeds)
        first_deal = Deal(next(seeds), Cut.from_seed(cut_seed, len(SEATS)).dealer)
    game = Game.start(rules, first_deal)
    return Record(token_hex(16), datetime.now(UTC), tuple(sitters), owner, cut_seed, game, origin)


def branch(record: Record, game: Game) -> Record:
    """Return a new practice game that starts from a position of an old one."""
    return replace(
        record,
        id=token_hex(16),
        started=datetime.now(UTC),
        game=game,
        origin=Origin.REPLAYED,
        practice=True,
        inherited=len(game.hands) - 1,
        annotations=(),
        place="",
    )


@dataclass(frozen=True)
class TakeBack:
    """A request to undo a lay-off that the player chose, and any lay-offs that depend on it."""

    card: Card


class GinMatch(Match[Game, GinSnapshot]):
    stand_in = "baseline"

    def snapshot(self, seat: Seat) -> GinSnapshot:
        return snapshot_of(self.record, seat, self.hands_open)

    @property
    def on_turn(self) -> View | None:
        return cast("View | None", super().on_turn)

    @property
    def secret(self) -> bool:
        return super().secret and not self.record.game.hand.table.showdown

    @property
    def rated(self) -> bool:
        return is_rated(self.record) and not self.record.game.over

    def play(self, seat: Seat, move: object) -> None:
        if not isinstance(move, TakeBack):
            super().play(seat, move)
            return
        game = self.record.game
        game.hand.view(seat).check(Settle())
        assert game.hand.table.showdown
        laid = game.hand.table.showdown.lay_offs
        game = game.rewound(len(game.hands) - 1, len(game.hand.moves) - len(laid))
        for lay_off in laid:
            if lay_off.card != move.card and lay_off in game.hand.view(seat).legal_moves():
                game = game.play(lay_off)
        self._undone.clear()
        self._commit(game, Change.JUMPED)

    def computer_job(self, level: str) -> Callable[[], Move]:
        assert self.on_turn
        # The computer's random seed comes from the cut, which says nothing of any deal.
        return partial(choose_move, level, self.record.cut_seed or 0, self.on_turn)

    def _has_moved(self, seat: Seat) -> bool:
        game = self.record.game
        return len(game.hands) > 1 or any(seen.seat == seat for seen in game.hand.table.history)

    def _made_for(self, view: AnyView) -> Move | None:
        assert isinstance(view, View)
        if not (showdown := view.table.showdown):
            return None
        has_a_choice = showdown.lay_offs or view.legal_moves() != [Settle()]
        return None if view.seat in self._by_hand and has_a_choice else defend(view)

    def _changes(self, after: Game) -> list[Change]:
        match after.hand.moves[-1]:
            case Knock() | BigGin():
                return [Change.LAID_DOWN]
            case LayOff():
                return [Change.LAID_OFF]
            case Settle():
                return []
        return [Change.MOVED]


GinSession: TypeAlias = Session[Game, GinSnapshot]

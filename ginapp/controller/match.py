"""One game in progress. The window and the arena both play through it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from secrets import token_hex

from ginapp.controller.events import (
    Dealt,
    Event,
    HandEnded,
    Jumped,
    Knocked,
    LaidOff,
    Moved,
    Resigned,
    Reveal,
    Snapshot,
)
from ginapp.controller.keeper import Heralds, Keeper
from ginapp.engine.deals import Cut, Deal, new_seed
from ginapp.engine.game import Game
from ginapp.engine.moves import BigGin, Knock, LayOff, Move, Settle
from ginapp.engine.record import Aid, Origin, Record, Sitter
from ginapp.engine.rules import Rules
from ginapp.engine.table import Phase, Seat, other
from ginapp.engine.view import View
from ginapp.players.player import Player, defend


def fresh_seeds() -> Iterator[int]:
    """Each is independent of the others, so one hand's code tells nothing of the next."""
    while True:
        yield new_seed()


def new_record(
    rules: Rules,
    sitters: Sequence[Sitter],
    seeds: Iterator[int],
    owner: Seat = 0,
    first_deal: Deal | None = None,
) -> Record:
    """A game at its first deal. The cut picks the dealer, unless that deal is given."""
    cut_seed, origin = None, Origin.REPLAYED if first_deal else Origin.PLAYED
    if first_deal is None:
        cut_seed = next(seeds)
        first_deal = Deal(next(seeds), Cut.from_seed(cut_seed).dealer)
    game = Game.start(rules, first_deal)
    return Record(token_hex(16), datetime.now(UTC), tuple(sitters), owner, cut_seed, game, origin)


def branch(record: Record, game: Game) -> Record:
    """A new practice game that starts from a position of an old one."""
    return replace(
        record,
        id=token_hex(16),
        started=datetime.now(UTC),
        game=game,
        origin=Origin.REPLAYED,
        practice=True,
    )


def snapshot_of(record: Record, seat: Seat, open_hands: bool = False) -> Snapshot:
    game = record.game
    hand, deal = game.hand, game.deals[-1]
    outcome, ended = hand.outcome, hand.over or game.over
    # After a knock the knocker has nothing left to decide, so both hands may lie open.
    hands_open = open_hands or ended or hand.table.showdown is not None
    return Snapshot(
        view=hand.view(seat),
        sitters=record.sitters,
        sheet=game.sheet,
        hand_number=len(game.hands),
        fingerprint=deal.fingerprint,
        deal_code=deal.code if ended else None,
        their_cards=hand.held[other(seat)] if hands_open else None,
        reveal=Reveal(outcome, hand.stock) if outcome else None,
        winner=game.winner,
        resigned=game.resigned,
        practice=record.practice,
        aids=record.aids,
    )


class Match(Keeper[Game, Snapshot, Event]):
    _heralds = Heralds(Dealt, Jumped, Resigned)

    def __init__(
        self, record: Record, seeds: Iterator[int], save: Callable[[Record], None] | None = None
    ) -> None:
        super().__init__(record, seeds, save)
        self._by_hand: set[Seat] = set()
        self.hands_open = False

    def snapshot(self, seat: Seat) -> Snapshot:
        return snapshot_of(self.record, seat, self.hands_open)

    @property
    def on_turn(self) -> View | None:
        """The view of the seat that the game is waiting for."""
        game = self.record.game
        return None if game.over or game.hand.over else game.hand.view(game.hand.table.turn)

    def begin(self) -> None:
        """Announce the cut and the first deal of a new game."""
        seed = self.record.cut_seed
        cut = None if seed is None else Cut.from_seed(seed)
        self._commit(self.record.game, lambda snapshot: Dealt(snapshot, cut))

    def lay_off_by_hand(self, seat: Seat, by_hand: bool) -> None:
        """Otherwise the seat gets its best lay-offs at once, here or at any later knock."""
        (self._by_hand.add if by_hand else self._by_hand.discard)(seat)
        self._defend()

    def play(self, seat: Seat, move: Move) -> None:
        self.record.game.hand.view(seat).check(move)
        self._undone.clear()
        self._apply(move)
        self._defend()

    def open_hands(self, opened: bool) -> None:
        self.use(Aid.OPEN_HANDS)
        self.hands_open = opened
        self._commit(self.record.game, Jumped)

    def _decided(self, seat: Seat, game: Game, number: int) -> list[int]:
        """Lay-offs made for the seat don't count."""
        before, turns = game.hands[number].positions(), super()._decided(seat, game, number)
        return [count for count in turns if self._decides(before[count].view(seat))]

    def can_undo(self, seat: Seat) -> bool:
        game = self.record.game
        moved = len(game.hands) > 1 or any(seen.seat == seat for seen in game.hand.table.history)
        return self.record.practice and moved

    def play_out(self, players: Mapping[Seat, Player]) -> Record:
        """Finish a game between computer players."""
        while not self.record.game.over:
            if view := self.on_turn:
                self.play(view.seat, players[view.seat].move(view))
            else:
                self.next_hand()
        return self.record

    def _decides(self, view: View) -> bool:
        if view.table.phase is not Phase.LAY_OFF:
            return True
        return view.seat in self._by_hand and view.legal_moves() != [Settle()]

    def _defend(self) -> None:
        while (view := self.on_turn) and not self._decides(view):
            self._apply(defend(view))

    def _apply(self, move: Move) -> None:
        game = self.record.game.play(move)
        events: list[Callable[[Snapshot], Event]] = []
        if isinstance(move, Knock | BigGin):
            events.append(Knocked)
        elif not isinstance(move, Settle):
            events.append(LaidOff if isinstance(move, LayOff) else Moved)
        if game.hand.over:
            events.append(HandEnded)
        self._commit(game, *events)

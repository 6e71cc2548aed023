"""One game with a friend elsewhere, as a match that any session can put on the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ginapp.controller.events import Change, Event
from ginapp.controller.gin.friend.game_script import Update
from ginapp.controller.gin.friend.meeting import Meeting
from ginapp.controller.gin.match import GinMatch, GinSession, TakeBack
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.controller.seats import PersonElsewhere, PersonHere
from ginapp.controller.session import Session
from ginapp.engine.cut import Cut
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import SEATS
from ginapp.engine.record import Aid
from ginapp.engine.turns import Seat


def _ask_for_deal(meeting: Meeting, ended: Game) -> None:
    """Tell the friend that I am ready for the next deal; both shuffle once both are ready."""
    with meeting.acting() as game:
        game.ready()


class FriendMatch(GinMatch):
    """A match against a friend over the network.

    It passes the player's moves to the `Meeting`, and its own state changes only by `follow`.
    """

    def __init__(self, meeting: Meeting, record: Record) -> None:
        super().__init__(record, partial(_ask_for_deal, meeting))
        self.meeting, self._me = meeting, record.owner
        self._by_hand = [self._me]  # until the table says otherwise

    def session(self) -> GinSession:
        """Return a session for me and the friend. Saving the game is left to the `Meeting`."""
        return Session(self, [PersonHere() if s == self._me else PersonElsewhere() for s in SEATS])

    def snapshot(self, seat: Seat) -> GinSnapshot:
        snapshot = super().snapshot(seat)
        sitters = tuple(each._replace(profile=None) for each in snapshot.sitters)
        return replace(snapshot, sitters=sitters, apart=True)

    def watch(self, seat: Seat, watcher: Callable[[Event], None]) -> None:
        """Add a watcher if the seat is mine: this computer has no view of the other seat."""
        if seat == self._me:
            super().watch(seat, watcher)

    def follow(self, update: Update) -> None:
        game, seed = update.record.game, update.record.cut_seed
        first = update.changes == (Change.DEALT,) and len(game.hands) == 1 and seed is not None
        cut = Cut.from_seed(seed or 0, len(SEATS)) if first else None
        self.record = replace(self.record, sitters=update.record.sitters)  # one may be renamed
        self._commit(game, *update.changes, cut=cut)

    def play(self, seat: Seat, move: object) -> None:
        assert isinstance(move, Move | TakeBack)
        with self.meeting.acting() as game:
            game.play(move)

    def _lay_off(self) -> None:
        """Make my next automatic lay-off, if one is due."""
        game = self.meeting.game
        mine = game.deciding == self._me and game.record == self.record and not self.meeting.fault
        if mine and (view := self.on_turn) and (move := self._made_for(view)):
            self.play(self._me, move)

    def go_on(self) -> None:
        self._lay_off()

    def resign(self, seat: Seat) -> None:
        with self.meeting.acting() as game:
            game.end_now()

    def use(self, aid: Aid, whole_hand: bool = False) -> bool:
        """Return whether an aid is allowed: both players agreed to it, or the game is over."""
        return aid in self.record.aids or (self.record.game.over and aid is not Aid.UNDO)

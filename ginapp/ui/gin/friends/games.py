"""Puts the games with a friend onto the table, and keeps them up with the meeting."""

from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from ginapp.controller.gin.friend.game_script import Update
from ginapp.controller.gin.friend.match import FriendMatch
from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.game import Record
from ginapp.ui.gin.friends.activity import FriendActivity
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.table.bubble import Bubble


class FriendGames:
    """Puts network games with the connected friend on the table."""

    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        table: GinTableView,
        details: Callable[[Visit], None],
    ) -> None:
        self._context, self._navigator = context, navigator
        self._table, self._details = table, details
        self._latest: FriendMatch | None = None
        self._visit: Visit | None = None
        self.visit_of: WeakKeyDictionary[GinSession, Visit] = WeakKeyDictionary()
        self._bubbles = Bubble(table, 0), Bubble(table, 1)
        for bubble in self._bubbles:
            context.central.handed_over.connect(bubble.hush)

    @property
    def on_table(self) -> bool:
        activity = self._context.central.activity
        return isinstance(activity, FriendActivity) and bool(
            self._latest and activity.session.id == self._latest.record.id
        )

    @property
    def unfinished(self) -> bool:
        return bool(self._latest and not self._latest.record.game.over)

    def clear(self) -> None:
        self._latest = None

    def go_on(self) -> None:
        """Make my next automatic lay-off, if one is due."""
        if self._latest:
            self._latest.go_on()

    def take_up(self, visit: Visit, record: Record) -> None:
        assert visit.meeting
        self._visit, self._latest = visit, FriendMatch(visit.meeting, record)

    def show(self) -> None:
        if self._latest and not self.on_table:
            self._navigator.resume(self._latest.record)
        else:
            self._navigator.return_to_game()

    def follow(self, visit: Visit, update: Update) -> None:
        if self._latest and self._latest.record.id == update.record.id:
            self._latest.follow(update)
            return
        self.take_up(visit, update.record)
        if not update.record.game.over:
            self._navigator.start(update.record)
            return
        self._navigator.resume(update.record)  # won by a foul before any card was dealt
        if isinstance(activity := self._context.central.activity, FriendActivity):
            activity.finished.emit()

    def session(self, record: Record) -> GinSession | None:
        """Return a session for this record if it is the game with the connected friend."""
        if not (self._visit and self._latest and self._latest.record.game is record.game):
            return None
        session = self._latest.session()
        self.visit_of[session] = self._visit
        return session

    def activity(self, session: GinSession) -> FriendActivity:
        visit = self.visit_of[session]
        details = partial(self._details, visit)
        return FriendActivity(self._context, self._table, session, visit, self._bubbles, details)

"""The friend who is on the line: their dialog, and the games that go onto the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from weakref import WeakKeyDictionary

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.controller.gin.friend.game_script import Offer, Update
from ginapp.controller.gin.friend.match import FriendMatch
from ginapp.controller.gin.friend.meeting import Happening
from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.game import Record
from ginapp.engine.problems import Problem
from ginapp.link.calls import GUEST, Call, home_url
from ginapp.link.faults import BadLink
from ginapp.store.friends import Friend
from ginapp.ui.gin.friends.activity import FriendActivity
from ginapp.ui.gin.friends.attention import Attention
from ginapp.ui.gin.friends.meeting_dialog import MeetingDialog
from ginapp.ui.gin.friends.parts import chosen_server
from ginapp.ui.gin.friends.phrases import PhraseDialog
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.table.bubble import Bubble
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import tr

EditRules = Callable[[Callable[[], None]], None]
"""Opens the house rules, with the way back."""

_GLANCE = 500  # milliseconds between looks at whether the player is at the table
_KEPT_OPEN = 120  # seconds, for a friend who has gone after the game


class VisitFlow(QObject):
    lobby_wanted = Signal()
    join_failed = Signal(object, object)  # the call, and why

    def __init__(
        self, context: Context, navigator: Navigator, table: GinTableView, edit_rules: EditRules
    ) -> None:
        super().__init__(context.central)
        self._context, self._central, self._navigator = context, context.central, navigator
        self._table, self._edit_rules = table, edit_rules
        self._visit: Visit | None = None
        self._game: FriendMatch | None = None
        self._portrait: str | None = None  # the friend's, as the window knows it
        self._visits: WeakKeyDictionary[GinSession, Visit] = WeakKeyDictionary()
        self._attention, self._bubbles = Attention(context), (Bubble(table, 0), Bubble(table, 1))
        self._glances = QTimer(self, interval=_GLANCE)
        self._glances.timeout.connect(self._glance)
        for bubble in self._bubbles:
            self._central.handed_over.connect(bubble.hush)

    def _new_visit(self) -> Visit:
        self._end_visit()
        self._visit = Visit(self, self._context.history)
        self._visit.happened.connect(self._follow)
        self._glances.start()
        self._last_needed = monotonic()
        return self._visit

    def _end_visit(self) -> None:
        visit, self._visit, self._game, self._portrait = self._visit, None, None, None
        self._glances.stop()
        self._attention.forget()
        if visit:
            visit.happened.disconnect(self._follow)
            with self._context.explaining():
                visit.close()

    def call(self, call: Call, offer: Offer | None = None) -> None:
        """A new friend."""
        visit = self._new_visit()
        visit.first_offer = offer
        visit.dial(call)
        self._show_meeting()

    def meet(self, friend: Friend) -> None:
        """At the place where they were last."""
        self._context.preferences.change(friend_at_home=friend.at_home)
        with self._context.explaining():
            server, visit = chosen_server(self._context.preferences.current), self._new_visit()
            try:
                visit.take_up(friend)
            except Problem:
                self._end_visit()
                raise
            visit.dial(Call(seat=friend.seat, server=server, address=friend.address))
            assert visit.meeting
            if record := visit.meeting.game.record:
                self._game = FriendMatch(visit.meeting, record)
                self._navigator.resume(record)
            self._show_meeting()

    def return_to_friend(self) -> bool:
        """False if none is on the line."""
        if not (self._visit and self._visit.trying):
            self._end_visit()
            return False
        if self._game and not self._game.record.game.over and not self._on_table:
            self._navigator.resume(self._game.record)
        else:
            self._show_meeting()
        return True

    def session(self, record: Record) -> GinSession | None:
        """If that is the game with the friend."""
        if not (self._visit and self._game and self._game.record is record):
            return None
        session = self._game.session()
        self._visits[session] = self._visit
        return session

    def activity(self, session: GinSession) -> FriendActivity:
        visit = self._visits[session]
        details = partial(self._show_details, visit)
        return FriendActivity(self._context, self._table, session, visit, self._bubbles, details)

    def rematch(self, session: GinSession) -> None:
        """It accepts the friend's, if they were first to ask."""
        visit, snapshot = self._visits[session], session.snapshot
        self._show_details(visit)
        if self._visit and (meeting := self._visit.meeting):
            same = Offer(snapshot.sheet.rules, bool(snapshot.aids))
            with meeting.acting() as game:
                if not game.offer or game.offer.rules == same.rules:
                    game.wish(same)

    def _show_details(self, visit: Visit) -> None:
        if visit is self._visit:
            self._show_meeting()
        else:
            self._meet_again(visit)

    def _meet_again(self, visit: Visit) -> None:
        """From what was saved."""
        with self._context.explaining():
            wanted = visit.meeting and visit.meeting.friend.id
            same_profile = visit.friends.profile.id == self._context.history.profile.id
            if found := [f for f in visit.friends.all() if f.id == wanted and same_profile]:
                self.meet(found[0])
            else:
                self._leave()

    @property
    def _on_table(self) -> bool:
        activity = self._central.activity
        return isinstance(activity, FriendActivity) and bool(
            self._game and activity.session.id == self._game.record.id
        )

    @property
    def _dialog(self) -> MeetingDialog | None:
        return self._central.dialog if isinstance(self._central.dialog, MeetingDialog) else None

    def _show_meeting(self) -> None:
        if visit := self._visit:
            edit = partial(self._edit_rules, self._show_meeting)
            dialog = MeetingDialog(visit, self._context.preferences, edit)
            dialog.leave_wanted.connect(self._leave)
            dialog.again_wanted.connect(partial(self._try_again, visit))
            dialog.place_chosen.connect(partial(self._move, visit))
            dialog.address_wanted.connect(partial(self._ask_for_address, visit))
            self._central.open_dialog(dialog)

    def _try_again(self, visit: Visit) -> None:
        if visit.meeting:
            self._meet_again(visit)
        else:
            self.call(visit.call, visit.first_offer)

    def _move(self, visit: Visit, at_home: bool) -> None:
        self._context.preferences.change(friend_at_home=at_home)
        with self._context.explaining():
            visit.dial(replace(visit.call, server=chosen_server(self._context.preferences.current)))

    def _ask_for_address(self, visit: Visit) -> None:
        def dial(address: str) -> None:
            home_url(address)
            visit.dial(replace(visit.call, address=address.strip()))

        title = tr("The address on {name}'s screen", name=visit.name)
        self._central.open_dialog(NameDialog(title, visit.call.address, dial, self._show_meeting))

    def _leave(self) -> None:
        self._end_visit()
        if isinstance(self._central.activity, FriendActivity):
            self._navigator.reopen()
        self.lobby_wanted.emit()

    def _glance(self) -> None:
        if not (visit := self._visit):
            return
        if self._dialog or not visit.idle:
            self._last_needed = monotonic()
        other_profile = self._context.history.profile is not visit.friends.profile  # or a backup
        if other_profile or monotonic() > self._last_needed + _KEPT_OPEN:
            self._end_visit()
            visit.happened.emit([])
        elif visit.meeting:
            dialog = self._central.dialog
            looking = isinstance(dialog, MeetingDialog | PhraseDialog) if dialog else self._on_table
            visit.meeting.sit(looking and not self._central.window().isMinimized())

    def _follow(self, happened: list[Happening]) -> None:
        if not (visit := self._visit):
            return
        if not visit.meeting and not visit.trying and visit.trouble and self._missed(visit):
            return
        if visit.present and visit.meeting and visit.meeting.friend.portrait != self._portrait:
            self._portrait = visit.meeting.friend.portrait
            self._context.show_portraits()
        for each in happened:
            if isinstance(each, Update):
                self._show_update(visit, each)
            elif isinstance(each, Problem):
                if not self._dialog:
                    self._show_meeting()
                assert self._dialog
                self._dialog.note = each
        if self._dialog:
            self._dialog.follow()
        at_table = self._on_table and not self._central.dialog
        self._attention.follow(visit, at_table, self._dialog is not None)
        if self._game:
            self._game.go_on()

    def _missed(self, visit: Visit) -> bool:
        """A first call has failed. A guest gets its form back, and a host a fresh code."""
        problem = visit.trouble
        mistyped = problem and problem.kind is BadLink.CODE_MISTYPED_THERE
        if visit.call.seat == GUEST:
            self._end_visit()
            self.join_failed.emit(visit.call, problem)
        elif mistyped and self._dialog and not self._dialog.note:  # once, so that none can guess on
            self._dialog.note = problem
            visit.dial(visit.call)
        else:
            return False
        return True

    def _show_update(self, visit: Visit, update: Update) -> None:
        assert visit.meeting
        if self._game and self._game.record.id == update.record.id:
            self._game.follow(update)
        else:
            self._game = FriendMatch(visit.meeting, update.record)
            self._navigator.start(update.record)

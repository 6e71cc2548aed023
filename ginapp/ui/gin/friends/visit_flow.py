"""The friend who is on the line: calling them, their dialog, and leaving."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic

from PySide6.QtCore import QObject, QTimer, Signal

from ginapp.controller.gin.friend.agreement import Offer
from ginapp.controller.gin.friend.game_script import Update
from ginapp.controller.gin.friend.meeting import Happening
from ginapp.controller.gin.match import GinSession
from ginapp.engine.problems import Problem
from ginapp.link.calls import GUEST, Call, home_url
from ginapp.link.faults import BadLink
from ginapp.store.friends import Friend
from ginapp.ui.gin.friends.activity import FriendActivity
from ginapp.ui.gin.friends.attention import Attention
from ginapp.ui.gin.friends.games import FriendGames
from ginapp.ui.gin.friends.meeting_dialog import MeetingDialog
from ginapp.ui.gin.friends.parts import chosen_server
from ginapp.ui.gin.friends.phrases import PhraseDialog
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.name_dialog import NameDialog
from ginapp.wording import tr

_GLANCE = 500  # milliseconds between looks at whether the player is at the table
_KEPT_OPEN = 120  # seconds, for a friend who has gone after the game


class VisitFlow(QObject):
    lobby_wanted = Signal()
    join_failed = Signal(Call, Problem)

    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        table: GinTableView,
        edit_rules: Callable[[], None],
    ) -> None:
        super().__init__(context.central)
        self._context, self._central, self._navigator = context, context.central, navigator
        self._edit_rules = edit_rules
        self._visit: Visit | None = None
        self.games = FriendGames(context, navigator, table, self._show_details)
        self._portrait: str | None = None  # the friend's, as the window knows it
        self._attention = Attention(context)
        self._glances = QTimer(self, interval=_GLANCE)
        self._glances.timeout.connect(self._glance)

    def _new_visit(self) -> Visit:
        self._end_visit()
        self._visit = Visit(self, self._context.history)
        self._visit.happened.connect(self._follow)
        self._glances.start()
        self._last_needed = monotonic()
        return self._visit

    def _end_visit(self) -> None:
        visit, self._visit, self._portrait = self._visit, None, None
        self.games.clear()
        self._glances.stop()
        self._attention.forget()
        if visit:
            visit.happened.disconnect(self._follow)
            with self._context.explaining():
                visit.close()

    def call(self, call: Call, offer: Offer | None = None) -> None:
        """Start connecting to a new friend, and replace the open form with the waiting dialog."""
        visit = self._new_visit()
        visit.first_offer = offer
        visit.dial(call)
        self._navigator.go(self._meeting_dialog, replacing=True)

    def meet(self, friend: Friend) -> None:
        """Call a known friend on the server last used, or return to them if already connected."""
        meeting = self._visit and self._visit.meeting
        if meeting and meeting.friend.id == friend.id and self.return_to_friend():
            return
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
                self.games.take_up(visit, record)
                self._navigator.resume(record)
            self._show_meeting()

    def return_to_friend(self) -> bool:
        """Show the connected friend's game or dialog. Return False if no friend is connected."""
        if not (self._visit and self._visit.trying):
            self._end_visit()
            return False
        at_table = self.games.on_table and not self._central.dialog
        if self.games.unfinished and not at_table:
            self.games.show()
        else:
            self._show_meeting()
        return True

    def rematch(self, session: GinSession) -> None:
        """Propose another game on the same terms, or accept if the friend has already asked."""
        visit, snapshot = self.games.visit_of[session], session.snapshot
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
        """Call the same friend again, and resume the saved game."""
        with self._context.explaining():
            wanted = visit.meeting and visit.meeting.friend.id
            same_profile = visit.friends.profile.id == self._context.history.profile.id
            if found := [f for f in visit.friends.all() if f.id == wanted and same_profile]:
                self.meet(found[0])
            else:
                self._leave()

    @property
    def _dialog(self) -> MeetingDialog | None:
        return self._central.dialog if isinstance(self._central.dialog, MeetingDialog) else None

    def _show_meeting(self) -> None:
        self._navigator.go(self._meeting_dialog)

    def _meeting_dialog(self) -> MeetingDialog | None:
        if not (visit := self._visit):
            return None
        dialog = MeetingDialog(visit, self._context.preferences, self._edit_rules)
        dialog.leave_wanted.connect(self._leave)
        dialog.table_wanted.connect(self.games.show)
        dialog.again_wanted.connect(partial(self._try_again, visit))
        dialog.place_chosen.connect(partial(self._move, visit))
        dialog.address_wanted.connect(partial(self._ask_for_address, visit))
        return dialog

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
        self._central.open_dialog(NameDialog(title, visit.call.address, dial))

    def part_from(self, friend: Friend) -> None:
        """Hang up if connected to this friend, and clear their game from the table."""
        if self._visit and self._visit.meeting and self._visit.meeting.friend.id == friend.id:
            on_table = self.games.on_table
            self._end_visit()
            if on_table:
                self._navigator.reopen(stay=True)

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
        other_profile = self._context.history.profile.id != visit.friends.profile.id
        if other_profile and visit.meeting and visit.trying:
            left = tr("This is another profile, so you have left {name}.", name=visit.name)
            self._central.toast.say(left)
        if other_profile or monotonic() > self._last_needed + _KEPT_OPEN:
            self._end_visit()
            visit.happened.emit([])
        elif visit.meeting:
            visit.meeting.watch_the_history()
            visit.introduce()
            dialog = self._central.dialog
            looking = (
                isinstance(dialog, MeetingDialog | PhraseDialog) if dialog else self.games.on_table
            )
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
                self.games.follow(visit, each)
            elif isinstance(each, Problem):
                visit.note = each
                if not self._dialog:
                    self._show_meeting()
        if self._dialog:
            self._dialog.follow()
        at_table = self.games.on_table and not self._central.dialog
        self._attention.follow(visit, at_table, self._dialog is not None)
        self.games.go_on()

    def _missed(self, visit: Visit) -> bool:
        """Recover from a failure to reach a new friend, and return whether that was possible.

        A guest is asked for the invitation code again. A host gets a new code, once.
        """
        problem = visit.trouble
        mistyped = problem and problem.kind is BadLink.CODE_MISTYPED_THERE
        if visit.call.seat == GUEST and problem:
            self._end_visit()
            self.join_failed.emit(visit.call, problem)
        elif mistyped and self._dialog and not visit.note:  # only once, to limit guessing
            visit.note = problem
            visit.dial(visit.call)
        else:
            return False
        return True

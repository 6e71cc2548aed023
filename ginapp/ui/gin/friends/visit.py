"""One friend at the end of a line, from the first ring until the player leaves."""

from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import sha256

from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal

from ginapp.controller.gin.friend.agreement import Offer
from ginapp.controller.gin.friend.game_script import Stage
from ginapp.controller.gin.friend.meeting import Happening, Meeting, new_friend
from ginapp.engine.gin.game import Record
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.link.calls import Call, Gone, Met, News, Notice, Trouble, Waiting
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.line import Line
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.friends import Friend, Friends
from ginapp.store.history import History
from ginapp.wording import tr
from ginapp.wording.gin.friends import friend_name


@dataclass(frozen=True)
class _Delivery:
    call: Call
    news: News


def _meeting(history: History, friends: Friends, friend: Friend) -> Meeting:
    def keep(record: Record) -> None:
        try:
            history.save(record)
        except StoreFault as fault:
            if fault.kind is not Fault.GAME_MOVED_ON:
                raise
            # The friend is a profile of this history too, and has kept a different end of it.
            history.save(
                replace(record, id=sha256(f"{record.id}{friend.id}".encode()).hexdigest()[:32])
            )

    return Meeting(friends, friend, Sitter(friends.profile.name, None, friends.profile.id), keep)


def forget(history: History, friend: Friend) -> None:
    friends = Friends(history)
    with suppress(LinkFault):  # its game can't be read
        _meeting(history, friends, friend).keep_unfinished()
    friends.forget(friend)


class Visit(QObject):
    """One connection to a friend's computer, from dialling to hanging up.

    For a new friend, `meeting` is None until the friend's computer has answered.
    """

    happened = Signal(list)  # the list is empty if only the state has changed
    _delivered = Signal(_Delivery)

    def __init__(self, parent: QObject, history: History) -> None:
        super().__init__(parent)
        self._history, self.friends = history, Friends(history)
        self.meeting: Meeting | None = None
        self.first_offer: Offer | None = None  # made as soon as a new friend answers
        self.waiting: Waiting | None = None
        self.trouble: Problem | None = None
        self.notice = ""  # the server's message of the day
        self.note: Problem | None = None  # why the last invitation came to nothing
        self.direct = False
        self._line: Line | None = None
        self._delivered.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.hang_up)

    @property
    def name(self) -> str:
        return friend_name(self.meeting.friend, 18) if self.meeting else tr("Your friend")

    @property
    def trying(self) -> bool:
        return self._line is not None

    @property
    def present(self) -> bool:
        return bool(self.meeting and self.meeting.present)

    @property
    def idle(self) -> bool:
        """Whether the friend has left, with no game under way and no messages undelivered."""
        meeting = self.meeting
        over = meeting and meeting.game.stage is Stage.AGREEING and meeting.delivered
        return bool(over and not self.present)

    def take_up(self, friend: Friend) -> None:
        self.meeting = _meeting(self._history, self.friends, friend)
        self.introduce()
        self.meeting.send, self.meeting.listener = self._send, self._tell

    def introduce(self) -> None:
        """Send the friend my profile's present name and portrait."""
        with suppress(StoreFault):  # the old ones will do
            for profile, portrait in self._history.profiles.portraits().items():
                if self.meeting and profile.id == self.friends.profile.id:
                    self.meeting.introduce(profile.name, portrait)

    def end_the_game(self) -> None:
        """End the game: claim the win if the friend broke the protocol, and otherwise resign."""
        if self.meeting:
            with self.meeting.acting() as game:
                game.end_now()

    def dial(self, call: Call) -> None:
        self.hang_up()
        key = self.meeting.friend.key if self.meeting else b""
        self.call = call = replace(call, key=key)  # a new one, by which stale news is known
        self.waiting, self.trouble, self.notice = None, None, ""
        if self.meeting:
            self.meeting.note_place(at_home=not call.server)
        self._line = line = Line(call, lambda news: self._delivered.emit(_Delivery(call, news)))
        self.destroyed.connect(lambda: line.close())
        self._tell([])

    def hang_up(self) -> None:
        line, self._line = self._line, None
        if line:
            line.close()
        if self.meeting:
            self.meeting.present = False

    def close(self) -> None:
        """Hang up for good, and delete the friend if no game with them was ever begun."""
        self.hang_up()
        if (meeting := self.meeting) and not meeting.fault:
            meeting.fault = LinkFault(BadLink.STOPPED)
            if not meeting.friend.played and meeting.game.stage is Stage.AGREEING:
                self.friends.forget(meeting.friend)

    def _send(self, frame: bytes) -> None:
        if self._line:
            self._line.send(frame)

    def _tell(self, happened: list[Happening]) -> None:
        if self.meeting and self.meeting.fault and self._line:
            self.trouble = self.meeting.fault
            self.hang_up()
        self.happened.emit(happened)

    def _hear(self, delivery: _Delivery) -> None:
        news = delivery.news
        if delivery.call is not self.call or not self._line:
            return
        if isinstance(news, Met):
            self.direct, self.trouble = news.direct, None
        match news:
            case Notice(text):
                self.notice = text
            case Waiting():
                self.waiting, self.trouble = news, None
            case Trouble(problem, final):
                self.trouble = problem
                if final:
                    self.hang_up()
            case Met(key) if not self.meeting:
                self._meet(key, news)
            case Met() | Gone() | bytes() if self.meeting:
                self.trouble = None
                self.meeting.hear(news)
                return
        self._tell([])

    def _meet(self, key: bytes, news: Met) -> None:
        try:
            self.take_up(self.friends.add(new_friend(self.call.seat, key)))
        except Problem as problem:
            self.trouble = LinkFault(BadLink.NOT_SAVED, cause=problem)
            self.hang_up()
            return
        assert self.meeting
        self.meeting.note_place(at_home=not self.call.server)
        self.meeting.hear(news)
        if self.first_offer:
            with self.meeting.acting() as game:
                game.wish(self.first_offer)

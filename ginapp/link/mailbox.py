"""One wormhole: a meeting through the mailbox server, and then frames over Dilation."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from secrets import randbits
from typing import Any

import wormhole
from twisted.internet.defer import Deferred, DeferredQueue, TimeoutError
from twisted.internet.protocol import Factory
from twisted.protocols.basic import Int16StringReceiver
from wormhole import errors

from ginapp.engine.turns import Seat
from ginapp.link.calls import HOST
from ginapp.link.dialler import Dialler
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import LARGEST, VERSION
from ginapp.link.reactor import reactor

_APPLICATION = "org.ginapp.GinRummy/friends"

# In seconds.
_TO_ANSWER, _TO_DILATE, _TO_CLOSE, _TO_CLOSE_LATE = 6, 15, 1.5, 20
_PING, _SILENCE = 3.0, 10

_MOST_FRAMES, _FLOOD_WINDOW = 3000, 3  # with room for two computer players at full speed
_LONGEST_NOTICE = 400


class Event(Enum):
    WELCOME = auto()
    CODE = auto()
    WORDS = auto()
    SERVER_LOST = auto()
    SERVER_BACK = auto()
    KEY = auto()  # somebody has used the code's number, and may be there still
    VERSIONS = auto()  # the friend is there, and typed the same code words
    OPEN = auto()
    PING = auto()
    FRAME = auto()
    ENDED = auto()


class Crowded(Exception):
    """The error raised when two computers are already using this invitation code's number."""


def _plain(text: object) -> str:
    """Return a server's text as one short line, with no control characters."""
    printable = "".join(c if c.isprintable() else " " for c in str(text)[:_LONGEST_NOTICE])
    return " ".join(printable.split())


class _Channel(Int16StringReceiver):
    MAX_LENGTH = LARGEST

    def __init__(self, report: Callable[[Event, object], None]) -> None:
        self._report = report

    def connectionMade(self) -> None:
        self._report(Event.OPEN, self)

    def stringReceived(self, string: bytes) -> None:
        self._report(Event.FRAME, string)

    def lengthLimitExceeded(self, length: int) -> None:
        self._report(Event.ENDED, LinkFault(BadLink.RUBBISH))

    def connectionLost(self, reason: object = None) -> None:
        self.connected = False
        self._report(Event.ENDED, None)


class Mailbox:
    """One Magic Wormhole connection to a friend, through a mailbox server.

    Each step that is awaited may raise `TimeoutError`, `Crowded` or a `LinkFault`.
    """

    def __init__(self, url: str, seat: Seat) -> None:
        self.url, self._seat = url, seat
        self.direct = False  # whether the frames go past the transit relay
        self._connected, self._expiry = False, None
        self._channel: Any = None
        self._events: DeferredQueue[tuple[Event, Any]] = DeferredQueue()
        self._dialler = Dialler(url)
        self.wormhole = wormhole.create(
            _APPLICATION,
            self._dialler.url,
            self._dialler,
            versions={"version": VERSION, "seat": seat},
            dilation=True,
            on_status_update=self._server_changed,
        )
        self._watch(Event.WELCOME, self.wormhole.get_welcome())
        self._watch(Event.CODE, self.wormhole.get_code())
        self._watch(Event.KEY, self.wormhole.get_unverified_key())
        self._watch(Event.VERSIONS, self.wormhole.get_versions())
        self._watch(Event.ENDED, self.wormhole.get_message())  # none is sent, so it only fails

    def _report(self, event: Event, value: object = None) -> None:
        """Queue a connection event, once Magic Wormhole has finished its present step."""
        reactor.callLater(0, self._events.put, (event, value))

    def _watch(self, event: Event, result: Deferred[Any]) -> None:
        result.addCallbacks(
            partial(self._report, event), lambda failure: self._report(Event.ENDED, failure.value)
        )

    def _server_changed(self, status: wormhole.WormholeStatus) -> None:
        state = type(status.mailbox_connection).__name__  # the library exports no such class
        if state == "Closed":  # `ENDED` follows, with the reason
            self._connected = False
        elif (connected := state == "Connected") != self._connected:
            self._connected = connected
            self._dialler.note_success()
            self._report(Event.SERVER_BACK if connected else Event.SERVER_LOST)

    def _peer_changed(self, status: wormhole.DilationStatus) -> None:
        """Note from the library's status whether the friend is still answering pings.

        Magic Wormhole moves `expires_at` with every ping that gets through.
        """
        expiry = getattr(status.peer_connection, "expires_at", self._expiry)
        if expiry != self._expiry:
            self._expiry = expiry
            self.direct = not status.peer_connection.hint_description.startswith("->relay:")
            self._report(Event.PING)

    async def first_of(self, seconds: float | None, *wanted: Event) -> tuple[Event, Any]:
        """Wait for one of the wanted events, ignoring any others, and return it with its value."""
        deadline = reactor.seconds() + (seconds or 0)
        while True:
            coming = self._events.get()
            if seconds is not None:
                coming.addTimeout(max(0, deadline - reactor.seconds()), reactor)
            event, value = await coming
            if event in wanted:
                return event, value
            if event is Event.ENDED:
                raise self._why(value)

    async def until(self, wanted: Event, seconds: float = _TO_ANSWER) -> Any:
        return (await self.first_of(seconds, wanted))[1]

    def _why(self, error: object) -> Exception:
        if isinstance(error, errors.WrongPasswordError):
            return LinkFault(BadLink.WRONG_CODE)
        if isinstance(error, errors.ServerError) and error.args == ("crowded",):
            return Crowded()
        if isinstance(error, errors.ServerError | errors.WelcomeError):
            return LinkFault(BadLink.SERVER_REFUSES, server=self.url, text=_plain(error))
        kind = BadLink.BAD_CERTIFICATE if self._dialler.distrusted else BadLink.UNREACHABLE
        return LinkFault(kind, server=self.url)

    async def connect(self, seconds: float) -> str:
        """Reach the server, and return its message of the day."""
        try:
            welcome = await self.until(Event.WELCOME, seconds)
        except TimeoutError:
            raise LinkFault(BadLink.UNREACHABLE, server=self.url) from None
        return _plain(welcome.get("motd") or "") if isinstance(welcome, dict) else ""

    async def spelling(self, letters: str) -> str | None:
        """Split letters typed without spaces into an invitation code's two words, or return None.

        The mailbox can't be used afterwards: to get at Magic Wormhole's word list, this claims a
        random code number.
        """
        helper = self.wormhole.input_code()
        helper.choose_nameplate(str(randbits(64)))
        self._watch(Event.WORDS, helper.when_wordlist_is_available())
        await self.until(Event.WORDS)
        for first in helper.get_word_completions(""):
            pair: str = first + letters[len(first) - 1 :]
            if letters.startswith(first[:-1]) and pair in helper.get_word_completions(pair):
                return pair
        return None

    async def greet(self) -> None:
        """Check that the peer shares our key and protocol version, and plays the opposite seat."""
        match await self.until(Event.VERSIONS):
            case {"version": int(version)} if version > VERSION:
                raise LinkFault(BadLink.I_SHOULD_UPDATE)
            case {"version": int(version), "seat": seat} if version == VERSION:
                if seat != 1 - self._seat:  # another window of this side, or a second guest
                    raise TimeoutError
            case _:
                raise LinkFault(BadLink.THEY_SHOULD_UPDATE)

    async def dilate(self, transit: str, listen: bool) -> None:
        """Connect to the other side, directly or through the transit relay at `host:port`."""
        self._dialler.last_resort = int(transit.rpartition(":")[2]) if listen else None
        dilated = self.wormhole.dilate(
            f"tcp:{transit}",
            no_listen=not listen,
            ping_interval=_PING,
            on_status_update=self._peer_changed,
        )
        factory = Factory.forProtocol(partial(_Channel, self._report))
        if self._seat == HOST:
            dilated.listener_for("frames").listen(factory)
        else:
            dilated.connector_for("frames").connect(factory)
        try:
            self._channel = await self.until(Event.OPEN, _TO_DILATE)
        except TimeoutError:
            raise LinkFault(BadLink.NO_ROUTE, relay=transit) from None

    def send(self, frame: bytes) -> None:
        if self._channel and self._channel.connected:
            self._channel.sendString(frame)

    async def carry(self, deliver: Callable[[bytes], object]) -> None:
        """Pass the friend's frames to `deliver`, until the friend leaves or falls silent."""
        count, since = 0, reactor.seconds()
        with suppress(TimeoutError):
            while True:
                event, value = await self.first_of(_SILENCE, Event.FRAME, Event.PING, Event.ENDED)
                if isinstance(value, LinkFault):
                    raise value
                if event is Event.ENDED:
                    return
                if reactor.seconds() > since + _FLOOD_WINDOW:
                    count, since = 0, reactor.seconds()
                if (count := count + 1) > _MOST_FRAMES:
                    raise LinkFault(BadLink.FLOOD)
                if event is Event.FRAME:
                    deliver(value)

    async def close(self) -> None:
        """Close the connection, and release the invitation code once the server can be reached."""
        channel, self._channel = self._channel, None
        if channel and channel.connected:
            channel.transport.loseConnection()
        reactor.callLater(_TO_CLOSE_LATE, self._dialler.stop)
        closed: Deferred[None] = Deferred()
        self.wormhole.close().addBoth(lambda _: closed.callback(None))
        if self._connected:
            with suppress(TimeoutError):
                await closed.addTimeout(_TO_CLOSE, reactor)

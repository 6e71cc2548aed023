"""One wormhole, as steps to be awaited, each with a time limit."""

from enum import Enum, auto
from typing import Any

import wormhole
from twisted.internet.defer import DeferredQueue, TimeoutError
from wormhole import errors
from wormhole._status import Connected
from wormhole._wordlist import even_words_lowercase, odd_words_lowercase

from ginapp.engine.turns import Seat
from ginapp.link.calls import code_parts
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import VERSION
from ginapp.link.reactor import reactor

_APPLICATION = "org.ginapp.GinRummy/friends"


class Step(Enum):
    WELCOME = auto()
    CODE = auto()
    KEY = auto()  # somebody has used the code's number, and may be there still
    VERSIONS = auto()  # they are there, and have the same words
    MESSAGE = auto()
    ENDED = auto()


class Crowded(Exception):
    """Two sides have used this code's number already."""


def spelled(typed: str, check_words: bool) -> str:
    """The code as the host has it, wherever the spaces were put."""
    number, words = code_parts(typed)
    letters = "".join(words)
    for cut in range(len(letters)):
        if letters[:cut] in odd_words_lowercase and letters[cut:] in even_words_lowercase:
            return f"{number}-{letters[:cut]}-{letters[cut:]}"
    if check_words:
        raise LinkFault(BadLink.WRONG_CODE)
    return "-".join([number, *words])


class Mailbox:
    """It is the wormhole's delegate. A lost server ends it, for that may have lost messages too."""

    def __init__(self, url: str, seat: Seat) -> None:
        self._url, self._seat, self._connected = url, seat, False
        self._events: DeferredQueue[tuple[Step, Any]] = DeferredQueue()
        self.wormhole = wormhole.create(
            _APPLICATION,
            url,
            reactor,
            versions={"version": VERSION, "seat": seat},
            delegate=self,
            on_status_update=self._status_changed,
        )

    def _status_changed(self, status: Any) -> None:
        was, self._connected = self._connected, isinstance(status.mailbox_connection, Connected)
        if was and not self._connected:  # later, for a close with its reason may be under way
            reactor.callLater(0, self.wormhole_closed, None)

    def wormhole_got_welcome(self, welcome: object) -> None:
        self._events.put((Step.WELCOME, None))

    def wormhole_got_code(self, code: str) -> None:
        self._events.put((Step.CODE, code))

    def wormhole_got_unverified_key(self, key: bytes) -> None:
        self._events.put((Step.KEY, None))

    def wormhole_got_verifier(self, verifier: bytes) -> None:
        """The versions come next."""

    def wormhole_got_versions(self, versions: object) -> None:
        self._events.put((Step.VERSIONS, versions))

    def wormhole_got_message(self, message: bytes) -> None:
        self._events.put((Step.MESSAGE, message))

    def wormhole_closed(self, result: object) -> None:
        self._events.put((Step.ENDED, result))

    async def until(self, wanted: Step, seconds: float | None) -> Any:
        """Or `TimeoutError`, `Crowded` or a `LinkFault`."""
        while True:
            event = self._events.get()
            step, value = await (event if seconds is None else event.addTimeout(seconds, reactor))
            if step is wanted:
                return value
            if step is Step.ENDED:
                raise self._why(value)

    def _why(self, result: object) -> Exception:
        if isinstance(result, errors.WrongPasswordError):
            return LinkFault(BadLink.WRONG_CODE)
        if isinstance(result, errors.ServerError) and result.args == ("crowded",):
            return Crowded()
        if isinstance(result, errors.ServerError | errors.WelcomeError):
            return LinkFault(BadLink.SERVER_REFUSES, server=self._url, text=str(result))
        return LinkFault(BadLink.UNREACHABLE, server=self._url)

    async def connect(self, seconds: float) -> None:
        try:
            await self.until(Step.WELCOME, seconds)
        except TimeoutError:
            raise LinkFault(BadLink.UNREACHABLE, server=self._url) from None

    async def greet(self, seconds: float) -> None:
        """Once there is a key: make sure of the other side, and that it speaks our version."""
        match await self.until(Step.VERSIONS, seconds):
            case {"version": int(version)} if version > VERSION:
                raise LinkFault(BadLink.I_SHOULD_UPDATE)
            case {"version": int(version), "seat": seat} if version == VERSION:
                if seat != 1 - self._seat:  # another window of this side, or a second guest
                    raise TimeoutError
            case _:
                raise LinkFault(BadLink.THEY_SHOULD_UPDATE)

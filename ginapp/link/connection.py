"""Finds the other side, carries frames to and fro, and finds it again whenever it is lost."""

import re
from collections.abc import Callable
from contextlib import suppress
from random import uniform
from time import monotonic

from twisted.internet.defer import DeferredLock, TimeoutError
from twisted.internet.task import LoopingCall
from twisted.internet.threads import deferToThread

from ginapp.link import home
from ginapp.link.calls import HOST, Call, Gone, Met, News, Trouble, Waiting, home_url
from ginapp.link.calls import written_address as written
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.mailbox import Crowded, Mailbox, Step, spelled
from ginapp.link.messages import LARGEST
from ginapp.link.pack import derived
from ginapp.link.reactor import sleep

# In seconds.
_TO_CONNECT, _TO_CONNECT_AT_HOME, _TO_FIND, _TO_ANSWER = 4, 1.5, 3, 3
_HEARTBEAT, _SILENCE = 3, 10
_FIRST_WAIT, _LONGEST_WAIT, _LONGEST_PAUSE = 4.0, 20, 10

_MOST_IN_A_HEARTBEAT = 3000  # frames, with room for two computer players at full speed
_MOST_CODES = 50
_LOOPBACK = "127.0.0.1"
_STILL_HERE, _GOODBYE = b"h", b"g"
_MISMATCH = BadLink.I_SHOULD_UPDATE, BadLink.THEY_SHOULD_UPDATE


def _code(key: bytes, step: int) -> str:
    number = int.from_bytes(derived(key, f"number {step}", 8))
    return f"{number}-{derived(key, f'words {step}').hex()}"


def _number(code: str) -> str:
    return code.partition("-")[0]


class Connection:
    def __init__(self, call: Call, tell: Callable[[News], object]) -> None:
        self._call, self._tell, self._key, self._address = call, tell, call.key, call.address
        self._mailbox: Mailbox | None = None
        self._met, self._port, self._frames = False, 0, 0
        self._announcer, self._announcing, self._announced = home.Announcer(), DeferredLock(), ""

    def send(self, frame: bytes) -> None:
        if self._mailbox and self._met:
            self._mailbox.wormhole.send_message(frame)

    def hang_up(self) -> None:
        self.send(_GOODBYE)
        mailbox, self._mailbox, self._met = self._mailbox, None, False
        if mailbox:
            mailbox.wormhole.close()

    async def run(self) -> None:
        """Until it raises a `LinkFault` that trying again would not mend."""
        try:
            mailbox = await (self._meet_again() if self._key else self._meet_first())
            while True:
                await self._talk(mailbox)
                self.hang_up()
                self._tell(Gone())
                mailbox = await self._meet_again()
        finally:
            self.hang_up()

    def _addresses(self) -> list[str]:
        if not (addresses := [_LOOPBACK] if self._call.loopback else home.own_addresses()):
            raise LinkFault(BadLink.NO_NETWORK)
        return addresses

    async def _open(self, url: str, seconds: float) -> Mailbox:
        self.hang_up()
        self._mailbox = mailbox = Mailbox(url, self._call.seat)
        await mailbox.connect(seconds)
        return mailbox

    async def _find(self, number: str) -> list[str]:
        return (await deferToThread(home.find, number, self._addresses(), _TO_FIND))[:2]

    @property
    def _own_number(self) -> str:
        return _number(_code(self._key, 0))

    async def _reach_server(self, number: str) -> Mailbox:
        call = self._call
        if call.server:
            try:
                return await self._open(call.server, _TO_CONNECT)
            except LinkFault:
                if not re.match(r"wss?://(localhost|127\.|\[::1])", call.server):
                    self._addresses()  # having none is the better explanation
                raise
        self._addresses()
        if call.seat == HOST:
            self._port = self._port or home.start_server(_LOOPBACK * call.loopback)
            return await self._open(f"ws://{_LOOPBACK}:{self._port}/v1", _TO_CONNECT)
        if self._address:
            try:
                return await self._open(home_url(self._address), _TO_CONNECT_AT_HOME)
            except LinkFault:
                if not self._key:  # it was typed just now
                    raise
        for address in await self._find(number):
            with suppress(LinkFault):
                mailbox = await self._open(home_url(address), _TO_CONNECT_AT_HOME)
                self._address = address
                return mailbox
        raise LinkFault(BadLink.NOBODY_AT_HOME)

    def _waiting(self, number: str, code: str = "") -> None:
        addresses = self._addresses() if self._port else []
        announced = f"{number} {addresses}"
        if addresses and not self._call.loopback and announced != self._announced:
            self._announced = announced
            announce = self._announcer.announce
            self._announcing.run(deferToThread, announce, number, addresses, self._port)
        self._tell(Waiting(code, tuple(written(each, self._port) for each in addresses)))

    async def _meet_first(self) -> Mailbox:
        call, hosting = self._call, self._call.seat == HOST
        code = "" if hosting else spelled(call.code, call.check_words)
        mailbox = await self._reach_server(_number(code))
        try:
            if hosting:
                mailbox.wormhole.allocate_code()
                code = await mailbox.until(Step.CODE, _TO_ANSWER)
                self._waiting(_number(code), code)
            else:
                mailbox.wormhole.set_code(code)
            await mailbox.until(Step.KEY, None if hosting else _TO_ANSWER)
            await mailbox.greet(_TO_ANSWER)
        except (TimeoutError, Crowded):
            raise LinkFault(
                BadLink.CODE_MISTYPED_THERE if hosting else BadLink.NOBODY_THERE
            ) from None
        except LinkFault as fault:
            if hosting and fault.kind is BadLink.WRONG_CODE:
                raise LinkFault(BadLink.CODE_MISTYPED_THERE) from None
            raise
        self._key = mailbox.wormhole.derive_key("ginapp friends", 32)
        return mailbox

    async def _meet_again(self) -> Mailbox:
        pause, patience = 0.25, _FIRST_WAIT
        while True:
            began = monotonic()
            try:
                if mailbox := await self._try_the_codes(patience):
                    return mailbox
                patience = min(patience * 1.5, _LONGEST_WAIT)
                if self._address and not self._call.server:  # it may be another host's by now
                    self._address = [*await self._find(self._own_number), self._address][0]
            except LinkFault as fault:
                if fault.kind in _MISMATCH:
                    raise
                self.hang_up()
                self._tell(Trouble(fault, final=False))
                pause = min(pause * 1.5, _LONGEST_PAUSE if self._call.server else 2)
            await sleep(max(0, began + pause - monotonic()))

    async def _try_the_codes(self, patience: float) -> Mailbox | None:
        """A side that dies while it waits spoils its code for minutes, so both step on to the next.

        They start over now and then, in case only one of them has stepped on.
        """
        for step in range(_MOST_CODES):
            mailbox = await self._reach_server(self._own_number)
            self._waiting(self._own_number)
            mailbox.wormhole.set_code(_code(self._key, step))
            try:
                await mailbox.until(Step.KEY, uniform(patience, 1.5 * patience))
                await mailbox.greet(_TO_ANSWER)
            except Crowded:
                continue
            except TimeoutError:
                return None
            return mailbox
        raise LinkFault(BadLink.NOBODY_THERE)

    async def _talk(self, mailbox: Mailbox) -> None:
        def beat() -> None:
            self._frames = 0
            self.send(_STILL_HERE)

        self._met = True
        self._tell(Met(self._key, self._address))
        heart = LoopingCall(beat)
        heart.start(_HEARTBEAT)
        try:
            while (frame := await self._next_frame(mailbox)) != _GOODBYE:
                self._frames += 1
                if self._frames > _MOST_IN_A_HEARTBEAT:
                    raise LinkFault(BadLink.FLOOD)
                if len(frame) > LARGEST:
                    raise LinkFault(BadLink.RUBBISH)
                if frame != _STILL_HERE:
                    self._tell(frame)
        finally:
            heart.stop()

    async def _next_frame(self, mailbox: Mailbox) -> bytes:
        try:
            return bytes(await mailbox.until(Step.MESSAGE, _SILENCE))
        except (TimeoutError, Crowded, LinkFault):
            return _GOODBYE

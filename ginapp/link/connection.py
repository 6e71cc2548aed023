"""Finds the other side, carries frames to and fro, and finds it again whenever it is lost."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from random import uniform

from twisted.internet.defer import TimeoutError

from ginapp.link.calls import HOST, Call, Gone, Met, News, Trouble, code_parts
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.mailbox import Crowded, Event, Mailbox
from ginapp.link.pack import derived
from ginapp.link.places import Place
from ginapp.link.reactor import sleep

# In seconds.
_FIRST_WAIT, _LONGEST_WAIT = 20, 600  # under the 11 minutes after which a server drops a code
_LONGEST_PAUSE_AT_HOME, _LONGEST_PAUSE_UNREACHED = 3, 240
_OUTAGE, _OUTAGE_OF_AN_INVITATION = 20, 120
_TO_CATCH_UP, _AFTER_A_GOODBYE = 0.5, 1

_MOST_CODES = 50
_MISMATCH = BadLink.I_SHOULD_UPDATE, BadLink.THEY_SHOULD_UPDATE


def _code(key: bytes, step: int) -> str:
    number = int.from_bytes(derived(key, f"number {step}", 8))
    return f"{number}-{derived(key, f'words {step}').hex()}"


def _number(code: str) -> str:
    return code.partition("-")[0]


def _backing_off(first: float, factor: float) -> Iterator[float]:
    while True:
        yield first * uniform(0.9, 1)
        first = min(first * factor, _LONGEST_WAIT)


class Connection:
    def __init__(self, call: Call, tell: Callable[[News], object]) -> None:
        self._call, self._tell, self._key = call, tell, call.key
        self._place = Place(call, tell)

    def send(self, frame: bytes) -> None:
        if self._place.mailbox:
            self._place.mailbox.send(frame)

    async def run(self) -> None:
        """Connect to the friend and carry frames, reconnecting after each loss.

        It goes on until cancelled, or until a `LinkFault` that trying again would not mend.
        """
        first = self._invite if self._call.seat == HOST else self._join
        try:
            mailbox = await (self._meet_again() if self._key else first())
            self._key = self._key or mailbox.wormhole.derive_key("ginapp friends", 32)
            while True:
                self._tell(Met(self._key, self._place.address, mailbox.direct))
                await mailbox.carry(self._tell)
                self._tell(Gone())
                await self._place.close()
                await sleep(_AFTER_A_GOODBYE)  # this side is often about to leave too
                mailbox = await self._meet_again()
        finally:
            await self._place.close()

    async def _someone_comes(self, mailbox: Mailbox, seconds: float | None, outage: float) -> bool:
        """Wait for the friend to use the invitation code, and return whether they did.

        On False, register the code with the server again: after an outage it may have forgotten it.
        """
        with suppress(TimeoutError):
            if (await mailbox.first_of(seconds, Event.KEY, Event.SERVER_LOST))[0] is Event.KEY:
                return True
            lost = LinkFault(BadLink.UNREACHABLE, server=mailbox.url)
            self._tell(Trouble(lost, final=False))
            try:
                await mailbox.until(Event.SERVER_BACK, outage)
            except TimeoutError:
                raise lost from None
            await mailbox.until(Event.KEY, _TO_CATCH_UP)
            return True
        return False

    async def _invite(self) -> Mailbox:
        """Get an invitation code from the server, and wait for a guest to use it.

        The code outlasts a lost server, and a guest who can't connect, but not a wrong guess.
        """
        mailbox = await self._place.reach("", remembered=False)
        mailbox.wormhole.allocate_code()
        try:
            code = await mailbox.until(Event.CODE)
        except TimeoutError:
            raise LinkFault(BadLink.UNREACHABLE, server=mailbox.url) from None
        self._place.wait_as(_number(code), code)
        while True:
            no_route = None
            try:
                if await self._someone_comes(mailbox, None, _OUTAGE_OF_AN_INVITATION):
                    await mailbox.greet()
                    await self._place.dilate(mailbox)
                    return mailbox
            except (TimeoutError, Crowded):
                raise LinkFault(BadLink.CODE_MISTYPED_THERE) from None
            except LinkFault as fault:
                if fault.kind is BadLink.WRONG_CODE:
                    raise LinkFault(BadLink.CODE_MISTYPED_THERE) from None
                if fault.kind is not BadLink.NO_ROUTE:
                    raise
                no_route = fault
            mailbox = await self._reopen(mailbox.url)
            mailbox.wormhole.set_code(code)
            self._place.wait_as(_number(code), code)
            if no_route:
                self._tell(Trouble(no_route, final=False))

    async def _reopen(self, url: str) -> Mailbox:
        pauses, waited = _backing_off(1, 2), 0.0
        while waited < _OUTAGE_OF_AN_INVITATION:
            with suppress(LinkFault):
                return await self._place.open(url)
            await sleep(pause := next(pauses))
            waited += pause
        return await self._place.open(url)

    async def _join(self) -> Mailbox:
        number, words = code_parts(self._call.code)
        mailbox = await self._place.reach(number, remembered=False)
        try:
            spelled = await mailbox.spelling("".join(words))
            if not spelled and self._call.check_words:
                raise LinkFault(BadLink.WRONG_CODE)
            mailbox = await self._place.open(mailbox.url)
            mailbox.wormhole.set_code(f"{number}-{spelled or '-'.join(words)}")
            await mailbox.until(Event.KEY)
            await mailbox.greet()
        except (TimeoutError, Crowded):
            raise LinkFault(BadLink.NOBODY_THERE) from None
        await self._place.dilate(mailbox)
        return mailbox

    async def _meet_again(self) -> Mailbox:
        pauses, waits = _backing_off(0.5, 2), _backing_off(_FIRST_WAIT, 4)
        patience = next(waits)
        while True:
            longest: float = _LONGEST_WAIT
            try:
                if mailbox := await self._try_the_codes(patience):
                    return mailbox
                pauses, patience = _backing_off(0.5, 2), next(waits)
                await self._place.look_again(_number(_code(self._key, 0)))
                continue
            except TimeoutError:  # the side that had claimed the code is no longer there
                pass
            except LinkFault as fault:
                if fault.kind in _MISMATCH:
                    raise
                self._tell(Trouble(fault, final=False))
                if fault.kind is BadLink.UNREACHABLE:
                    longest = _LONGEST_PAUSE_UNREACHED
                elif fault.kind in (BadLink.NOBODY_AT_HOME, BadLink.NO_NETWORK):
                    longest = _LONGEST_PAUSE_AT_HOME
            await self._place.close()
            await sleep(min(next(pauses), longest))

    async def _try_the_codes(self, patience: float) -> Mailbox | None:
        """Reconnect to a known friend using codes derived from our shared key; None on a timeout.

        A crash blocks a code on the server for minutes, so both sides then try the next one.
        """
        number = _number(_code(self._key, 0))
        for step in range(_MOST_CODES):
            mailbox = await self._place.reach(number, remembered=True)
            self._place.wait_as(number)
            mailbox.wormhole.set_code(_code(self._key, step))
            with suppress(Crowded):
                if not await self._someone_comes(mailbox, patience, _OUTAGE):
                    return None
                await mailbox.greet()
                await self._place.dilate(mailbox)
                return mailbox
        raise LinkFault(BadLink.NOBODY_THERE)

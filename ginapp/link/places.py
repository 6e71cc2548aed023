"""Where two sides meet: at a mailbox server anywhere, or at the one that the host runs at home."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from twisted.internet.defer import DeferredLock
from twisted.internet.endpoints import HostnameEndpoint, connectProtocol
from twisted.internet.error import ConnectError
from twisted.internet.protocol import Protocol
from twisted.internet.task import LoopingCall
from twisted.internet.threads import deferToThread

from ginapp.link import home
from ginapp.link.calls import (
    HOST,
    Call,
    News,
    Notice,
    Waiting,
    home_url,
    is_local,
    transit_of,
    written_address,
)
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.mailbox import Mailbox
from ginapp.link.reactor import reactor

# In seconds.
_TO_CONNECT, _TO_CONNECT_AT_HOME, _TO_FIND, _BETWEEN_LOOKS = 6, 1.5, 3, 5

_LOOPBACK = "127.0.0.1"


async def _answers(place: str) -> bool:
    parts = urlsplit(f"//{place}")
    endpoint = HostnameEndpoint(reactor, parts.hostname or "", parts.port or 0)
    with suppress(ConnectError, OverflowError):
        (await connectProtocol(endpoint, Protocol())).transport.loseConnection()
        return True
    return False


class Place:
    """The server at which two players meet, on the home network or the internet.

    `mailbox` is the one open connection to it, which is closed before another is opened.
    """

    def __init__(self, call: Call, tell: Callable[[News], object]) -> None:
        self._call, self._tell = call, tell
        self.address = call.address  # the host's address on the home network, for a guest
        self.mailbox: Mailbox | None = None
        self._port, self._notice = 0, ""
        self._announcer, self._announcing = home.Announcer(), DeferredLock()
        self._announced: tuple[str, list[str]] = "", []
        self._looks = LoopingCall(self._follow_the_addresses)

    async def close(self) -> None:
        if self._looks.running:
            self._looks.stop()
        if self.mailbox:
            await self.mailbox.close()
            self.mailbox = None

    async def open(self, url: str, seconds: float = _TO_CONNECT) -> Mailbox:
        await self.close()
        self.mailbox = mailbox = Mailbox(url, self._call.seat)
        if (notice := await mailbox.connect(seconds)) != self._notice:
            self._notice = notice
            self._tell(Notice(notice))
        return mailbox

    async def dilate(self, mailbox: Mailbox) -> None:
        """Open the game's connection to the friend, directly or through the server's relay.

        No direct connection is tried if the relay is on the home network or this computer.
        """
        if self._looks.running:
            self._looks.stop()
        transit = transit_of(mailbox.url)
        near = not self._call.server or (is_local(mailbox.url) and await _answers(transit))
        await mailbox.dilate(transit, listen=not near)

    def _addresses(self) -> list[str]:
        if not (addresses := [_LOOPBACK] if self._call.loopback else home.own_addresses()):
            raise LinkFault(BadLink.NO_NETWORK)
        return addresses

    async def _find(self, number: str) -> list[str]:
        return (await deferToThread(home.find, number, self._addresses(), _TO_FIND))[:2]

    async def look_again(self, number: str) -> None:
        """Search the home network again for the host, whose address may have changed."""
        if self.address and not self._call.server:
            self.address = [*await self._find(number), self.address][0]

    async def reach(self, number: str, remembered: bool) -> Mailbox:
        """Connect to the meeting server, and return the open connection.

        On the home network, a guest finds the host by `number`, the number in the invitation code.
        """
        call = self._call
        if call.server:
            try:
                return await self.open(call.server)
            except LinkFault as fault:
                if fault.kind is BadLink.UNREACHABLE and not is_local(call.server):
                    self._addresses()  # raises if there is no network, which is the clearer error
                raise
        self._addresses()
        if call.seat == HOST:
            self._port = self._port or home.start_server(_LOOPBACK * call.loopback)
            return await self.open(f"ws://{_LOOPBACK}:{self._port}/v1")
        if self.address:
            try:
                return await self.open(home_url(self.address), _TO_CONNECT_AT_HOME)
            except LinkFault:
                if not remembered:  # it was typed just now
                    raise
        for address in await self._find(number):
            with suppress(LinkFault):
                mailbox = await self.open(home_url(address), _TO_CONNECT_AT_HOME)
                self.address = address
                return mailbox
        raise LinkFault(BadLink.NOBODY_AT_HOME)

    def wait_as(self, number: str, code: str = "") -> None:
        """Report to the window that the line now waits for the friend, who is to enter `code`.

        A host also announces itself on the local network, under the invitation's `number`.
        """
        self._number, self._code = number, code
        addresses = self._addresses() if self._port else []
        if addresses and not self._call.loopback and (number, addresses) != self._announced:
            self._announced = number, addresses
            announce = self._announcer.announce
            self._announcing.run(deferToThread, announce, number, addresses, self._port)
        if addresses and not (self._call.loopback or self._looks.running):
            self._looks.start(_BETWEEN_LOOKS, now=False)
        self._tell(Waiting(code, tuple(written_address(each, self._port) for each in addresses)))

    def _follow_the_addresses(self) -> None:
        if home.own_addresses() not in ([], self._announced[1]):
            self.wait_as(self._number, self._code)

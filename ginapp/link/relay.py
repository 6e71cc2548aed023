"""Magic Wormhole's mailbox server and transit relay, within limits, with nothing kept on disk."""

import time
from typing import Any

from twisted.internet.error import CannotListenError
from twisted.internet.protocol import ServerFactory
from twisted.internet.task import LoopingCall
from twisted.protocols.policies import ProtocolWrapper, TimeoutMixin, WrappingFactory
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.server_websocket import Error, WebSocketServer, WebSocketServerFactory
from wormhole_transit_relay.transit_server import Transit, TransitConnection
from wormhole_transit_relay.usage import create_usage_tracker

from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.reactor import reactor

MOST_CONNECTIONS = 200  # on each of the two ports
MOST_MAILBOXES, MOST_MESSAGES, MOST_IN_A_MAILBOX = 2000, 5000, 100
LARGEST_MESSAGE = 16384  # bytes
IDLE, ABANDONED = 120, 660  # seconds until a silent connection goes, and an unattended mailbox

_PING, _SWEEP = 45, 300  # seconds
_TRIES = 20  # to find two free ports side by side


class _Connection(ProtocolWrapper, TimeoutMixin):
    transport: Any

    def connectionMade(self) -> None:
        self.transport.setTcpNoDelay(True)
        self.setTimeout(IDLE)

    def dataReceived(self, data: bytes) -> None:
        self.resetTimeout()
        super().dataReceived(data)

    def timeoutConnection(self) -> None:
        self.transport.abortConnection()

    def connectionLost(self, reason: Any = None) -> None:
        self.setTimeout(None)
        super().connectionLost(reason)


class _Limited(WrappingFactory):
    protocol = _Connection

    def buildProtocol(self, addr: Any) -> Any:
        return super().buildProtocol(addr) if len(self.protocols) < MOST_CONNECTIONS else None


class _MailboxClient(WebSocketServer):  # type: ignore[misc]
    def _allow(self, most: int, rows: str, *values: object) -> None:
        query = f"SELECT count(*) AS count FROM {rows}"
        if self.factory.database.execute(query, values).fetchone()["count"] >= most:
            raise Error("the server is full")

    def handle_bind(self, msg: object, server_rx: float) -> None:
        self._allow(MOST_MAILBOXES, "mailboxes")
        super().handle_bind(msg, server_rx)

    def handle_add(self, msg: object, server_rx: float) -> None:
        self._allow(MOST_MESSAGES, "messages")
        self._allow(MOST_IN_A_MAILBOX, "messages WHERE mailbox_id = ?", self._mailbox_id)
        super().handle_add(msg, server_rx)


def _mailbox_server() -> Any:
    database = create_channel_db(":memory:")
    server = make_server(database, allow_list=False)
    factory = WebSocketServerFactory(None, server)
    factory.protocol, factory.database = _MailboxClient, database
    factory.setProtocolOptions(maxMessagePayloadSize=LARGEST_MESSAGE, autoPingInterval=_PING)
    sweep = LoopingCall(lambda: server.prune_all_apps(time.time(), time.time() - ABANDONED))
    sweep.start(_SWEEP, now=False)
    return factory


def _transit_relay() -> Any:
    factory: Any = ServerFactory.forProtocol(TransitConnection)
    usage = create_usage_tracker(blur_usage=None, log_file=None, usage_db=None)
    factory.transit, factory.log_requests = Transit(usage, reactor.seconds), False
    return factory


def _listen(factory: Any, address: str, port: int) -> Any:
    try:
        return reactor.listenTCP(port, _Limited(factory), interface=address)
    except (CannotListenError, OverflowError) as error:
        cause = getattr(error, "socketError", error)
        detail = getattr(cause, "strerror", None) or str(cause)
        raise LinkFault(BadLink.CANNOT_LISTEN, place=f"{address}:{port}", detail=detail) from error


def listen(address: str, port: int) -> int:
    """Start the mailbox server on `port` and the transit relay on `port + 1`; return the port.

    If `port` is 0, the system picks one. An empty address means every interface.
    """
    mailbox, transit, tries = _mailbox_server(), _transit_relay(), 1 if port else _TRIES
    while True:
        first = _listen(mailbox, address, port)
        try:
            _listen(transit, address, first.getHost().port + 1)
            return int(first.getHost().port)
        except LinkFault:
            first.stopListening()
            if not (tries := tries - 1):
                raise

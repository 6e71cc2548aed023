"""The sockets of one wormhole, which is given a `Dialler` in place of Twisted's reactor."""

import os
from typing import Any
from urllib.parse import urlsplit

import certifi
import ifaddr
from twisted.internet.ssl import VerificationError, optionsForClientTLS
from twisted.protocols.policies import ProtocolWrapper, WrappingFactory
from twisted.python.failure import Failure
from wormhole import ipaddrs

from ginapp.link.calls import port_of
from ginapp.link.reactor import reactor

_FREE_TRIES, _LONGEST_DELAY = 4, 300  # the delay is in seconds
_HEAD_START = 1  # second

os.environ.setdefault("SSL_CERT_FILE", certifi.where())  # OpenSSL finds none on Windows or a Mac


def _direct_addresses() -> list[str]:
    """List the IPv4 addresses at which a friend may reach this computer directly.

    Link-local ones are left out, as Windows gives one to every unplugged adapter.
    """
    every = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return [ip for ip in every if isinstance(ip, str) and not ip.startswith("169.254.")]


# Magic Wormhole's own runs `route.exe` on Windows, which would flash a console over the game.
ipaddrs.find_addresses = _direct_addresses


class _Socket(ProtocolWrapper):
    """A Twisted protocol wrapper that registers its connection, so that the dialler can drop it.

    It passes the transport on unwrapped, because Autobahn needs the TLS transport itself.
    """

    factory: Any
    wrappedProtocol: Any

    def makeConnection(self, transport: Any) -> None:
        self.transport = transport
        transport.setTcpNoDelay(True)
        self.factory.registerProtocol(self)
        self.wrappedProtocol.makeConnection(transport)
        if self.factory.held_back:
            transport.pauseProducing()
            reactor.callLater(_HEAD_START, transport.resumeProducing)

    def connectionLost(self, reason: Any = None) -> None:
        self.factory.last_loss = reason
        super().connectionLost(reason)


class _Sockets(WrappingFactory):
    protocol = _Socket
    last_loss: Failure | None = None
    held_back = False  # whether its connections are left unread at first


class Dialler:
    """Makes Magic Wormhole's network connections, adding five things that the library lacks.

    It sends small frames at once, where Nagle's algorithm would hold a move for 40 ms. It adds the
    TLS of a `wss://` server, which the library can't do for an IPv6 address. It backs off from a
    server that answers and hangs up. It gives a direct connection a head start on the transit
    relay, which the library dials at once. And it can `stop` a wormhole that has lost its server.
    """

    def __init__(self, server: str) -> None:
        parts = urlsplit(server)
        self._host, self._port = parts.hostname or "", port_of(server)
        self._secure = parts.scheme == "wss"
        place = parts.netloc if parts.port else f"{parts.netloc}:{self._port}"
        self.url = f"ws://{place}{parts.path}"  # for the wormhole
        self._factories: list[_Sockets] = []
        self._listeners: list[Any] = []
        self._tries: list[_Sockets] = []  # tries at the server since it last let us in
        self._stopped = False
        self.last_resort: int | None = None  # the transit relay's port, if a direct way may open

    def __getattr__(self, name: str) -> Any:
        return getattr(reactor, name)

    def _wrapped(self, factory: Any) -> _Sockets:
        self._factories.append(sockets := _Sockets(factory))
        return sockets

    def listenTCP(self, port: int, factory: Any, **options: Any) -> Any:
        self._listeners.append(reactor.listenTCP(port, self._wrapped(factory), **options))
        return self._listeners[-1]

    def connectTCP(self, host: str, port: int, factory: Any, **options: Any) -> None:
        hang_ups = sum(each.last_loss is not None for each in self._tries)
        if port == self._port and hang_ups > _FREE_TRIES:
            delay = min(2 ** (hang_ups - _FREE_TRIES), _LONGEST_DELAY)
            reactor.callLater(delay, self._connect, host, port, factory, options)
        else:
            self._connect(host, port, factory, options)

    def _connect(self, host: str, port: int, factory: Any, options: dict[str, Any]) -> None:
        if self._stopped:
            return
        sockets = self._wrapped(factory)
        sockets.held_back = port == self.last_resort
        if port == self._port:
            self._tries.append(sockets)
        if port == self._port and self._secure:
            reactor.connectSSL(host, port, sockets, optionsForClientTLS(self._host), **options)
        else:
            reactor.connectTCP(host, port, sockets, **options)

    def note_success(self) -> None:
        self._tries.clear()

    @property
    def distrusted(self) -> bool:
        """Whether the server's certificate has been refused."""
        errors = [each.last_loss.value for each in self._tries if each.last_loss]
        return any(isinstance(e, VerificationError) or "certificate" in str(e) for e in errors)

    def stop(self) -> None:
        """Drop every connection, and make no more."""
        self._stopped = True
        for listener in self._listeners:
            listener.stopListening()
        for factory in self._factories:
            for socket in list(factory.protocols):
                socket.transport.abortConnection()

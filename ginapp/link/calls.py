"""What the connection's process is asked for, and what it reports."""

import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from typing import Protocol, TypeAlias
from urllib.parse import urlsplit

from ginapp.engine.problems import Problem
from ginapp.engine.turns import Seat
from ginapp.link.faults import BadLink, LinkFault

HOST: Seat = 0
GUEST: Seat = 1
PUBLIC_SERVER = "wss://relay.magic-wormhole.io/v1"
PUBLIC_TRANSIT = "transit.magic-wormhole.io:4001"
RELAY_PORT = 4000
HOME_PORT = 47474


@dataclass(frozen=True, kw_only=True)
class Call:
    seat: Seat  # never changes: whoever first invited is the host
    server: str | None  # None at home, where the host is the server
    code: str = ""  # as a guest has typed it, for a first meeting
    check_words: bool = True  # so that a slip doesn't use up the host's code
    key: bytes = b""  # from the first meeting, for any later one
    address: str = ""  # the host's address on the home network, if the guest knows it
    loopback: bool = False  # at home, within this computer alone


@dataclass(frozen=True)
class Waiting:
    """An event: the server has been reached, and this computer is waiting for the friend's."""

    code: str = ""  # for a host to pass on
    addresses: tuple[str, ...] = ()  # a host's addresses on the home network


@dataclass(frozen=True)
class Met:
    key: bytes
    address: str = ""  # where the host was found at home
    direct: bool = False  # or else through a transit relay


@dataclass(frozen=True)
class Notice:
    """The server's message of the day, as one plain line."""

    text: str


@dataclass(frozen=True)
class Gone:
    """An event: the friend has left or fallen silent, and reconnection is being tried."""


@dataclass(frozen=True)
class Trouble:
    problem: Problem
    final: bool  # or else it is tried again


News: TypeAlias = Waiting | Notice | Met | Gone | Trouble | bytes


class Pipe(Protocol):
    """The network process's end of its pipe to the app.

    It sends events to the app, and receives bytes for the friend, or None as the order to stop.
    """

    def send(self, thing: object, /) -> None: ...
    def recv(self) -> bytes | None: ...


def code_parts(text: str) -> tuple[str, list[str]]:
    """Split an invitation code, typed in any case and spacing, into its number and words."""
    plain = unicodedata.normalize("NFKC", text).lower()
    if not (found := re.fullmatch(r"[\W_]*([0-9]{1,6})([^0-9]{1,60})", plain)):
        raise LinkFault(BadLink.NOT_A_CODE)
    if not (words := re.findall(r"[^\W_]+", found[2])):
        raise LinkFault(BadLink.NOT_A_CODE)
    return str(int(found[1])), words


def _url(text: str, port: int) -> str | None:
    text = text.strip()
    with suppress(ValueError):
        parts = urlsplit(text if "://" in text else f"ws://{text}")
        named = re.fullmatch(r"[a-z0-9._:-]{1,253}", parts.hostname or "") and not parts.username
        if named and parts.scheme in ("ws", "wss") and parts.port != 0:
            parts.hostname.encode("idna")  # type: ignore[union-attr]
            place = parts.netloc + f":{port}" * (not parts.port and "://" not in text)
            return f"{parts.scheme}://{place}{parts.path.rstrip('/') or '/v1'}"
    return None


def server_url(text: str) -> str:
    """Return a server's full URL from `host`, `host:port` or a URL, or raise `LinkFault`."""
    if not (url := _url(text, RELAY_PORT)):
        raise LinkFault(BadLink.NOT_A_SERVER, text=text)
    return url


def home_url(address: str) -> str:
    if not (url := _url(address, HOME_PORT)):
        raise LinkFault(BadLink.NOT_AN_ADDRESS, text=address)
    return url


def port_of(url: str) -> int:
    parts = urlsplit(url)
    return parts.port or (443 if parts.scheme == "wss" else 80)


def is_public(url: str) -> bool:
    return urlsplit(url).hostname == urlsplit(PUBLIC_SERVER).hostname


def is_local(url: str) -> bool:
    """Whether the server is on this computer's loopback."""
    host = urlsplit(url).hostname or ""
    with suppress(ValueError):
        return (address := ip_address(host)).is_loopback or address.is_unspecified
    return host == "localhost"


def transit_of(url: str) -> str:
    """Return, as `host:port`, the transit relay that goes with a mailbox server."""
    if is_public(url):
        return PUBLIC_TRANSIT
    host = urlsplit(url).hostname or ""
    return f"{f'[{host}]' if ':' in host else host}:{port_of(url) + 1}"


def written_address(host: str, port: int) -> str:
    return host if port == HOME_PORT else f"{host}:{port}"

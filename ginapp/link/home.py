"""Meeting on one network: the host runs the server and announces it, and the guest looks for it."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address
from secrets import token_hex
from socket import inet_aton
from threading import Event
from typing import Any

import ifaddr
from zeroconf import Error, IPVersion, ServiceBrowser, ServiceInfo, Zeroconf

from ginapp.link import relay
from ginapp.link.calls import HOME_PORT, written_address
from ginapp.link.faults import LinkFault

_SERVICE = "_ginapp._tcp.local."


def own_addresses() -> list[str]:
    """Those that another computer could reach, the likeliest first."""
    found = [each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips]
    reachable = {
        a for ip in found if isinstance(ip, str) and not (a := IPv4Address(ip)).is_loopback
    }
    return [str(a) for a in sorted(reachable, key=lambda a: (a.is_link_local, -int(a)))]


def start_server(interface: str) -> int:
    """Gives its port: the usual one if that is free, so that an address alone finds it."""
    try:
        return relay.listen(interface, HOME_PORT)
    except LinkFault:
        return relay.listen(interface, 0)


class Announcer:
    """Its methods block. Where a network allows no announcements, the address still works."""

    def __init__(self) -> None:
        self._zeroconf: Zeroconf | None = None

    def announce(self, number: str, addresses: Sequence[str], port: int) -> None:
        self.withdraw()
        name = f"{number}-{token_hex(4)}"
        packed = [inet_aton(address) for address in addresses]
        service = ServiceInfo(
            _SERVICE, f"{name}.{_SERVICE}", port=port, addresses=packed, server=f"{name}.local."
        )
        with suppress(OSError, Error):
            self._zeroconf = Zeroconf(list(addresses))
            self._zeroconf.register_service(service, cooperating_responders=True)

    def withdraw(self) -> None:
        if self._zeroconf:
            self._zeroconf.close()
            self._zeroconf = None


def find(number: str, addresses: Sequence[str], seconds: float) -> list[str]:
    """The addresses of whoever announces this number, the nearest first. It blocks."""
    names, seen = [], Event()

    def changed(name: str, **_: Any) -> None:
        if name.startswith(f"{number}-"):
            names.append(name)
            seen.set()

    def distance(address: str) -> int:
        return min(int(IPv4Address(address)) ^ int(IPv4Address(own)) for own in addresses)

    with suppress(OSError, Error), Zeroconf(list(addresses)) as zeroconf:
        browser = ServiceBrowser(zeroconf, _SERVICE, [changed])
        service = seen.wait(seconds) and zeroconf.get_service_info(_SERVICE, names[0], 1000)
        browser.cancel()
        if service and service.port:
            found = sorted(service.parsed_addresses(IPVersion.V4Only), key=distance)
            return [written_address(address, service.port) for address in found]
    return []

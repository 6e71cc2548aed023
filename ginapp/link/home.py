"""Meeting on one network: the host runs the server and announces it, and the guest looks for it."""

import re
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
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
_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|incus|podman|cni|cali|flannel|vmnet|vmenet|vnic|vbox|bridge\d"
    r"|u?tun|tap|wg|zt|feth|ppp|ipsec|cscotun|gpd|ham\d|nord|proton)"
    r"|vpn|tunnel|virtual|vmware|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|mullvad",
    re.IGNORECASE,
)
_SHARED = IPv4Network("100.64.0.0/10")  # Tailscale's, among others


def _doubt(name: str, address: IPv4Address, prefix: int) -> int:
    """Rate one of this computer's addresses for home play, from 0 (the best) to 3 (virtual)."""
    if _VIRTUAL.search(name) or prefix > 30:
        return 3
    return 2 if address.is_link_local else int(address in _SHARED)


def own_addresses() -> list[str]:
    """List this computer's addresses on the home network.

    The address of a VPN or container is listed only if there is no other.
    """
    doubts = {
        address: _doubt(adapter.nice_name, address, each.network_prefix)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (address := IPv4Address(each.ip)).is_loopback
    }
    least = min(doubts.values(), default=0)
    return [str(each) for each in sorted(doubts, reverse=True) if doubts[each] == least]


def start_server(interface: str) -> int:
    """Start the relay server, and return its port.

    The usual port is taken if it is free, so that an address alone finds the server.
    """
    try:
        return relay.listen(interface, HOME_PORT)
    except LinkFault:
        return relay.listen(interface, 0)


class Announcer:
    """Announces a hosted game on the local network, by Zeroconf.

    Its methods block. Where a network allows no announcements, the address still works.
    """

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
    """Search the local network for an invitation's host, and return its addresses, nearest first.

    `number` is the number in the invitation code. The call blocks.
    """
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

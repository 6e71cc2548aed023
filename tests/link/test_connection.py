import json
import re
import socket
import subprocess
import sys
from functools import cache

import pytest
from ifaddr import IP, Adapter
from wormhole._dilation.connector import Connector

import ginapp.link.dialler  # noqa: F401
from ginapp.link.calls import PUBLIC_SERVER, code_parts, home_url, server_url, transit_of
from ginapp.link.faults import LinkFault
from ginapp.link.home import own_addresses
from tests.support.docs import ROOT

SCENARIOS = re.findall(
    r"^async def ((?!end_)\w+)\(\)", (ROOT / "tests/link/scenarios.py").read_text(), re.MULTILINE
)
LONG = tuple(name for name in SCENARIOS if re.search("hour|hangs_up|relay_limits|zeroconf", name))
SHORT = tuple(name for name in SCENARIOS if name not in LONG)


@cache
def failures(names):
    command = [sys.executable, "-m", "tests.link.scenarios", *names]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=900)
    return json.loads(done.stdout)


@pytest.mark.parametrize("name", [*SHORT, *(pytest.param(n, marks=pytest.mark.slow) for n in LONG)])
def test_over_real_sockets(name):
    if "zeroconf" in name and sys.platform != "linux":
        pytest.skip("loopback may carry no multicast")
    if "ipv6" in name:
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            pytest.skip("no IPv6")
    assert not (failure := failures(SHORT if name in SHORT else (name,))[name]), failure


def test_the_addresses_for_a_direct_game_come_from_the_adapters_and_not_a_program(monkeypatch):
    ips = "127.0.0.1", "192.168.1.7", "169.254.3.4", ("fe80::1", 0, 2), "100.64.0.9"
    adapters = [Adapter("eth", "eth", [IP(ip, 24, "eth")]) for ip in ips]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert Connector._get_listener_addresses(None) == ["192.168.1.7", "100.64.0.9"]


@pytest.mark.parametrize(
    ("server", "relay"),
    [
        (PUBLIC_SERVER, "transit.magic-wormhole.io:4001"),
        ("ws://localhost:4100/v1", "localhost:4101"),
        ("wss://example.org/v1", "example.org:444"),
        ("wss://[::1]:4000/v1", "[::1]:4001"),
    ],
)
def test_only_the_public_server_goes_with_the_public_relay(server, relay):
    assert PUBLIC_SERVER == "wss://relay.magic-wormhole.io/v1"
    assert transit_of(server) == relay


DECOYS = [
    ("lo", "127.0.0.1", 8),
    ("docker0", "172.17.0.1", 16),
    ("br-3f2a", "192.168.208.1", 20),
    ("virbr0", "192.168.122.1", 24),
    ("bridge100", "192.168.64.1", 24),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
    ("Hyper-V Virtual Ethernet Adapter", "172.28.0.1", 20),
    ("tun0", "10.8.0.6", 24),
    ("utun4", "100.101.1.2", 32),
    ("office", "192.168.200.2", 32),
    ("en5", "169.254.7.7", 16),
]


@pytest.mark.parametrize(
    ("others", "home"),
    [
        (DECOYS, ("wlp3s0", "10.0.0.5", 24)),
        (DECOYS, ("Intel(R) Wi-Fi 6 AX201 160MHz", "192.168.1.20", 24)),
        (DECOYS, ("br0", "172.16.0.9", 16)),
        (DECOYS[:-1], DECOYS[-1]),
        (DECOYS[:1], ("tun0", "10.8.0.6", 24)),
    ],
)
def test_the_address_offered_at_home_is_no_vpns_or_containers(others, home, monkeypatch):
    adapters = [Adapter(name, name, [IP(ip, bits, name)]) for name, ip, bits in (*others, home)]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert own_addresses() == [home[1]]


@pytest.mark.parametrize(
    "text", ["7-rebellion-optic", " 07 Rebellion,OPTIC.\n", "“７–rebellion optic”"]
)
def test_a_code_is_read_however_it_is_typed(text):
    assert code_parts(text) == ("7", ["rebellion", "optic"])


@pytest.mark.parametrize(
    ("read", "text", "url"),
    [
        (server_url, "localhost", "ws://localhost:4000/v1"),
        (server_url, " localhost:81 ", "ws://localhost:81/v1"),
        (server_url, "wss://localhost/gin/v1", "wss://localhost/gin/v1"),
        (server_url, "ws://[::1]:4000/v1", "ws://[::1]:4000/v1"),
        (home_url, "127.0.0.1", "ws://127.0.0.1:47474/v1"),
    ],
)
def test_an_address_is_filled_in(read, text, url):
    assert read(text) == url


@pytest.mark.parametrize(
    ("read", "text"),
    [
        *(
            (code_parts, text)
            for text in ("", "7", "7--", "rebellion optic", "7 a 8", "7" * 9 + "a")
        ),
        *((server_url, t) for t in ("", "http://a", "a b", "a:99999", "a..b", "ws://[", "u@a")),
    ],
)
def test_what_is_no_code_or_address_is_refused(read, text):
    with pytest.raises(LinkFault):
        read(text)

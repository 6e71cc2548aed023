import json
import subprocess
import sys

import pytest

from ginapp.link.calls import code_parts, home_url, server_url
from ginapp.link.faults import LinkFault
from tests.support.docs import ROOT


def test_connections_over_real_sockets():
    command = [sys.executable, "-m", "tests.link.scenarios"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert json.loads(done.stdout) == {
        "any_case_and_spacing": [1, "frame"],
        "at_home_by_address": [1, "frame"],
        "wrong_words": ["CODE_MISTYPED_THERE", "WRONG_CODE"],
        "a_slip_leaves_the_code_usable": ["WRONG_CODE", 1, "frame"],
        "wrong_number": "NOBODY_THERE",
        "servers_that_refuse_or_never_answer": ["UNREACHABLE", "UNREACHABLE"],
        "meeting_again_past_a_spoilt_code": [[1, "frame"]] * 2,
        "too_large": "RUBBISH",
        "too_many": "FLOOD",
        "other_versions": ["THEY_SHOULD_UPDATE", "I_SHOULD_UPDATE", "THEY_SHOULD_UPDATE"],
        "no_network": ["NO_NETWORK", "NO_NETWORK"],
        "found_by_zeroconf": [["127.0.0.1:4321"], []] if sys.platform == "linux" else None,
    }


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

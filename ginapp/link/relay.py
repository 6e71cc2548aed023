"""Magic Wormhole's mailbox server, with nothing kept on disk."""

import time

from twisted.internet.error import CannotListenError
from twisted.internet.task import LoopingCall
from wormhole_mailbox_server.database import create_channel_db
from wormhole_mailbox_server.server import make_server
from wormhole_mailbox_server.web import make_web_server

from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import LARGEST
from ginapp.link.reactor import reactor

_SWEEP, _ABANDONED = 300, 660  # seconds
_OPTIONS = {"maxMessagePayloadSize": 4 * LARGEST, "autoPingInterval": 60, "autoPingTimeout": 120}


def listen(address: str, port: int) -> int:
    """Gives the port, which the system picks for 0. No address is all of them."""
    server = make_server(create_channel_db(":memory:"), allow_list=False)
    try:
        site = make_web_server(server, False, _OPTIONS.items())
        listening = reactor.listenTCP(port, site, interface=address)
    except CannotListenError as error:
        detail = getattr(error.socketError, "strerror", None) or str(error.socketError)
        raise LinkFault(BadLink.CANNOT_LISTEN, place=f"{address}:{port}", detail=detail) from error
    sweep = LoopingCall(lambda: server.prune_all_apps(time.time(), time.time() - _ABANDONED))
    sweep.start(_SWEEP, now=False)
    return int(listening.getHost().port)

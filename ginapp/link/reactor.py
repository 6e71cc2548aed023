"""Twisted's reactor, which only the connection's process and the relay may import."""

from typing import Any

from twisted.internet import reactor as _reactor
from twisted.internet.defer import Deferred
from twisted.internet.task import deferLater

reactor: Any = _reactor  # importing it puts an object in the module's place


def sleep(seconds: float) -> Deferred[None]:
    return deferLater(reactor, seconds)

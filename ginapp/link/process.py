"""The connection's process. It ends with the game's, even if that is killed."""

import os
import signal
import traceback
from contextlib import suppress
from threading import Thread

from twisted.internet.defer import Deferred
from twisted.logger import globalLogBeginner
from twisted.python.failure import Failure

from ginapp.link.calls import Call, News, Pipe, Trouble
from ginapp.link.connection import Connection
from ginapp.link.faults import LinkFault
from ginapp.link.reactor import reactor

_GOODBYE = 0.25  # seconds to tell the other side, and to give the code back to the server


def serve(call: Call, pipe: Pipe) -> None:
    def tell(news: News) -> None:
        with suppress(OSError):
            pipe.send(news)

    def listen() -> None:
        with suppress(EOFError, OSError):
            while (frame := pipe.recv()) is not None:
                reactor.callFromThread(connection.send, frame)
        reactor.callFromThread(leave)

    def leave() -> None:
        connection.hang_up()
        reactor.callLater(_GOODBYE, os._exit, 0)

    def failed(failure: Failure) -> None:
        if isinstance(failure.value, LinkFault):
            tell(Trouble(failure.value, final=True))
        else:
            traceback.print_exception(failure.value)
        leave()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    globalLogBeginner.beginLoggingTo([], redirectStandardIO=False)  # of every broken connection
    connection = Connection(call, tell)
    Thread(target=listen, daemon=True).start()
    reactor.callWhenRunning(lambda: Deferred.fromCoroutine(connection.run()).addErrback(failed))
    reactor.run(installSignalHandlers=False)

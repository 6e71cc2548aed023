"""Connections over real sockets on loopback, all in one process, for Twisted's reactor runs once.

Each scenario gives what its sides were told, and `test_connection.py` judges that.
"""

import json
import socket
import sys

from twisted.internet.defer import Deferred, DeferredQueue, gatherResults
from twisted.internet.threads import deferToThread

from ginapp.link import connection, home, mailbox, relay
from ginapp.link.calls import GUEST, HOST, Call, Gone, Met, Trouble, Waiting
from ginapp.link.reactor import reactor, sleep

connection._TO_CONNECT = connection._TO_CONNECT_AT_HOME = connection._TO_ANSWER = 5  # if busy
connection._FIRST_WAIT = 2
SERVER = f"ws://127.0.0.1:{relay.listen('127.0.0.1', 0)}/v1"


class Side:
    def __init__(self, seat, server=SERVER, **details):
        self.news = DeferredQueue()
        self.line = connection.Connection(Call(seat=seat, server=server, **details), self.news.put)
        self.running = Deferred.fromCoroutine(self.line.run())
        self.running.addErrback(lambda failure: self.news.put(Trouble(failure.value, True)))

    async def next(self, kind):
        while not isinstance(news := await self.news.get().addTimeout(40, reactor), kind):
            pass
        return news

    async def trouble(self):
        return (await self.next(Trouble)).problem.kind.name


async def pair(retype=str, server=SERVER, **details):
    host = Side(HOST, server, loopback=True)
    waiting = await host.next(Waiting)
    address = "".join(waiting.addresses)
    return host, Side(
        GUEST, server, code=retype(waiting.code), address=address, loopback=True, **details
    )


async def talk(host, guest):
    keys = {(await side.next(Met)).key for side in (host, guest)}
    guest.line.send(b"frame")
    return [len(keys), (await host.next(bytes)).decode()]


async def any_case_and_spacing():
    return await talk(*await pair(lambda code: f"  {code.replace('-', '').upper()} "))


async def at_home_by_address():
    return await talk(*await pair(server=None))


async def wrong_words():
    sides = await pair(lambda code: code + "s", check_words=False)
    return [await side.trouble() for side in sides]


async def a_slip_leaves_the_code_usable():
    host = Side(HOST)
    code = (await host.next(Waiting)).code
    return [await Side(GUEST, code=code + "s").trouble(), *await talk(host, Side(GUEST, code=code))]


async def wrong_number():
    return await Side(GUEST, code="999 rebellion optic").trouble()


async def servers_that_refuse_or_never_answer():
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        sides = [Side(HOST, f"ws://127.0.0.1:{s.getsockname()[1]}/v1") for s in (closed, silent)]
        return [await side.trouble() for side in sides]


async def past_a_dead_side(key, spoke):
    dead = mailbox.Mailbox(SERVER, HOST)
    server_side = dead.wormhole._boss._RC
    server_side._response_handle_message = lambda message: None
    if not spoke:
        server_side.tx_add = lambda phase, body: None
    dead.wormhole.set_code(connection._code(key, 0))
    await dead.connect(10)
    await sleep(0.5)
    host, guest = Side(HOST, key=key), Side(GUEST, key=key)
    told = await talk(host, guest)
    guest.line.hang_up()
    await host.next(Gone)
    return told


async def meeting_again_past_a_spoilt_code():
    both = (past_a_dead_side(bytes([9, spoke]), spoke) for spoke in (False, True))
    return await gatherResults([Deferred.fromCoroutine(each) for each in both])


async def too_large():
    host, guest = await pair()
    await guest.next(Met)
    guest.line.send(bytes(5000))
    return await host.trouble()


async def too_many():
    host, guest = await pair()
    await talk(host, guest)
    await sleep(0.1)
    host.line._frames = connection._MOST_IN_A_HEARTBEAT
    guest.line.send(b"one more")
    return await host.trouble()


async def other_versions():
    told = []
    for step, version in enumerate((0, 2, "rubbish")):
        key = bytes([step + 1]) * 32
        versions = {"version": version, "seat": GUEST}
        other = mailbox.wormhole.create(mailbox._APPLICATION, SERVER, reactor, versions=versions)
        other.set_code(connection._code(key, 0))
        told.append(await Side(HOST, key=key).trouble())
    return told


async def no_network():
    return [await Side(seat, None, code="7 rebellion optic").trouble() for seat in (HOST, GUEST)]


async def found_by_zeroconf():
    if sys.platform != "linux":  # elsewhere, loopback may carry no multicast
        return None
    announcer = home.Announcer()
    await deferToThread(announcer.announce, "7", ["127.0.0.1"], 4321)
    found = [await deferToThread(home.find, n, ["127.0.0.1"], s) for n, s in (("7", 9), ("8", 0.5))]
    await deferToThread(announcer.withdraw)
    return found


async def outcome(scenario):
    try:
        return scenario.__name__, await scenario()
    except Exception as error:
        return scenario.__name__, repr(error)


def report(outcomes):
    print(json.dumps(dict(outcomes)), flush=True)
    reactor.stop()


SCENARIOS = (
    *(any_case_and_spacing, at_home_by_address, wrong_words, a_slip_leaves_the_code_usable),
    *(wrong_number, servers_that_refuse_or_never_answer, meeting_again_past_a_spoilt_code),
    *(too_large, too_many, other_versions, no_network, found_by_zeroconf),
)

if __name__ == "__main__":
    home.own_addresses = list  # so that nothing here can leave the computer
    runs = (Deferred.fromCoroutine(outcome(each)) for each in SCENARIOS)
    reactor.callWhenRunning(lambda: gatherResults(list(runs)).addCallback(report))
    reactor.run()

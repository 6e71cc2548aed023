"""Games between real processes on loopback, with kills and cuts; and what they ask of a server.

python -m tests.benchmarks.two_computers stops [RUNS]
python -m tests.benchmarks.two_computers messages
python -m tests.benchmarks.two_computers hour [SECONDS]
"""

import os
import signal
import socket
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from tempfile import TemporaryDirectory
from threading import Thread
from time import monotonic, sleep

from ginapp.controller.gin.friend.agreement import Offer
from ginapp.controller.gin.friend.meeting import Meeting, new_friend
from ginapp.engine.record import Sitter
from ginapp.link.calls import Call, Gone, Met
from ginapp.link.line import Line
from ginapp.store.friends import Friends
from ginapp.store.history import History
from ginapp.store.notation.files import write_into
from tests.support.friends import GINAPP, ONE_HAND, relay, wants, without_owner

SIDES = "host", "guest"


class Cable:
    """Carries connections to the server's two ports, until it is cut."""

    def __init__(self, port):
        self._ends, self._dead = [], set()
        while True:
            first = socket.create_server(("127.0.0.1", 0))
            with suppress(OSError):
                second = socket.create_server(("127.0.0.1", first.getsockname()[1] + 1))
                break
        self.url = f"ws://127.0.0.1:{first.getsockname()[1]}/v1"
        for listener, far in (first, port), (second, port + 1):
            Thread(target=self._accept, args=(listener, far), daemon=True).start()

    def _accept(self, listener, port):
        while True:
            near, _ = listener.accept()
            try:
                far = socket.create_connection(("127.0.0.1", port))
            except OSError:
                near.close()
                continue
            self._ends += [near, far]
            for end in near, far:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            for source, sink in (near, far), (far, near):
                Thread(target=self._carry, args=(source, sink), daemon=True).start()

    def silence(self):
        """Lose whatever is sent on the present connections, without telling either end."""
        self._dead |= set(self._ends)

    def _carry(self, source, sink):
        with suppress(OSError):
            while content := source.recv(65536):
                if sink not in self._dead:
                    sink.sendall(content)
        with suppress(OSError):
            if sink not in self._dead:
                sink.shutdown(socket.SHUT_RDWR)
        source.close()

    def cut(self):
        ends, self._ends = self._ends, []
        for end in ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


class Server:
    def __init__(self):
        self.port = 0
        self.start()

    def start(self):
        self._running = relay(self.port)
        self.port = int(self._running.__enter__()[1].split(":")[2].removesuffix("/v1"))

    def stop(self):
        self._running.__exit__(None, None, None)


def side(seat, url, folder):
    """One computer. It meets its remembered friend, and plays until it has the games asked for."""
    folder, seat, news = Path(folder), int(seat), SimpleQueue()
    history = History(folder / f"{seat}.sqlite")
    friends = Friends(history)
    friend = next(iter(friends.all()), None) or friends.add(new_friend(seat, b"one key for both"))
    keep = partial(write_into, folder / SIDES[seat])
    meeting = Meeting(friends, friend, Sitter(SIDES[seat]), keep)
    meeting.send = Line(Call(seat=seat, server=url, key=friend.key), news.put).send
    while not meeting.fault:
        with suppress(Empty):
            if isinstance(heard := news.get(timeout=0.1), Met | Gone | bytes):
                meeting.hear(heard)
        more = seat or len(records(folder, seat)) < len(list(folder.glob("run-*")))
        while do := wants(meeting, Offer(ONE_HAND, False) if more else None):
            with meeting.acting():
                do()
    sys.exit(str(meeting.fault))


def records(folder, seat):
    return {f.name: without_owner(f.read_text()) for f in (folder / SIDES[seat]).glob("*.gin")}


def messages_saved(folder):
    query = "SELECT sum(n) FROM (SELECT max(number) + 1 AS n FROM friend_messages GROUP BY seat)"
    address = f"{(folder / '1.sqlite').as_uri()}?mode=ro"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as db:
        return db.execute(query).fetchone()[0] or 0
    return 0


def stops(runs=100):
    """A run is one game with one stop. Its first nine messages are the agreement and the shuffle.

    A killed program says goodbye through its connection's process. A killed computer can't.
    """

    def start(seat):
        words = "-m", __spec__.name, "side", str(seat), cable.url, folder
        return subprocess.Popen([sys.executable, *words], start_new_session=True)

    def wait_for(done):
        deadline = monotonic() + 120
        while not done():
            assert monotonic() < deadline, "it never went on"
            assert [each.poll() for each in running] == [None, None]
            sleep(0.01)

    def ended():
        return all(len(list((folder / name).glob("*.gin"))) > seed for name in SIDES)

    server, tally = Server(), Counter()
    cable = Cable(server.port)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        running = [start(0), start(1)]
        try:
            for seed in range(int(runs)):
                dice, before = Random(seed), messages_saved(folder)
                at = before + (dice.randint(1, 7) if seed % 2 else dice.randint(9, 30))
                stop, seat = (
                    dice.choice(["program", "computer", "cable", "silence", "server"]),
                    dice.randrange(2),
                )
                (folder / f"run-{seed}").touch()
                wait_for(lambda at=at: messages_saved(folder) >= at or ended())
                if stop == "cable":
                    cable.cut()
                elif stop == "silence":
                    cable.silence()
                elif stop == "server":
                    server.stop()
                else:
                    (os.kill if stop == "program" else os.killpg)(running[seat].pid, signal.SIGKILL)
                count = messages_saved(folder) - before
                tally.update(
                    [
                        stop,
                        "after the end"
                        if ended()
                        else "in play"
                        if count >= 9
                        else "before the deal",
                    ]
                )
                if stop == "server":
                    server.start()
                elif stop in ("program", "computer"):
                    running[seat].wait()
                    running[seat] = start(seat)
                began = monotonic()
                wait_for(ended)
                tally["equal" if records(folder, 0) == records(folder, 1) else "UNEQUAL"] += 1
                print(
                    seed,
                    stop,
                    f"at message {count}, over in {monotonic() - began:.1f} s",
                    flush=True,
                )
        finally:
            for each in running:
                each.kill()
            server.stop()
            print(dict(tally))


def messages():
    """How long each plain message takes, from the command's start."""
    with relay() as (_, url), socket.create_server(("127.0.0.1", 0)) as silent:
        host = [*GINAPP, "host", "--level", "baseline", "--server", url]
        with subprocess.Popen(host, stdout=subprocess.PIPE, text=True) as hosting:
            number = hosting.stdout.readline().split("-")[0]
            mute = f"ws://127.0.0.1:{silent.getsockname()[1]}/v1"
            for code, server in (f"{number}-no-such", url), ("999-a-b", url), ("7-a-b", mute):
                began = monotonic()
                join = [*GINAPP, "join", code, "--level", "baseline", "--server", server]
                done = subprocess.run(join, capture_output=True, text=True)
                print(
                    f"{monotonic() - began:.1f} s, status {done.returncode}: {done.stderr.strip()}"
                )


def hour(seconds=3600):
    """What two friends at an idle table, and one who waits alone, each ask of a stock server."""
    command, pipes = [sys.executable, "-m", "tests.link.bench"], subprocess.PIPE
    servers = [subprocess.Popen(command, stdin=pipes, stdout=pipes, text=True) for _ in range(2)]
    idle, alone = (server.stdout.readline().strip() for server in servers)
    news, calls = [], ((idle, 0), (idle, 1), (alone, 0))
    lines = [Line(Call(seat=seat, server=url, key=b"key"), news.append) for url, seat in calls]
    sleep(float(seconds))
    print(dict(Counter(type(each).__name__ for each in news)))
    for line in lines:
        line.close()
    for name, server in zip(("idle", "alone"), servers, strict=True):
        added, connections, claimed = server.communicate()[0].split()
        print(f"{name}: {added} messages, {connections} connections, {claimed} codes left claimed")


if __name__ == "__main__":
    {each.__name__: each for each in (stops, side, messages, hour)}[sys.argv[1]](*sys.argv[2:])

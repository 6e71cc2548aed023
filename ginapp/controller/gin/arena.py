"""Many games between two computer players, on every core."""

import os
import signal
import sys
from collections import deque
from collections.abc import Generator
from concurrent.futures import Future, ProcessPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from itertools import islice
from multiprocessing import Pipe, get_context
from multiprocessing.connection import Connection, wait
from multiprocessing.util import Finalize
from threading import Thread
from typing import NamedTuple

from ginapp.controller.gin.match import GinMatch, new_record
from ginapp.controller.gin.outsider import Outsider
from ginapp.controller.match import shuffled
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import other
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import SEED_BYTES, seeds_from
from ginapp.engine.turns import Seat
from ginapp.players.faults import Forfeit
from ginapp.players.gin.levels import player_for
from ginapp.players.gin.player import Player
from ginapp.players.protocol import PATIENCE

PROGRAM = "cmd:"
MOST_HANDS = 1000  # two programs that never knock would play void hands forever
_AHEAD = 8  # games queued for each worker
_MOST_JOBS_ON_WINDOWS = 61  # Windows waits on at most 63 handles, and the pool needs two


@dataclass(frozen=True)
class Contest:
    """The terms of an arena contest between two players, A and B.

    Each player is a level's name, or `cmd:` and a command.
    """

    players: tuple[str, str]
    rules: Rules
    games: int
    seed: int = 0
    patience: float = PATIENCE


class Bout(NamedTuple):
    """The result of one arena game. Games come in pairs, with the same deals and seats swapped."""

    number: int
    won: bool | None  # whether A won; None if the game was given up after `MOST_HANDS`
    forfeit: Forfeit | None  # why the loser resigned
    record: Record | None  # with A as its owner


class _Ring:
    """Plays a contest's games, keeping any outside programs running from game to game."""

    def __init__(self, contest: Contest, records: bool) -> None:
        self._contest = contest
        self._records = records
        self._programs = {
            side: Outsider(name.removeprefix(PROGRAM), contest.patience)
            for side, name in enumerate(contest.players)
            if name.startswith(PROGRAM)
        }

    def _player(self, side: int) -> Player:
        # Both get one seed, so that a player ties exactly with itself.
        return self._programs.get(side) or player_for(
            self._contest.players[side], self._contest.seed
        )

    def play(self, number: int, seed: int) -> Bout:
        a_sits: Seat = number % 2
        sides = (a_sits, other(a_sits))  # by seat
        names = [self._contest.players[side] for side in sides]
        sitters = [Sitter(name, None if name.startswith(PROGRAM) else name) for name in names]
        players, seeds = [self._player(side) for side in sides], seeds_from(seed)
        match = GinMatch(
            new_record(self._contest.rules, sitters, seeds, owner=a_sits), shuffled(seeds)
        )
        forfeit = None
        while not match.record.game.over:
            if view := match.on_turn:
                try:
                    match.play(view.seat, players[view.seat].move(view))
                except Forfeit as problem:
                    forfeit = problem
                    match.resign(view.seat)
            elif len(match.record.game.hands) < MOST_HANDS:
                match.next_hand()
            else:
                break
        winner = match.record.game.winner
        won = None if winner is None else winner == a_sits
        return Bout(number, won, forfeit, match.record if self._records else None)

    def close(self) -> None:
        for program in self._programs.values():
            program.close()


_ring: _Ring  # set in each worker process


def _open_ring(contest: Contest, records: bool, lifeline: Connection) -> None:
    global _ring
    _ring = _Ring(contest, records)
    Finalize(None, _ring.close, exitpriority=0)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides when to stop
    signal.signal(signal.SIGTERM, _leave)
    Thread(target=_watch, args=[lifeline], daemon=True).start()


def _watch(lifeline: Connection) -> None:
    """Wait until the contest is abandoned or its process dies, then end this worker at once."""
    wait([lifeline])
    os.kill(os.getpid(), signal.SIGTERM)


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    _ring.close()
    os._exit(1)


def _play(number: int, seed: int) -> Bout:
    return _ring.play(number, seed)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def pool_size(jobs: int, games: int, platform: str = sys.platform) -> int:
    size = min(jobs or cores(), games)
    return min(size, _MOST_JOBS_ON_WINDOWS) if platform == "win32" else size


def play_contest(
    contest: Contest, jobs: int = 0, records: bool = False
) -> Generator[Bout, None, None]:
    """Play a contest, and yield its games in order.

    `jobs` is the number of processes, or 0 for one per core. It doesn't affect the results.
    """
    numbers = range(contest.games)
    pairs = list(islice(seeds_from(contest.seed % 256**SEED_BYTES), (contest.games + 1) // 2))
    seeds = [pairs[number // 2] for number in numbers]
    jobs = pool_size(jobs, contest.games)
    if jobs <= 1:
        with closing(_Ring(contest, records)) as ring:
            yield from map(ring.play, numbers, seeds)
        return
    lifeline, our_end = Pipe(duplex=False)
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _open_ring, (contest, records, lifeline))
    with pool, lifeline, our_end:
        waiting: deque[Future[Bout]] = deque()
        for number in numbers:
            waiting.append(pool.submit(_play, number, seeds[number]))
            if len(waiting) > _AHEAD * jobs:
                yield waiting.popleft().result()
        yield from (game.result() for game in waiting)
        pool.shutdown()

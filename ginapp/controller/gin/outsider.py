"""A player that is another program, asked for each move through the engine protocol."""

import contextlib
import os
import shlex
import signal
import subprocess
import sys
from queue import Empty, SimpleQueue
from threading import Thread

import msgspec

from ginapp.controller.outside import players_environment
from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, Move, parse_move
from ginapp.engine.gin.recall import tell
from ginapp.engine.gin.rules import options_of, preset_name
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.typed_cards import parse_cards
from ginapp.players.faults import BadProgram, Forfeit
from ginapp.players.gin.requests import MoveRequest
from ginapp.players.protocol import LONGEST_REQUEST

START_UP = 3  # a program's first reply may take this many times as long as a later one
MOST_SILENCES = 2  # in a row; waiting out every game of a hung program would take hours
_LAST_WORDS = 0.5  # seconds for a program to exit by itself


class _Reply(msgspec.Struct):
    move: str
    melds: list[str] | None = None


def request_for(view: View) -> bytes:
    table = view.table
    request = MoveRequest(
        rules=preset_name(table.rules) or options_of(table.rules),
        scores=(table.scores[view.seat], table.scores[other(view.seat)]),
        dealer=table.dealer == view.seat,
        dealt=write_cards(cards_in(view.dealt)),
        upcard=str(table.upcard) if table.upcard else msgspec.UNSET,
        moves=tell(view),
    )
    return msgspec.json.encode(request) + b"\n"


def _move_in(reply: _Reply, view: View) -> Move:
    """Parse the move in a program's reply.

    A knock without melds gets those that leave the least deadwood.
    """
    move = parse_move(reply.move)
    melds = None if reply.melds is None else tuple(map(parse_cards, reply.melds))
    match move:
        case Knock(card, ()):
            return view.knock_with(card) if melds is None else Knock(card, melds)
        case BigGin(()):
            return BigGin(
                best_arrangement(view.held, view.table.wrap).melds if melds is None else melds
            )
    return move


def split_command(command: str, platform: str = sys.platform) -> list[str]:
    """Split a command into words, honouring single and double quotes.

    On Windows, a backslash is an ordinary character.
    """
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if platform == "win32":
        words.escape = ""
    return list(words)


class _Program:
    """The running process of an outside program that plays gin.

    A thread does the reading and writing, since on Windows a pipe can't time out.
    """

    def __init__(self, command: str) -> None:
        try:
            words = split_command(command) or [""]
            with players_environment():
                self._process = subprocess.Popen(
                    words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
                )
        except (OSError, ValueError) as error:
            detail = getattr(error, "strerror", None) or str(error)
            raise InvalidInput(BadProgram.COMMAND, text=command, detail=detail) from error
        self._requests: SimpleQueue[bytes] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self._talker = Thread(target=self._talk, daemon=True)
        self._talker.start()

    def _talk(self) -> None:
        source, sink = self._process.stdout, self._process.stdin
        assert source
        assert sink
        with contextlib.suppress(OSError), source, sink:
            while request := self._requests.get():
                sink.write(request)
                sink.flush()
                self._replies.put(source.readline(LONGEST_REQUEST))
        self._replies.put(b"")

    def ask(self, request: bytes, seconds: float) -> bytes:
        self._requests.put(request)
        try:
            reply = self._replies.get(timeout=seconds)
        except Empty:
            raise Forfeit(BadProgram.NO_REPLY, seconds=f"{seconds:g}") from None
        if not reply:
            raise Forfeit(BadProgram.EXITED, status=self.stop())
        return reply

    def stop(self, grace: float = _LAST_WORDS) -> int:
        """Close the program's input, end it and its children, and return its exit status."""
        self._requests.put(b"")
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(grace)
        if sys.platform == "win32":
            self._process.kill()
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._talker.join(_LAST_WORDS)
        return self._process.wait()


class Outsider:
    """An outside program that plays a seat.

    It is started when first asked for a move, and afresh after each forfeit.
    """

    def __init__(self, command: str, patience: float) -> None:
        self._command = command
        self._patience = patience
        self._program: _Program | None = None
        self._silences = 0

    def move(self, view: View) -> Move:
        if self._silences >= MOST_SILENCES:
            raise Forfeit(BadProgram.STILL_SILENT)
        seconds = self._patience * (1 if self._program else START_UP)
        self._program = self._program or _Program(self._command)
        try:
            reply = self._program.ask(request_for(view), seconds)
            self._silences = 0
            return self._checked(reply, view)
        except Forfeit as forfeit:
            self._silences += forfeit.kind is BadProgram.NO_REPLY
            if forfeit.kind is not BadProgram.EXITED:
                self._program.stop(grace=0)
            self._program = None
            raise

    def _checked(self, line: bytes, view: View) -> Move:
        try:
            reply = msgspec.json.decode(line, type=_Reply)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            text = line.decode(errors="replace").strip()
            raise Forfeit(BadProgram.NONSENSE, text=text) from error
        try:
            move = _move_in(reply, view)
            view.check(move)
        except Problem as cause:
            raise Forfeit(BadProgram.ILLEGAL, text=reply.move, cause=cause) from cause
        return move

    def close(self) -> None:
        if self._program:
            self._program.stop()
            self._program = None

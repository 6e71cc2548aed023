"""Reads the log as a script that says whose message is due.

A script is a generator that yields while it waits. Where it has got to depends on the two lists
alone, never on when their messages came, so reading them again after any stop gives the same game.
"""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

from ginapp.engine.turns import Seat
from ginapp.link.faults import Foul, LinkFault
from ginapp.link.log import Log
from ginapp.link.messages import Message, Noted, Resign, Void

T = TypeVar("T")
M = TypeVar("M", bound=Message)
Script: TypeAlias = Generator[None, None, T]
Maker: TypeAlias = Callable[[], Message | None]
Mark: TypeAlias = tuple[int, int, int]
"""A round, and how many of each seat's messages came before it."""


class Resigned(Exception):
    def __init__(self, seat: Seat) -> None:
        self.seat = seat


class Dialogue:
    def __init__(self, log: Log, start: Mark) -> None:
        self.log, self.me, self.them = log, log.me, log.them
        self.round, *self._read = start
        self._round_began = list(self._read)

    @property
    def mark(self) -> Mark:
        return self.round, self._read[0], self._read[1]

    def next_round(self) -> None:
        self.round, self._round_began = self.round + 1, list(self._read)

    def _current(self, message: Message) -> bool:
        """Whatever was on its way when a round ended is passed over, but for a resignation."""
        return message.round >= self.round or isinstance(message, Resign)

    def unread(self, seat: Seat) -> list[Message]:
        return list(filter(self._current, self.log.since(seat, self._read[seat])))

    def said(self, seat: Seat, kind: type[M]) -> M | None:
        """In this round, whether or not the script has come to it."""
        messages = filter(self._current, self.log.since(seat, self._round_began[seat]))
        return next((message for message in messages if isinstance(message, kind)), None)

    def _take(self, seat: Seat, make: Maker) -> Script[Message]:
        """`make` gives my own message where the log lacks it, or None while a person decides."""
        while True:
            if self._read[seat] < self.log.counts[seat]:
                self._read[seat] += 1
                if self._current(message := self.log.at(seat, self._read[seat] - 1)):
                    return message
            elif seat == self.me and (made := make()):
                self.log.say(made)
            else:
                yield

    def skip_to(self, seat: Seat, kind: type[M], make: Maker) -> Script[M]:
        """Outside a game, where there is nothing to resign or to void."""
        while True:
            message = yield from self._take(seat, make)
            if isinstance(message, kind) and message.round == self.round:
                return message

    def next(self, seat: Seat, make: Maker) -> Script[Message]:
        """Or `Resigned`, or a `LinkFault` that voids the hand."""
        match message := (yield from self._take(seat, make)):
            case Resign():
                raise Resigned(seat)
            case Noted() if self.said(1 - seat, Resign):
                raise Resigned(1 - seat)
            case Void(foul=foul):
                raise LinkFault(foul if seat == self.me else Foul.REFUSED_THERE)
        if message.round != self.round:
            raise LinkFault(Foul.OUT_OF_TURN)
        return message

    def expect(self, seat: Seat, kind: type[M], make: Maker) -> Script[M]:
        if not isinstance(message := (yield from self.next(seat, make)), kind):
            raise LinkFault(Foul.OUT_OF_TURN)
        return message

    def noting(self) -> Noted | None:
        """A maker for a message that is up to the person here."""
        resigned = any(isinstance(message, Resign) for message in self.unread(self.them))
        return Noted(self.round) if resigned else None

    def on_my_turn(self) -> Message | None:
        """Likewise, where the other side has no business to speak."""
        match self.unread(self.them):
            case []:
                return None
            case [Resign(), *_]:
                return Noted(self.round)
            case [Void(), *_]:
                return Void(self.round, Foul.REFUSED_THERE)
        return Void(self.round, Foul.OUT_OF_TURN)

    def void(self, foul: Foul) -> None:
        if not self.said(self.me, Void):
            self.log.say(Void(self.round, foul))

"""Reads the log as a script that says whose message is due.

A script is a generator that yields while it waits. Where it has got to depends on the two lists
alone, never on when their messages came, so reading them again after any stop gives the same game.
"""

from collections.abc import Callable, Generator
from itertools import takewhile
from typing import TypeAlias, TypeVar

from ginapp.engine.turns import Seat
from ginapp.link.faults import Breach, LinkFault
from ginapp.link.log import Log
from ginapp.link.messages import Claim, Message, Noted, Resign, Void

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

    @property
    def round_mark(self) -> Mark:
        """Return the round's number, and each seat's count of messages read when the round began.

        A round is the exchange of messages that agrees the rules, or that plays one hand.
        """
        return self.round, self._round_began[0], self._round_began[1]

    def _current(self, message: Message) -> bool:
        """Whether a message still applies. One from a past round does only if it ends the game."""
        return message.round >= self.round or isinstance(message, Resign | Claim)

    def since_round_began(self, seat: Seat) -> list[Message]:
        return list(filter(self._current, self.log.since(seat, self._round_began[seat])))

    def unread(self, seat: Seat) -> list[Message]:
        return list(filter(self._current, self.log.since(seat, self._read[seat])))

    def said(self, seat: Seat, kind: type[M]) -> M | None:
        """Return the seat's first message of this kind in the round, even if it is still unread."""
        return next((each for each in self.since_round_began(seat) if isinstance(each, kind)), None)

    def _resigning(self, seat: Seat) -> bool:
        before_a_void = takewhile(lambda each: not isinstance(each, Void), self.unread(seat))
        return any(isinstance(message, Resign) for message in before_a_void)

    def _take(self, seat: Seat, make: Maker) -> Script[Message]:
        """Wait for a seat's next message, and return it.

        For my own seat, `make` builds the message, or returns None while the player is still
        deciding.
        """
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
        """Skip to the seat's next message of this kind in the round, and return it.

        Use this only outside a game, as it also skips messages that resign or void a hand.
        """
        while True:
            message = yield from self._take(seat, make)
            if isinstance(message, kind) and message.round == self.round:
                return message

    def next(self, seat: Seat, make: Maker) -> Script[Message]:
        """Read a seat's next message. Raise `Resigned`, or a `LinkFault` that voids the hand."""
        match message := (yield from self._take(seat, make)):
            case Resign():
                raise Resigned(seat)
            case Noted() if self._resigning(1 - seat):
                raise Resigned(1 - seat)
            case Void(breach=breach):
                raise LinkFault(breach if seat == self.me else Breach.REFUSED_THERE)
        if message.round != self.round:
            raise LinkFault(Breach.OUT_OF_TURN)
        return message

    def expect(self, seat: Seat, kind: type[M], make: Maker) -> Script[M]:
        if not isinstance(message := (yield from self.next(seat, make)), kind):
            raise LinkFault(Breach.OUT_OF_TURN)
        return message

    def noting(self) -> Noted | None:
        """Return a message that acknowledges the friend's resignation, if there has been one."""
        return Noted(self.round) if self._resigning(self.them) else None

    def on_my_turn(self) -> Message | None:
        """Return my reply to a message that the friend sent during my turn, or None if none came.

        A resignation is acknowledged; any other message voids the hand.
        """
        match self.unread(self.them):
            case []:
                return None
            case [Resign(), *_]:
                return Noted(self.round)
            case [Void(), *_]:
                return Void(self.round, Breach.REFUSED_THERE)
        return Void(self.round, Breach.OUT_OF_TURN)

    def void(self, breach: Breach) -> None:
        if not self.said(self.me, Void):
            self.log.say(Void(self.round, breach))

"""Each side's messages in order. Both computers keep both lists, and fill in what one lacks."""

from collections.abc import Callable, Iterable

from msgspec import DecodeError, msgpack

from ginapp.engine.turns import Seat
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import Hello, Message, Numbered, encode

MOST_UNANSWERED = 300  # of the other side's messages, since this side's last

_MESSAGES: msgpack.Decoder[Message] = msgpack.Decoder(Message)


class Log:
    """`keep` saves a message, or raises. The oldest ones may have been dropped from `kept`."""

    def __init__(
        self,
        me: Seat,
        kept: Iterable[tuple[Seat, int, bytes]],
        keep: Callable[[Seat, int, bytes], None],
    ) -> None:
        self.me, self.them, self._keep = me, 1 - me, keep
        self._messages: dict[tuple[Seat, int], Message] = {}
        self.counts = [0, 0]
        self._unanswered = 0
        try:
            for seat, number, body in kept:
                self._messages[seat, number] = _MESSAGES.decode(body)
                self.counts[seat] = max(self.counts[seat], number + 1)
        except (DecodeError, TypeError, IndexError) as error:
            raise LinkFault(BadLink.DAMAGED) from error

    def at(self, seat: Seat, number: int) -> Message:
        if (seat, number) not in self._messages:
            raise LinkFault(BadLink.DAMAGED)
        return self._messages[seat, number]

    def since(self, seat: Seat, number: int) -> list[Message]:
        return [self.at(seat, each) for each in range(number, self.counts[seat])]

    def _append(self, seat: Seat, message: Message) -> None:
        self._keep(seat, self.counts[seat], encode(message))
        self._messages[seat, self.counts[seat]] = message
        self.counts[seat] += 1

    def say(self, message: Message) -> None:
        self._append(self.me, message)
        self._unanswered = 0

    def hear(self, frame: Numbered) -> None:
        """One that comes a second time, or too soon, is dropped."""
        if frame.number == self.counts[self.them]:
            if self._unanswered >= MOST_UNANSWERED:
                raise LinkFault(BadLink.FLOOD)
            self._append(self.them, frame.message)
            self._unanswered += 1

    def hello(self, name: str, portrait: str) -> Hello:
        count = self.counts[self.them]
        return Hello(name, portrait, count, self._messages.get((self.them, count - 1)))

    def check(self, hello: Hello) -> None:
        """After a backup is restored, one side lacks what it has itself said and seen."""
        dropped = (
            hello.count < self.counts[self.me] and (self.me, hello.count) not in self._messages
        )
        if dropped or hello.last != self._messages.get((self.me, hello.count - 1)):
            raise LinkFault(BadLink.OUT_OF_STEP)
        if hello.count > self.counts[self.me]:
            raise LinkFault(BadLink.OUT_OF_STEP)

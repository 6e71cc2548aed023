"""Each side's messages in order. Both computers keep both lists, and fill in what one lacks."""

from collections.abc import Callable, Iterable
from hashlib import sha256

from msgspec import DecodeError, msgpack

from ginapp.engine.turns import Seat
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import Hello, Message, Numbered, encode

MOST_UNANSWERED = 300  # of the other side's messages, since this side's last

_MESSAGES: msgpack.Decoder[Message] = msgpack.Decoder(Message)


class Log:
    """The numbered messages that each side of a game has sent.

    `keep` is called to save each new message, and raises if it can't. `kept` holds the messages
    saved earlier, perhaps without the oldest.
    """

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
        """Store the other side's next message, ignoring a repeat or one that is out of order."""
        if frame.number == self.counts[self.them]:
            if self._unanswered >= MOST_UNANSWERED:
                raise LinkFault(BadLink.FLOOD)
            self._append(self.them, frame.message)
            self._unanswered += 1

    def _digest(self, seat: Seat, count: int) -> bytes:
        """Hash a seat's first `count` messages, leaving out all but the last round among them.

        Earlier rounds need no check, as one side alone can't change them.
        """
        digest, last = sha256(), self._messages.get((seat, count - 1))
        for number in reversed(range(count if last else 0)):
            message = self._messages.get((seat, number))
            if not (message and last and message.round == last.round):
                break
            digest.update(encode(message))
        return digest.digest()

    def hello(self, name: str, portrait: str) -> Hello:
        count = self.counts[self.them]
        return Hello(name, portrait, count, self._digest(self.them, count))

    def check(self, hello: Hello) -> None:
        """Raise `LinkFault` if the friend's copy of my messages disagrees with mine.

        This catches a restored backup before it can be mistaken for cheating.
        """
        count, mine = hello.count, self.counts[self.me]
        dropped = count < mine and (self.me, count) not in self._messages
        if dropped or count > mine or hello.digest != self._digest(self.me, count):
            raise LinkFault(BadLink.OUT_OF_STEP)

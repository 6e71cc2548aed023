"""A friend, the line to their computer, and the game between us, kept in step and saved."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from secrets import token_bytes, token_hex
from time import monotonic

from msgspec import structs

from ginapp.controller.gin.friend.game_script import Finished, GameScript, Stage, Update
from ginapp.engine.gin.game import Record
from ginapp.engine.problems import Problem
from ginapp.engine.record import Origin, Sitter
from ginapp.engine.turns import Seat
from ginapp.link import messages
from ginapp.link.calls import Gone, Met
from ginapp.link.dialogue import Dialogue
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.log import Log
from ginapp.link.messages import Hello, Numbered, OutOfStep, Phrase, Presence, Received, Renamed
from ginapp.store.faults import StoreFault
from ginapp.store.friends import Friend, Friends, GameSoFar
from ginapp.store.profiles import LONGEST_NAME, tidy_name

_BETWEEN_PHRASES = 1.0  # seconds
_MOST_HELLOS = 5  # on one connection; each may ask for a whole game again

Happening = Update | Phrase | Problem


def new_friend(seat: Seat, key: bytes) -> Friend:
    return Friend(
        id=token_hex(8), seat=seat, key=key, secret=token_bytes(32), seen=datetime.now(UTC)
    )


class Meeting:
    """Runs and saves the game with one friend, whether or not they are connected.

    Pass it the connection's events with `hear`, and make moves inside `acting`. It calls `send`
    with frames for the network, and `listener` with what has happened, once that is saved. After a
    `fault` it does no more, and a new meeting resumes the game from what was saved.
    """

    def __init__(
        self, friends: Friends, friend: Friend, me: Sitter, keep: Callable[[Record], object]
    ) -> None:
        """Load the saved game with this friend.

        `keep` saves a finished game, and may be given the same game again.
        """
        self._friends, self.friend, self._me, self._keep = friends, friend, me, keep
        self.send: Callable[[bytes], object] = lambda _: None
        self.listener: Callable[[list[Happening]], object] = lambda _: None
        self._portrait = ""
        self.fault: Problem | None = None
        self.present = False  # whether the friend's computer is connected
        self.at_table = self._i_am_at_table = True
        self._sent = self._delivered = self._hellos = 0
        self._last_phrase = -_BETWEEN_PHRASES
        self._saved: Friend | None = None
        self._log = Log(friend.seat, friends.messages(friend), self._keep_message)
        self.game = GameScript(Dialogue(self._log, friend.start), friend.secret, self._sitters)
        self._go_on()

    def _sitters(self) -> tuple[Sitter, ...]:
        both = self._me, Sitter(self.friend.name, friend=self.friend.id)
        return both[::-1] if self.friend.seat else both

    @property
    def delivered(self) -> bool:
        """Whether the friend's computer is known to have received all my messages."""
        return self._delivered == self._log.counts[self._log.me]

    @contextmanager
    def acting(self) -> Iterator[GameScript]:
        happened: list[Happening] = []
        try:
            yield self.game
            happened = self._go_on()
        except (LinkFault, StoreFault) as fault:
            self._stop(fault)
        self.listener(happened)

    def _stop(self, fault: Problem) -> None:
        if fault.kind is BadLink.OUT_OF_STEP:
            self._put(OutOfStep())
        saving = isinstance(fault, StoreFault)
        self.fault = self.fault or (LinkFault(BadLink.NOT_SAVED, cause=fault) if saving else fault)
        self.present = False

    def hear(self, news: Met | Gone | bytes) -> None:
        if self.fault:
            return
        with self.acting():
            match news:
                case Met(address=address):
                    self.present, self._hellos = False, 0
                    self._change(seen=datetime.now(UTC), address=address or self.friend.address)
                    self._put(self._log.hello(self._me.name, self._portrait))
                case Gone():
                    self.present = False
                case _:
                    self._read(messages.read_frame(news))

    def _read(self, frame: messages.Frame) -> None:
        match frame:
            case Hello():
                self._greeted(frame)
            case Renamed(name, portrait):
                self._know(name, portrait)
            case OutOfStep():
                raise LinkFault(BadLink.OUT_OF_STEP)
            case _ if not self.present:  # left over from the last connection
                pass
            case Numbered():
                self._log.hear(frame)
                self._put(Received(self._log.counts[self._log.them]))
            case Received(count):
                self._delivered = count
            case Presence(at_table):
                self.at_table = at_table
            case Phrase() if monotonic() >= self._last_phrase + _BETWEEN_PHRASES:
                self._last_phrase = monotonic()
                self.listener([frame])

    def _greeted(self, hello: Hello) -> None:
        self._hellos += 1
        if self._hellos > _MOST_HELLOS:
            raise LinkFault(BadLink.FLOOD)
        self._log.check(hello)
        self.present, self._sent, self._delivered = True, hello.count, hello.count
        self._know(hello.name, hello.portrait)
        self._put(Presence(self._i_am_at_table))

    def _know(self, name: str, portrait: str) -> None:
        name = tidy_name(name)[:LONGEST_NAME].strip()
        self._change(name=name or self.friend.name, portrait=portrait)

    def introduce(self, name: str, portrait: str) -> None:
        """Set the name and portrait that the friend sees, and send them if they have changed."""
        if (name, portrait) != (self._me.name, self._portrait):
            self._me, self._portrait = self._me._replace(name=name), portrait
            self._put(Renamed(name, portrait))

    def note_place(self, at_home: bool) -> None:
        self._change(at_home=at_home)

    def say(self, phrase: str) -> None:
        self._put(Phrase(phrase))

    def sit(self, at_table: bool) -> None:
        """Tell the friend whether the local player is looking at this game."""
        if at_table != self._i_am_at_table:
            self._i_am_at_table = at_table
            self._put(Presence(at_table))

    def _put(self, frame: messages.Frame) -> None:
        if not self.fault:
            self.send(messages.encode(frame))

    def _change(self, **details: object) -> None:
        self.friend = structs.replace(self.friend, **details)

    def _save(self, drop_before: tuple[int, ...] = ()) -> None:
        if self.friend != self._saved:
            self._friends.save(self.friend, drop_before)
            self._saved = self.friend

    def _keep_message(self, seat: Seat, number: int, body: bytes) -> None:
        if self.fault:
            raise self.fault
        self._save()
        self._check_saved()
        try:
            self._friends.keep(self.friend, seat, number, body)
        except StoreFault:
            self._check_saved()  # another window may have come between
            raise

    def _check_saved(self) -> None:
        if (counts := self._friends.counts(self.friend)) != self._log.counts:
            raise LinkFault(BadLink.CHANGED_ELSEWHERE if counts else BadLink.FORGOTTEN)

    def watch_the_history(self) -> None:
        """Stop the game if another window, or a restored backup, has changed its saved messages."""
        if not self.fault:
            try:
                self._check_saved()
            except (LinkFault, StoreFault) as fault:
                self._stop(fault)
                self.listener([])

    def _go_on(self) -> list[Happening]:
        if self.fault:
            return []
        game, log, happened = self.game, self._log, list[Happening]()
        game.advance()
        while self.present and self._sent < log.counts[log.me]:
            self._put(Numbered(self._sent, log.at(log.me, self._sent)))
            self._sent += 1
        news, game.news = game.news, []
        for each in news:
            if not isinstance(each, Finished):
                happened.append(each)
                continue
            if each.record:
                self._keep(each.record)
            # The friend may yet lack the end of this game, but has all of the one before.
            needed = tuple(count - 1 for count in self.friend.start[1:])
            self._change(start=each.mark, played=self.friend.played or bool(each.record))
            self._save(needed)
        if (standing := self._standing()) != self.friend.standing:
            self._change(standing=standing, seen=datetime.now(UTC))
        self._save()
        return happened

    def _standing(self) -> GameSoFar | None:
        game, me = self.game, self.friend.seat
        if game.stage is Stage.AGREEING:
            return None
        unready = game.stage is Stage.BETWEEN_HANDS and not (game.is_ready(me) or game.resigning)
        my_turn = game.deciding == me or unready
        if not game.record:
            return GameSoFar(1, 0, 0, my_turn=my_turn)
        hands, scores = len(game.record.game.hands), game.record.game.sheet.scores
        hand = game.record.game.hand
        unaided = 0 if game.record.aids or hand.over else hand.held[me]
        return GameSoFar(hands, scores[me], scores[1 - me], game.resigning, my_turn, unaided)

    def keep_unfinished(self) -> None:
        """Save the unfinished game to the history, before the friend is deleted."""
        if self.game.may_take_the_win:
            self.game.end_now()
            self._go_on()
        elif record := self.game.checked:
            if self.game.resigning:
                self._keep(replace(record, game=record.game.resign(self.friend.seat)))
            else:  # like a record from elsewhere, it can be read but not played on
                self._keep(replace(record, origin=Origin.IMPORTED))

"""Friends on other computers, each with the messages of the game that is under way."""

import sqlite3
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import datetime

import msgspec

from ginapp.engine.turns import Seat
from ginapp.store.history import History
from ginapp.store.profiles import Profile


class GameSoFar(msgspec.Struct, frozen=True):
    """The hand number and scores of an unfinished game, stored so that lists need no replay."""

    hand: int
    mine: int
    theirs: int
    resigned: bool = False
    my_turn: bool | None = None  # release 0.1 didn't keep it
    unaided_hand: int = 0  # my cards in a hand in play that allows no hints


class Friend(msgspec.Struct, frozen=True, kw_only=True):
    id: str
    seat: Seat  # mine, in every game of ours
    key: bytes  # shared, for finding each other again
    secret: bytes  # mine alone: my part in every shuffle comes from it
    seen: datetime
    name: str = ""
    portrait: str = ""
    at_home: bool = False
    address: str = ""
    start: tuple[int, int, int] = (0, 0, 0)  # where the last finished game ends in our messages
    played: bool = False
    standing: GameSoFar | None = None


class Friends:
    """The stored network friends of a profile, by default the current one.

    Any method may raise `StoreFault`.
    """

    def __init__(self, history: History, profile: Profile | None = None) -> None:
        self._history, self._database = history, history.database
        self.profile = profile or history.profile

    def _in_order_met(self) -> list[Friend]:
        """List the friends in the order first met. A damaged entry is skipped, but not deleted."""
        query = "SELECT details FROM friends WHERE profile = ? ORDER BY rowid"
        rows = self._database.read(lambda db: db.execute(query, (self.profile.id,)).fetchall())
        friends = []
        for (details,) in rows:
            with suppress(msgspec.DecodeError, TypeError):
                friends.append(msgspec.msgpack.decode(details, type=Friend))
        return friends

    def all(self) -> list[Friend]:
        """Return every friend, the last seen first."""
        return sorted(self._in_order_met(), key=lambda friend: friend.seen, reverse=True)

    def names(self, met: Mapping[str, str] | None = None) -> dict[str, str]:
        """Map each friend's id to a display name, numbering any duplicates: `Ann (2)`.

        `met` adds the names, by id, of deleted friends who still appear in past games.
        """
        names = {friend.id: friend.name for friend in self._in_order_met()}
        names |= {each: name for each, name in (met or {}).items() if each not in names}
        counts = Counter[str]()
        for each, name in names.items():
            counts[name] += 1
            if name and counts[name] > 1:
                names[each] = f"{name} ({counts[name]})"
        return names

    def portraits(self) -> dict[str, str]:
        """Map each friend's name to a portrait. If two share a name, the one seen last is used."""
        friends, names = self.all()[::-1], self.names()
        return {n: friend.portrait for friend in friends for n in (names[friend.id], friend.name)}

    def add(self, friend: Friend) -> Friend:
        details = msgspec.msgpack.encode(friend)
        statement = "INSERT INTO friends VALUES (?, ?, ?)"
        self._history.keep(
            lambda db, me: db.execute(statement, (friend.id, me, details)), self.profile
        )
        return friend

    def save(self, friend: Friend, drop_before: Sequence[int] = ()) -> None:
        """Save a friend's details, and delete their messages that are no longer needed.

        `drop_before` gives, by seat, the number of the first message to keep.
        """

        def write(db: sqlite3.Connection) -> None:
            details = msgspec.msgpack.encode(friend)
            db.execute("UPDATE friends SET details = ? WHERE id = ?", (details, friend.id))
            db.executemany(
                "DELETE FROM friend_messages WHERE friend = ? AND seat = ? AND number < ?",
                ((friend.id, *first) for first in enumerate(drop_before)),
            )

        self._database.keep(write)

    def forget(self, friend: Friend) -> None:
        self._database.keep(lambda db: db.execute("DELETE FROM friends WHERE id = ?", (friend.id,)))

    def messages(self, friend: Friend) -> list[tuple[Seat, int, bytes]]:
        query = "SELECT seat, number, body FROM friend_messages WHERE friend = ?"
        return self._database.read(lambda db: db.execute(query, (friend.id,)).fetchall())

    def counts(self, friend: Friend) -> list[int] | None:
        """Return how many saved messages each seat has sent, or None if the friend is deleted."""
        count = (
            "(SELECT coalesce(max(number) + 1, 0) FROM friend_messages WHERE friend = id AND {})"
        )
        query = f"SELECT {count.format('seat = 0')}, {count.format('seat = 1')} FROM friends"
        row = self._database.read(
            lambda db: db.execute(f"{query} WHERE id = ?", (friend.id,)).fetchone()
        )
        return list(row) if row else None

    def keep(self, friend: Friend, seat: Seat, number: int, body: bytes) -> None:
        """Save a message to disk now, or raise: it must not be sent before it is saved."""
        statement = "INSERT INTO friend_messages VALUES (?, ?, ?, ?)"
        self._database.write(lambda db: db.execute(statement, (friend.id, seat, number, body)))

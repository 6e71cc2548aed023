"""Between a game's record and its rows in the tables."""

import re
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.engine.logged import Dealt, G
from ginapp.engine.problems import Problem
from ginapp.engine.record import Aid, Annotation, Helped, Origin, Recorded, Sitter
from ginapp.engine.seeds import new_seed
from ginapp.engine.turns import Seat
from ginapp.store.faults import Fault, StoreFault

M = TypeVar("M")


def _hex(seed: int) -> str:
    return f"{seed:032x}"


def _now() -> str:
    return datetime.now(UTC).isoformat()


class Stamp(NamedTuple):
    """The time and random revision number of one change to a stored game."""

    time: str
    revision: int

    @classmethod
    def new(cls) -> "Stamp":
        # Random rather than counted, so that none comes again after a backup is restored.
        return cls(_now(), new_seed() % 2**62 + 1)


class Prospect(NamedTuple):
    """A player's chance of winning an unfinished game, and the share of the game left to play."""

    chance: float  # of winning, between equal players
    share_left: float  # of the game, from 1 at its start to 0 when it is decided


class Log(NamedTuple):
    """A stored game's deals and moves as text, and how it ended."""

    hands: list[tuple[str, Seat, str]]  # deal, dealer, and moves one a line
    resigned: Seat | None
    finished: bool
    foul: str | None = None

    def played(self, parse: Callable[[str], M]) -> list[tuple[str, Seat, list[M]]]:
        return [(deal, d, [*map(parse, moves.splitlines())]) for deal, d, moves in self.hands]

    def continues(self, earlier: "Log") -> bool:
        if earlier.finished or len(earlier.hands) > len(self.hands):
            return self == earlier
        # A list of cards grows with the draws, as the moves do.
        return all(
            now[0].startswith(str(then[0]))
            and now[1] == then[1]
            and now[2].startswith(str(then[2]))
            for now, then in zip(self.hands, earlier.hands, strict=False)
        )


class Heading(NamedTuple):
    """A stored game's details other than its deals and moves."""

    id: str
    kind: str
    started: str
    rules: str
    cut_seed: str | None
    origin: str
    practice: bool
    aids: str
    inherited: int | None
    rated: bool
    helped: str
    place: str
    sitters: tuple[Sitter, ...]


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[G]):
    """How one card game's records are written to the database and read back."""

    name: GameName
    seat_counts: Sequence[int]
    parse_card: Callable[[str], Card]
    parse_move: Callable[[str], object]
    write_move: Callable[[Any], str]
    write_rules: Callable[[G], str]
    replay: Callable[[str, Log, int], G]  # from its rules, its log and its number of seats
    facts: Callable[[Recorded[G]], bytes]

    ratings: Mapping[str, float] = field(default_factory=dict)  # of its levels, as they are today
    write_listed: Callable[[Any], str] = str  # a deal with no seed, if the game has such
    write_foul: Callable[[G], str | None] = lambda _: None
    prospect: Callable[[Recorded[G]], Prospect | None] = lambda _: None  # of a game that is rated
    provisional: str | None = None  # the verb of moves that may be taken back until the hand ends

    def firm(self, log: Log) -> Log:
        """Return the log without any last moves that can still be undone, such as lay-offs."""
        if log.finished or not (self.provisional and log.hands):
            return log
        deal, dealer, moves = log.hands[-1]
        moves = re.sub(rf"(?m)(^{self.provisional} .*\n)+\Z", "", str(moves))
        return log._replace(hands=[*log.hands[:-1], (deal, dealer, moves)])

    def _deal(self, deal: Dealt) -> str:
        return self.write_listed(deal) if deal.seed is None else _hex(deal.seed)

    def log(self, game: G) -> Log:
        hands = [
            (self._deal(deal), deal.dealer, "".join(f"{self.write_move(m)}\n" for m in h.moves))
            for deal, h in zip(game.deals, game.hands, strict=True)
        ]
        return Log(hands, game.resigned, game.over, self.write_foul(game))

    def heading(self, record: Recorded[G]) -> Heading:
        return Heading(
            record.id,
            self.name,
            record.started.isoformat(),
            self.write_rules(record.game),
            None if record.cut_seed is None else _hex(record.cut_seed),
            record.origin.value,
            record.practice,
            " ".join(sorted(aid.value for aid in record.aids)),
            record.inherited,
            record.rated,
            msgspec.json.encode(sorted(record.helped, key=lambda each: each[:2])).decode(),
            record.place,
            record.sitters,
        )


def kind_for(game: GameName) -> Kind[Any]:
    kind: Kind[Any] = game.part("store.{}.kind").KIND
    return kind


class Stored(NamedTuple):
    log: Log
    aids: frozenset[Aid]
    origin: str
    revision: int
    helped: frozenset[Helped]


def _helped(text: str) -> frozenset[Helped]:
    with suppress(msgspec.DecodeError, TypeError):  # garbled, so every decision counts as helped
        return msgspec.json.decode(text, type=frozenset[Helped])
    return frozenset()


def stored(db: sqlite3.Connection, game_id: str) -> Stored | None:
    row = db.execute(
        "SELECT resigned, finished, foul, aids, origin, revision, helped FROM games WHERE id = ?",
        (game_id,),
    ).fetchone()
    if row is None:
        return None
    resigned, finished, foul, aids, origin, revision, helped = row
    hands = db.execute(
        "SELECT deal, dealer, moves FROM hands WHERE game = ? ORDER BY number", (game_id,)
    ).fetchall()
    used = frozenset(aid for aid in Aid if aid.value in str(aids).split())
    return Stored(
        Log(hands, resigned, bool(finished), foul), used, origin, revision, _helped(helped)
    )


def rules_of(db: sqlite3.Connection, game_id: str) -> str:
    return str(db.execute("SELECT rules FROM games WHERE id = ?", (game_id,)).fetchone()[0])


def add(db: sqlite3.Connection, heading: Heading, log: Log, stamp: Stamp) -> None:
    db.execute(
        "INSERT INTO games (id, kind, started, rules, cut_seed, origin, practice, aids, inherited,"
        " rated, helped, place, finished, updated, revision)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, '', 0)",
        heading[:-1],
    )
    rated = kind_for(GameName(heading.kind)).ratings if heading.rated else {}
    db.executemany(
        "INSERT INTO seats (game, seat, name, level, profile, friend, rating)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        ((heading.id, n, *s, rated.get(s.level or "")) for n, s in enumerate(heading.sitters)),
    )
    rewrite(db, heading.id, Log([], None, False), log, stamp)


def rewrite(db: sqlite3.Connection, game_id: str, old: Log, new: Log, stamp: Stamp) -> None:
    """Update a stored game's hands where `new` differs from `old`, and drop its cached data."""
    db.execute("DELETE FROM hands WHERE game = ? AND number >= ?", (game_id, len(new.hands)))
    db.executemany(
        "INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?, ?)",
        (
            (game_id, number, *hand)
            for number, hand in enumerate(new.hands)
            if [hand] != old.hands[number : number + 1]
        ),
    )
    db.execute(
        "UPDATE games SET resigned = ?, finished = ?, foul = ?, updated = ?, revision = ?,"
        " last_change = (SELECT count FROM changes) WHERE id = ?",
        (new.resigned, new.finished, new.foul, *stamp, game_id),
    )
    db.execute("UPDATE entries SET facts = NULL WHERE game = ?", (game_id,))
    db.execute("DELETE FROM reviews WHERE game = ?", (game_id,))


class Fetched(NamedTuple):
    """A game's raw database rows for one profile, not yet checked. It can be pickled."""

    id: str
    game: Stored
    heading: tuple[Any, ...]
    seats: list[tuple[Any, ...]]
    facts: object  # as they are cached


def fetch(db: sqlite3.Connection, kind: GameName, game_id: str, profile: str) -> Fetched | None:
    """Fetch a game's rows for a profile, or None if the game isn't stored.

    If the game is not in this profile's history, another profile's entry for it is used.
    """
    row = db.execute(
        "SELECT started, rules, cut_seed, practice, inherited, rated, place, seat, imported, facts"
        " FROM games JOIN entries ON game = id WHERE id = ? AND kind = ?"
        " ORDER BY profile != ?, imported, seat",
        (game_id, kind, profile),
    ).fetchone()
    query = "SELECT name, level, profile, friend FROM seats WHERE game = ? ORDER BY seat"
    seats, game = db.execute(query, (game_id,)).fetchall(), stored(db, game_id)
    return Fetched(game_id, game, row[:-1], seats, row[-1]) if game and row else None


def read(db: sqlite3.Connection, kind: Kind[G], game_id: str, profile: str) -> Recorded[G]:
    """Load a stored game as seen from a profile's seat, with that profile's notes."""
    if fetched := fetch(db, kind.name, game_id, profile):
        return replace(record_of(kind, fetched), annotations=annotations_of(db, game_id, profile))
    raise StoreFault(Fault.GAME_GONE)


def record_of(kind: Kind[G], fetched: Fetched) -> Recorded[G]:
    """Rebuild a game's record from its database rows. Raise `StoreFault` if they are damaged."""
    try:
        return _replayed(kind, fetched)
    except (Problem, ValueError, TypeError, LookupError, OverflowError, AttributeError) as error:
        detail = error if isinstance(error, Problem) else str(error)
        raise StoreFault(Fault.GAME_DAMAGED, detail=detail) from error


def _replayed(kind: Kind[G], fetched: Fetched) -> Recorded[G]:
    game_id, game, heading, seats, _ = fetched
    started, rules, cut_seed, practice, inherited, rated, place, owner, imported = heading
    named = {owner, game.log.resigned or 0, *(dealer for _, dealer, _ in game.log.hands)}
    if len(seats) not in kind.seat_counts or not named <= set(range(len(seats))):
        raise ValueError("its seats don't match")
    return Recorded(
        game_id,
        datetime.fromisoformat(started).astimezone(UTC),
        msgspec.convert(seats, tuple[Sitter, ...]),
        owner,
        None if cut_seed is None else int(cut_seed, 16),
        kind.replay(rules, game.log, len(seats)),
        Origin.IMPORTED if imported else Origin(game.origin),
        bool(practice),
        game.aids,
        None if inherited is None else int(inherited),
        game.revision,
        rated=bool(rated),
        helped=game.helped,
        place=str(place),
    )


def annotations_of(db: sqlite3.Connection, game_id: str, profile: str) -> tuple[Annotation, ...]:
    query = (
        "SELECT hand, moves, line, note, key FROM annotations"
        " WHERE game = ? AND profile = ? ORDER BY number"
    )
    return tuple(
        Annotation(int(hand), int(moves), *map(str, texts))
        for hand, moves, *texts in db.execute(query, (game_id, profile))
    )


def annotate(
    db: sqlite3.Connection, game_id: str, profile: str, annotations: Sequence[Annotation]
) -> None:
    """Replace a profile's notes and variations on a game of its history."""
    db.execute("DELETE FROM annotations WHERE game = ? AND profile = ?", (game_id, profile))
    db.executemany(
        "INSERT INTO annotations VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((game_id, profile, number, *each) for number, each in enumerate(annotations)),
    )


def drop_unowned(db: sqlite3.Connection) -> None:
    """Delete the games that are in nobody's history."""
    db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM entries)")

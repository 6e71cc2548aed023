"""Between a game's record and its rows in the tables."""

import sqlite3
from datetime import UTC, datetime
from typing import NamedTuple, Self

import msgspec

from ginapp.engine.deals import Deal, new_seed
from ginapp.engine.game import Game
from ginapp.engine.moves import parse_move, write_move
from ginapp.engine.problems import Problem
from ginapp.engine.record import Aid, Origin, Record, Sitter
from ginapp.engine.rules import read_rules
from ginapp.engine.table import SEATS, Seat
from ginapp.store.faults import Fault, StoreFault


def _hex(seed: int) -> str:
    return f"{seed:032x}"


def _now() -> str:
    return datetime.now(UTC).isoformat()


def _new_revision() -> int:
    # Random rather than counted, so that none comes again after a backup is restored.
    return new_seed() % 2**62 + 1


class Log(NamedTuple):
    """What has happened in a game."""

    hands: list[tuple[str, Seat, str]]  # seed, dealer, and moves one a line
    resigned: Seat | None
    finished: bool

    @classmethod
    def of(cls, game: Game) -> Self:
        hands = [
            (_hex(deal.seed), deal.dealer, "".join(f"{write_move(move)}\n" for move in hand.moves))
            for deal, hand in zip(game.deals, game.hands, strict=True)
        ]
        return cls(hands, game.resigned, game.over)

    def continues(self, earlier: "Log") -> bool:
        if earlier.finished or len(earlier.hands) > len(self.hands):
            return self == earlier
        return all(
            now[:2] == then[:2] and now[2].startswith(str(then[2]))
            for now, then in zip(self.hands, earlier.hands, strict=False)
        )


class Heading(NamedTuple):
    """The rest of a record."""

    id: str
    started: str
    rules: str
    cut_seed: str | None
    origin: str
    practice: bool
    aids: str
    sitters: tuple[Sitter, ...]

    @classmethod
    def of(cls, record: Record) -> Self:
        return cls(
            record.id,
            record.started.isoformat(),
            msgspec.json.encode(record.game.rules).decode(),
            None if record.cut_seed is None else _hex(record.cut_seed),
            record.origin.value,
            record.practice,
            " ".join(sorted(aid.value for aid in record.aids)),
            record.sitters,
        )


class Stored(NamedTuple):
    log: Log
    aids: frozenset[Aid]
    origin: str
    revision: int


def stored(db: sqlite3.Connection, game_id: str) -> Stored | None:
    row = db.execute(
        "SELECT resigned, finished, aids, origin, revision FROM games WHERE id = ?", (game_id,)
    ).fetchone()
    if row is None:
        return None
    resigned, finished, aids, origin, revision = row
    hands = db.execute(
        "SELECT seed, dealer, moves FROM hands WHERE game = ? ORDER BY number", (game_id,)
    ).fetchall()
    used = frozenset(aid for aid in Aid if aid.value in str(aids).split())
    return Stored(Log(hands, resigned, bool(finished)), used, origin, revision)


def rules_of(db: sqlite3.Connection, game_id: str) -> str:
    return str(db.execute("SELECT rules FROM games WHERE id = ?", (game_id,)).fetchone()[0])


def add(db: sqlite3.Connection, heading: Heading, log: Log) -> int:
    """Gives the game's revision."""
    db.execute(
        "INSERT INTO games (id, started, rules, cut_seed, origin, practice, aids, finished,"
        " updated, revision) VALUES (?, ?, ?, ?, ?, ?, ?, 0, '', 0)",
        heading[:-1],
    )
    db.executemany(
        "INSERT INTO seats (game, seat, name, level, profile) VALUES (?, ?, ?, ?, ?)",
        ((heading.id, seat, *sitter) for seat, sitter in enumerate(heading.sitters)),
    )
    return rewrite(db, heading.id, Log([], None, False), log)


def rewrite(db: sqlite3.Connection, game_id: str, old: Log, new: Log) -> int:
    """Write the hands that differ, and drop what was cached. Gives the new revision."""
    db.execute("DELETE FROM hands WHERE game = ? AND number >= ?", (game_id, len(new.hands)))
    db.executemany(
        "INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?, ?)",
        (
            (game_id, number, *hand)
            for number, hand in enumerate(new.hands)
            if [hand] != old.hands[number : number + 1]
        ),
    )
    revision = _new_revision()
    db.execute(
        "UPDATE games SET resigned = ?, finished = ?, updated = ?, revision = ? WHERE id = ?",
        (new.resigned, new.finished, _now(), revision, game_id),
    )
    db.execute("UPDATE entries SET facts = NULL WHERE game = ?", (game_id,))
    db.execute("DELETE FROM reviews WHERE game = ?", (game_id,))
    return revision


def read(db: sqlite3.Connection, game_id: str, profile: str) -> Record:
    """From the profile's side of the table. A game that isn't the profile's comes as it is."""
    try:
        return _read(db, game_id, profile)
    except (Problem, ValueError, TypeError, LookupError, OverflowError, AttributeError) as error:
        if isinstance(error, StoreFault):
            raise
        detail = error if isinstance(error, Problem) else str(error)
        raise StoreFault(Fault.GAME_DAMAGED, detail=detail) from error


def _read(db: sqlite3.Connection, game_id: str, profile: str) -> Record:
    game = stored(db, game_id)
    row = db.execute(
        "SELECT started, rules, cut_seed, practice, seat, imported FROM games JOIN entries"
        " ON game = id WHERE id = ? ORDER BY profile != ?, imported, seat",
        (game_id, profile),
    ).fetchone()
    if game is None or row is None:
        raise StoreFault(Fault.GAME_GONE)
    started, rules, cut_seed, practice, owner, imported = row
    seats = db.execute(
        "SELECT name, level, profile FROM seats WHERE game = ? ORDER BY seat", (game_id,)
    ).fetchall()
    hands = [
        (Deal(int(seed, 16), dealer), [parse_move(line) for line in moves.splitlines()])
        for seed, dealer, moves in game.log.hands
    ]
    named = {owner, game.log.resigned or 0, *(deal.dealer for deal, _ in hands)}
    if len(seats) != len(SEATS) or not named <= set(SEATS):
        raise ValueError("its seats don't match")
    return Record(
        game_id,
        datetime.fromisoformat(started).astimezone(UTC),
        msgspec.convert(seats, tuple[Sitter, ...]),
        owner,
        None if cut_seed is None else int(cut_seed, 16),
        Game.replay(read_rules(msgspec.json.decode(rules)), hands, game.log.resigned),
        Origin.IMPORTED if imported else Origin(game.origin),
        bool(practice),
        game.aids,
        game.revision,
    )


def drop_unowned(db: sqlite3.Connection) -> None:
    """A game goes when it is in nobody's history."""
    db.execute("DELETE FROM games WHERE id NOT IN (SELECT game FROM entries)")

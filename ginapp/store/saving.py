"""One save of a game: its moves and time, its place in each history, and any stopped rating."""

import sqlite3
from dataclasses import replace

from ginapp.engine.logged import G
from ginapp.engine.record import Aid, Origin, Recorded, Sitter
from ginapp.store.db import rows
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.profiles import Profile, make_sure_of

LONGEST_PAUSE = 60  # seconds between two moves that count as time played


def store_game(
    db: sqlite3.Connection, record: Recorded[G], profile: Profile, known: int, stamp: rows.Stamp
) -> int:
    """Store a game that was last saved as revision `known`, and return the new revision."""
    kind = rows.kind_for(record.game.name)
    log, old = kind.log(record.game), rows.stored(db, record.id)
    revision = old.revision if old and log == old.log else stamp.revision
    if old is None:
        rows.add(db, kind.heading(record), log, stamp)
        _enter(db, record, profile)
    else:
        may_go_back = (
            record.practice or Aid.UNDO in record.aids or log.continues(kind.firm(old.log))
        )
        if not log.continues(old.log) and not (may_go_back and old.revision == known):
            raise StoreFault(Fault.GAME_MOVED_ON)
        if record.aids and not old.aids:
            stop_rating(db, replace(record, aids=old.aids), stamp)
        if log != old.log:
            _count_time(db, record.id, stamp)
            rows.rewrite(db, record.id, old.log, log, stamp)
        # Another window may have used aids too. Once the game has ended, none is added.
        ended = old.log.finished and log == old.log
        record = replace(
            record,
            aids=old.aids if ended else record.aids | old.aids,
            helped=old.helped if ended else record.helped | old.helped,
        )
        heading = kind.heading(record)
        db.execute(
            "UPDATE games SET aids = ?, helped = ?, practice = ? WHERE id = ?",
            (heading.aids, heading.helped, record.practice, record.id),
        )
        if any(sitter.friend for sitter in record.sitters):
            record = _join_the_sides(db, record)
    entries = db.execute("SELECT profile, seat, imported FROM entries WHERE game = ?", (record.id,))
    for profile_id, seat, imported in entries.fetchall():
        side = replace(record, owner=seat, origin=Origin.IMPORTED if imported else record.origin)
        db.execute(
            "UPDATE entries SET facts = ? WHERE game = ? AND profile = ?",
            (kind.facts(side), record.id, profile_id),
        )
    return revision


def _count_time(db: sqlite3.Connection, game_id: str, stamp: rows.Stamp) -> None:
    """Add the time since a game's last move to its time played."""
    db.execute(
        "UPDATE games SET seconds = seconds"
        " + coalesce(min(max(86400 * (julianday(?) - julianday(updated)), 0), ?), 0) WHERE id = ?",
        (stamp.time, LONGEST_PAUSE, game_id),
    )


def _enter(db: sqlite3.Connection, record: Recorded[G], current: Profile) -> None:
    """Add a game to the history of each profile at the table.

    If its owner has no profile, it goes to `current`.
    """
    seated = {
        sitter.profile: (seat, sitter.name)
        for seat, sitter in enumerate(record.sitters)
        if sitter.profile
    }
    if not record.sitters[record.owner].profile:
        seated.setdefault(current.id, (record.owner, current.name))
    for profile_id, (seat, name) in seated.items():
        make_sure_of(db, Profile(profile_id, name))
        db.execute(
            "INSERT INTO entries (game, profile, seat, imported) VALUES (?, ?, ?, ?)",
            (record.id, profile_id, seat, record.origin is Origin.IMPORTED),
        )


def _join_the_sides(db: sqlite3.Connection, record: Recorded[G]) -> Recorded[G]:
    """Add my profile to a network game that my opponent has already stored in this database."""
    db.executemany(
        "UPDATE seats SET profile = coalesce(profile, ?), friend = coalesce(friend, ?)"
        " WHERE game = ? AND seat = ?",
        ((s.profile, s.friend, record.id, seat) for seat, s in enumerate(record.sitters)),
    )
    me, imported = record.sitters[record.owner].profile, record.origin is Origin.IMPORTED
    db.execute(
        "INSERT OR IGNORE INTO entries (game, profile, seat, imported)"
        " SELECT ?, id, ?, ? FROM profiles WHERE id = ?",
        (record.id, record.owner, imported, me),
    )
    query = "SELECT name, level, profile, friend FROM seats WHERE game = ? ORDER BY seat"
    return replace(record, sitters=tuple(Sitter(*row) for row in db.execute(query, (record.id,))))


def stop_rating(db: sqlite3.Connection, record: Recorded[G], stamp: rows.Stamp) -> None:
    """Make an unfinished game count in the player's rating, at the present chance of winning it."""
    if prospect := rows.kind_for(record.game.name).prospect(record):
        db.execute(
            "INSERT OR IGNORE INTO rating_stops SELECT entries.profile, game, ?, rating, ?, ?"
            " FROM entries JOIN seats USING (game)"
            " WHERE game = ? AND entries.seat = ? AND NOT imported AND rating NOT NULL",
            (stamp.time, *prospect, record.id, record.owner),
        )

"""The profile's studies: those that the player keeps, and the latest few of the others."""

import sqlite3
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from ginapp.engine.record import Annotation, Sitter
from ginapp.store.db import rows
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.history import History

RECENT = 5  # how many recent studies stay stored without the player's asking


class Body(msgspec.Struct, omit_defaults=True):
    """A study as it is stored, in text.

    A study of a game in the history keeps its notes and variations with that game, not here.
    """

    start: str = ""  # a position's line of text
    draft: str | None = None  # the position being set up
    lines: str = ""  # the moves from the start to the end of each line, one a line
    notes: dict[str, str] = {}  # by the moves that lead to them
    beliefs: list[tuple[int, str, str]] = []  # hand, moves, and the opponent's guessed cards
    entering: bool = False
    record: str = ""  # a game that is not in the history, as `.gin` text
    seat: int = 0  # in a game
    hand: int = 0
    at: str = ""  # the moves to the position that was being looked at
    before: bool = False  # it was the position before the last of those moves
    rival: Sitter | None = None  # in a game, for the list of studies
    caption: str = ""  # a note, for the list of studies
    cards: str = ""  # my hand there, for that list


class Stored(NamedTuple):
    key: str
    game: str | None  # its id in the history
    kept: bool
    saved: datetime
    text: str

    @property
    def body(self) -> Body:
        try:
            return msgspec.json.decode(self.text, type=Body)
        except msgspec.DecodeError as error:
            raise StoreFault(Fault.GAME_DAMAGED, detail=str(error)) from error


class StudyBox:
    """The current profile's stored studies. Any method may raise `StoreFault`."""

    def __init__(self, history: History) -> None:
        self._history, self._profile = history, history.profile

    def all(self, key: str | None = None) -> list[Stored]:
        """Return every study, or the one with this key. The one that was open last is first."""
        query = (
            "SELECT id, game, kept, saved, body FROM studies"
            " WHERE profile = ? AND id = coalesce(?, id) ORDER BY opened DESC"
        )
        values = self._profile.id, key
        return [
            Stored(name, game, bool(kept), datetime.fromisoformat(saved), str(body))
            for name, game, kept, saved, body in self._history.database.read(
                lambda db: db.execute(query, values).fetchall()
            )
        ]

    def annotations(self, game_id: str) -> tuple[Annotation, ...] | None:
        """Return a game's notes and variations, or None if it is not in the profile's history."""

        def read(db: sqlite3.Connection) -> tuple[Annotation, ...] | None:
            me = self._profile.id
            return rows.annotations_of(db, game_id, me) if _has(db, game_id, me) else None

        return self._history.database.read(read)

    def put(
        self,
        key: str,
        body: Body,
        keep: bool,
        game: str | None = None,
        annotations: Sequence[Annotation] | None = None,
    ) -> None:
        """Store a study as the last one opened, and save any `annotations` with its game."""
        now, text = datetime.now(UTC).isoformat(), msgspec.json.encode(body).decode()

        def write(db: sqlite3.Connection, profile: str) -> None:
            if game and not _has(db, game, profile):  # deleted in another window
                return
            if game and annotations is not None:
                rows.annotate(db, game, profile, annotations)
            db.execute(
                "INSERT INTO studies SELECT ?, ?, ?, ?, ?, total(opened) + 1, ?"
                " FROM (SELECT max(opened) AS opened FROM studies) WHERE true"
                " ON CONFLICT DO UPDATE SET game = excluded.game, kept = kept OR excluded.kept,"
                " saved = excluded.saved, opened = excluded.opened, body = excluded.body",
                (profile, key, game, keep, now, text),
            )
            db.execute(
                "DELETE FROM studies WHERE rowid IN (SELECT rowid FROM studies"
                " WHERE profile = ? AND NOT kept ORDER BY opened DESC LIMIT -1 OFFSET ?)",
                (profile, RECENT),
            )

        self._history.keep(write, self._profile)

    def delete(self, key: str) -> None:
        """Delete a study. If its game is in the history, the game's notes and variations stay."""
        statement = "DELETE FROM studies WHERE profile = ? AND id = ?"
        self._history.keep(lambda db, me: db.execute(statement, (me, key)), self._profile)


def _has(db: sqlite3.Connection, game_id: str, profile: str) -> bool:
    query = "SELECT 1 FROM entries WHERE game = ? AND profile = ?"
    return db.execute(query, (game_id, profile)).fetchone() is not None

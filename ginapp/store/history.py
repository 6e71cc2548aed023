"""Every game, move by move."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from ginapp.engine.cards import Card, write_cards
from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.problems import Problem
from ginapp.engine.record import Recorded
from ginapp.engine.turns import Seat
from ginapp.store.db import rows
from ginapp.store.db.database import Database
from ginapp.store.faults import StoreFault
from ginapp.store.profiles import Profile, Profiles, make_sure_of
from ginapp.store.recount import Recount
from ginapp.store.saving import stop_rating, store_game

T = TypeVar("T")


class History:
    """The stored games of the current profile.

    `fault` is the last problem with the file that was recovered from, if any. `on_fault` is called
    for each such problem after opening, and `on_saved` once all changes are on disk again.
    """

    def __init__(self, path: Path) -> None:
        self.fault: StoreFault | None = None
        self.on_fault: Callable[[StoreFault], object] | None = None
        self.on_saved: Callable[[], object] = lambda: None
        self._unsaved: dict[str, None] = {}  # the ids of games changed while nothing was written
        # By a game's id and its revision when loaded: the revision that was last written from it.
        self._written: dict[tuple[str, int], int] = {}
        self.database = Database(path, self._report, self._caught_up)
        self.profiles, self.recount = Profiles(self.database), Recount(self.database)

    def _report(self, fault: StoreFault) -> None:
        self.fault = fault
        if self.on_fault:
            self.on_fault(fault)

    def _caught_up(self) -> None:
        self._unsaved = {}
        self.on_saved()

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    def close(self) -> None:
        self.database.close()

    def keep(
        self, work: Callable[[sqlite3.Connection, str], T], profile: Profile | None = None
    ) -> T:
        """Save a change to a profile's data by running `work(db, profile_id)`.

        If the write fails, the change is kept in memory and retried, so `work` may run twice.
        """
        owner = profile or self.profile

        def owned(db: sqlite3.Connection) -> T:
            make_sure_of(db, owner)
            return work(db, owner.id)

        return self.database.keep(owned)

    def save(self, record: Recorded[G]) -> None:
        """Store the game. Raise `StoreFault` if another window has played further in it.

        After an undo it may be shorter than the stored one, unless another window has moved in it.
        """
        line, profile, stamp = (record.id, record.revision), self.profile, rows.Stamp.new()
        known = self._written.get(line, record.revision)
        self._written[line] = self.database.keep(
            lambda db: store_game(db, record, profile, known, stamp)
        )
        self.note_changed([record.id])
        if record.game.over:
            self.database.back_up()

    def note_changed(self, ids: Iterable[str]) -> None:
        if self.database.unsaved:
            self._unsaved |= dict.fromkeys(ids)

    def unsaved_games(self) -> list[Recorded[Any]]:
        """Return the games whose last changes are only in memory."""
        records = []
        for game_id in self._unsaved:
            with suppress(StoreFault):  # deleted since
                records.append(self.load(game_id))
        return records

    def replace_with(self, source: sqlite3.Connection) -> None:
        self.database.replace_with(source)
        self._written = {}
        self.recount.forget()
        self.profiles.read_current()

    def load(self, game_id: str) -> Recorded[Any]:
        return self.load_as(self._kind_of(game_id), game_id)

    def load_as(self, kind: rows.Kind[G], game_id: str) -> Recorded[G]:
        """Load a game, with the current profile's seat as its `owner`."""
        return self.database.read(lambda db: rows.read(db, kind, game_id, self.profile.id))

    def _column(self, query: str, *values: object) -> list[str]:
        """Return the first column of a query's rows. On failure, report it and return no rows."""
        try:
            return self.database.read(lambda db: [str(row[0]) for row in db.execute(query, values)])
        except StoreFault as fault:
            self._report(fault)
            return []

    def in_tournament(self, game_id: str) -> bool:
        return bool(self._column("SELECT 1 FROM fixtures WHERE game = ?", game_id))

    def _kind_of(self, game_id: str) -> rows.Kind[Any]:
        """Return the `Kind` that reads this stored game: gin's or Continental's.

        For a missing game any kind is returned, and loading then says what is wrong.
        """
        stored = self._column("SELECT kind FROM games WHERE id = ?", game_id)
        return rows.kind_for(max(GameName, key=lambda game: game in stored))

    def unfinished(self, game: GameName | None = None) -> list[str]:
        """Return the ids of the games that can be resumed, the last played first.

        `game` limits them to one card game, unless it is None.
        """
        # CROSS JOIN makes SQLite start from the few unfinished games.
        return self._column(
            "SELECT id FROM games CROSS JOIN entries ON game = id"
            " WHERE finished = 0 AND profile = ? AND NOT imported AND kind = coalesce(?, kind)"
            " ORDER BY last_change DESC",
            self.profile.id,
            game,
        )

    def played_since(self, game_id: str, time: datetime) -> bool:
        query = "SELECT 1 FROM games WHERE id = ? AND updated > ?"
        return bool(self._column(query, game_id, time.astimezone(UTC).isoformat()))

    def seconds_played(self, game: GameName) -> int:
        query = (
            "SELECT total(seconds) FROM games JOIN entries ON game = id"
            " WHERE profile = ? AND kind = ? AND NOT imported"
        )
        return round(sum(map(float, self._column(query, self.profile.id, game))))

    def has_games(self) -> bool:
        return bool(
            self._column("SELECT game FROM entries WHERE profile = ? LIMIT 1", self.profile.id)
        )

    def ids(self) -> list[str]:
        query = "SELECT game FROM entries WHERE profile = ? ORDER BY rowid"
        return self.database.read(lambda db: [g for (g,) in db.execute(query, (self.profile.id,))])

    def moves_rating(self, game_id: str) -> bool:
        """Whether deleting this unfinished game would change the player's rating."""
        with suppress(StoreFault):
            return self._kind_of(game_id).prospect(self.load(game_id)) is not None
        return False

    def delete(self, game_id: str) -> None:
        """Delete a game and its drills from this profile's history.

        Any other profile that has the game keeps it. If it is rated and unfinished, it goes on
        counting for the rating at its present score.
        """
        kind, stamp = self._kind_of(game_id), rows.Stamp.new()

        def remove(db: sqlite3.Connection, profile: str) -> None:
            db.execute(
                "DELETE FROM rating_stops WHERE profile = ?1 AND game = ?2"
                " AND (SELECT finished FROM games WHERE id = ?2)",
                (profile, game_id),
            )
            with suppress(StoreFault):  # a game that can't be read can still be deleted
                stop_rating(db, rows.read(db, kind, game_id, profile), stamp)
            db.execute("DELETE FROM entries WHERE profile = ? AND game = ?", (profile, game_id))
            rows.drop_unowned(db)

        self.keep(remove)
        self.database.back_up()  # or the newest backup would still hold the deleted game

    def delete_all(self) -> None:
        def remove(db: sqlite3.Connection, profile: str) -> None:
            for table in "daily", "entries", "drills", "rating_stops", "titles":
                db.execute(f"DELETE FROM {table} WHERE profile = ?", (profile,))
            rows.drop_unowned(db)

        self.keep(remove)
        self.database.back_up()

    def save_hand_order(self, game_id: str, seat: Seat, cards: Sequence[Card]) -> None:
        change = "UPDATE seats SET hand_order = ? WHERE game = ? AND seat = ?"
        values = write_cards(cards), game_id, seat
        self.database.keep(lambda db: db.execute(change, values))

    def hand_order(self, game_id: str, seat: Seat) -> list[Card]:
        """Return the order in which the player last arranged this seat's cards."""
        query = "SELECT hand_order FROM seats WHERE game = ? AND seat = ?"
        parse = self._kind_of(game_id).parse_card
        try:
            return [parse(name) for name in "".join(self._column(query, game_id, seat)).split()]
        except Problem:  # no reason to lose the game
            return []

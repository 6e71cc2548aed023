"""Every game, move by move."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ginapp.engine.cards import Card, write_cards
from ginapp.engine.games import GameName
from ginapp.engine.logged import G
from ginapp.engine.problems import Problem
from ginapp.engine.record import Origin, Recorded
from ginapp.engine.turns import Seat
from ginapp.store.db import rows
from ginapp.store.db.database import Database
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.profiles import Profile, Profiles, make_sure_of


class History:
    """The current profile's games.

    `fault` is the last thing that was wrong with the file and has been dealt with, if anything.
    `on_fault` hears of those that come after opening, and `on_saved` whenever nothing is owed.
    """

    def __init__(self, path: Path) -> None:
        self.fault: StoreFault | None = None
        self.on_fault: Callable[[StoreFault], object] | None = None
        self.on_saved: Callable[[], object] = lambda: None
        self._in_memory: dict[str, None] = {}  # the games changed while no file could be written
        # By a game's id and its revision when loaded: the revision that was last written from it.
        self._written: dict[tuple[str, int], int] = {}
        self._unsaved: dict[str, tuple[Recorded[Any], Profile]] = {}
        self.database = Database(path, self._report)
        self.profiles = Profiles(self.database)

    def _report(self, fault: StoreFault) -> None:
        self.fault = fault
        if self.on_fault:
            self.on_fault(fault)

    @property
    def profile(self) -> Profile:
        return self.profiles.current

    def close(self) -> None:
        self._save_arrears()
        self.database.close()

    def save(self, record: Recorded[G]) -> None:
        """Store the game as it stands, so one save makes up for any that failed.

        A practice game may have gone backwards, unless another copy has moved in it meanwhile.
        """
        _, profile = self._unsaved.pop(record.id, (record, self.profile))
        self._save(record, profile)
        self.note_changed([record.id])
        self._save_arrears()
        if not self._unsaved:
            self.on_saved()

    def note_changed(self, ids: Iterable[str]) -> None:
        if not self.database.lasting:
            self._in_memory |= dict.fromkeys(ids)

    def unsaved(self) -> list[Recorded[Any]]:
        """The games that closing now would lose, after one more try at saving them."""
        self._save_arrears()
        records = []
        for game_id in self._in_memory | self._unsaved:
            with suppress(StoreFault):  # deleted since
                records.append(self.load(game_id))
        return records

    def copy_to(self, path: Path) -> None:
        """Whole, with the games that couldn't be saved here."""
        self.database.copy_to(path)
        with closing(sqlite3.connect(path)) as db, db:
            for record, profile in self._unsaved.values():
                known = self._written.get((record.id, record.revision), record.revision)
                with suppress(StoreFault):  # another copy has played it further
                    _store(db, record, profile, known)

    def replace_with(self, source: sqlite3.Connection) -> None:
        self.database.replace_with(source)
        self._unsaved, self._written = {}, {}
        self.profiles.read_current()

    def _save_arrears(self) -> None:
        """Games that were left, or ended, while saving failed."""
        with suppress(StoreFault):
            for game_id in list(self._unsaved):
                self._save(*self._unsaved.pop(game_id))

    def _save(self, record: Recorded[G], profile: Profile) -> None:
        line = record.id, record.revision
        known = self._written.get(line, record.revision)
        try:
            self._written[line] = self.database.write(
                lambda db: _store(db, record, profile, known), Fault.GAME_NOT_SAVED
            )
        except StoreFault as fault:
            if fault.kind is Fault.GAME_NOT_SAVED:
                self._unsaved[record.id] = record, profile
            raise
        if record.game.over:
            self.database.back_up()

    def load(self, game_id: str) -> Recorded[Any]:
        return self.load_as(self._kind_of(game_id), game_id)

    def load_as(self, kind: rows.Kind[G], game_id: str) -> Recorded[G]:
        """Its `owner` is the current profile's seat."""
        if game_id in self._unsaved:
            return self._unsaved[game_id][0]
        return self.database.read(lambda db: rows.read(db, kind, game_id, self.profile.id))

    def _column(self, query: str, *values: object) -> list[str]:
        """For what the window can do without."""
        try:
            return self.database.read(lambda db: [str(row[0]) for row in db.execute(query, values)])
        except StoreFault as fault:
            self._report(fault)
            return []

    def in_tournament(self, game_id: str) -> bool:
        return bool(self._column("SELECT 1 FROM fixtures WHERE game = ?", game_id))

    def _kind_of(self, game_id: str) -> rows.Kind[Any]:
        """Any will do for a game that isn't there: loading it says what is wrong."""
        stored = self._column("SELECT kind FROM games WHERE id = ?", game_id)
        return rows.kind_for(max(GameName, key=lambda game: game in stored))

    def unfinished(self, game: GameName | None = None) -> list[str]:
        """The ids of those that can be resumed, the last played first. None is every game."""
        # CROSS JOIN makes SQLite start from the few unfinished games.
        return self._column(
            "SELECT id FROM games CROSS JOIN entries ON game = id"
            " WHERE finished = 0 AND profile = ? AND NOT imported AND kind = coalesce(?, kind)"
            " ORDER BY last_change DESC",
            self.profile.id,
            game,
        )

    def ids(self) -> list[str]:
        query = "SELECT game FROM entries WHERE profile = ? ORDER BY rowid"
        return self.database.read(lambda db: [g for (g,) in db.execute(query, (self.profile.id,))])

    def delete(self, game_id: str) -> None:
        """With its drills. It stays for any other profile that has it."""
        self._unsaved.pop(game_id, None)
        self._delete("DELETE FROM entries WHERE profile = ?1 AND game = ?2", game_id)

    def delete_all(self) -> None:
        self._unsaved = {k: each for k, each in self._unsaved.items() if each[1] != self.profile}
        self._delete(
            "DELETE FROM daily WHERE profile = ?1;"
            " DELETE FROM entries WHERE profile = ?1; DELETE FROM drills WHERE profile = ?1"
        )

    def _delete(self, statements: str, *values: str) -> None:
        def remove(db: sqlite3.Connection) -> None:
            for statement in statements.split(";"):
                db.execute(statement, (self.profile.id, *values))
            rows.drop_unowned(db)

        self.database.write(remove)
        self.database.back_up()  # or restoring the last one would bring them back

    def save_hand_order(self, game_id: str, seat: Seat, cards: Sequence[Card]) -> None:
        change = "UPDATE seats SET hand_order = ? WHERE game = ? AND seat = ?"
        values = write_cards(cards), game_id, seat
        self.database.write(lambda db: db.execute(change, values), Fault.GAME_NOT_SAVED)

    def hand_order(self, game_id: str, seat: Seat) -> list[Card]:
        """How the player last had the cards arranged."""
        query = "SELECT hand_order FROM seats WHERE game = ? AND seat = ?"
        parse = self._kind_of(game_id).parse_card
        try:
            return [parse(name) for name in "".join(self._column(query, game_id, seat)).split()]
        except Problem:  # no reason to lose the game
            return []


def _store(db: sqlite3.Connection, record: Recorded[G], profile: Profile, known: int) -> int:
    """`known` is the revision that the record grew from. Gives the one now stored."""
    kind = rows.kind_for(record.game.name)
    log, old = kind.log(record.game), rows.stored(db, record.id)
    if old is None:
        revision = rows.add(db, kind.heading(record), log)
        _enter(db, record, profile)
    else:
        may_go_back = record.practice or log.continues(kind.firm(old.log))
        if not log.continues(old.log) and not (may_go_back and old.revision == known):
            raise StoreFault(Fault.GAME_MOVED_ON)
        revision = old.revision if log == old.log else rows.rewrite(db, record.id, old.log, log)
        # Another copy may have used aids too. Once the game has ended, none is added.
        ended = old.log.finished and log == old.log
        record = replace(record, aids=old.aids if ended else record.aids | old.aids)
        db.execute(
            "UPDATE games SET aids = ?, practice = ? WHERE id = ?",
            (kind.heading(record).aids, record.practice, record.id),
        )
    entries = db.execute("SELECT profile, seat, imported FROM entries WHERE game = ?", (record.id,))
    for profile_id, seat, imported in entries.fetchall():
        side = replace(record, owner=seat, origin=Origin.IMPORTED if imported else record.origin)
        db.execute(
            "UPDATE entries SET facts = ? WHERE game = ? AND profile = ?",
            (kind.facts(side), record.id, profile_id),
        )
    return revision


def _enter(db: sqlite3.Connection, record: Recorded[G], current: Profile) -> None:
    """Into the history of each profile at the table. The owner without one is the current one."""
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

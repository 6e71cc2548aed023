"""The tournament under way, or the last one. All profiles share it."""

import sqlite3
from contextlib import suppress
from dataclasses import replace

import msgspec

from ginapp.engine.gin.game import Record
from ginapp.engine.gin.rules import read_rules
from ginapp.engine.gin.standings import champions
from ginapp.engine.gin.table import SEATS
from ginapp.engine.gin.tournament import Fixture, Format, Result, Tournament
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Origin, Sitter
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.gin.kind import KIND
from ginapp.store.history import History


class Tournaments:
    """Stores the current tournament and its results.

    A fixture's result is copied from its game, and stays even if that game is deleted.
    """

    def __init__(self, history: History) -> None:
        self._history, self._database = history, history.database

    def begin(self, tournament: Tournament) -> None:
        """Store a new tournament in place of the previous one."""

        def add(db: sqlite3.Connection) -> None:
            _keep_titles(db)
            db.execute("DELETE FROM tournaments")
            db.execute(
                "INSERT INTO tournaments VALUES (?, ?, ?, ?, ?)",
                (
                    tournament.id,
                    tournament.format.value,
                    msgspec.json.encode(tournament.rules).decode(),
                    msgspec.json.encode(tournament.entrants).decode(),
                    f"{tournament.seed:032x}",
                ),
            )

        self._database.keep(add)

    def abandon(self, tournament: Tournament) -> None:
        """Delete a tournament. Its games stay in their players' histories."""
        remove = "DELETE FROM tournaments WHERE id = ?"
        self._database.keep(lambda db: db.execute(remove, (tournament.id,)))

    def won(self) -> int:
        """Return how many tournaments the current profile has won."""
        me, query = self._history.profile.id, "SELECT * FROM titles"
        titles = self._database.read(lambda db: {*db.execute(query), *_latest_titles(db)})
        return sum(profile == me for profile, _ in titles)

    def current(self) -> Tournament | None:
        """Return the stored tournament, up to date with its games and its players' profiles."""
        tournament = self._database.read(_read)
        if tournament is None:
            return None
        while found := self._new_results(tournament):
            for number, result in found.items():
                self.keep(tournament, number, result)
                tournament = tournament.with_result(number, result)
        return tournament

    def _new_results(self, tournament: Tournament) -> dict[int, Result]:
        found = {}
        for fixture in tournament.ready:
            present = [seat for seat in SEATS if fixture.sides[seat] not in tournament.withdrawn]
            if (record := self.game_of(tournament, fixture)) and record.game.over:
                found[fixture.number] = Result.of(record.game)
            elif len(present) < len(SEATS):
                found[fixture.number] = Result(next(iter(present), None))
        return found

    def keep(self, tournament: Tournament, number: int, result: Result) -> None:
        self._set(tournament, number, "result", msgspec.json.encode(result).decode())

    def assign(self, tournament: Tournament, fixture: Fixture, game_id: str) -> None:
        """Link a fixture to its game. Call it before the game's first save."""
        self._set(tournament, fixture.number, "game", game_id)

    def _set(self, tournament: Tournament, number: int, column: str, value: str) -> None:
        # Nothing changes in a fixture that is decided, or a tournament that another copy has ended.
        change = (
            f"INSERT INTO fixtures (tournament, number, {column})"
            " SELECT id, ?2, ?3 FROM tournaments WHERE id = ?1"
            f" ON CONFLICT (tournament, number) DO UPDATE SET {column} = ?3 WHERE result IS NULL"
        )
        self._database.keep(lambda db: db.execute(change, (tournament.id, number, value)))

    def game_of(self, tournament: Tournament, fixture: Fixture) -> Record | None:
        """Return a fixture's game, or None if it has yet to be dealt or must be dealt again."""
        query = "SELECT game FROM fixtures WHERE tournament = ? AND number = ? AND game NOT NULL"
        values = tournament.id, fixture.number
        if row := self._database.read(lambda db: db.execute(query, values).fetchone()):
            try:
                record = self._history.load_as(KIND, row[0])
            except StoreFault as fault:
                if fault.kind not in (Fault.GAME_GONE, Fault.GAME_DAMAGED):
                    raise
            else:
                if record.game.over or record.origin is not Origin.IMPORTED:
                    return record
        return None


def _latest_titles(db: sqlite3.Connection) -> list[tuple[str, str]]:
    """List the profiles that have won the stored tournament, each with the tournament's id."""
    with suppress(StoreFault):  # a damaged one is reported on its own screen
        if last := _read(db):
            winners = (last.entrants[n] for n in champions(last) if n not in last.withdrawn)
            return [(each.profile, last.id) for each in winners if each.profile]
    return []


def _keep_titles(db: sqlite3.Connection) -> None:
    db.executemany("INSERT OR IGNORE INTO titles VALUES (?, ?)", _latest_titles(db))


def _read(db: sqlite3.Connection) -> Tournament | None:
    row = db.execute("SELECT id, format, rules, entrants, seed FROM tournaments").fetchone()
    if row is None:
        return None
    names = dict(db.execute("SELECT id, name FROM profiles"))
    decided = db.execute("SELECT number, result FROM fixtures WHERE result NOT NULL").fetchall()
    try:
        entrants = msgspec.json.decode(row[3], type=tuple[Sitter, ...])
        results = {number: msgspec.json.decode(text, type=Result) for number, text in decided}
        if not {result.winner for result in results.values()} <= {*SEATS, None}:
            raise ValueError("a winner has no seat")
        rules = read_rules(msgspec.json.decode(row[2]))
        tournament = Tournament(row[0], Format(row[1]), rules, entrants, int(row[4], 16), results)
    except (ValueError, TypeError, msgspec.DecodeError, InvalidInput) as error:
        raise StoreFault(Fault.TOURNAMENT_DAMAGED) from error
    return replace(
        tournament,
        entrants=tuple(each._replace(name=names.get(each.profile, each.name)) for each in entrants),
        withdrawn=frozenset(
            entrant
            for entrant, sitter in enumerate(entrants)
            if not sitter.level and sitter.profile not in names
        ),
    )

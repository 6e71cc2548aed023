"""Deriving the cached facts of games again from their moves, a few at a time if there are many."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from ginapp.engine.games import GameName
from ginapp.store.db import rows
from ginapp.store.db.database import Database
from ginapp.store.faults import StoreFault

AT_A_TIME = 3  # games, of about 40 ms each


class Entry(NamedTuple):
    """A game in one profile's history."""

    kind: GameName
    game: str
    profile: str


class Derived(NamedTuple):
    entry: Entry
    source: rows.Fetched | None
    facts: bytes | None  # None if the game can't be read


def _derive(batch: Sequence[tuple[Entry, rows.Fetched | None]]) -> list[Derived]:
    found = []
    for entry, fetched in batch:
        kind, facts = rows.kind_for(entry.kind), None
        with suppress(StoreFault):
            facts = kind.facts(rows.record_of(kind, fetched)) if fetched else None
        found.append(Derived(entry, fetched, facts))
    return found


class Recount:
    """Rebuilds the games' missing cached statistics from their moves.

    If `on_backlog` is set, a large rebuild is queued in `backlog` and that function is called. It
    should run each `next_job` and pass the result to `store`.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.on_backlog: Callable[[], object] | None = None
        self.backlog: dict[Entry, None] = {}
        self.finished = 0  # backlogs so far: figures read before one ended were incomplete
        self._uncached: dict[Entry, bytes | None] = {}  # damaged, or refused by the disk

    def facts(self, kind: GameName, profile: str, games: Iterable[str]) -> dict[str, bytes | None]:
        """Rebuild these games' cached statistics, and return them by game id.

        A damaged game gives None. Games that are left for background work are absent.
        """
        entries = [Entry(kind, game, profile) for game in games]
        found = {each.game: self._uncached[each] for each in entries if each in self._uncached}
        missing = [each for each in entries if each.game not in found]
        if self.on_backlog and len(missing) > AT_A_TIME:
            self.backlog |= dict.fromkeys(reversed(missing))  # the newest matter most
            self.on_backlog()
        elif missing:
            self.store(derived := self._job(missing)())
            found |= {each.entry.game: each.facts for each in derived}
        return found

    def next_job(self) -> Callable[[], list[Derived]]:
        """Return a job, which can be pickled, that rebuilds the backlog's next few games."""
        return self._job(list(islice(self.backlog, AT_A_TIME)))

    def _job(self, entries: Sequence[Entry]) -> Callable[[], list[Derived]]:
        return self._database.read(
            lambda db: partial(_derive, [(each, rows.fetch(db, *each)) for each in entries])
        )

    def store(self, derived: Sequence[Derived]) -> None:
        def write(db: sqlite3.Connection) -> None:
            db.executemany(  # only where nothing has changed since it was fetched
                "UPDATE entries SET facts = ? WHERE game = ? AND profile = ? AND facts IS ?"
                " AND (SELECT revision FROM games WHERE id = game) = ?",
                (
                    (facts, entry.game, entry.profile, source.facts, source.game.revision)
                    for entry, source, facts in derived
                    if source and facts
                ),
            )

        cached, waiting = self._database.cache(write), bool(self.backlog)
        for entry, source, facts in derived:
            self.backlog.pop(entry, None)
            if source and not (cached and facts):
                self._uncached[entry] = facts
        self.finished += waiting and not self.backlog

    def forget(self) -> None:
        """Drop the queued recounts and the unsaved statistics, after the history is replaced."""
        self.backlog, self._uncached = {}, {}

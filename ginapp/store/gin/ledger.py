"""A profile's games of gin at a glance: what the history list and the statistics are made from."""

import sqlite3
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

import msgspec

from ginapp.engine.gin.rules import Rules
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.players.roster import ROSTER
from ginapp.store.friends import Friends
from ginapp.store.gin.facts import Facts
from ginapp.store.gin.kind import KIND
from ginapp.store.gin.rating import Result
from ginapp.store.gin.reviews import Marks, oldest_valid
from ginapp.store.history import History
from ginapp.store.stats.category import Category

_FACTS, _MARKS = msgspec.msgpack.Decoder(Facts), msgspec.msgpack.Decoder(Marks)
_UNUSABLE = msgspec.DecodeError, ValueError, TypeError, OverflowError, Problem  # absent or garbled


class Row(msgspec.Struct, gc=False):
    facts: Facts
    marks: Marks | None  # None until the coach has reviewed the game
    opponent_rating: float | None  # a level's, when the game was played


@dataclass(frozen=True, kw_only=True)
class Filter:
    """Which games to show. A field that is None admits every game."""

    opponent: Sitter | None = None  # one of `Ledger.opponents`
    rules: Rules | None = None
    since: datetime | None = None  # games begun at this time or later
    until: datetime | None = None  # and before this one
    category: Category | None = None

    def in_period(self, time: datetime) -> bool:
        return (not self.since or self.since <= time) and (not self.until or time < self.until)

    def admits(self, facts: Facts) -> bool:
        return (
            self.category in (None, facts.category)
            and self.opponent in (None, facts.rival)
            and self.in_period(facts.started)
            and (self.rules is None or self.rules == facts.rules)
        )


EVERYTHING = Filter()


def _cached_facts(packed: bytes) -> Facts | None:
    try:
        facts = _FACTS.decode(packed)
        return facts if facts.rules else None
    except _UNUSABLE:
        return None


def _cached_marks(packed: bytes) -> Marks | None:
    try:
        return _MARKS.decode(packed)
    except _UNUSABLE:
        return None


def _stops(db: sqlite3.Connection, profile: str) -> dict[str, Result]:
    """Map the id of each rated game that was deleted or aided part-way to its result until then."""
    query = "SELECT game, time, opponent, chance, share_left FROM rating_stops WHERE profile = ?"
    found = {}
    for game_id, *result in db.execute(query, (profile,)):
        with suppress(*_UNUSABLE):
            found[game_id] = msgspec.convert(result, Result)
    return found


class Ledger:
    """The current profile's games of gin, read once so that filtering needs no more reading.

    `coach` is the coach's present version number; reviews that are outdated for it are ignored.
    """

    def __init__(self, history: History, coach: int) -> None:
        self.damaged: list[str] = []  # the ids of games that can't be read
        self.rows: list[Row] = []  # the oldest first
        query = (
            "SELECT entries.game, facts, marks, (SELECT rating FROM seats"
            " WHERE seats.game = entries.game AND seats.seat = 1 - entries.seat)"
            " FROM entries LEFT JOIN reviews"
            " ON reviews.game = entries.game AND reviews.profile = ?1"
            " AND coach BETWEEN ?4 AND ?2"
            " WHERE entries.profile = ?1"
            " AND entries.game NOT IN (SELECT id FROM games WHERE kind != ?3)"
        )
        values = history.profile.id, coach, KIND.name, oldest_valid(coach)
        found = history.database.read(lambda db: db.execute(query, values).fetchall())
        cached = {game_id: _cached_facts(packed) for game_id, packed, _, _ in found}
        missing = (game_id for game_id, facts in cached.items() if facts is None)
        for game_id, packed in history.recount.facts(
            KIND.name, history.profile.id, missing
        ).items():
            if packed:
                cached[game_id] = _cached_facts(packed)
            else:
                self.damaged.append(game_id)
        for game_id, _, marks, rating in found:
            if facts := cached[game_id]:
                rating = rating if isinstance(rating, float) else None
                self.rows.append(Row(facts, _cached_marks(marks), rating))
        self.rows.sort(key=lambda row: row.facts.started)
        self._name_opponents(dict(history.profiles.all()), Friends(history))
        self.stops = history.database.read(lambda db: _stops(db, history.profile.id))

    def _name_opponents(self, names: dict[str, str], friends: Friends) -> None:
        """Give each opponent who is a friend or a profile the name that they have now."""
        opponents = (row.facts.opponent for row in self.rows)
        met = {each.friend: each.name for each in opponents if each.friend}
        friend_names = friends.names(met) if met else {}
        for row in self.rows:
            if friend := row.facts.opponent.friend:
                row.facts.opponent = Sitter(friend_names[friend], friend=friend)
            elif (profile := row.facts.opponent.profile) and profile in names:
                row.facts.opponent = Sitter(names[profile], None, profile)

    def results(self) -> list[Result]:
        """List the results that move the rating: rated games, finished or stopped part-way."""
        finished = (
            Result(row.facts.started, row.opponent_rating, row.facts.won)
            for row in self.rows
            if row.facts.category is Category.COUNTED and row.facts.id not in self.stops
            if row.facts.won is not None and row.opponent_rating is not None
        )
        return [*finished, *self.stops.values()]

    def games(self, wanted: Filter = EVERYTHING) -> list[Row]:
        """Return the games that a filter admits, the newest first, unfinished ones too."""
        return [row for row in reversed(self.rows) if wanted.admits(row.facts)]

    @property
    def opponents(self) -> list[Sitter]:
        """Every opponent in the ledger: the characters from the weakest, then people by name."""
        met = {row.facts.rival for row in self.rows}
        people = sorted((each for each in met if not each.level), key=lambda each: each.name)
        return [Sitter(level=level) for level in ROSTER if Sitter(level=level) in met] + people

    @property
    def rules(self) -> list[Rules]:
        """Every set of rules in the ledger, the commonest first."""
        return [rules for rules, _ in Counter(row.facts.rules for row in self.rows).most_common()]

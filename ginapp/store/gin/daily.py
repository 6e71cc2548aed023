"""The daily deal in the history: a profile's first try at each date, and its latest other one."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime
from typing import Any, NamedTuple

import msgspec

from ginapp.engine.gin.daily import RULES, DailyDeal, deal_for, three_hands
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import parse_move, write_move
from ginapp.engine.problems import Problem
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.history import History

_STAR_LIMITS = 0.0080, 0.0048, 0.0026, 0.0008  # the most error a decision for stars two to five


class Attempt(NamedTuple):
    """The record of the first try at a day's deal, which is the one that counts."""

    day: date
    begun: datetime  # with the offset from UTC of where it was played
    finished: bool = False
    stars: tuple[bool, ...] = ()  # once it is finished: which goals it reached
    graded: bool = False  # its stars are instead the five that 0.1.0 gave for the player's choices

    @property
    def on_the_day(self) -> bool:
        return self.finished and self.begun.date() == self.day


def _text(hands: Sequence[Game]) -> str:
    """Write the moves of all the hands as text. Further play only adds to the end of it."""
    lines = ("".join(f"{write_move(move)}\n" for move in game.hand.moves) for game in hands)
    return "\n".join(lines)


def _hands(deal: DailyDeal, text: str) -> list[Game]:
    try:
        return [
            Game.replay(RULES, [(cards, [*map(parse_move, moves.splitlines())])])
            for cards, moves in zip(deal.deals, text.split("\n\n"), strict=False)
        ]
    except Problem as problem:
        raise StoreFault(Fault.GAME_DAMAGED, detail=problem) from problem


def _graded_stars(grades: bytes) -> tuple[bool, ...]:
    """Return the stars for a daily deal from the grades that release 0.1.0 stored.

    There are none if the grades are absent or garbled.
    """
    with suppress(msgspec.DecodeError, TypeError):
        hands = msgspec.msgpack.decode(grades, type=list[tuple[int, int, float]])
        decisions, _, error = map(sum, zip(*hands, strict=True))
        return True, *(error <= limit * decisions for limit in _STAR_LIMITS)
    return ()


class DailyLog:
    """Reads and saves the daily deals of the profile that was current when it was made.

    Any method may raise `StoreFault`.
    """

    def __init__(self, history: History) -> None:
        self._history, self._database, self.profile = history, history.database, history.profile

    def attempts(self) -> dict[date, Attempt]:
        """Return the first attempt at each daily deal that the player began, by date, in order."""
        query = (
            "SELECT day, begun, finished, grades, reached FROM daily WHERE profile = ? ORDER BY day"
        )
        rows = self._database.read(lambda db: db.execute(query, (self.profile.id,)).fetchall())
        found = {}
        for row in rows:
            with suppress(ValueError, TypeError, StoreFault):  # one garbled row spares the rest
                attempt = self._attempt(*row)
                found[attempt.day] = attempt
        return found

    def _attempt(self, day: str, begun: str, finished: int, grades: bytes, reached: str) -> Attempt:
        attempt = Attempt(date.fromisoformat(day), datetime.fromisoformat(begun), bool(finished))
        if stars := _graded_stars(grades):
            return attempt._replace(stars=stars, graded=True)
        if reached:
            return attempt._replace(stars=tuple(sign == "1" for sign in reached))
        if finished:  # with 0.1.0, which was closed before it had graded the day
            return attempt._replace(stars=self.deal(attempt.day).reached(self.hands(attempt.day)))
        return attempt

    def _stored(self, db: sqlite3.Connection, day: date) -> tuple[DailyDeal, str, str | None]:
        """Return a day's deal, the first attempt's moves, and those of any unfinished repeat."""
        query = "SELECT deal, moves, again FROM daily WHERE profile = ? AND day = ?"
        row: Any = db.execute(query, (self.profile.id, str(day))).fetchone()
        if row is None:
            return deal_for(day), "", None
        try:
            deal = msgspec.json.decode(row[0], type=DailyDeal) if row[0] else three_hands(day)
        except (msgspec.DecodeError, TypeError) as error:
            raise StoreFault(Fault.GAME_DAMAGED, detail=str(error)) from error
        return deal, str(row[1]), row[2] and str(row[2])

    def deal(self, day: date) -> DailyDeal:
        """Return a day's deal: the stored one if the player has begun it, or else a new one."""
        return self._database.read(lambda db: self._stored(db, day))[0]

    def hands(self, day: date) -> list[Game]:
        """Return the first try's hands as far as they were played, always at least one."""
        deal, moves, _ = self._database.read(lambda db: self._stored(db, day))
        return _hands(deal, moves)

    def other_try(self, day: date) -> list[Game] | None:
        """Return the hands of an unfinished repeat of this day's deal, or None if there is none."""
        deal, _, moves = self._database.read(lambda db: self._stored(db, day))
        return _hands(deal, moves) if moves else None

    def save(self, day: date, hands: Sequence[Game], now: datetime) -> list[Game] | None:
        """Store the first try at a day's deal, and return None.

        If another window has played further, return its hands instead.
        """
        text, deal = _text(hands), self.deal(day)
        finished = deal.is_finished(hands)
        reached = "".join(str(int(each)) for each in deal.reached(hands)) if finished else None
        values = str(day), now.isoformat(), msgspec.json.encode(deal).decode()

        def store(db: sqlite3.Connection, profile: str) -> list[Game] | None:
            _, stored, _ = self._stored(db, day)
            if not text.startswith(stored):
                return _hands(deal, stored)
            db.execute(
                "INSERT INTO daily (profile, day, begun, deal, moves, finished, reached)"
                " VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (profile, day) DO UPDATE SET"
                " moves = excluded.moves, finished = excluded.finished, reached = excluded.reached",
                (profile, *values, text, finished, reached),
            )
            return None

        newer = self._history.keep(store, self.profile)
        if finished:
            self._database.back_up()
        return newer

    def save_other_try(self, day: date, hands: Sequence[Game] | None) -> None:
        """Store the hands of an unfinished repeat of a day's deal, or clear them if given None."""
        change = "UPDATE daily SET again = ? WHERE profile = ? AND day = ?"
        values = hands and _text(hands), self.profile.id, str(day)
        self._database.keep(lambda db: db.execute(change, values))

"""Every game, move by move."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import msgspec

from ginapp.engine.cards import Card, parse_card, write_cards
from ginapp.engine.deals import Deal
from ginapp.engine.game import Game
from ginapp.engine.moves import parse_move, write_move
from ginapp.engine.problems import Problem
from ginapp.engine.record import Record, Sitter
from ginapp.engine.rules import read_rules
from ginapp.engine.table import SEATS, Seat
from ginapp.store.database import open_database
from ginapp.store.faults import Fault, StoreFault


def _hex(seed: int) -> str:
    return f"{seed:032x}"


def _hand_row(record: Record, number: int) -> tuple[str, int, str, Seat, str]:
    deal, moves = record.game.deals[number], record.game.hands[number].moves
    lines = "".join(f"{write_move(move)}\n" for move in moves)
    return record.id, number, _hex(deal.seed), deal.dealer, lines


class History:
    """`fault` says what was wrong with the file when it was opened, if anything."""

    def __init__(self, path: Path) -> None:
        self._db, self.fault = open_database(path)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield
        except sqlite3.Error as error:
            raise StoreFault(Fault.GAME_NOT_SAVED, detail=str(error)) from error

    def save(self, record: Record) -> None:
        """Add whatever of the game is not stored yet, so one save makes up for a failed one."""
        game = record.game
        with self._writing():
            first_new = self._stored_up_to(record)
            self._db.executemany(
                "INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?, ?)",
                (_hand_row(record, number) for number in range(first_new, len(game.hands))),
            )
            self._db.execute(
                "UPDATE games SET updated = ?, resigned = ?, finished = ? WHERE id = ?",
                (datetime.now(UTC).isoformat(), game.resigned, game.over, record.id),
            )

    def _stored_up_to(self, record: Record) -> int:
        """The number of the last stored hand, having checked that the record continues it."""
        stored = self._db.execute(
            "SELECT number, seed, moves, resigned FROM hands JOIN games ON game = id"
            " WHERE id = ? ORDER BY number DESC LIMIT 1",
            (record.id,),
        ).fetchone()
        if stored is None:
            self._add(record)
            return 0
        number, seed, moves, resigned = stored
        if number < len(record.game.hands) and resigned in (None, record.game.resigned):
            _, _, own_seed, _, own_moves = _hand_row(record, number)
            if own_seed == seed and own_moves.startswith(moves):
                return int(number)
        raise StoreFault(Fault.GAME_MOVED_ON)

    def _add(self, record: Record) -> None:
        started = record.started.isoformat()
        rules = msgspec.json.encode(record.game.rules).decode()
        cut_seed = None if record.cut_seed is None else _hex(record.cut_seed)
        self._db.execute(
            "INSERT INTO games (id, started, updated, rules, owner, cut_seed)"
            " VALUES (?, ?, ?, ?, ?, ?)",
            (record.id, started, started, rules, record.owner, cut_seed),
        )
        self._db.executemany(
            "INSERT INTO seats (game, seat, name, level) VALUES (?, ?, ?, ?)",
            ((record.id, seat, *sitter) for seat, sitter in enumerate(record.sitters)),
        )

    def load(self, game_id: str) -> Record:
        try:
            return self._read(game_id)
        except (sqlite3.Error, Problem, ValueError, TypeError, LookupError, OverflowError) as error:
            detail = error if isinstance(error, Problem) else str(error)
            raise StoreFault(Fault.GAME_DAMAGED, detail=detail) from error

    def _read(self, game_id: str) -> Record:
        started, rules, owner, cut_seed, resigned = self._db.execute(
            "SELECT started, rules, owner, cut_seed, resigned FROM games WHERE id = ?", (game_id,)
        ).fetchone()
        seats = self._db.execute(
            "SELECT name, level FROM seats WHERE game = ? ORDER BY seat", (game_id,)
        ).fetchall()
        hands = [
            (Deal(int(seed, 16), dealer), [parse_move(line) for line in moves.splitlines()])
            for seed, dealer, moves in self._db.execute(
                "SELECT seed, dealer, moves FROM hands WHERE game = ? ORDER BY number", (game_id,)
            )
        ]
        named = {owner, resigned or 0, *(deal.dealer for deal, _ in hands)}
        if len(seats) != len(SEATS) or not named <= set(SEATS):
            raise ValueError("its seats don't match")
        return Record(
            game_id,
            datetime.fromisoformat(started),
            tuple(Sitter(*row) for row in seats),
            owner,
            None if cut_seed is None else int(cut_seed, 16),
            Game.replay(read_rules(msgspec.json.decode(rules)), hands, resigned),
        )

    def unfinished(self) -> list[str]:
        """Their ids, the last played first."""
        rows = self._db.execute("SELECT id FROM games WHERE finished = 0 ORDER BY updated DESC")
        return [game_id for (game_id,) in rows]

    def save_hand_order(self, game_id: str, seat: Seat, cards: Sequence[Card]) -> None:
        with self._writing():
            self._db.execute(
                "UPDATE seats SET hand_order = ? WHERE game = ? AND seat = ?",
                (write_cards(cards), game_id, seat),
            )

    def hand_order(self, game_id: str, seat: Seat) -> list[Card]:
        """How the player last had the cards arranged."""
        row = self._db.execute(
            "SELECT hand_order FROM seats WHERE game = ? AND seat = ?", (game_id, seat)
        ).fetchone()
        try:
            return [parse_card(name) for name in row[0].split()] if row else []
        except Problem:  # no reason to lose the game
            return []

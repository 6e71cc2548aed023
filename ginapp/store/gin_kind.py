"""Gin Rummy as the history keeps it."""

import msgspec

from ginapp.engine.deals import Deal
from ginapp.engine.game import Game
from ginapp.engine.moves import parse_move, write_move
from ginapp.engine.rules import read_rules
from ginapp.engine.table import SEATS
from ginapp.store.facts import packed_facts
from ginapp.store.rows import Kind, Log


def _replay(rules: str, log: Log, seats: int) -> Game:
    hands = [
        (Deal(seed, dealer), [parse_move(line) for line in moves])
        for seed, dealer, moves in log.played()
    ]
    return Game.replay(read_rules(msgspec.json.decode(rules)), hands, log.resigned)


GIN = Kind[Game](
    name="gin",
    seat_counts=[len(SEATS)],
    write_move=write_move,
    write_rules=lambda game: msgspec.json.encode(game.rules).decode(),
    replay=_replay,
    facts=packed_facts,
)

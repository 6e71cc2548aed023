"""Continental Rummy as the history keeps it."""

import msgspec

from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.game import Game
from ginapp.engine.continental.moves import parse_move, write_move
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.store.continental.facts import facts_of
from ginapp.store.rows import Kind, Log


def _replay(rules: str, log: Log, seats: int) -> Game:
    hands = [
        (Deal(seed, dealer, seats), list(map(parse_move, moves)))
        for seed, dealer, moves in log.played()
    ]
    return Game.replay(int(rules), hands, log.resigned)


CONTINENTAL = Kind[Game](
    name="continental",
    seat_counts=SEAT_COUNTS,
    write_move=write_move,
    write_rules=lambda game: str(game.length),
    replay=_replay,
    facts=lambda record: msgspec.msgpack.encode(facts_of(record)),
)

"""Continental Rummy as the history keeps it."""

import msgspec

from ginapp.engine.continental.deals import Deal
from ginapp.engine.continental.game import Game
from ginapp.engine.continental.moves import parse_move, write_move
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.engine.games import GameName
from ginapp.engine.typed_cards import read_card
from ginapp.store.continental.facts import facts_of
from ginapp.store.db.rows import Kind, Log


def _replay(rules: str, log: Log, seats: int) -> Game:
    played = log.played(parse_move)
    hands = [(Deal(int(seed, 16), dealer, seats), moves) for seed, dealer, moves in played]
    return Game.replay(int(rules), hands, log.resigned)


KIND = Kind[Game](
    name=GameName.CONTINENTAL,
    seat_counts=SEAT_COUNTS,
    parse_card=read_card,
    parse_move=parse_move,
    write_move=write_move,
    write_rules=lambda game: str(game.length),
    replay=_replay,
    facts=lambda record: msgspec.msgpack.encode(facts_of(record)),
)

"""Gin Rummy as the history keeps it."""

from dataclasses import replace

import msgspec

from ginapp.engine.cards import write_cards
from ginapp.engine.games import GameName
from ginapp.engine.gin.deals import Deal, ListedDeal
from ginapp.engine.gin.foul import Foul
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import parse_move, write_move
from ginapp.engine.gin.rules import options_of, read_rules
from ginapp.engine.gin.table import SEATS
from ginapp.engine.turns import Seat
from ginapp.engine.typed_cards import parse_card
from ginapp.store.db.rows import Kind, Log
from ginapp.store.gin.facts import packed_facts
from ginapp.store.gin.rating import LEVEL_RATINGS
from ginapp.store.gin.rating_stop import prospect_of


def _deal(text: str, dealer: Seat) -> Deal | ListedDeal:
    if " " in text:
        return ListedDeal(tuple(map(parse_card, text.split())), dealer).checked()
    return Deal(int(text, 16), dealer)


def _write_rules(game: Game) -> str:
    """Return a game's rule options as JSON, including any head start in points."""
    options = options_of(game.rules)
    if any(head_start := game.sheet.head_start):
        options["head_start"] = head_start
    return msgspec.json.encode(options).decode()


def _replay(rules: str, log: Log, seats: int) -> Game:
    hands = [(_deal(text, dealer), moves) for text, dealer, moves in log.played(parse_move)]
    options = dict(msgspec.json.decode(rules))
    head_start = msgspec.convert(options.pop("head_start", (0, 0)), tuple[int, int])
    game = Game.replay(read_rules(options), hands, log.resigned, head_start)
    return replace(game, foul=msgspec.json.decode(log.foul, type=Foul)) if log.foul else game


KIND = Kind[Game](
    name=GameName.GIN,
    seat_counts=[len(SEATS)],
    parse_card=parse_card,
    parse_move=parse_move,
    write_move=write_move,
    write_rules=_write_rules,
    replay=_replay,
    facts=packed_facts,
    ratings=LEVEL_RATINGS,
    write_listed=lambda deal: write_cards(deal.cards),
    write_foul=lambda game: msgspec.json.encode(game.foul).decode() if game.foul else None,
    prospect=prospect_of,
    provisional="lay_off",
)

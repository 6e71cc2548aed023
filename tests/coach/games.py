"""Short games for the reviews."""

from functools import cache

from ginapp.coach.review import review_hand
from ginapp.controller.match import Match, new_record
from ginapp.engine.deals import seeds_from
from ginapp.engine.record import Sitter
from ginapp.engine.rules import Rules
from ginapp.players.levels import player_for

SHORT = Rules(target=50)


@cache
def played(mine="beginner", theirs="master", rules=SHORT, seed=3):
    seeds = seeds_from(seed)
    record = new_record(rules, [Sitter(level=mine), Sitter(level=theirs)], seeds)
    return Match(record, seeds).play_out({0: player_for(mine), 1: player_for(theirs)})


@cache
def reviewed(game, seat=0):
    return [review_hand(game, number, seat) for number in range(len(game.hands))]

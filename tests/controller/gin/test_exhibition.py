from dataclasses import replace
from math import inf

from ginapp.controller.gin.exhibition import open_exhibition, play_spell
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.tournament import Format, Tournament
from ginapp.engine.record import Sitter

LEVELS = "casual", "baseline"


def test_a_game_ends_the_same_however_it_is_cut_into_spells():
    field = [Sitter(level="baseline")] * 3
    tournament = Tournament.draw("t", Format.ROUND_ROBIN, Rules(target=60), field, 5)
    record, seed = open_exhibition(tournament, tournament.fixtures[1])
    whole, spells = play_spell(record, LEVELS, seed, inf).game, 0
    record, seed = open_exhibition(replace(tournament), tournament.fixtures[1])
    while not record.game.over:
        record, spells = play_spell(record, LEVELS, seed, 0), spells + 1
    assert record.game == whole
    assert spells > len({deal.seed for deal in whole.deals}) == len(whole.hands) > 1
    assert open_exhibition(tournament, tournament.fixtures[0])[1] != seed

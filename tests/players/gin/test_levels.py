import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from ginapp.controller.gin.match import GinMatch, new_record
from ginapp.controller.match import shuffled
from ginapp.engine.cards import cards_in, mask_of
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.table import other, with_seat
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.players.gin.levels import FIRST_OPPONENT, LADDER, LEVELS, STRONGEST, player_for
from ginapp.players.gin.player import Style
from tests.support.matches import play_out


def with_hidden_cards_swapped(hand, dice):
    them = other(hand.table.turn)
    known = hand.table.known[them]
    hidden = [*cards_in(hand.held[them] & ~known), *hand.stock]
    dice.shuffle(hidden)
    stock, held = hidden[: len(hand.stock)], mask_of(hidden[len(hand.stock) :]) | known
    return replace(hand, held=with_seat(hand.held, them, held), stock=tuple(stock))


@pytest.mark.slow
@pytest.mark.parametrize("level", [*LEVELS, *(f"club/{style}" for style in Style)])
def test_moves_are_legal_and_blind_to_hidden_cards(level, hands):
    player, twin, dice = player_for(level, seed=3), player_for(level, seed=3), Random(0)
    for hand in hands:
        seat, swapped = hand.table.turn, with_hidden_cards_swapped(hand, dice)
        move = player.move(hand.view(seat))
        assert hand.play(move).moves[-1] == move
        assert swapped.stock != hand.stock
        assert twin.move(swapped.view(seat)) == move


@pytest.mark.slow
@pytest.mark.parametrize(("number", "preset"), list(enumerate(PRESETS)))
def test_master_finishes_a_game_of_every_preset(number, preset):
    seeds, rival = seeds_from(number), LADDER[number % 4]
    record = new_record(replace(PRESETS[preset], target=25), [Sitter(), Sitter()], seeds)
    game = play_out(
        GinMatch(record, shuffled(seeds)), {0: player_for(STRONGEST), 1: player_for(rival)}
    ).game
    assert game.winner is not None


def test_the_ladder():
    assert LADDER == ("beginner", "casual", "club", "expert", "master")
    assert (FIRST_OPPONENT, STRONGEST) == ("beginner/gambler", "master")
    with pytest.raises(InvalidInput):
        player_for("grandmaster")


def test_naming_the_levels_and_playing_the_baseline_need_no_numpy():
    script = (
        "import sys, ginapp.wording.problems, ginapp.players.gin.levels as levels;"
        "levels.player_for('baseline'); sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

from dataclasses import replace

import pytest

from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Discard, Take
from ginapp.engine.typed_cards import parse_card
from ginapp.players.gin.levels import NAMES, player_for
from ginapp.players.gin.player import Style
from ginapp.players.roster import FACE_OF_LEVEL, ROSTER, character_of, level_of
from tests.support.positions import play, stacked

JUNK = "AH 3H 6H 9H JH 2S 6S 8S TS QS"


def moves(name, hand, seeds=range(6)):
    return [player_for(name, seed).move(hand.view(hand.turn)) for seed in seeds]


def near_gin():
    return play(stacked("7C 8C 9C JD QD KD 4C 4D 5H KH", JUNK, "4S"), "take")


def test_a_knocker_knocks_where_a_hunter_waits_for_gin():
    assert all(isinstance(move, Knock) for move in moves("expert/knocker", near_gin()))
    assert all(isinstance(move, Discard) for move in moves("club/hunter", near_gin()))


def test_a_hunter_takes_a_knock_that_wins_the_game():
    hand = replace(near_gin(), table=replace(near_gin().table, scores=(90, 0)))
    assert all(isinstance(move, Knock) for move in moves("club/hunter", hand))


def test_a_gambler_takes_a_high_card_for_a_pair_and_keeps_both():
    hand = stacked("2C 3C 4C KD 5D 7D 9S 2H 8H AS", JUNK.replace("9H", "TH"), "KS")
    assert Take() not in moves("club", hand)
    assert set(moves("club/gambler", hand)) == {Take()}
    assert Discard(parse_card("KD")) not in moves("club/gambler", play(hand, "take"))


def test_a_blocker_keeps_what_the_other_player_collects():
    hand = stacked("2C 3C 4C KD 5D 7D 9S 2H 8H AS", JUNK.replace("QS", "KH"), "KS", "JC")
    hand = play(hand, "pass", "take", "discard JH", "draw")
    assert Discard(parse_card("KD")) in moves("casual/knocker", hand)
    assert Discard(parse_card("KD")) not in moves("casual/blocker", hand)


@pytest.mark.slow
@pytest.mark.parametrize("style", Style)
def test_no_style_breaks_up_a_meld_or_passes_up_gin(style, views):
    for view in views:
        if isinstance(move := player_for(f"beginner/{style}").move(view), Discard):
            left, loose = view.discards(), best_arrangement(view.held, view.table.wrap).unmelded
            assert min(left.values())
            assert move.card.bit & loose or left[move.card] == min(left.values())


def test_the_roster_has_twelve_real_players_in_order_of_level():
    assert len(ROSTER) == len({member.face for member in ROSTER.values()}) == 12
    assert set(ROSTER) <= set(NAMES)
    assert set(map(level_of, ROSTER)) == set(FACE_OF_LEVEL)
    assert all(level_of(character) == level for level, character in FACE_OF_LEVEL.items())
    assert all(level_of(character_of(name)) == level_of(name) for name in NAMES)

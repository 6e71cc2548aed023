from itertools import groupby

import pytest

from ginapp.controller.gin.match import GinMatch, new_record
from ginapp.controller.match import shuffled
from ginapp.engine.gin.deals import Deal
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.engine.gin.showdown import Ending, Score
from ginapp.engine.record import Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.engine.turns import Discard, Take
from ginapp.players.roster import PEER_OF_LEVEL, ROSTER
from ginapp.store.gin.skill import LEVEL_ERROR_RATES
from ginapp.wording.gin.play import spelled_out, their_last_turn
from ginapp.wording.gin.rules import rules_title
from ginapp.wording.opponents import character_name, level_title, strength_title


@pytest.mark.parametrize(
    ("score", "text"),
    [
        (Score(Ending.UNDERCUT, 10, 9, 8), "undercut 10 + (9 − 8) = 11"),
        (Score(Ending.KNOCK, 0, 5, 8), "8 − 5 = 3"),
        (Score(Ending.GIN, 25, 0, 16, doubled=True), "(gin 25 + 16) × 2 = 82"),
        (Score(Ending.BIG_GIN, 31, 0, 25), "big gin 31 + 25 = 56"),
        (Score(Ending.VOID), "No score"),
    ],
)
def test_the_sum_is_spelled_out(score, text):
    assert spelled_out(score) == text


def test_the_card_that_the_opponent_took_is_named():
    sitters, seeds = (Sitter(), Sitter("Ann")), seeds_from(0)
    match = GinMatch(new_record(Rules(), sitters, seeds, first_deal=Deal(0, 1)), shuffled(seeds))
    assert their_last_turn(match.snapshot(0)) == "Ann dealt"
    match.play(0, Pass())
    match.play(1, Take())
    match.play(1, Discard(next(iter(match.on_turn.discards()))))
    assert their_last_turn(match.snapshot(0)) == "Ann took the A♠ and threw the 5♣"


def test_every_level_and_preset_has_a_name_of_its_own():
    assert len({character_name(level) for level in ROSTER}) == 12
    titles = {rules_title(rules) for rules in [*PRESETS.values(), Rules(target=77)]}
    assert len(titles) == len(PRESETS) + 1


def test_the_words_for_strength_follow_the_ratings_and_the_measure_of_skill():
    assert list(ROSTER) == sorted(ROSTER, key=lambda name: ROSTER[name].rating)
    titles = [title for title, _ in groupby(map(strength_title, ROSTER))]
    assert titles == list(map(level_title, LEVEL_ERROR_RATES))
    assert titles == list(map(strength_title, PEER_OF_LEVEL.values()))

import pytest

from ginapp.controller.match import Match, new_record
from ginapp.engine.deals import Deal, seeds_from
from ginapp.engine.moves import Discard, Pass, Take
from ginapp.engine.record import Sitter
from ginapp.engine.rules import PRESETS, Rules
from ginapp.engine.showdown import Ending, Score
from ginapp.players.levels import LEVELS
from ginapp.wording.opponents import CHARACTERS
from ginapp.wording.play import spelled_out, their_last_turn
from ginapp.wording.rules import rules_title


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
    match = Match(new_record(Rules(), sitters, seeds, first_deal=Deal(0, 1)), seeds)
    assert their_last_turn(match.snapshot(0)) == "Ann dealt"
    match.play(0, Pass())
    match.play(1, Take())
    match.play(1, Discard(next(iter(match.on_turn.discards()))))
    assert their_last_turn(match.snapshot(0)) == "Ann took the A♠ and threw the 5♣"


def test_every_level_and_preset_has_a_name_of_its_own():
    assert len({CHARACTERS[level].name for level in LEVELS}) == len(LEVELS)
    titles = {rules_title(rules) for rules in [*PRESETS.values(), Rules(target=77)]}
    assert len(titles) == len(PRESETS) + 1

"""Prices that the critic has checked, and positions that the network alone would misjudge."""

import pytest

from ginapp.coach.gin.advice import advise, assess
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.play_out import PlayOut, play_out
from ginapp.coach.gin.pricing import appraise
from ginapp.coach.gin.reasons import Why
from ginapp.engine.gin.moves import Knock, move_name, parse_move
from ginapp.players.gin.requests import MoveRequest, PositionRequest
from ginapp.wording.gin.coach import chance_words, sentences

NINE = "2S 3S 4S 5H 6H 7H 8C 9C TC"


def options(**position):
    advice = advise(PositionRequest(**position).view())
    return {move_name(each.move): each for each in advice.options}


def test_a_short_stock_counts_though_most_discards_are_forgotten():
    found = options(hand=f"{NINE} QS 4D", discards="KD JD", stock=3)
    assert found["knock QS"].grade is Grade.BEST
    assert found["discard QS"].forecast.outcomes.gin < 0.03
    assert found["discard QS"].forecast.outcomes.no_score > 0.7


def test_so_it_does_where_no_knock_is_allowed():
    hand = "2S 3S 4S 5H 6H 7H 8C 9C KH QS 4D"
    short, long = (options(hand=hand, discards="KD JD", stock=stock) for stock in (3, 28))
    assert short["discard KH"].forecast.outcomes.no_score > 0.6
    assert long["discard KH"].forecast.outcomes.no_score < 0.2


@pytest.mark.parametrize("they_threw", [None, "JD KC JC"])
def test_a_knock_is_best_where_the_discard_would_feed_their_pair(they_threw):
    found = options(
        hand=f"{NINE} QS QH", discards="KD JD KC JC", they_hold="QD QC", they_threw=they_threw
    )
    assert isinstance(next(iter(found.values())).move, Knock)
    assert found["knock QS"].cost < 0.003
    assert found["discard QS"].checked
    assert found["discard QS"].grade >= Grade.MISTAKE


def test_a_move_is_checked_before_it_is_called_a_fault():
    view = PositionRequest(hand="2S 3S 4S 5H 6H 8C 8D KH QS 4D AC", discards="KD JD 9S").view()
    quick, checked = advise(view), advise(view, check=True)
    assert not any(each.checked for each in quick.options)
    assert quick.best == checked.best
    assert all(each.checked for each in checked.options if each.grade >= Grade.INACCURACY)
    assert [each.cost for each in checked.options] == sorted(each.cost for each in checked.options)
    ace = parse_move("discard AC")
    before, after = (next(o for o in each.options if o.move == ace) for each in (quick, checked))
    assert assess(view, ace).made == after
    assert 0 < abs(after.cost - before.cost) < 0.02


def hint(dealt, upcard, moves, dealer=True, **more):
    view = MoveRequest(dealer=dealer, dealt=dealt, upcard=upcard, moves=moves.split(", "), **more)
    return advise(view.view())


def test_the_dealer_is_not_told_that_the_upcard_costs_a_draw():
    advice = hint("AS QH TC KC 8D 6C KS 8S AD 8H", "7D", "pass")
    assert advice.reasons[0].kind in (Why.NOT_EVEN_FREE, Why.TAKE_LOW, Why.TAKE_OUTS)
    assert "your draw" not in " ".join(sentences(advice.reasons))


def test_a_knock_that_no_guess_undercuts_is_still_not_a_certainty():
    moves = "pass, take, discard TD, draw, discard JS, take, discard KC, draw, discard QC, draw 6H"
    knock = hint("AD 3H TD AS 3S QS 2S 7C 3D KS", "KC", moves, scores=(20, 92)).best
    chances = knock.forecast.outcomes.knock, knock.forecast.outcomes.undercut_by_them
    assert not {"0%", "100%"} & set(map(chance_words, chances))


def test_a_discard_is_not_called_safe_without_the_card_that_they_took():
    moves = (
        "pass, take, discard QC, take, discard 8D, take, discard JS, draw, discard 7C, draw QS, "
        "discard TS, draw, discard JD, draw 5H, discard 9D, draw, discard 9H, draw JH, "
        "discard JH, draw, discard KH, draw 6C"
    )
    advice = hint("8S TS 3C 2H 8C QC 4H 9D AD 4D", "JS", moves, rules="oklahoma", scores=(40, 25))
    assert "They took the Q♣" in " ".join(sentences(advice.reasons))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("position", "move"),
    [
        ({"hand": f"{NINE} QS 4D", "discards": "KD JD", "stock": 3}, "discard QS"),
        ({"hand": f"{NINE} QS 4D", "discards": "KD JD", "stock": 9}, "knock QS"),
        ({"hand": "2S 3S 4S 5H 6H 8C 8D KH QS 4D", "discards": "KD JD 7H"}, "draw"),
    ],
)
def test_the_deep_check_agrees_with_a_play_out(position, move):
    view, move = PositionRequest(**position).view(), parse_move(move)
    appraisal = appraise(view).with_deep_check(move)
    moves = appraisal.best, move
    lead = PlayOut(moves, tuple(play_out(view, moves, 400, 1))).lead(*moves).chance
    assert lead.mean > 0.01
    assert appraisal.cost(move) == pytest.approx(lead.mean, abs=0.005 + lead.bar)

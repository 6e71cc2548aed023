from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.luck import luck_in
from ginapp.coach.gin.pricing import appraise
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import Rules
from ginapp.engine.turns import Discard, Draw
from ginapp.wording.gin.skill import HABITS, luck_words
from tests.coach.gin.decisions import JUNK
from tests.support.bad_habits import PLANTED, costs_by_habit
from tests.support.master_hands import dealt_at_any_score
from tests.support.positions import play, stacked


def test_every_habit_has_its_words_and_is_planted():
    assert set(HABITS) == set(Habit) == {*PLANTED, Habit.OTHER}


@pytest.mark.slow
@pytest.mark.parametrize("habit", [habit for habit in PLANTED if habit is not Habit.SCORE])
def test_a_planted_habit_comes_out_first(habit):
    dice, costs = Random(0), None
    while not costs or costs.total() < 0.1:
        found = costs_by_habit(habit, [dealt_at_any_score(Rules(), dice)])
        costs = costs + found if costs else found
    assert costs.most_common(1)[0][0] is habit


def test_a_move_that_is_right_only_at_a_level_score_is_put_down_to_the_score():
    hand = play(
        stacked("7C 8C 9C JD QD KD 4C 4D 2D KC", "2H 4H 6H 8H TH QH 3S 5S 7S KS", "4S"), "take"
    )
    level = appraise(hand.view(0))
    near_the_end = appraise(replace(hand, table=replace(hand.table, scores=(90, 90))).view(0))
    assert (type(level.best), type(near_the_end.best)) == (Discard, Knock)
    assert habit_behind(near_the_end, level.best) is Habit.SCORE


def before_a_draw():
    return play(stacked("7C 8C 9C JD QD KD 4C 4S 2S 2C", JUNK, "KS"), "pass", "pass")


def luck_of(hand, card):
    stock = (card, *(each for each in hand.stock if each != card))
    return luck_in(replace(hand, stock=stock).play(Draw()), 0, 1.0).draws[0].luck


def test_a_card_that_melds_is_lucky_and_the_stock_as_a_whole_is_not():
    hand = before_a_draw()
    lucks = {str(card): luck_of(hand, card) for card in hand.stock}
    assert max(lucks, key=lucks.get) in ("4H", "2H", "3S", "3C")
    assert lucks["4H"] > 0.03 > 0 > lucks["QS"]
    assert abs(fmean(lucks.values())) < 0.2 * lucks["4H"]


def test_the_better_deal_is_lucky_from_either_chair():
    hand = before_a_draw()
    assert luck_in(hand, 0, 1.0).deal == pytest.approx(-luck_in(hand, 1, 1.0).deal, abs=1e-6)
    assert luck_in(hand, 0, 1.0).deal > 0.1


def test_luck_is_told_against_the_normal_range():
    assert [luck_words(gain, 0.01) for gain in (0.19, 0.2, -0.3)] == [
        "+19, not unusual (the normal range is ±20)",
        "+20, lucky (the normal range is ±20)",
        "−30, unlucky (the normal range is ±20)",
    ]

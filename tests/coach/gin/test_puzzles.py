"""The bank of puzzles, and which is set next. After new weights, see `docs/course.md`."""

from random import Random
from statistics import fmean

import pytest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.drills import Drill, check_answer
from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.puzzle_reasons import set_against
from ginapp.coach.gin.puzzles import BEGINNER, OPPOSITES, THEMES, Answer, bank, next_puzzle
from ginapp.coach.gin.reasons import Why, cards_named
from ginapp.coach.gin.safety import pairs_among
from ginapp.engine.gin.moves import move_name
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.store.gin.rating import FIRST_RATING
from ginapp.wording.gin.knock_or_wait import balance, if_playing_on
from tests.support.thoughtless import best_way, met_at

PUZZLES = [each for each in bank() if not each.lesson]


@pytest.mark.parametrize("every", [250, pytest.param(20, marks=pytest.mark.slow)])
def test_the_answer_is_right_and_the_tempting_move_is_wrong_for_a_reason_in_the_cards(every):
    for step in (step for puzzle in PUZZLES[::every] for step in puzzle.steps):
        options = advise(step.view).options
        tempting = next(each.move for each in options if move_name(each.move) == step.tempting)
        verdict = check_answer(step.drill, tempting)
        assert (verdict.right, move_name(verdict.best.move)) == (False, step.best)
        assert verdict.topic is step.topic
        best, *_ = set_against(step.view, options, tempting)
        assert all(r in best.reasons or r.kind is Why.HELD_BACK for r in verdict.made.reasons)
        assert cards_named(best.reasons[:2])
        assert Drill.read(step.drill.write()) == step.drill


def holding(cards):
    return next(each for each in bank() if each.view.held == parse_cards(cards))


def explained(puzzle, check=False):
    options = advise(puzzle.view, check=check).options
    choices = set_against(puzzle.view, options, puzzle.move(puzzle.tempting))
    return {move_name(each.move): each.reasons for each in choices}


def test_a_second_right_answer_gets_the_reasons_against_the_tempting_move():
    puzzle = holding("2H 3H 4H AS 2S 3S AC AD 4D 5S JD")
    reasons = explained(puzzle)
    as_good, *why = reasons["discard 4D"]
    assert as_good.kind is Why.AS_GOOD
    assert why[0] == reasons["discard JD"][0] == reasons[puzzle.best][0]


def test_the_draws_to_a_knock_are_counted_against_the_tempting_move_and_the_runner_up():
    first, *_, last = explained(holding("2D 3D 4D JD QD KD AS 4H QH KS KC"), True)["discard 4H"]
    assert first.kind is last.kind is Why.MORE_KNOCKS
    assert [(e.facts["count"], e.facts["fewer"]) for e in (first, last)] == [(4, 0), (4, 2)]


def test_the_highest_card_is_easy_if_it_is_dead_or_its_rival_is_small():
    assert holding("8S 8H 8C 8D AS 2H 2D 3C 3D JH JC").easy
    dead = holding("2C 3C 4C 9S 9H 9C 9D 2H 5S 5H 10S")
    assert (dead.easy, dead.lesson) == (True, "")


def test_throwing_the_loner_after_a_take_is_easy():
    assert holding("3H 4H 5H 7S 7H 7C 7D 3S 9H 10S 10H").easy


def test_an_obscure_puzzle_is_set_only_after_the_others():
    clear = {each.key for each in bank() if not each.obscure}
    assert not any(each.obscure for each in met_at(None, 1300, 1, 60, Random(6)))
    assert next_puzzle(None, 1300, clear, Random(0)).obscure


def test_a_dead_card_against_one_beside_a_take_is_easy_at_a_small_cost():
    for puzzle in (each for each in PUZZLES if each.answer is Answer.HOLD and not each.easy):
        view, seen = puzzle.view, Deductions(puzzle.view, {})
        best, tempting = (puzzle.move(name).card for name in (puzzle.best, puzzle.tempting))
        dead = not (
            seen.ways(best) or Prospects(view.held, view.unseen, False).melding(best, view.unseen)
        )
        cheap = view.discards()[best] - view.discards()[tempting] <= 4
        assert not (dead and cheap and seen.collected(tempting))


def test_no_later_move_asks_only_to_leave_a_card_that_neither_melds_nor_knocks():
    for step in (s for each in PUZZLES for s in each.steps[1:] if s.answer is Answer.LEAVE):
        view = step.view
        knocks = min(view.after_taking().discards().values()) <= view.table.knock_limit
        assert knocks or pairs_among(view.table.discards[-1], view.held, False)


def test_no_two_are_the_same_and_every_answer_but_a_lay_off_was_played_out():
    assert len({each.key for each in bank()}) == len(bank())
    steps = [step for puzzle in bank() for step in puzzle.steps if not step.shown]
    assert all(step.deals >= 600 and step.lead >= 0.015 for step in steps)


def test_a_later_step_goes_on_from_the_answer_to_the_one_before():
    several = [each for each in PUZZLES if each.then]
    assert several
    for puzzle in several:
        *before, made = puzzle.then.moves[: len(puzzle.moves) + 1]
        assert (tuple(before), puzzle.then.dealt) == (puzzle.moves, puzzle.dealt)
        assert made.startswith(puzzle.best)


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_gives_what_it_names_at_varied_scores_and_stages(theme):
    given = met_at(theme, 1300, 1, 12, Random(1))
    assert {each.habit for each in given} == {theme, OPPOSITES.get(theme, theme)}
    assert len({each.key for each in given}) == len(given)
    assert len({each.scores for each in given}) > len(given) / 3
    assert {len(each.moves) // 20 for each in PUZZLES if each.habit is theme} >= {0, 1}  # stages


@pytest.mark.parametrize("theme", [Habit.HIGH_CARDS, Habit.FEEDING])
def test_shedding_the_most_does_not_solve_a_beginners_puzzles(theme):
    assert best_way(met_at(theme, 700, 6, 10, Random(2)))[0] <= 0.6


def test_lay_offs_have_no_puzzles_so_knocks_stand_in():
    assert {each.topic for each in met_at(Habit.SHOWDOWN, 1200, 1, 10, Random(0))} == {Topic.KNOCK}


@pytest.mark.parametrize("theme", [None, *THEMES])
def test_easy_puzzles_reach_beginners_only_and_a_new_player_is_none(theme):
    def easy(rating):
        return sum(each.easy for each in met_at(theme, rating, 1, 30, Random(4)))

    assert easy(FIRST_RATING) == easy(1582) == 0 < easy(BEGINNER - 100)


def test_about_a_third_of_a_strong_players_puzzles_have_the_natural_answer():
    natural = {"take", "knock", "shed"}
    given = met_at(None, 1582, 5, 40, Random(5))
    assert 0.25 < fmean(each.answer.value in natural for each in given) < 0.45


def test_puzzles_follow_the_rating_and_never_run_out():
    easy, hard = (
        fmean(next_puzzle(None, rating, (), Random(n)).difficulty for n in range(30))
        for rating in (900, 1700)
    )
    assert hard - easy > 250
    everything = {each.key for each in bank()}
    assert next_puzzle(Habit.MELDS, 1200, everything, Random(0)).habit is Habit.MELDS


@pytest.mark.parametrize(
    ("hand", "words"),
    [
        ("7C 7D 7S 9C 9D 9S KD KH KS 6S TS", "you need 55 and they only 8"),
        ("5S 6S 7S 5C 5D 5H JD JH JS 8H TS", "you need 44, and a knock averages only"),
        ("AC 2C 8C 3D 8D AH 2H 4H 2S 6S 8S", "they need only 9, so an undercut loses you the game"),
        ("AS 2S 3S 4S 5S 6S QC QD QS 5D 9S", "with its bonus of 50"),
        ("2C 2D 2S 3D 3H 3S JC JH JS AC 5S", "A knock gains too little"),
    ],
)
def test_what_tips_a_declined_knock_is_named(hand, words):
    puzzle = holding(hand)
    forecasts = {move_name(each.move): each.forecast for each in advise(puzzle.view).options}
    assert words in balance(puzzle.view, forecasts[puzzle.tempting], forecasts[puzzle.best], False)


def test_the_other_loose_card_that_sheds_more_is_answered_too():
    reasons = explained(holding("TC JC QC 6H 7H 8H 9H 4S TS KD KS"))["discard 4S"]
    assert parse_card("TS") in cards_named(reasons)


def test_a_knock_says_why_playing_on_would_keep_its_discard():
    puzzle = holding("AD AH AS 4D 4H 4S 8C 8D 8H 2C 9D")
    (said,) = if_playing_on(puzzle.view, puzzle.move(puzzle.best), puzzle.move(puzzle.tempting))
    assert said.endswith("keep the 9♦, as they took the J♦, and so count 9.")

"""The course's positions and claims. After new weights, `packaging/puzzles.py --again` mends it."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache, partial
from itertools import islice
from random import Random
from statistics import fmean

import pytest

from ginapp.coach.gin.drills import TOPICS, Drill
from ginapp.coach.gin.grades import Grade, Topic, is_late, threshold, topic_of
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.pricing import appraise, score_after
from ginapp.coach.gin.puzzles import (
    OPPOSITES,
    THEMES,
    TO_SOLVE,
    bank,
    lesson_positions,
    next_puzzle,
)
from ginapp.coach.gin.worked import facts_of
from ginapp.engine.cards import cards_in, mask_of
from ginapp.engine.gin.melds import card_value, is_meld, least_deadwood
from ginapp.engine.gin.moves import Knock, Settle, move_name
from ginapp.engine.gin.rules import Rules
from ginapp.engine.turns import Discard
from ginapp.players.gin.baseline import Baseline
from ginapp.players.gin.player import defend
from ginapp.wording.gin.coach import filled
from ginapp.wording.gin.course import LESSONS
from tests.support.master_hands import dealt_at_any_score
from tests.support.maxims import MAXIMS, agreements, near_the_end

PUZZLES = [each for each in bank() if not each.lesson]
SAMPLE = [each for each in bank() if each.lesson] + PUZZLES[::10]


@cache
def judged(puzzle):
    return appraise(puzzle.drill.view())


def test_every_habit_with_a_name_has_a_lesson():
    assert set(THEMES) == set(LESSONS) == set(MAXIMS) == set(Habit) - {Habit.OTHER}
    for habit in THEMES:
        assert len(lesson_positions(habit)) == 1 + TO_SOLVE
        assert len(MAXIMS[habit]) == len(LESSONS[habit].maxims)


def test_each_position_has_one_right_move_and_a_tempting_one_of_its_habit():
    for puzzle in SAMPLE:
        appraisal, tempting = judged(puzzle), puzzle.move(puzzle.tempting)
        best, *others = appraisal.costs
        assert move_name(best) == puzzle.best
        assert min(map(appraisal.error, others)) >= threshold(Grade.INACCURACY)
        assert topic_of(appraisal.view.table, best, tempting) is puzzle.topic
    # Between two causes of one fault the name can be a near thing, but not in a worked position.
    named = {p: habit_behind(judged(p), p.move(p.tempting)) is p.habit for p in SAMPLE[::2]}
    assert fmean(named.values()) > 0.9
    assert all(named[lesson_positions(habit)[0]] for habit in THEMES)


def test_every_position_is_a_sound_drill_and_no_two_are_the_same():
    assert len({each.key for each in bank()}) == len(bank())
    assert all(Drill.read(each.drill.write()) == each.drill for each in SAMPLE)


@cache
def ordinary_views():
    """Puzzles are the exceptions, so these are from the baseline's play, often past a knock."""
    dice, views = Random(3), []
    for _ in range(120):
        hand, patience = dealt_at_any_score(Rules(), dice), dice.choice([0, 0.9])
        while not hand.over:
            views.append(view := hand.view(hand.turn))
            move = defend(view) if view.table.showdown else Baseline(0).move(view)
            waits = isinstance(move, Knock) and view.discards()[move.card]
            hand = hand.play(Discard(move.card) if waits and dice.random() < patience else move)
    return dice.sample(views, len(views))


@pytest.mark.parametrize("habit", THEMES)
def test_the_coach_agrees_with_a_lessons_rules_of_thumb(habit):
    for maxim in MAXIMS[habit]:
        views = ordinary_views()
        if habit is Habit.SCORE:
            views = map(partial(near_the_end, dice=Random(0)), views)
        fitting = islice((view for view in views if any(maxim(view))), 20)
        agreed = agreements(maxim, map(appraise, fitting))
        assert len(agreed) >= 6, maxim.__name__
        assert fmean(agreed) > 0.6, maxim.__name__  # the benchmark has more, and asks for more
        for puzzle in lesson_positions(habit):
            shunned = [move_name(other) for _, other in maxim(puzzle.drill.view())]
            assert puzzle.best not in shunned, maxim.__name__


def melds_with(card, held, out):
    """Whether `out` and one more card of the hand make a meld with this one."""
    others = cards_in(held & ~card.bit)
    return any(is_meld(card.bit | out.bit | third.bit, False) for third in others)


def gin_cards(view, thrown):
    held = view.held ^ thrown.bit
    return {
        out
        for out in cards_in(view.unseen)
        if any(not least_deadwood(held ^ card.bit | out.bit) for card in cards_in(held))
    }


@pytest.mark.parametrize("habit", THEMES)
def test_what_a_worked_position_says_is_so(habit):
    puzzle = lesson_positions(habit)[0]
    facts, appraisal = facts_of(puzzle), judged(puzzle)
    view, best, tempting = appraisal.view, appraisal.best, puzzle.move(puzzle.tempting)
    card, other, cards = facts["card"], facts.get("other"), mask_of(facts.get("cards", ()))
    held, left = view.held, view.discards()
    loose = held & ~sum(view.knock_with(card).melds)
    assert not re.search("[{}]", filled(LESSONS[habit].worked, facts))
    match habit:
        case Habit.LEAVING:
            after = min(least_deadwood(held ^ each.bit | card.bit) for each in cards_in(held))
            assert is_meld(cards | card.bit, False)
            assert (facts["before"], facts["after"]) == (least_deadwood(held), after)
        case Habit.SPECULATION:
            assert {each.rank for each in facts["cards"]} == {card.rank}
            assert least_deadwood(held | card.bit) == least_deadwood(held) + card_value(card)
            after = [least_deadwood(held | out.bit) for out in cards_in(view.unseen)]
            assert facts["outs"] == sum(each <= least_deadwood(held) for each in after)
        case Habit.MELDS:
            assert is_meld(cards, False)
            assert cards & other.bit
            assert facts["before"] == left[other] > left[card] == facts["after"]
        case Habit.HIGH_CARDS:
            assert not any(melds_with(card, loose, out) for out in cards_in(view.unseen))
            assert left[other] - left[card] == facts["points"] - facts["fewer"] > 0
        case Habit.LIVE_PAIRS:
            assert card_value(other) > card_value(card)
            assert all(melds_with(other, held, out) for out in cards_in(cards & view.unseen))
            assert not cards & ~view.unseen
            assert not any(melds_with(card, loose, out) for out in cards_in(view.unseen))
        case Habit.FEEDING:
            assert left[other] < left[card]
            assert cards & view.table.known[1] == cards
            assert appraisal.forecast(best).taken < appraisal.forecast(tempting).taken
        case Habit.SHOWDOWN:
            assert cards == view.table.showdown.melds[best.meld]
            assert least_deadwood(held) - least_deadwood(held ^ card.bit) == facts["points"]
            assert score_after(view, best).for_knocker < score_after(view, Settle()).for_knocker
        case _:
            knock = best if isinstance(best, Knock) else tempting
            assert (knock is best) == (habit is not Habit.EARLY_KNOCK)
            assert facts["deadwood"] == left[knock.card]
            assert set(facts["cards"]) == gin_cards(view, card)
    if habit is Habit.SCORE:
        assert facts["needs"] == 100 - puzzle.scores[0]
        level = replace(view, table=replace(view.table, scores=(0, 0)))
        assert isinstance(appraise(level).best, Discard)


def test_the_figures_in_the_lessons_ideas_are_those_of_the_rules():
    rules = Rules()
    assert f"{rules.knock_limit} deadwood or less" in LESSONS[Habit.HIGH_CARDS].idea
    assert f"bonus of {rules.gin_bonus}" in LESSONS[Habit.EARLY_KNOCK].idea
    assert f"reaches {rules.target}" in LESSONS[Habit.SCORE].idea


@pytest.mark.parametrize("theme", THEMES)
def test_a_theme_gives_what_it_names_at_varied_scores_and_stages(theme):
    dice, met, given = Random(1), set(), []
    for _ in range(18):
        given.append(next_puzzle(theme, 1300, met, dice))
        met.add(given[-1].key)
    habits = Counter(each.habit for each in given)
    assert set(habits) == {theme, OPPOSITES.get(theme, theme)}
    assert len(met) == len(given)
    assert len({each.scores for each in given}) > len(given) / 2
    own = [each.drill.view().table for each in PUZZLES if each.habit is theme]
    assert len({table.discards_made // 2 for table in own}) >= 5
    assert set(map(is_late, own)) == {False, True}


@pytest.mark.parametrize("subject", [*TOPICS, Habit.OTHER])
def test_a_kind_of_decision_gives_that_kind(subject):
    topic = Topic.DISCARD if subject is Habit.OTHER else subject
    assert {next_puzzle(subject, 1200, (), Random(n)).topic for n in range(10)} == {topic}


def test_puzzles_follow_the_rating_and_never_run_out():
    easy, hard = (
        fmean(next_puzzle(None, rating, (), Random(n)).difficulty for n in range(30))
        for rating in (900, 1700)
    )
    assert hard - easy > 250
    everything = {each.key for each in bank()}
    assert next_puzzle(Habit.MELDS, 1200, everything, Random(0)).habit is Habit.MELDS

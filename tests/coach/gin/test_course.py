"""The lessons' positions and claims. After new weights, see `docs/course.md`."""

import re
from dataclasses import replace
from functools import cache, partial
from itertools import combinations, islice
from random import Random
from statistics import fmean

import pytest

from ginapp.coach.gin.course import COURSE, TO_SOLVE, Finesse, lesson_positions
from ginapp.coach.gin.grades import Grade, threshold
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.pricing import appraise, score_after
from ginapp.coach.gin.puzzles import OPPOSITES, THEMES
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
from tests.support.maxims import MAXIMS, RESCORED, agreements

HABITS = [unit for unit in COURSE if isinstance(unit, Habit)]


def test_every_habit_with_a_name_and_every_finesse_has_a_lesson():
    assert set(COURSE) == set(LESSONS) == set(MAXIMS) == {*Habit, *Finesse} - {Habit.OTHER}
    assert len({unit.value for unit in COURSE}) == len(COURSE)
    assert set(COURSE.values()) == set(THEMES)
    for unit in COURSE:
        assert len(lesson_positions(unit)) == 1 + TO_SOLVE
        assert len(MAXIMS[unit]) == len(LESSONS[unit].maxims)


@pytest.mark.parametrize("unit", COURSE)
def test_a_lessons_answers_are_the_coachs_and_follow_its_rules_of_thumb(unit):
    for puzzle in lesson_positions(unit):
        view = puzzle.view
        appraisal = appraise(view)
        assert move_name(appraisal.best) == puzzle.best
        assert appraisal.error(puzzle.move(puzzle.tempting)) >= threshold(Grade.INACCURACY)
        choices = [tuple(map(move_name, pair)) for maxim in MAXIMS[unit] for pair in maxim(view)]
        assert puzzle.best not in [shunned for _, shunned in choices]


@pytest.mark.parametrize("unit", COURSE)
def test_a_lesson_asks_different_questions_and_a_habits_later_ones_are_not_easy(unit):
    _, first, *later = positions = lesson_positions(unit)
    assert len({each.dealt for each in positions}) == len(positions)
    assert isinstance(unit, Finesse) or not any(each.easy for each in later)
    if COURSE[unit] is unit and unit in OPPOSITES:
        assert {each.habit for each in (first, *later)} == {unit, OPPOSITES[unit]}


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


@pytest.mark.slow
@pytest.mark.parametrize("unit", COURSE)
def test_the_coach_agrees_with_a_lessons_rules_of_thumb(unit):
    for maxim in MAXIMS[unit]:
        views = ordinary_views()
        if maxim in RESCORED:
            views = map(partial(RESCORED[maxim], dice=Random(0)), views)
        if unit is Finesse.LOW_LIMIT:
            views = (replace(v, table=replace(v.table, rules=Rules(knock_limit=3))) for v in views)
        fitting = islice((view for view in views if any(maxim(view))), 20)
        agreed = agreements(maxim, map(appraise, fitting))
        assert len(agreed) >= 6, maxim.__name__
        assert fmean(agreed) > 0.6, maxim.__name__  # the benchmark has more, and asks for more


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


@pytest.mark.parametrize("habit", HABITS)
def test_what_a_worked_position_says_is_so(habit):
    puzzle = lesson_positions(habit)[0]
    facts, appraisal = facts_of(habit, puzzle), appraise(puzzle.view)
    view, best, tempting = appraisal.view, appraisal.best, puzzle.move(puzzle.tempting)
    card, other, cards = facts["card"], facts.get("other"), mask_of(facts.get("cards", ()))
    held, left = view.held, view.discards()
    loose = held & ~sum(view.knock_with(card).melds)
    assert not re.search("[{}]", filled(LESSONS[habit].worked, facts))
    assert habit_behind(appraisal, tempting) is habit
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


def ways_to_meld(card, view):
    theirs = cards_in(view.unseen | view.table.known[1])
    return [
        a.bit | b.bit for a, b in combinations(theirs, 2) if is_meld(mask_of([card, a, b]), False)
    ]


@pytest.mark.parametrize("finesse", Finesse)
def test_what_a_worked_finesse_says_is_so(finesse):
    puzzle = lesson_positions(finesse)[0]
    facts, view = facts_of(finesse, puzzle), puzzle.view
    card, other, cards = facts["card"], facts.get("other"), mask_of(facts.get("cards", ()))
    table, held, unseen = view.table, view.held, cards_in(view.unseen)
    loose = held & ~sum(view.knock_with(card).melds)
    assert not re.search("[{}]", filled(LESSONS[finesse].worked, facts))
    assert puzzle.best == f"discard {card}"
    match finesse:
        case Finesse.READING:
            met = [seen.face_up for seen in table.history if seen.seat == 1]
            assert facts["theirs"] in met
            assert facts["theirs"].rank is card.rank
            assert not table.known[1] & facts["theirs"].bit
            assert other.rank not in {each.rank for each in met}
        case Finesse.WAYS | Finesse.LAST_CARDS:
            assert not cards & (view.unseen | table.known[1])
            ways, more = (len(ways_to_meld(each, view)) for each in (card, other))
            assert facts.get("more", more) == more > ways
            assert not ways
            assert facts.get("draws", table.stock_size - 2) == table.stock_size - 2
        case Finesse.BREAKING:
            assert not cards & view.unseen
            assert all(melds_with(card, held, out) for out in cards_in(cards))
            assert sum(melds_with(card, loose, out) for out in unseen) <= 1
        case Finesse.UNDERCUT:
            assert mask_of(facts["taken"]) == table.known[1]
            assert set(facts["cards"]) == gin_cards(view, card)
            assert facts["deadwood"] == least_deadwood(held ^ card.bit)
            assert appraise(view).forecast(puzzle.move(puzzle.tempting)).outcomes.win > 0.6
        case _:
            assert not cards & ~view.unseen
            assert all(melds_with(other, held, out) for out in cards_in(cards))
            assert not any(melds_with(card, loose, out) for out in unseen)
            assert facts.get("limit", table.knock_limit) == table.knock_limit
            assert facts.get("they_need", need := 100 - table.scores[1]) == need


def test_the_figures_in_the_lessons_ideas_are_those_of_the_rules():
    rules = Rules()
    assert f"{rules.knock_limit} deadwood or less" in LESSONS[Habit.HIGH_CARDS].idea
    assert f"bonus of {rules.gin_bonus}" in LESSONS[Habit.EARLY_KNOCK].idea
    assert f"reaches {rules.target}" in LESSONS[Habit.SCORE].idea

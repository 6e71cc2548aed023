"""Sets puzzles aside for the lessons. A lesson keeps those of its positions that still serve."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from random import Random

import msgspec
from easy import is_simply_highest
from lay_offs import lay_offs
from lures import deciding_reason

from ginapp.coach.gin.course import COURSE, TO_SOLVE, Finesse, Unit
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.pricing import appraise
from ginapp.coach.gin.puzzles import OPPOSITES, Puzzle
from ginapp.coach.gin.reasons import Why
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.coach.gin.worked import facts_of
from ginapp.coach.gin.worked_finesses import LOW_LIMIT
from ginapp.engine.gin.melds import best_arrangement

WIDE_LEAD = 0.03
# A lesson has one position of this other habit, or one answer would do for all of them.
CONTRASTS: dict[Unit, Habit] = {
    **{habit: OPPOSITES[habit] for habit in OPPOSITES},
    Habit.SCORE: Habit.EARLY_KNOCK,
    Finesse.BREAKING: Habit.LIVE_PAIRS,
    Finesse.UNDERCUT: Habit.LATE_KNOCK,
}
_OUTS = {Why.KEEP_OUTS, Why.MORE_GIN}
# The coach has to give the lesson's own reason.
REASONS = {
    Finesse.READING: {Why.THEY_THREW, Why.THEY_PASSED},
    Finesse.WAYS: {Why.SAFE},
    Finesse.BREAKING: {Why.DEAD_DRAW, Why.THIN_DRAW, Why.SHEDS_LATE, Why.MORE_KNOCKS},
    Finesse.UNDERCUT: {Why.WAIT_FOR_EITHER},
    Finesse.LAST_CARDS: {Why.SAFE, Why.FEWER_WAYS, Why.NEAR_TAKEN, Why.WANTED_BY_THEM},
    Finesse.LOW_LIMIT: _OUTS,
    Finesse.BEHIND: _OUTS,
}


@cache
def _shows(unit: Unit, puzzle: Puzzle) -> bool:
    if (puzzle.preset == "classic") == (unit is Finesse.LOW_LIMIT) or not facts_of(unit, puzzle):
        return False
    appraisal, tempting = appraise(puzzle.view), puzzle.move(puzzle.tempting)
    if unit is Habit.SCORE:  # its words say that at 0-0 the move would be another
        level = replace(puzzle.view, table=replace(puzzle.view.table, scores=(0, 0)))
        return appraise(level).best == tempting
    if isinstance(unit, Habit):
        return habit_behind(appraisal, tempting) is unit
    return deciding_reason(appraisal, tempting, puzzle.habit) in REASONS[unit]


def _shape(puzzle: Puzzle) -> object:
    """Return what two positions share if they feel like the same question."""
    melds = best_arrangement(puzzle.view.held, False).melds
    return puzzle.answer, len(melds), is_late(puzzle.view.table)


def _choose(unit: Unit, lesson: Sequence[Puzzle], pool: Sequence[Puzzle]) -> Puzzle:
    """Choose a lesson's next position. One to solve is not easy, nor like those before it."""
    contrast = CONTRASTS.get(unit) if len(lesson) == 2 else None
    shown, shapes = contrast or unit, set(map(_shape, lesson))
    fitting = [each for each in pool if isinstance(shown, Finesse) or each.habit is shown]
    fitting = [each for each in fitting if not (lesson and is_simply_highest(each))]

    def order(each: Puzzle) -> tuple[object, ...]:
        if not lesson:
            return (each.lesson != unit.value,)
        strays = len(lesson) == 1 and each.answer is not lesson[0].answer
        poor, near = (
            (strays, each.easy, each.obscure, _shape(each) in shapes),
            abs(each.difficulty - 1100 - 100 * len(lesson)),
        )
        return *poor, each.lesson != unit.value, -min(each.lead, WIDE_LEAD), near

    def apt(each: Puzzle) -> bool:
        """Whether it is of the habit, at a score that distracts only if it is the subject."""
        table, calm = each.view.table, min(needs(each.view)) > WITHIN_REACH
        if shown is Finesse.LOW_LIMIT:
            return calm and not each.easy and 0 < table.knock_limit <= LOW_LIMIT
        habit = Habit.HIGH_CARDS if shown is Finesse.BREAKING else shown
        return each.habit is habit and each.preset == "classic" and (calm or shown is Habit.SCORE)

    # The first one to solve shows the lesson's own rule, if any that isn't easy does.
    fitting.sort(key=order)
    if unit is Finesse.LAST_CARDS and not lesson:  # its words call the discard dead
        fitting = [each for each in fitting if (facts_of(unit, each) or {}).get("ways") == 0]
    by_the_rule = (e for e in fitting if len(lesson) == 1 and not e.easy and _shows(shown, e))
    by_habit = (each for each in fitting if lesson and apt(each))
    showing = filter(partial(_shows, shown), fitting)
    as_before = (each for each in fitting if lesson and each.lesson == unit.value)
    if chosen := next(chain(by_the_rule, by_habit, showing, as_before), None):
        return chosen
    sys.exit(f"too few positions show {unit.value}: search more hands")


def with_lessons(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Return the lessons' positions, each lesson's worked one first, and then the puzzles left."""
    pool, taught = [each for each in puzzles if not each.lesson], []
    for unit in COURSE:
        own, lesson = [each for each in puzzles if each.lesson == unit.value], list[Puzzle]()
        if unit is Habit.SHOWDOWN:
            taught += own if len(own) > TO_SOLVE else [own[0], *lay_offs(Random(0))]
            continue
        pool = own + pool
        while len(lesson) <= TO_SOLVE:
            lesson.append(_choose(unit, lesson, pool))
            pool.remove(lesson[-1])
        taught += [msgspec.structs.replace(each, lesson=unit.value, then=None) for each in lesson]
    return taught + [msgspec.structs.replace(each, lesson="") for each in pool]

"""The lessons of the course, in order: one for each habit, and then one for each finesse."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeAlias

from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import Puzzle, bank

TO_SOLVE = 3  # in a lesson, after the worked position


class Finesse(Enum):
    """The topic of an advanced lesson, such as reading the opponent's hand or undercutting."""

    READING = "reading"  # the discards that the opponent takes and refuses
    WAYS = "ways"  # counting the opponent's ways to meld a card
    BREAKING = "breaking"  # when to break up a pair
    UNDERCUT = "undercut"
    LAST_CARDS = "last_cards"
    LOW_LIMIT = "low_limit"
    BEHIND = "behind"


Unit: TypeAlias = Habit | Finesse

# Each lesson, with the theme of the puzzles that follow it.
COURSE: Mapping[Unit, Habit] = {
    Habit.LEAVING: Habit.LEAVING,
    Habit.SPECULATION: Habit.SPECULATION,
    Habit.MELDS: Habit.MELDS,
    Habit.HIGH_CARDS: Habit.HIGH_CARDS,
    Habit.LIVE_PAIRS: Habit.LIVE_PAIRS,
    Habit.FEEDING: Habit.FEEDING,
    Habit.LATE_KNOCK: Habit.LATE_KNOCK,
    Habit.EARLY_KNOCK: Habit.EARLY_KNOCK,
    Habit.SHOWDOWN: Habit.LATE_KNOCK,
    Habit.SCORE: Habit.SCORE,
    Finesse.READING: Habit.FEEDING,
    Finesse.WAYS: Habit.FEEDING,
    Finesse.BREAKING: Habit.HIGH_CARDS,
    Finesse.UNDERCUT: Habit.EARLY_KNOCK,
    Finesse.LAST_CARDS: Habit.FEEDING,
    Finesse.LOW_LIMIT: Habit.LIVE_PAIRS,
    Finesse.BEHIND: Habit.SCORE,
}


def lesson_positions(unit: Unit) -> list[Puzzle]:
    """Return a lesson's puzzles: first its worked example, then those for the player to solve."""
    return [puzzle for puzzle in bank() if puzzle.lesson == unit.value]


def lesson_after(unit: Unit) -> Unit | None:
    units = list(COURSE)
    return next(iter(units[units.index(unit) + 1 :]), None)

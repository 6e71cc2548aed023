"""The bank of puzzles, and which of them to set next."""

from collections.abc import Collection, Mapping
from enum import Enum
from functools import cache, cached_property
from importlib.resources import files
from random import Random

import msgspec

from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.habits import Habit
from ginapp.engine.gin.moves import Move, move_name
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.view import View

BANK = files("ginapp.resources") / "puzzles.jsonl"

# Lay-offs are no theme: counting deadwood solves every one.
STAND_INS: Mapping[Habit | None, Habit | None] = {
    Habit.OTHER: None,
    Habit.SHOWDOWN: Habit.LATE_KNOCK,
}
THEMES = tuple(habit for habit in Habit if habit not in STAND_INS)
# Two habits that are each other's opposite share their puzzles, or the name would be the answer.
_PAIRED = (
    (Habit.LEAVING, Habit.SPECULATION),
    (Habit.HIGH_CARDS, Habit.LIVE_PAIRS),
    (Habit.LATE_KNOCK, Habit.EARLY_KNOCK),
)
OPPOSITES: Mapping[Habit, Habit] = dict([*_PAIRED, *((b, a) for a, b in _PAIRED)])
EASIER_BY, SPREAD = 100, 60  # than the solver's rating, so that most are solved
BEGINNER = 1050  # the rating under which easy puzzles are set; a new player starts above it


class Answer(Enum):
    """The kind of move that solves a puzzle."""

    TAKE = "take"
    LEAVE = "leave"
    KNOCK = "knock"
    PLAY_ON = "play_on"
    SHED = "shed"  # a discard that sheds as much deadwood as any
    HOLD = "hold"  # one that sheds less


class Puzzle(msgspec.Struct, array_like=True, frozen=True, dict=True):
    """A position to solve, with its best move and a tempting wrong one."""

    lesson: str  # the name of the lesson that uses it, if any; then it is never set as a puzzle
    habit: Habit  # the bad habit that the puzzle tests
    topic: Topic
    answer: Answer
    difficulty: int  # on the scale of the ratings
    best: str
    tempting: str
    lead: float  # the least error of a rival move, in the play-out that confirmed the answer
    deals: int  # of that play-out; none for a lay-off, which is counted exactly
    preset: str
    scores: tuple[int, int]
    dealer: bool
    dealt: str
    upcard: str
    moves: tuple[str, ...]
    shown: tuple[str, ...]
    then: "Puzzle | None" = None  # the next decision of the same hand
    easy: bool = False  # only a beginner would hesitate
    obscure: bool = False  # the explanation opens with no deciding fact about the cards

    @cached_property
    def drill(self) -> Drill:
        story = self.scores, self.dealer, self.dealt, self.upcard, self.moves
        return Drill(self.topic, PRESETS[self.preset], *story, habit=self.habit, shown=self.shown)

    @cached_property
    def key(self) -> str:
        return self.drill.key

    @cached_property
    def view(self) -> View:
        return self.drill.view()

    @property
    def steps(self) -> list["Puzzle"]:
        return [self, *(self.then.steps if self.then else ())]

    @property
    def sort(self) -> tuple[Habit, Answer]:
        return self.habit, self.answer

    def move(self, name: str) -> Move:
        return next(move for move in self.view.legal_moves() if move_name(move) == name)


@cache
def bank() -> list[Puzzle]:
    """Load all the shipped puzzles, which `packaging/puzzles` makes."""
    return msgspec.json.Decoder(Puzzle).decode_lines(BANK.read_bytes())


def _sharing(theme: Habit) -> set[Habit]:
    return {theme, OPPOSITES.get(theme, theme)}


def next_puzzle(
    theme: Habit | None,
    rating: float,
    met: Collection[str],
    dice: Random,
    last: str = "",
) -> Puzzle:
    """Pick a puzzle that suits the player's rating, about the habit `theme` if one is given.

    Where possible it avoids the puzzles whose keys are in `met`, and repeating the last puzzle's
    theme. `last` is the enum value of that puzzle's habit. Obscure puzzles come after the others.
    """
    theme = STAND_INS.get(theme, theme)
    habits = _sharing(theme) if theme else set(THEMES)
    others = {habit for habit in habits if last not in (each.value for each in _sharing(habit))}
    fitting = [each for each in bank() if not each.lesson and each.habit in habits]
    suited = [each for each in fitting if rating < BEGINNER or not each.easy]
    if not (fresh := [each for each in suited if each.key not in met]):
        return dice.choice(suited)
    fresh = [each for each in fresh if not each.obscure] or fresh
    # Pick the sort of puzzle first, or the natural move would solve most of a beginner's puzzles,
    # and few of a strong player's.
    sorts = {each.sort for each in fresh if each.habit in others} or {e.sort for e in fresh}
    sort = dice.choice([each.sort for each in fitting if each.sort in sorts])
    alike, wanted = [p for p in fresh if p.sort == sort], dice.gauss(rating - EASIER_BY, SPREAD)
    dice.shuffle(alike)
    return min(alike, key=lambda puzzle: abs(puzzle.difficulty - wanted))

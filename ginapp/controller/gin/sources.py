"""Where an exercise's questions come from: a game's faults, drills and puzzles, or a lesson."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random

from ginapp.coach.gin.advice import Verdict, assess
from ginapp.coach.gin.course import Unit, lesson_after, lesson_positions
from ginapp.coach.gin.drills import Drill, check_answer
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import Puzzle
from ginapp.coach.gin.schedule import Progress
from ginapp.coach.gin.worked import cards_meant, facts_of
from ginapp.controller.gin.analyst import verdict_on
from ginapp.controller.gin.course import Attainment, Course
from ginapp.controller.gin.exercise import Question, Source
from ginapp.controller.gin.findings import Findings
from ginapp.controller.gin.study import Cursor, Study
from ginapp.engine.gin.line_text import with_line
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.one_sided import HiddenKnock, Show
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Problem
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.store.faults import StoreFault
from ginapp.store.history import History


def study_of(drill: Drill) -> Study:
    """Return a study at the drill's decision, with the moves that led there if they are known."""
    if drill.position:
        study = Study.of_position(drill.position.position()).playing()
        return replace(study, played=(study.cursor.path,))
    upcard = parse_card(drill.upcard) if drill.upcard else None
    deal = Position(
        hand=parse_cards(drill.dealt),
        discards=(upcard,) if upcard and not drill.rules.eleven_card_deal else (),
        upcard=upcard,
        dealer=drill.dealer,
        scores=drill.scores,
        rules=drill.rules,
    )
    study = Study.of_position(deal)
    tree, path = with_line(study.tree, ", ".join(drill.moves))
    if drill.shown:
        *melds, loose = map(parse_cards, drill.shown)
        tree, path = tree.with_moves(path, [HiddenKnock(), Show(sum(melds) | loose, (*melds,))])
    return replace(study, trees=(tree,), played=(path,), draft=None).go_along(path)


def _asking(drill: Drill) -> Question:
    return Question(study_of(drill), partial(check_answer, drill))


def _setting(puzzle: Puzzle) -> Question:
    return replace(_asking(puzzle.drill), tempting=puzzle.move(puzzle.tempting))


def _assess_again(view: View, before: Verdict | None, move: Move) -> Verdict:
    """Grade a second try. The same move keeps its verdict, which a review may have refined."""
    return before if before and before.made.move == move else assess(view, move)


class Faults(Source):
    """Supplies the player's errors in a game as unscored questions, starting at index `first`."""

    def __init__(self, faults: Sequence[Cursor], first: int = 0) -> None:
        self.faults, self.number = faults, first - 1

    @property
    def more(self) -> bool:
        return self.number + 1 < len(self.faults)

    def next(self, study: Study | None) -> Question | None:
        if not (study and self.more):
            return None
        self.number += 1
        study = study.go_to(self.faults[self.number])
        before = verdict_on(study.onward) if study.onward else None
        return Question(study, partial(_assess_again, study.state.view(study.seat), before))


class Puzzles(Source):
    """Supplies an exercise with puzzles that suit the player's rating.

    With `own_first`, any due drills from the player's own games come before them. A puzzle of
    several moves is asked move by move, and is solved if all are right.
    """

    def __init__(
        self,
        history: History,
        habit: Habit | None,
        own_first: bool,
        seed: int,
        warn: Callable[[Problem], None],
    ) -> None:
        self._findings, self._course, self._warn = Findings(history), Course(history), warn
        self.habit, self.own_first, self._dice = habit, own_first, Random(seed)
        self.attainment = Attainment((), {})
        self.drill: Drill | None = None
        self.puzzle: Puzzle | None = None  # None for one of the player's own
        self.progress: Progress | None = None  # of the drill, once it is answered
        self.gain = self.asked = self.right = 0
        self._step, self._missed = 0, False

    @property
    def moves(self) -> tuple[int, int]:
        """The number of the move now asked for, and how many moves the puzzle has in all."""
        return self._step + 1, len(self.puzzle.steps) if self.puzzle else 1

    def next(self, study: Study | None) -> Question:
        self.progress = None
        if self.puzzle and (later := self.puzzle.steps[self._step + 1 :]):
            self._step, self.drill = self._step + 1, later[0].drill
            return _setting(later[0])
        due, self.puzzle, self.gain, self._step, self._missed = None, None, 0, 0, False
        try:
            self.attainment = self._course.attainment()
            due = self._findings.next_drill(self.habit) if self.own_first else None
        except StoreFault as fault:
            self._warn(fault)
        if due is None or due == self.drill:  # or one whose answer wasn't saved would never end
            self.puzzle = self.attainment.puzzle(self.habit, self._dice)
            due = self.puzzle.drill
        self.drill = due
        return _setting(self.puzzle) if self.puzzle else _asking(due)

    def note(self, right: bool) -> None:
        assert self.drill
        number, count = self.moves
        self._missed |= not right
        if number == count:
            self.asked, self.right = self.asked + 1, self.right + (not self._missed)
        decided = self._missed or number == count
        if self.puzzle and decided and self._course.answer(self.puzzle, not self._missed):
            before, self.attainment = self.attainment, self._course.attainment()
            self.gain = round(self.attainment.rating.value) - round(before.rating.value)
        self.progress = self._findings.answer(self.drill, right)


class Stage(Enum):
    IDEA = auto()
    WORKED = auto()
    SOLVING = auto()
    FINISHED = auto()


class Lesson(Source):
    """Supplies a lesson: the idea, a worked example, puzzles and a last page."""

    def __init__(self, history: History, unit: Unit) -> None:
        self._course, self.unit = Course(history), unit
        self._worked, *self.to_solve = lesson_positions(unit)
        self.facts = facts_of(unit, self._worked) or {}
        self.stage: Stage | None = None
        self.results: list[bool] = []
        self.posed = 0  # of those to solve
        self.following = lesson_after(unit)

    def next(self, study: Study | None) -> Question | None:
        worked = self._worked
        if self.stage is None:
            self.stage = Stage.IDEA
            return Question(study_of(worked.drill))
        if self.stage is Stage.IDEA:
            self.stage, cards = Stage.WORKED, tuple(cards_meant(self.facts))
            return replace(_setting(worked), told=worked.move(worked.best), cards=cards)
        if left := self.to_solve[self.posed :]:
            self.stage, self.posed = Stage.SOLVING, self.posed + 1
            return _setting(left[0])
        if self.stage is Stage.FINISHED:
            return None
        self.stage = Stage.FINISHED
        return Question(study_of(self.to_solve[-1].drill))

    def note(self, right: bool) -> None:
        if self.stage is Stage.SOLVING:
            self.results.append(right)
        if len(self.results) == len(self.to_solve):
            self._course.finish_lesson(self.unit, sum(self.results))

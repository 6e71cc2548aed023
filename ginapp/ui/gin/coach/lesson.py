"""A lesson on the real table: the idea, a position worked through, then some to solve."""

from dataclasses import replace
from enum import Enum, auto

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.advice import Verdict
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import THEMES, lesson_positions
from ginapp.coach.gin.worked import cards_meant, facts_of
from ginapp.controller.gin.course import Course
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move, move_name
from ginapp.ui.gin.coach.advice_view import choice_card
from ginapp.ui.gin.coach.coach_panel import CoachPanel
from ginapp.ui.gin.coach.marks import marks_for, words_for
from ginapp.ui.gin.coach.posing import Marks, PosingActivity
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER, ESCAPE
from ginapp.ui.widgets.labels import label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Part, column, framed
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.coach import filled
from ginapp.wording.gin.course import ASK, LESSONS


def maxims(habit: Habit) -> QLayout:
    lines = (label(tr(each), bold=True, wrap=True) for each in LESSONS[habit].maxims)
    return column(subheading(tr("As a rule")), *lines, gap=6)


class Stage(Enum):
    IDEA = auto()
    WORKED = auto()
    SOLVING = auto()
    FINISHED = auto()


class LessonActivity(PosingActivity):
    lesson_wanted = Signal(object)  # on this habit
    puzzles_wanted = Signal(object)

    def __init__(self, context: Context, table: GinTableView, habit: Habit) -> None:
        self._worked, *self._to_solve = lesson_positions(habit)
        super().__init__(context, table, self._worked.drill)
        self.habit, self.stage, self._words = habit, Stage.IDEA, LESSONS[habit]
        self._facts = facts_of(self._worked) or {}
        self._results: list[bool] = []

    @property
    def to_answer(self) -> bool:
        return super().to_answer and self.stage is not Stage.IDEA

    @property
    def _pointed_at(self) -> list[Card]:
        return cards_meant(self._facts) if self.stage is Stage.WORKED and self.to_answer else []

    def on_shown(self) -> None:
        super().on_shown()
        self.tableau.name(self._pointed_at)

    def _marks(self) -> Marks:
        if self.stage is not Stage.WORKED:
            return super()._marks()
        if self.verdict:
            tempting, best, _ = self.verdict
            return self._contrast(tempting.move, tr("tempting"), best.move, tr("best"))
        return marks_for(self._worked.move(self._worked.best), self.tableau.view.table)

    def _instruction(self) -> str:
        return words_for(self._worked.move(self._worked.best), self.drill.view().table)

    def play(self, move: object) -> None:
        assert isinstance(move, Move)
        if self.stage is not Stage.WORKED:
            super().play(move)
        elif move_name(move) == self._worked.best:
            super().play(self._worked.move(self._worked.tempting))  # its verdict prices both
        else:
            self.show_step()
            self.table.intents.refuse(tr("Not now. {line}", line=self._instruction()))

    def on_answered(self, verdict: Verdict) -> None:
        if self.stage is Stage.SOLVING:
            self._results.append(verdict.right)
        if len(self._results) == len(self._to_solve):
            with self._context.explaining():
                Course(self._context.history).finish_lesson(self.habit, sum(self._results))

    def carry_on(self) -> None:
        if self.stage is Stage.IDEA:
            self.stage = Stage.WORKED
            self.show_step()
        elif left := self._to_solve[len(self._results) :]:
            self.stage = Stage.SOLVING
            self.pose(left[0].drill)
        else:
            self.stage = Stage.FINISHED
            self.show_step()

    def prompt(self) -> Prompt:
        leave = Action(tr("Leave the lesson"), "Q", self.left.emit)
        if self.to_answer:
            prompt = super().prompt()
            told = self.stage is Stage.WORKED and not self.tableau.draft
            line = self._instruction() if told else prompt.line
            return replace(prompt, line=line, left=[leave, *prompt.left])
        if self.stage is Stage.FINISHED:
            return Prompt(
                tr("That is the lesson"), self._ways_on(), [leave], keys={ESCAPE: leave.do}
            )
        line, text, wrong = tr("First, read the idea"), tr("Show me"), False
        if self.stage is Stage.WORKED:
            line, text = tr("Now try some on your own"), tr("Next")
        elif self.verdict:
            line, text, wrong = self.verdict_line(), tr("Next"), not self.verdict.right
        return Prompt(line, [Action(text, ENTER, self.carry_on, True)], [leave], urgent=wrong)

    def _ways_on(self) -> list[Action]:
        puzzles = Action(tr("More like these"), "P", lambda: self.puzzles_wanted.emit(self.habit))
        if later := THEMES[THEMES.index(self.habit) + 1 :]:
            onward = Action(tr("Next lesson"), ENTER, lambda: self.lesson_wanted.emit(later[0]))
        else:
            onward = Action(tr("Finish"), ENTER, self.left.emit)
        return [puzzles, replace(onward, primary=True)]

    def panel(self) -> Panel:
        return CoachPanel(
            lambda: tr(self._words.theme if self.stage is Stage.SOLVING else self._words.title),
            lambda: (self.stage, self.drill, self.verdict),
            lambda: column(self._place(), *self._said(), STRETCH, gap=8),
        )

    def _place(self) -> QWidget:
        solved, count = sum(self._results), len(self._to_solve)
        number = len(self._results) + (self.verdict is None)
        text = {
            Stage.IDEA: tr("The idea"),
            Stage.WORKED: tr("A worked example"),
            Stage.SOLVING: tr("Your turn: {number} of {count}", number=number, count=count),
            Stage.FINISHED: tr("You solved {solved} of {count}", solved=solved, count=count),
        }[self.stage]
        return label(text, tone="accent", bold=True, wrap=True)

    def _rules_of_thumb(self) -> QWidget:
        return framed(column(maxims(self.habit), margin=10))

    def _said(self) -> list[Part]:
        if self.stage is Stage.IDEA:
            return [label(tr(self._words.idea), wrap=True), self._rules_of_thumb()]
        if self.stage is Stage.FINISHED:
            cap = picture_label(emblem("cap", px(96), self.table.devicePixelRatio()))
            more = tr("Puzzles like these will make it a habit, and they adapt to you.")
            return [cap, self._rules_of_thumb(), label(more, tone="muted", wrap=True)]
        evidence = self.evidence(self._pointed_at)
        if self.stage is Stage.SOLVING:
            return [evidence, *(self.reasons(tr("You")) or [label(tr(ASK), wrap=True)])]
        if self.verdict is None:
            return [evidence, 2, label(filled(self._words.worked, self._facts), wrap=True)]
        tempting, best, _ = self.verdict
        table = self.drill.view().table
        return [
            evidence,
            choice_card(best, table, self.light_up, tr("You"), size=Type.SMALL),
            choice_card(tempting, table, self.light_up, tr("Tempting"), why=False),
        ]

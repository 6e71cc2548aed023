"""The ways into the study: a game's review, a position, the course and the drills."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from ginapp.coach.gin.course import Unit
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.review import Decision
from ginapp.coach.gin.trainers.levels import Trainer
from ginapp.controller.gin.computers import warm_up
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.exercise import Source
from ginapp.controller.gin.library import Library
from ginapp.controller.gin.practice import ROUND, Part, Practice, costliest_habit, plan_for
from ginapp.controller.gin.sources import Lesson, Puzzles
from ginapp.controller.gin.study import Study
from ginapp.controller.gin.study_session import StudySession
from ginapp.controller.gin.training import Training
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.table import other
from ginapp.engine.problems import Problem
from ginapp.engine.record import Aid
from ginapp.store.gin.studies import Stored
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.course_dialog import CourseActions, CourseDialog
from ginapp.ui.gin.coach.lessons_dialog import LessonsDialog
from ginapp.ui.gin.coach.practice_dialog import PracticeDialog
from ginapp.ui.gin.coach.review_queue import ReviewQueue
from ginapp.ui.gin.coach.summary_dialog import SummaryActions, SummaryDialog
from ginapp.ui.gin.coach.tutorial import GinTutorial
from ginapp.ui.gin.study.kept import StudiesDialog
from ginapp.ui.gin.study.table import StudyTable
from ginapp.ui.gin.study.trainer import TrainerActivity
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.consent import with_aid
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.wording import tr


class StudyFlow:
    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        table: Callable[[], GinTableView],
        study_table: Callable[[], StudyTable],
    ) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator
        self._table, self._study_table = table, study_table
        self._analysis: Analysis | None = None
        self._activity: TrainerActivity | None = None
        self._wanted: tuple[object, ...] | None = None  # a practice, and where it was asked for
        self._practising: tuple[object, ...] = ()  # today's practice, and for whom and when
        self.queue, self.try_out = ReviewQueue(context), navigator.try_out

    def _show(self, study: Study) -> StudySession:
        context, activity = self._context, self._activity
        context.jobs.run(warm_up, lambda _: None, lambda _: None)
        session = StudySession(study, context.history, context.jobs, context.seeds, context.warn)
        if activity:
            activity.take_up(session)
        self._activity = activity or TrainerActivity(
            context, self._study_table(), self, session, self._sum_up
        )
        return session

    def _go(self) -> None:
        assert self._activity
        there = self._activity.active
        summed_up = isinstance(self._central.dialog, PracticeDialog)
        self._navigator.go(self._activity, replacing=summed_up)
        if there:
            self._central.rescale()
            self._central.redraw()

    @property
    def _library(self) -> Library:
        if self._activity and self._activity.active:
            self._activity.session.save()
        return Library(self._context.history)

    def show(self) -> None:
        """Open the last study, or else an empty table on which to set up a position."""
        study = Study.blank(self._context.preferences.current.rules)
        with self._context.explaining():
            for last in self._library.box.all()[:1]:
                study = self._library.open(last)
        self._show(study)
        self._go()

    def enter_a_hand(self) -> None:
        self._show(Study.blank(self._context.preferences.current.rules, entering=True))
        self._go()

    def studies(self) -> None:
        keep = None
        if self._activity and self._activity.active:
            session = self._activity.session
            with self._context.explaining():
                if not any(each.kept for each in self._library.box.all(session.study.key)):
                    keep = partial(session.save, keep=True)
        self._central.open_dialog(StudiesDialog(self._context, self._open, keep))

    def _open(self, stored: Stored) -> None:
        with self._context.explaining():
            self._show(self._library.open(stored))
            self._go()

    def ask_for_hint(self, game_id: str, then: Callable[[], None]) -> None:
        if session := self._navigator.session_of(game_id):
            with_aid(self._context, session, Aid.HINT, then, whole_hand=True)

    def analysis(self, record: Record) -> Analysis:
        """Return the review of a game, reusing the last one if it is of the same game."""
        if self._analysis is None or self._analysis.record != record:
            self._analysis = Analysis(self._context.jobs, record, self._give_up)
            self._analysis.finished.connect(self._refine)
            self._analysis.start()
        self._refine()
        return self._analysis

    def _refine(self) -> None:
        """Refine the review while it is on show, so that no game waits behind it."""
        analysis = self._analysis

        def on_show() -> bool:
            studied = self._activity and self._activity.active and self._activity.session.study
            summed_up = isinstance(self._central.dialog, SummaryDialog)
            return analysis is self._analysis and bool(summed_up or (studied and studied.record))

        if analysis:
            analysis.refine(on_show)

    def _give_up(self, problem: Problem) -> None:
        self._analysis = None
        self._context.warn(problem)
        if isinstance(self._central.dialog, SummaryDialog):
            self._central.close_dialog()

    def review(self, record: Record, only_hand: int | None = None) -> None:
        """Show the summary of the review of one hand, or of the whole game."""
        theirs = replace(record, owner=other(record.owner))
        actions = SummaryActions(
            partial(self.show_move, record),
            partial(self._try_again, record),
            partial(self.review, theirs, only_hand),
        )
        self._central.open_dialog(SummaryDialog(self.analysis(record), only_hand, actions))
        self._refine()

    def show_move(self, record: Record, position: Position) -> StudySession | None:
        with self._context.explaining():
            session = self._show(self._library.of_game(record).go_to_move(*position))
            self._go()
            return session
        return None

    def show_last_decision(self, record: Record) -> None:
        states = enumerate(record.game.hand.positions()[:-1])
        mine = (n for n, hand in states if hand.turn == record.owner and not hand.table.showdown)
        self.show_move(record, (len(record.game.hands) - 1, max(mine, default=0)))

    def watch(self, record: Record) -> None:
        if self.show_move(record, (0, 0)) and self._activity:
            self._activity.watch()

    def _try_again(self, record: Record, fault: Decision) -> None:
        if session := self.show_move(record, (fault.hand, fault.index)):
            session.try_again()

    def exercise(self, source: Source) -> None:
        """Start an exercise on the table, with questions from `source`."""
        if question := source.next(None):
            self._show(question.study).pose(source, question)
            self._go()

    def lesson(self, unit: Unit) -> None:
        self.exercise(Lesson(self._context.history, unit))

    def _puzzles(self, theme: Habit | None, own_first: bool = False) -> Puzzles:
        context = self._context
        return Puzzles(context.history, theme, own_first, next(context.seeds), context.warn)

    def puzzles(self, theme: Habit | None) -> None:
        self.exercise(self._puzzles(theme))

    def drill(self, habit: Habit | None) -> None:
        self.exercise(self._puzzles(habit, own_first=True))

    def _round(self, trainer: Trainer) -> Part:
        context, seed = self._context, next(self._context.seeds)
        training = Training(context.history, trainer, context.jobs, seed, context.warn)
        return Part(training, ROUND[trainer])

    def _begin(self, *parts: Part) -> Practice:
        """Start a practice session once its first question is ready, unless the player has left."""
        central, practice = self._central, Practice(self._context.history, *parts)
        self._wanted = wanted = practice, central.dialog, central.activity

        def begin() -> None:
            if self._wanted is wanted and wanted[1:] == (central.dialog, central.activity):
                self._wanted = None
                self.exercise(practice)

        practice.when_ready(begin)
        if self._wanted:
            central.toast.say(tr("Dealing…"))
        return practice

    def train(self, trainer: Trainer) -> None:
        with self._context.explaining():
            self._begin(self._round(trainer))

    def _again(self, training: Training) -> None:
        """Reset a trainer's score and begin another round of its tasks."""
        training.asked = training.right = 0
        with self._context.explaining():
            self._begin(Part(training, ROUND[training.trainer]))

    def practise(self) -> None:
        """Begin today's practice, or go back to it if it was left on the study's table."""
        exercise = self._activity and self._activity.session.exercise
        left, today = exercise and exercise.source, (self._context.history.profile.id, date.today())
        if isinstance(left, Practice) and left.coming and self._practising == (left, today):
            self._go()
            return
        with self._context.explaining():
            plan = plan_for(self._context.history)
            drills = Part(self._puzzles(None, own_first=True), plan.drills)
            puzzles = Part(self._puzzles(costliest_habit(self._context.history)), plan.puzzles)
            self._practising = self._begin(drills, self._round(plan.trainer), puzzles), today

    def _sum_up(self, practice: Practice) -> None:
        again: Callable[[], None] = self.practise
        if len(practice.parts) == 1 and isinstance(only := practice.part.source, Training):
            again = partial(self._again, only)
        due = self.queue.findings.drill_counts
        self._navigator.go(lambda: PracticeDialog(practice, due().due, again), replacing=True)

    def show_course(self) -> None:
        self._navigator.go(self._course)

    def _course(self) -> CourseDialog:
        self.queue.catch_up()
        history = self._context.history
        self._context.jobs.run(warm_up, lambda _: None, lambda _: None)
        actions = CourseActions(
            self.lesson,
            partial(self._navigator.go, self._lessons),
            self.puzzles,
            self.train,
            self.practise,
            self.tutorial,
            self._navigator.show_rules,
            self.show,
        )
        course = Course(history)
        return CourseDialog(course.attainment(), course.trained(), plan_for(history), actions)

    def _lessons(self) -> LessonsDialog:
        return LessonsDialog(Course(self._context.history).attainment(), self.lesson, self.puzzles)

    def tutorial(self) -> None:
        self._navigator.go(GinTutorial(self._table(), self._context.preferences))

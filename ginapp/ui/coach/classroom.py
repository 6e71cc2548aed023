"""The way into reviews, drills and the tutorial, and back out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ginapp.coach.grades import Topic
from ginapp.controller.match import branch
from ginapp.engine.game import Game
from ginapp.engine.problems import Problem
from ginapp.engine.record import Record, Sitter
from ginapp.engine.table import other
from ginapp.ui.activity import Activity
from ginapp.ui.coach.analysis import Analysis, Position
from ginapp.ui.coach.backlog import Backlog
from ginapp.ui.coach.drilling import Drilling
from ginapp.ui.coach.drills_sheet import DrillsSheet
from ginapp.ui.coach.reviewing import Reviewing
from ginapp.ui.coach.summary_sheet import SummarySheet
from ginapp.ui.coach.tutorial import Tutorial
from ginapp.ui.coach.watching import Watching, stand_in_for
from ginapp.ui.house import House


class Classroom:
    def __init__(
        self,
        house: House,
        start_at: Callable[[Record, Callable[[], None]], None],
        come_back: Callable[[], None],
    ) -> None:
        self._house, self._room = house, house.room
        self._start_at, self._come_back = start_at, come_back
        self._analysis: Analysis | None = None
        self.backlog = Backlog(house)

    def _begin(self, activity: Activity) -> None:
        activity.left.connect(self._come_back)
        self._room.begin(activity)

    def tutorial(self) -> None:
        self._house.preferences.change(tutorial_offered=True)
        self._begin(Tutorial(self._house.table))

    def offer_drills(self) -> None:
        self.backlog.catch_up()
        self._room.open(DrillsSheet(self.backlog.study.drill_counts(), self.drill))

    def drill(self, topic: Topic | None, late: bool | None = None) -> None:
        self._begin(Drilling(self._house, self.backlog.study, topic, late))

    def review(
        self, record: Record, only_hand: int | None = None, back: Callable[[], None] | None = None
    ) -> None:
        """The summary comes first, of one hand or of all."""
        if self._analysis is None or self._analysis.record != record:
            self._analysis = Analysis(self._house.jobs, record)
            self._analysis.failed.connect(self._give_up)
            self._analysis.start()
        sheet = SummarySheet(self._analysis, only_hand)
        sheet.back = back
        theirs = replace(record, owner=other(record.owner))
        sheet.other_side.connect(partial(self.review, theirs, only_hand, back))
        sheet.chosen.connect(partial(self._step_through, self._analysis))
        self._room.open(sheet)

    def _give_up(self, problem: Problem) -> None:
        self._analysis = None
        self._house.warn(problem)
        self._room.close_sheet()

    def _step_through(self, analysis: Analysis, position: Position) -> None:
        record = analysis.record
        reviewing = Reviewing(self._house.table, analysis, position)
        reviewing.summary_wanted.connect(partial(self.review, record))
        reviewing.play_on.connect(partial(self._play_on, reviewing))
        reviewing.watch.connect(partial(self._watch, reviewing))
        self._begin(reviewing)

    def _play_on(self, reviewing: Reviewing, game: Game) -> None:
        record = reviewing.analysis.record
        sitters = tuple(
            Sitter() if seat == record.owner else Sitter(level=stand_in_for(sitter))
            for seat, sitter in enumerate(record.sitters)
        )
        self._start_at(
            replace(branch(record, game), sitters=sitters), partial(self._room.begin, reviewing)
        )

    def _watch(self, reviewing: Reviewing, game: Game) -> None:
        house = self._house
        watching = Watching(house.table, house.jobs, reviewing.analysis.record, game, house.seeds)
        watching.left.connect(partial(self._room.begin, reviewing))
        self._room.begin(watching)

"""From the calendar to a day's deal, and on to its result."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from ginapp.engine.gin.daily import deal_for
from ginapp.engine.problems import Problem
from ginapp.store.faults import StoreFault
from ginapp.store.gin.career import Outline
from ginapp.store.gin.daily import Attempt, DailyLog
from ginapp.store.gin.streak import streak
from ginapp.ui.gin.career.flow import CareerFlow
from ginapp.ui.gin.daily.calendar import CalendarDialog
from ginapp.ui.gin.daily.today import today_box
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator

if TYPE_CHECKING:  # imported late, to keep start-up fast
    from ginapp.controller.gin.daily import DailyMatch
    from ginapp.ui.gin.daily.result import DailyResult
    from ginapp.ui.gin.study.flow import StudyFlow


def now() -> datetime:
    """Return the local time by this computer's clock, with its offset from UTC."""
    return datetime.now().astimezone()


class DailyFlow:
    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        career: CareerFlow,
        table: Callable[[], GinTableView],
        coach: Callable[[], "StudyFlow"],
    ) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator
        self._career, self._table, self._coach = career, table, coach
        self._just_ended = False

    def today_box(self, career: Outline) -> QLayout:
        time, ratio = now(), self._central.devicePixelRatio()
        deal, attempt = deal_for(time.date()), career.days.get(time.date())
        with suppress(StoreFault):  # it is reported when the day is opened
            deal = DailyLog(self._context.history).deal(time.date())
        return today_box(deal, attempt, streak(career.days.values(), time), self.play, ratio)

    def calendar(self) -> None:
        self._navigator.go(self._calendar)

    def _calendar(self) -> CalendarDialog:
        log = DailyLog(self._context.history)
        dialog = CalendarDialog(log.attempts(), now(), self.play)
        dialog.follow_history(log.attempts, self._navigator.refresh)
        return dialog

    def play(self, day: date | None = None, again: bool = False) -> None:
        """Start or resume a day's deal, or show its result if it is finished.

        With `again`, replay a deal that has been finished.
        """
        from ginapp.controller.gin.daily import DailyMatch
        from ginapp.ui.gin.daily.activity import DailyActivity

        context = self._context
        with context.explaining():
            log = DailyLog(context.history)
            daily = DailyMatch(log, day or now().date(), now, context.warn, again)
            if daily.finished:
                self._navigator.go(partial(self._result, daily))
            else:
                activity = DailyActivity(context, self._table(), daily)
                activity.finished.connect(partial(self._finish, daily))
                self._navigator.go(activity, replacing=again)

    def _finish(self, daily: "DailyMatch") -> None:
        self._just_ended = True
        self._navigator.go(partial(self._result, daily), replacing=True)

    def _result(self, daily: "DailyMatch") -> "DailyResult":
        from ginapp.ui.gin.daily.result import DailyResult, Played, ResultActions

        days, career = daily.log.attempts(), self._career.current()
        unsaved = Attempt(daily.day, now(), True, daily.deal.reached(daily.hands))
        first = stored if (stored := days.get(daily.day)) and stored.finished else unsaved
        played = Played(
            first,
            streak(days.values(), now()) * first.on_the_day,
            career.earned_by(str(daily.day)) if career and not daily.again else [],
            half_played=daily.log.other_try(daily.day) is not None,
        )
        actions = ResultActions(
            partial(self.play, daily.day, again=True),
            partial(self._compare, daily),
            self.calendar,
            self._career.shelf,
            self._navigator.show_home,
        )
        screen = DailyResult(daily, played, actions, self._just_ended)
        self._just_ended = False
        return screen

    def _compare(self, daily: "DailyMatch") -> None:
        """Have the strongest computer player play the day's deal, and compare the results."""
        from ginapp.controller.gin.daily import played_by
        from ginapp.engine.gin.game import Game
        from ginapp.players.gin.levels import STRONGEST
        from ginapp.ui.gin.daily.comparison import DailyComparison

        asked_from = self._central.dialog

        def show(masters: list[Game]) -> None:
            if self._central.dialog is asked_from:
                self._navigator.go(partial(DailyComparison, daily, masters, self._coach()))

        def fail(problem: Problem) -> None:
            self._context.explain(problem)
            if self._central.dialog is asked_from:
                self._navigator.refresh()

        self._context.jobs.run(partial(played_by, STRONGEST, daily.deal), show, fail)

"""From the calendar to a day's deal, and on to its result."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout

from ginapp.store.gin.career import Career
from ginapp.store.gin.daily import DailyLog
from ginapp.ui.gin.career.flow import CareerFlow
from ginapp.ui.gin.daily.calendar import CalendarDialog, today_box
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.dialog import WayBack

if TYPE_CHECKING:  # the home screen does without it
    from ginapp.ui.gin.coach.flow import CoachFlow


def now() -> datetime:
    """By this computer's clock, with its offset from UTC."""
    return datetime.now().astimezone()


class DailyFlow:
    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        career: CareerFlow,
        table: Callable[[], GinTableView],
        coach: Callable[[], "CoachFlow"],
    ) -> None:
        self._context, self._central, self._navigator = context, context.central, navigator
        self._career, self._table, self._coach = career, table, coach

    def today_box(self, career: Career) -> QLayout:
        ratio = self._central.devicePixelRatio()
        return today_box(career.days, now(), self.play, self.calendar, ratio)

    def calendar(self, back: WayBack = None) -> None:
        with self._context.explaining():
            dialog = CalendarDialog(DailyLog(self._context.history).attempts(), now(), self.play)
            dialog.back = back
            self._central.open_dialog(dialog)

    def play(self, day: date | None = None) -> None:
        """From where it was left. One that was finished shows its result."""
        from ginapp.controller.gin.daily import DailyMatch
        from ginapp.ui.gin.daily.activity import DailyActivity
        from ginapp.ui.gin.daily.grading import Grading, Surroundings

        context = self._context
        with context.explaining():
            daily = DailyMatch(DailyLog(context.history), day or now().date(), now, context.warn)
            around = Surroundings(
                self._navigator, self._career, self._coach(), self._table(), self.calendar, now
            )
            result = partial(Grading.show, Grading(context, around, daily))  # which keeps it alive
            if daily.finished:
                result()
                return
            activity = DailyActivity(context, self._table(), daily)
            activity.finished.connect(result)
            if len(daily.hands) > 1 or daily.hands[0].hand.moves:
                self._central.begin(activity)
            else:
                self._central.hand_over(activity)
                activity.session.begin()
                self._central.close_dialog()

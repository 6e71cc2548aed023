"""The days on which the deal was played, a month at a time."""

from calendar import Calendar
from collections.abc import Callable, Mapping
from datetime import date, datetime, timedelta
from functools import partial

from PySide6.QtCore import QLocale, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QLayout, QSizePolicy

from ginapp.store.gin.daily import Attempt
from ginapp.store.gin.streak import longest_streak, streak
from ginapp.ui.gin.daily.stars import paint_stars
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import Grow, column, grid_layout, row
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.theme import Type, painting, px, space, write
from ginapp.wording import tr
from ginapp.wording.gin.daily import attempt_words, date_words, streak_words

Days = Mapping[date, Attempt]
OpenDay = Callable[[date], None]


class DayButton(Button):
    """A day's button in the calendar of daily deals.

    It is filled if the deal was played on its day, outlined if later, and dashed if unfinished.
    """

    def __init__(self, day: date, days: Days, today: date, open_day: OpenDay) -> None:
        super().__init__("", partial(open_day, day), "line")
        self._day, self._attempt, self._today = day, days.get(day), day == today
        self.setAccessibleName(f"{date_words(day)}: {attempt_words(self._attempt)}")
        self.setToolTip(self.accessibleName())
        self.setEnabled(day <= today or day in days)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(space(36), space(36) + px(18))

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        attempt, rect = (
            self._attempt,
            QRectF(self.rect()).adjusted(space(3), space(3), -space(3), -space(3)),
        )
        filled = bool(attempt and attempt.on_the_day)
        ink = theme.ON_GOLD if filled else theme.TEXT if self.isEnabled() else theme.LINE
        pen = QPen(QColor(theme.GOLD if attempt else theme.TEXT), space(1.5))
        if not (attempt and attempt.finished):
            pen.setStyle(Qt.PenStyle.DashLine if attempt else Qt.PenStyle.SolidLine)
        with painting(self) as painter:
            painter.setPen(pen if attempt or self._today else Qt.PenStyle.NoPen)
            painter.setBrush(
                QColor(theme.GOLD) if filled else theme.tint(theme.TEXT, 0.07 * self.isEnabled())
            )
            painter.drawRoundedRect(rect, space(7), space(7))
            if attempt and attempt.stars:
                strip = rect.adjusted(space(4), rect.height() * 0.56, -space(4), -space(3))
                paint_stars(painter, strip, attempt.stars, on_gold=filled)
                rect.setHeight(rect.height() * 0.66)
            write(painter, rect, str(self._day.day), Type.BODY, ink, bool(attempt) or self._today)


def _weekday(day: date) -> str:
    return QLocale().dayName(day.isoweekday(), QLocale.FormatType.ShortFormat)


class CalendarDialog(Dialog):
    panel_width = 620
    lead = 570  # so that the arrows stay under the pointer

    def __init__(self, days: Days, now: datetime, open_day: OpenDay) -> None:
        super().__init__()
        self._days, self._now, self._open_day = days, now, open_day
        self._month, self._turned = now.date().replace(day=1), 0

    def _turn(self, step: int) -> None:
        month = self._month + timedelta(31 if step > 0 else -1)
        self._month, self._turned = month.replace(day=1), step
        self.rebuild()

    def _grid(self) -> QLayout:
        month, today, grid = self._month, self._now.date(), grid_layout(0, 0)
        weeks = Calendar(QLocale().firstDayOfWeek().value - 1)
        for place, day in enumerate(weeks.itermonthdates(month.year, month.month)):
            line, across = divmod(place, 7)
            if not line:
                grid.addWidget(label(_weekday(day), Type.SMALL, "muted", centred=True), 0, across)
                grid.setColumnStretch(across, 1)
            if day.month == month.month:
                button = DayButton(day, self._days, today, self._open_day)
                grid.addWidget(button, line + 1, across)
                self.first_focus = button if day == today else self.first_focus
        return grid

    def content(self) -> QLayout:
        attempts = self._days.values()
        in_a_row, longest = streak(attempts, self._now), longest_streak(attempts)
        title = streak_words(in_a_row) if in_a_row else tr("A deal for every day")
        played = sum(each.finished for each in attempts)
        about = tr("Played: {played:,} · Longest streak: {days:,}", played=played, days=longest)
        words = column(label(title, Type.SUM, bold=True), label(about, tone="muted"), gap=0)
        sign = emblem("flame" if in_a_row else "sunrise", space(56), self.devicePixelRatio())
        back, on = (Button(s, partial(self._turn, n)) for s, n in (("‹", -1), ("›", 1)))
        back.setAccessibleName(tr("The month before"))
        on.setAccessibleName(tr("The month after"))
        on.setEnabled(self._month < max([self._now.date(), *self._days]).replace(day=1))
        month = label(tr("{date:%B %Y}", date=self._month), Type.LEAD, bold=True, centred=True)
        grid, close = self._grid(), Button(tr("Close"), self.cancel)
        if self._turned or not self.first_focus:
            self.first_focus = on if self._turned > 0 and on.isEnabled() else back
        key = tr(
            "Choose any past day to catch up on it. Only a deal played on its own day, "
            "shown filled, adds to a streak."
        )
        return column(
            row(picture_label(sign), Grow(words), gap=14),
            row(back, Grow(month), on),
            grid,
            row(Grow(label(key, Type.SMALL, "muted", wrap=True)), close),
            margin=22,
        )

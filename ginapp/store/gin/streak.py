"""Days in a row on which the daily deal was played."""

from collections.abc import Iterable
from datetime import datetime, timedelta

from ginapp.store.gin.daily import Attempt

_CLOCK_SLACK = timedelta(days=1)  # so that a clock which is set back a little takes nothing away


def _in_time(last: Attempt, time: datetime) -> bool:
    """Whether playing at `time` continues the daily streak of the attempt `last`.

    No calendar day may be skipped; the time zone of either play may be used to judge that.
    """
    dates = time.date(), time.astimezone(last.begun.tzinfo).date()
    return (min(dates) - last.day).days <= 1


def runs(attempts: Iterable[Attempt]) -> list[list[Attempt]]:
    """Group daily-deal attempts into streaks of consecutive days, ignoring any played late."""
    found: list[list[Attempt]] = []
    for attempt in attempts:
        if not attempt.on_the_day:
            continue
        if found and _in_time(found[-1][-1], attempt.begun):
            found[-1].append(attempt)
        else:
            found.append([attempt])
    return found


def streak(attempts: Iterable[Attempt], now: datetime) -> int:
    """Return the length of the player's current streak of daily deals.

    Attempts dated in the future, by a wrong clock, are ignored until then.
    """
    past = (each for each in attempts if each.begun <= now + _CLOCK_SLACK)
    return max((len(run) for run in runs(past) if _in_time(run[-1], now)), default=0)


def longest_streak(attempts: Iterable[Attempt]) -> int:
    return max(map(len, runs(attempts)), default=0)

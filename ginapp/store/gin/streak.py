"""Days in a row on which the daily deal was played."""

from collections.abc import Iterable
from datetime import datetime

from ginapp.store.gin.daily import Attempt


def _in_time(last: Attempt, time: datetime) -> bool:
    """Whether no whole day has passed since, either here or where that one was played."""
    dates = time.date(), time.astimezone(last.begun.tzinfo).date()
    return (min(dates) - last.day).days <= 1


def runs(attempts: Iterable[Attempt]) -> list[list[Attempt]]:
    """Given the earliest first. A day caught up on later is in none."""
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
    """It stands until a day has been missed, so a clock that is set back takes nothing away."""
    return max((len(run) for run in runs(attempts) if _in_time(run[-1], now)), default=0)


def longest_streak(attempts: Iterable[Attempt]) -> int:
    return max(map(len, runs(attempts)), default=0)

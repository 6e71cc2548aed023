"""When a drill comes back: at growing intervals while it is answered right."""

from dataclasses import dataclass
from datetime import datetime, timedelta

# The wait after a miss, then after each right answer in a row. One more right answer retires it.
INTERVALS = (timedelta(minutes=10), *(timedelta(days) for days in (1, 3, 7, 21)))


@dataclass(frozen=True, slots=True)
class Progress:
    """A drill's place in the repetition schedule. A new drill starts as `Progress(now)`."""

    due: datetime | None  # None once it is learnt
    streak: int = 0  # right answers in a row
    misses: int = 0

    @property
    def learnt(self) -> bool:
        return self.due is None

    def is_due(self, now: datetime) -> bool:
        return self.due is not None and self.due <= now

    def after(self, right: bool, now: datetime) -> "Progress":
        """Return the drill's schedule after a right or wrong answer.

        A right answer before the drill is due changes nothing.
        """
        if not right:
            return Progress(now + INTERVALS[0], 0, self.misses + 1)
        if not self.is_due(now):
            return self
        streak = self.streak + 1
        due = now + INTERVALS[streak] if streak < len(INTERVALS) else None
        return Progress(due, streak, self.misses)

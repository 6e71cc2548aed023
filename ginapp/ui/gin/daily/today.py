"""Today's deal in a small box, for the home screen."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from ginapp.engine.gin.daily import DailyDeal
from ginapp.store.gin.daily import Attempt
from ginapp.ui.gin.daily.stars import goal_line, star_label
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Part, column
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.gin.daily import goal_words, streak_words


def today_box(
    deal: DailyDeal, attempt: Attempt | None, streak: int, play: Callable[[], None], ratio: float
) -> QLayout:
    """Build the home screen's daily box: the goals with their stars, the streak and a button."""
    goals, action = goal_words(deal), tr("Carry on") if attempt else tr("Deal me in")
    stars = (False,) * len(goals)
    if attempt and attempt.finished:
        stars, action = attempt.stars, tr("The result")
    lines: list[Part] = [goal_line(*each, ratio) for each in zip(goals, stars, strict=False)]
    if attempt and attempt.graded:
        lines = [star_label(stars, space(36), ratio)]
    elif len(deal.deals) > 1:
        lines = [
            star_label(stars, space(56), ratio),
            label(tr("Three hands"), Type.LEAD, bold=True, centred=True),
            label(tr("A star for each that you win"), Type.SMALL, "muted", centred=True, wrap=True),
        ]
    note = streak_words(streak) if streak else tr("The same cards for everyone")
    return column(
        subheading(tr("Today's deal")),
        STRETCH,
        *lines,
        STRETCH,
        label(note, Type.SMALL, "accent" if streak else "muted", centred=True, wrap=True),
        Button(action, play),
        gap=6,
    )

"""The daily deal in words."""

from collections.abc import Sequence
from datetime import date

from ginapp.engine.gin.daily import PLAYER, DailyDeal
from ginapp.engine.gin.goals import Aim
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.score_sheet import Entry
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.turns import Seat
from ginapp.store.gin.daily import Attempt
from ginapp.wording import Plural, later, tr

_GOALS = {
    Aim.MELDS: later("Make {count} melds"),
    Aim.RUN: later("Make a run of {count}"),
    Aim.FOUR_OF_A_KIND: later("Make four of a kind"),
    Aim.WIN: later("Win the hand"),
    Aim.SCORE: later("Score {count} or more"),
    Aim.GIN: later("Go gin"),
    Aim.UNDERCUT: later("Win by an undercut"),
}
_STREAK = Plural("1 day in a row", "{count:,} days in a row")
_ENDINGS = {
    Ending.KNOCK: (later("{name} knocked"), later("{name} lost to a knock")),
    Ending.GIN: (later("{name} went gin"), later("{name} lost to gin")),
    Ending.UNDERCUT: (later("{name} made an undercut"), later("{name} got undercut")),
}


def date_words(day: date) -> str:
    return tr("{date:%A} {day} {date:%B}", day=day.day, date=day)


def signed_points(entry: Entry, seat: Seat) -> str:
    return f"{'+' if entry.winner == seat else '−'}{entry.points}" if entry.points else "0"


def ending_words(hand: Hand, name: str) -> str:
    """Say how a daily hand ended for the person or computer called `name`, who played it."""
    assert hand.outcome
    winner, score, _ = hand.outcome
    won, lost = _ENDINGS.get(score.ending, (later("{name} drew the hand"),) * 2)
    return tr(won if winner == PLAYER else lost, name=name)


def goal_words(deal: DailyDeal) -> list[str]:
    if len(deal.deals) > 1:
        return [tr("Win the first hand"), tr("Win the second hand"), tr("Win the last hand")]
    return [tr(_GOALS[aim], count=count) for aim, count in deal.goals[0]]


def stars_words(stars: Sequence[bool]) -> str:
    return tr("{stars} of {most} stars", stars=sum(stars), most=len(stars))


def verdict_words(stars: Sequence[bool]) -> str:
    if all(stars):
        return tr("Every star!")
    return stars_words(stars) if any(stars) else tr("No stars this time")


def streak_words(days: int) -> str:
    return tr(_STREAK, count=days)


def attempt_words(attempt: Attempt | None) -> str:
    if attempt is None or not attempt.finished:
        return tr("Begun") if attempt else tr("Not played")
    played = stars_words(attempt.stars)
    return played if attempt.on_the_day else tr("{result}, caught up later", result=played)


def share_text(attempt: Attempt, deal: DailyDeal, streak: int) -> str:
    """Write a daily deal's result as text to share, without revealing any cards."""
    signs = ["★" if star else "☆" for star in attempt.stars]
    goals = (f"{sign} {goal}" for sign, goal in zip(signs, goal_words(deal), strict=False))
    lines = [
        tr("Gin Rummy, the deal of {day} {date:%B %Y}", day=attempt.day.day, date=attempt.day),
        *(["".join(signs)] if attempt.graded else goals),
    ]
    return "\n".join([*lines, *[streak_words(streak)] * (streak > 1)])

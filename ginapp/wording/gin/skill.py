"""A player's level, habits and luck, in words."""

from collections.abc import Mapping
from math import sqrt
from typing import NamedTuple

from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.luck import Drawn
from ginapp.coach.gin.summary import Summary
from ginapp.engine.turns import Seat
from ginapp.players.roster import PEER_OF_LEVEL
from ginapp.store.gin.skill import FEWEST_TO_COMPARE, Change, Skill
from ginapp.wording import Plural, later, tr
from ginapp.wording.cards import card_name
from ginapp.wording.opponents import character_name


class HabitWords(NamedTuple):
    name: str
    advice: str


HABITS: Mapping[Habit, HabitWords] = {
    Habit.FEEDING: HabitWords(
        later("Feeding your opponent"),
        later(
            "Remember each card that your opponent picks up, and hold back its neighbours and its "
            "rank. Cards like those that were thrown or passed are the safest."
        ),
    ),
    Habit.HIGH_CARDS: HabitWords(
        later("Holding high cards too long"),
        later(
            "A high card that isn't one card from a meld only delays your knock, and counts "
            "against you if you lose. As the hand goes on, even high pairs should go."
        ),
    ),
    Habit.LIVE_PAIRS: HabitWords(
        later("Breaking up live pairs"),
        later(
            "Before you throw from a pair, count the cards that would still meld it. A lone card, "
            "or a pair whose cards are gone, should go first, even if it is lower."
        ),
    ),
    Habit.MELDS: HabitWords(
        later("Breaking up melds"),
        later("Keep a finished meld, unless its cards make better ones another way."),
    ),
    Habit.SPECULATION: HabitWords(
        later("Taking discards on speculation"),
        later(
            "A discard costs you a draw that might meld, and shows what you collect. Take one for "
            "a meld or for a knock, and seldom for a pair or a few points."
        ),
    ),
    Habit.LEAVING: HabitWords(
        later("Missing useful discards"),
        later(
            "Look at the discard before every draw. One that makes a meld, or brings you within "
            "a knock, is nearly always better than an unknown card."
        ),
    ),
    Habit.EARLY_KNOCK: HabitWords(
        later("Knocking too soon"),
        later(
            "Late in a hand your opponent is low too, and a knock invites an undercut. With "
            "several live cards for gin, playing on often pays more."
        ),
    ),
    Habit.LATE_KNOCK: HabitWords(
        later("Waiting too long for gin"),
        later(
            "Early in a hand a knock catches your opponent with a high count. Unless several live "
            "cards give you gin, take the points."
        ),
    ),
    Habit.SCORE: HabitWords(
        later("Ignoring the score"),
        later(
            "Near the end of a game, play for the points that end it. Knock for just enough, and "
            "keep your count under what your opponent needs."
        ),
    ),
    Habit.SHOWDOWN: HabitWords(
        later("Careless knocks and lay-offs"),
        later(
            "When you knock, throw your highest loose card. When you defend, lay off all you can."
        ),
    ),
    Habit.OTHER: HabitWords(
        later("Finer points"),
        later("No single habit is behind these discards. The review says what was better in each."),
    ),
}

_HABIT_COST = Plural(
    "This is your costliest habit: it loses you about one game in 100.",
    "This is your costliest habit: it loses you about {count} games in 100.",
)
_CHANGES = {
    Change.BETTER: later("You are getting better."),
    Change.WORSE: later("You have been playing worse lately."),
    Change.TOO_EARLY: later("It is too early to say whether you are improving."),
}


def skill_words(skill: Skill) -> tuple[str, str]:
    """Return two sentences: which computer character the player plays like, and their trend."""
    if skill.level is None:
        waiting = later("The coach is still looking at your games.")
        why = waiting if skill.awaits_reviews else later("It takes more games.")
        return tr("It is too early to tell which opponent you play like."), tr(why)
    change = later("You are holding steady.") if skill.steady else _CHANGES[skill.change]
    return tr("You play like {name}.", name=character_name(PEER_OF_LEVEL[skill.level])), tr(change)


def error_words(rate: float | None) -> str:
    return "–" if rate is None else f"{rate:.2%}"


def habit_cost(cost: float, reviewed: int) -> str:
    if reviewed < FEWEST_TO_COMPARE:
        return tr("This habit has cost you the most so far.")
    if cost < 0.005:
        return tr("This is your costliest habit, though it loses you under one game in 100.")
    return tr(_HABIT_COST, count=max(round(100 * cost), 1))


def _signed(chance: float) -> str:
    return f"{100 * chance:+z.0f}".replace("-", "−")


def gain_words(chance: float) -> str:
    """Write a change in winning chance: `+3%`."""
    return f"{_signed(chance)}%"


def luck_verdict(gain: float, variance: float) -> str:
    """Say whether a player was lucky or unlucky beyond the 95% range of chance."""
    if abs(gain) <= 1.96 * sqrt(variance):
        return tr("not unusual")
    return tr("lucky") if gain > 0 else tr("unlucky")


def luck_words(gain: float, variance: float) -> str:
    text = later("{gain}, {verdict} (the normal range is ±{normal:.0f})")
    verdict = luck_verdict(gain, variance)
    return tr(text, gain=_signed(gain), verdict=verdict, normal=196 * sqrt(variance))


def _card_drawn(found: tuple[int, Drawn], seat: Seat) -> str:
    hand, drawn = found
    mine = later("your {card} in hand {hand} ({luck})")
    text = mine if drawn.seat == seat else later("their {card} in hand {hand} ({luck})")
    return tr(text, card=card_name(drawn.card), hand=hand + 1, luck=gain_words(drawn.luck))


def skill_and_luck(summary: Summary, seat: Seat) -> list[str]:
    figures = summary.figures
    lines = [
        tr(
            "In points of winning chance, their faults less yours gave you {skill}.",
            skill=_signed(figures.skill),
        ),
        tr(
            "Deals: {deals}. Draws: {draws}.",
            deals=luck_words(*figures.deals),
            draws=luck_words(*figures.draws),
        ),
    ]
    return [*lines, *luckiest_words(summary, seat)]


def luckiest_words(summary: Summary, seat: Seat) -> list[str]:
    """Name the luckiest and the unluckiest card drawn, if there was one of each."""
    lucky, unlucky = summary.luckiest, summary.unluckiest
    if not (lucky and unlucky and unlucky[1].luck < 0 < lucky[1].luck):
        return []
    best, worst = (_card_drawn(each, seat) for each in (lucky, unlucky))
    return [tr("Luckiest card: {best}. Unluckiest: {worst}.", best=best, worst=worst)]

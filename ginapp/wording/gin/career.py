"""The achievements in words."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.store.gin.achievements import Achievement, Standing
from ginapp.wording import later, tr
from ginapp.wording.history import day_words, marked_unaided


class Award(NamedTuple):
    emblem: str
    name: str
    task: str


A = Achievement
AWARDS: Mapping[Achievement, Award] = {
    A.FIRST_KNOCK: Award("knocker", later("Knock knock"), later("Win a hand by knocking.")),
    A.FIRST_GIN: Award("glass", later("First gin"), later("Meld all ten cards.")),
    A.FIRST_UNDERCUT: Award("scissors", later("First undercut"), later("Undercut a knock.")),
    A.FIRST_WIN: Award("sprout", later("First win"), later("Win a game to 50 or more.")),
    A.FRIEND: Award("cups", later("Good company"), later("Finish a game with another person.")),
    A.OKLAHOMA: Award("cactus", later("Out west"), later("Win a game of Oklahoma.")),
    A.HOLLYWOOD: Award("clapper", later("Star billing"), later("Win a Hollywood series.")),
    A.STRAIGHT: Award("target", later("Straight shot"), later("Win a game of straight gin.")),
    A.EARLY_KNOCK: Award("bird", later("Early bird"), later("Knock by your third turn.")),
    A.QUICK_GIN: Award("bolt", later("Lightning gin"), later("Go gin by your fifth turn.")),
    A.LATE_GIN: Award(
        "hourglass", later("Worth the wait"), later("Go gin on your twelfth turn or later.")
    ),
    A.ONE_DEADWOOD: Award(
        "feather", later("Light touch"), later("Knock with one point of deadwood.")
    ),
    A.BIG_HAND: Award("chest", later("Big haul"), later("Score 50 points in one hand.")),
    A.HUGE_HAND: Award("gem", later("Crown jewel"), later("Score 75 points in one hand.")),
    A.TWO_UNDERCUTS: Award("trap", later("Baited trap"), later("Undercut twice in one game.")),
    A.THREE_GINS: Award("hat", later("Hat trick"), later("Go gin three times in one game.")),
    A.SHUTOUT: Award(
        "padlock", later("Shutout"), later("Win a game to 100 or more without losing a hand.")
    ),
    A.COMEBACK: Award(
        "boomerang", later("Comeback"), later("Win a game to 100 or more from 50 points behind.")
    ),
    A.NARROW_WIN: Award(
        "whiskers",
        later("By a whisker"),
        later("Win a game to 100 or more with your opponent five points or less from winning."),
    ),
    A.QUICK_WIN: Award(
        "rocket", later("Short work"), later("Win a game to 100 or more within three hands.")
    ),
    A.LONG_WIN: Award(
        "armchair", later("Long evening"), later("Win a game that lasts twelve hands or more.")
    ),
    A.POOR_CARDS: Award(
        "clover",
        later("Own luck"),
        later("Win a game in which you were dealt 50 more deadwood than your opponent."),
    ),
    A.FAULTLESS: Award(
        "medal",
        later("Faultless"),
        later("Finish a game of thirty choices or more in which the coach finds no slip."),
    ),
    A.MASTER_BEATEN: Award(
        "cap", later("Top of the class"), later("Beat The Owl in a game to 50 or more.")
    ),
    A.THREE_WINS: Award("flame", later("On a roll"), later("Win three games in a row.")),
    A.TEN_WINS: Award("train", later("Full steam"), later("Win ten games in a row.")),
    A.FIFTY_GINS: Award("magnet", later("Gin magnet"), later("Go gin fifty times.")),
    A.HUNDRED_GAMES: Award("cake", later("Century"), later("Play a hundred games to the end.")),
    A.ALL_BEATEN: Award(
        "summit", later("The summit"), later("Beat Pip, Rosa, Vera, Tin, Otto and The Owl.")
    ),
    A.FIRST_DAILY: Award("sunrise", later("Deal of the day"), later("Finish a daily deal.")),
    A.DAILY_WEEK: Award(
        "calendar", later("A full week"), later("Play the daily deal on seven days in a row.")
    ),
    A.DAILY_STARS: Award(
        "stars", later("Every star"), later("Get every star of a daily deal at the first try.")
    ),
}


def progress_words(standing: Standing) -> str:
    if standing.earned and standing.unaided:
        return marked_unaided(
            tr("Earned on {day}, and won without help", day=day_words(standing.earned))
        )
    if standing.earned:
        return tr("Earned on {day}", day=day_words(standing.earned))
    if standing.best and standing.goal > 1:
        return tr("So far: {best} of {goal}", best=standing.best, goal=standing.goal)
    return tr("Still to come")

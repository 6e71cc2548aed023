"""A player's best moments, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.store.gin.moments import Moment
from ginapp.wording import later, tr


class MomentWords(NamedTuple):
    title: str
    emblem: str
    value: str
    of_one: str = ""  # where the value is 1, if that reads differently


_POINTS = later("{value} points"), later("1 point")
_TURN = later("On turn {value}")

MOMENTS: Mapping[Moment, MomentWords] = {
    Moment.BIGGEST_HAND: MomentWords(later("Biggest hand"), "chest", *_POINTS),
    Moment.WIDEST_WIN: MomentWords(later("Widest win"), "medal", *_POINTS),
    Moment.QUICKEST_GIN: MomentWords(later("Quickest gin"), "bolt", _TURN),
    Moment.LONGEST_RUN: MomentWords(later("Longest run"), "flame", later("{value} wins")),
    Moment.MOST_GINS: MomentWords(later("Most in a game"), "glass", later("{value} gins")),
    Moment.MOST_UNDERCUTS: MomentWords(
        later("Most in a game"), "boomerang", later("{value} undercuts"), later("1 undercut")
    ),
    Moment.QUICKEST_KNOCK: MomentWords(later("Quickest knock"), "stopwatch", _TURN),
    Moment.MOST_SOUND_MOVES: MomentWords(
        later("Most in a game"), "target", later("{value} good moves"), later("1 good move")
    ),
    Moment.BEST_DEAL: MomentWords(later("Best deal"), "clover", later("{value} deadwood")),
}


def moment_value(moment: Moment, value: int) -> str:
    words = MOMENTS[moment]
    return tr(words.of_one if value == 1 and words.of_one else words.value, value=value)

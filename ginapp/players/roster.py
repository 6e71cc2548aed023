"""The twelve characters. Each is known by its gin player's name, such as `club/hunter`."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Counter(Enum):
    """A tactic that beats some computer player, as measured by `tests/benchmarks/counters.py`."""

    SHED_SINGLES = auto()
    SHED_POINTS = auto()
    STARVE = auto()
    LIE_LOW = auto()


class Member(NamedTuple):
    face: str  # its file in `resources/faces`
    rating: float  # measured: see `docs/opponents.md`
    counters: tuple[Counter, ...] = ()  # only those measured to win more against it


# The weakest first. A game stores its opponent's rating, so a change here moves no past rating.
ROSTER: Mapping[str, Member] = {
    "beginner/gambler": Member("pip", 988, (Counter.STARVE, Counter.SHED_SINGLES)),
    "casual/hunter": Member("rosa", 1056, (Counter.SHED_SINGLES,)),
    "club/gambler": Member("lulu", 1097, (Counter.SHED_SINGLES,)),
    "beginner/knocker": Member("dot", 1107, (Counter.SHED_SINGLES,)),
    "casual/blocker": Member("bruno", 1156, (Counter.SHED_POINTS, Counter.LIE_LOW)),
    "expert/gambler": Member("cal", 1173, (Counter.STARVE, Counter.SHED_SINGLES)),
    "club/hunter": Member("finn", 1184, (Counter.SHED_SINGLES,)),
    "expert/blocker": Member("vera", 1268, (Counter.SHED_POINTS,)),
    "baseline": Member("tin", 1296, (Counter.SHED_SINGLES, Counter.LIE_LOW)),
    "club/knocker": Member("otto", 1304, (Counter.SHED_SINGLES,)),
    "master/hunter": Member("zora", 1360, (Counter.SHED_SINGLES,)),
    "master": Member("owl", 1440),
}
# The character who stands for each level, the weakest first.
FACE_OF_LEVEL: Mapping[str, str] = {
    "beginner": "beginner/gambler",
    "casual": "casual/hunter",
    "club": "club/knocker",
    "baseline": "baseline",
    "expert": "expert/blocker",
    "master": "master",
}
# A character who plays about as well as each level does without a style.
PEER_OF_LEVEL: Mapping[str, str] = {
    "beginner": "beginner/gambler",
    "casual": "casual/hunter",
    "club": "club/hunter",
    "expert": "club/knocker",
    "master": "master",
}


def level_of(name: str) -> str:
    """Return a computer player's level, without its style."""
    return name.partition("/")[0]


def character_of(name: str | None) -> str:
    """Return the character shown for a computer player, or "" for anyone else.

    A player that is not in the roster, such as a level without a style, is shown as the character
    who stands for its level.
    """
    return name if name and name in ROSTER else FACE_OF_LEVEL.get(level_of(name or ""), "")

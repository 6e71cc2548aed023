"""The computer players by name."""

from enum import Enum, auto

from ginapp.engine.problems import InvalidInput
from ginapp.players.baseline import Baseline
from ginapp.players.player import Player

LEVELS = ("baseline",)
STRONGEST = "baseline"
FIRST_OPPONENT = "baseline"


class BadLevel(Enum):
    UNKNOWN = auto()


def player_for(level: str, seed: int = 0) -> Player:
    if level not in LEVELS:
        raise InvalidInput(BadLevel.UNKNOWN, name=level, known=LEVELS)
    return Baseline(seed)

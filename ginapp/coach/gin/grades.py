"""How bad a move is, and what kind of decision it was."""

from enum import Enum, IntEnum

from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import Phase, Table

LATE_FROM = 10  # discards: five turns each


class Grade(IntEnum):
    BEST = 0
    GOOD = 1
    INACCURACY = 2
    MISTAKE = 3
    BLUNDER = 4


class Topic(Enum):
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    LAY_OFF = "lay_off"


_THRESHOLDS = {Grade.BLUNDER: 0.04, Grade.MISTAKE: 0.02, Grade.INACCURACY: 0.01}


def threshold(grade: Grade, rules: Rules) -> float:
    """The least cost that earns this grade. The longer the game, the less one hand decides."""
    scale: float = (100 / rules.target) ** 0.5
    return _THRESHOLDS.get(grade, 0.0) * scale


def grade_of(cost: float, rules: Rules) -> Grade:
    """For any move but the best."""
    return next((grade for grade in _THRESHOLDS if cost >= threshold(grade, rules)), Grade.GOOD)


def topic_of(table: Table, *moves: Move) -> Topic:
    """What a choice between these moves is about."""
    if table.phase is Phase.DISCARD:
        knocks = any(isinstance(move, Knock | BigGin) for move in moves)
        return Topic.KNOCK if knocks else Topic.DISCARD
    return Topic.LAY_OFF if table.phase is Phase.LAY_OFF else Topic.DRAW


def is_late(table: Table) -> bool:
    return table.discards_made >= LATE_FROM

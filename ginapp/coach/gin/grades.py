"""How bad a move is, and what kind of decision it was."""

from enum import Enum, IntEnum

from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.table import Phase, Table

CLOSE = 0.003  # a smaller error is a close call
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


def threshold(grade: Grade) -> float:
    """Return the least loss of winning chance that earns a move this grade."""
    return _THRESHOLDS.get(grade, 0.0)


def grade_of(error: float) -> Grade:
    """Return the grade, from good to blunder, of a move that loses this much winning chance."""
    return next((grade for grade in _THRESHOLDS if error >= threshold(grade)), Grade.GOOD)


def topic_of(table: Table, *moves: Move) -> Topic:
    """Return the kind of decision that these moves belong to: draw, discard, knock or lay-off."""
    if table.phase is Phase.DISCARD:
        knocks = any(isinstance(move, Knock | BigGin) for move in moves)
        return Topic.KNOCK if knocks else Topic.DISCARD
    return Topic.LAY_OFF if table.phase is Phase.LAY_OFF else Topic.DRAW


def is_late(table: Table) -> bool:
    return table.discards_made >= LATE_FROM

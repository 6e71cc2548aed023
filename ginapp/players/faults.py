"""What can go wrong with a computer player. Free of NumPy, as the window imports it at start-up."""

from enum import Enum, auto

from ginapp.engine.problems import Problem


class BadWeights(Enum):
    MISSING = auto()
    DAMAGED = auto()
    OTHER_INPUTS = auto()


class WeightsUnusable(Problem):
    """The error raised when the neural network's weights file can't be loaded."""


class BadProgram(Enum):
    COMMAND = auto()
    NO_REPLY = auto()
    STILL_SILENT = auto()
    EXITED = auto()
    NONSENSE = auto()
    ILLEGAL = auto()


class Forfeit(Problem):
    """The error raised when an outside program loses by failing to make a legal move."""


class BadLevel(Enum):
    UNKNOWN = auto()
    UNKNOWN_STYLE = auto()
    NO_STYLES = auto()

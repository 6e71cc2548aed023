"""What can go wrong in the coach."""

from enum import Enum, auto


class BadDrill(Enum):
    DAMAGED = auto()

"""A match together with who played it and when."""

from typing import TypeAlias

from ginapp.engine.continental.game import Game
from ginapp.engine.record import Recorded

Record: TypeAlias = Recorded[Game]

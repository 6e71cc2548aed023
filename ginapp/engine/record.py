"""A game together with who played it and when."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from ginapp.engine.game import Game
from ginapp.engine.table import Seat


class Sitter(NamedTuple):
    """Whoever sits in a seat: a person, or a computer player of some level."""

    name: str = ""
    level: str | None = None


@dataclass(frozen=True, slots=True)
class Record:
    id: str
    started: datetime
    sitters: tuple[Sitter, ...]  # by seat
    owner: Seat  # whose history the game belongs to
    cut_seed: int | None  # None where a deal code named the first dealer
    game: Game

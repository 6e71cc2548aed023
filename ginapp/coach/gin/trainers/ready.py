"""Positions that ship ready for the trainers whose search takes seconds."""

from functools import cache
from importlib.resources import files

import msgspec

from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.trainers.knocking import Played
from ginapp.coach.gin.trainers.levels import Trainer
from ginapp.engine.gin.rules import Rules
from ginapp.engine.turns import Seat


class Ready(msgspec.Struct, array_like=True, frozen=True):
    """A training position that ships with the game, from a first hand under the classic rules."""

    trainer: Trainer
    level: int  # that it suits
    played: Played | None  # of a choice to knock
    seed: int
    dealer: Seat
    seat: Seat
    dealt: str
    upcard: str
    moves: tuple[str, ...]

    @property
    def drill(self) -> Drill:
        story = self.dealer == self.seat, self.dealt, self.upcard, self.moves
        return Drill(Topic.DISCARD if self.played else Topic.DRAW, Rules(), (0, 0), *story)


@cache
def ready_positions() -> list[Ready]:
    """Load the shipped positions, which `packaging/puzzles trainers` makes."""
    lines = (files("ginapp.resources") / "trainers.jsonl").read_bytes()
    return msgspec.json.Decoder(Ready).decode_lines(lines)

"""A tournament: who meets whom, given the results so far."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from random import Random
from typing import NamedTuple, Self

from ginapp.engine.gin.game import Game
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import SEATS
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Seat

FIELD = range(3, 9)  # how many may enter

# The draw from the top of the bracket down. The last numbers are the byes, so no two of them meet.
_BRACKETS = {4: (0, 3, 1, 2), 8: (0, 7, 3, 4, 1, 6, 2, 5)}


class Format(Enum):
    ROUND_ROBIN = "round_robin"
    KNOCKOUT = "knockout"


class Decided(Enum):
    PLAYED = "played"
    RESIGNED = "resigned"
    WALKOVER = "walkover"


class Gap(Enum):
    """An empty place in a knockout bracket: a bye, or the winner of a game not yet played."""

    BYE = auto()
    UNDECIDED = auto()


Side = int | Gap
"""One side of a fixture: an entrant, by its place in the draw, or a gap."""


class Result(NamedTuple):
    winner: Seat | None  # None where both have withdrawn
    points: tuple[int, int] = (0, 0)
    how: Decided = Decided.WALKOVER

    @classmethod
    def of(cls, game: Game) -> Self:
        """Return a finished game's result, counting the points from hands without end bonuses.

        After a resignation the winner gets the target score, so resigning saves no points.
        """
        sheet, points = game.sheet, [0, 0]
        for column in sheet.columns:
            for seat in SEATS:
                conceded = seat == game.winner and column in sheet.open_columns
                points[seat] += game.rules.target if conceded else sheet.points(column)[seat]
        how = Decided.PLAYED if game.resigned is None else Decided.RESIGNED
        return cls(game.winner, (points[0], points[1]), how)


class Fixture(NamedTuple):
    number: int
    round: int
    sides: tuple[Side, Side]  # by seat
    result: Result | None

    @property
    def entrants(self) -> list[int]:
        return [side for side in self.sides if isinstance(side, int)]

    @property
    def ready(self) -> bool:
        return self.result is None and len(self.entrants) == len(SEATS)

    @property
    def winner(self) -> Side:
        """The entrant who advances from this fixture, by a win or a bye, or else a `Gap`."""
        if self.result:
            return Gap.BYE if self.result.winner is None else self.sides[self.result.winner]
        if Gap.BYE in self.sides:
            return self.sides[self.sides[0] is Gap.BYE]
        return Gap.UNDECIDED


@dataclass(frozen=True)
class Tournament:
    id: str
    format: Format
    rules: Rules
    entrants: tuple[Sitter, ...]  # as drawn
    seed: int
    results: Mapping[int, Result] = field(default_factory=dict)  # by the fixture's number
    withdrawn: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        if len(self.entrants) not in FIELD:
            raise ValueError(f"{len(self.entrants)} entrants")

    @classmethod
    def draw(
        cls, tournament_id: str, format: Format, rules: Rules, entrants: Sequence[Sitter], seed: int
    ) -> Self:
        drawn = tuple(Random(seed).sample(entrants, len(entrants)))
        return cls(tournament_id, format, rules, drawn, seed)

    def with_result(self, number: int, result: Result) -> Self:
        """Return the tournament with a fixture's result added. A result already there stands."""
        return replace(self, results={number: result, **self.results})

    @cached_property
    def fixtures(self) -> list[Fixture]:
        """All the tournament's fixtures, round by round."""
        return self._bracket() if self.format is Format.KNOCKOUT else self._circle()

    @property
    def rounds(self) -> int:
        return self.fixtures[-1].round + 1

    @property
    def ready(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.ready]

    @property
    def over(self) -> bool:
        return not self.ready

    @property
    def games(self) -> int:
        """How many games the tournament takes in all, not counting byes."""
        return sum(Gap.BYE not in fixture.sides for fixture in self.fixtures)

    def sitters(self, fixture: Fixture) -> list[Sitter]:
        return [self.entrants[entrant] for entrant in fixture.entrants]

    def needs_people(self, fixture: Fixture) -> bool:
        return not all(sitter.level for sitter in self.sitters(fixture))

    def _circle(self) -> list[Fixture]:
        """Schedule a round robin: one entrant stays put while the others rotate.

        With an odd number of entrants, each sits out one round.
        """
        count = len(self.entrants)
        ring, fixtures = list(range(count + count % 2)), list[Fixture]()
        for round_number in range(len(ring) - 1):
            for pair in zip(ring[: len(ring) // 2], reversed(ring), strict=False):
                if count not in pair:
                    number = len(fixtures)
                    fixtures.append(Fixture(number, round_number, pair, self.results.get(number)))
            ring.insert(1, ring.pop())
        return fixtures

    def _bracket(self) -> list[Fixture]:
        count = len(self.entrants)
        places = _BRACKETS[min(size for size in _BRACKETS if size >= count)]
        sides: list[Side] = [place if place < count else Gap.BYE for place in places]
        fixtures: list[Fixture] = []
        for round_number in range(len(places).bit_length() - 1):
            first = len(fixtures)
            for number, pair in enumerate(zip(sides[::2], sides[1::2], strict=True), first):
                fixtures.append(Fixture(number, round_number, pair, self.results.get(number)))
            sides = [fixture.winner for fixture in fixtures[first:]]
        return fixtures

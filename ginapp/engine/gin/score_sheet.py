"""The score sheet. It has one column, or three in Hollywood."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ginapp.engine.gin.rules import SHUTOUT_BONUS, Rules
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import SEATS, other
from ginapp.engine.problems import Invalid, InvalidInput
from ginapp.engine.turns import Seat

_LAST_GAME = 2  # Hollywood's third column


class Entry(NamedTuple):
    winner: Seat | None
    points: int
    ending: Ending
    columns: tuple[int, ...]  # where the points were written
    doubled: bool = False


class Tally(NamedTuple):
    """One player's final score in one column."""

    hand_points: int  # with any head start
    shutout: int
    game_bonus: int
    box_bonus: int
    last_game: int = 0  # all of the above once more, where the third game counts twice

    @property
    def total(self) -> int:
        return sum(self)


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    rules: Rules
    entries: tuple[Entry, ...] = ()
    head_start: tuple[int, int] = (0, 0)  # by seat: the points that each column begins with

    def __post_init__(self) -> None:
        if not all(0 <= points < self.rules.target for points in self.head_start):
            allowed, value = (range(self.rules.target),), max(self.head_start, key=abs)
            raise InvalidInput(
                Invalid.OPTION_VALUE, option="head start", value=value, allowed=allowed
            )

    @property
    def columns(self) -> range:
        return range(3 if self.rules.hollywood else 1)

    def wins(self, seat: Seat, column: int = 0) -> list[int]:
        """Return the points of each hand that the seat has scored in this column."""
        return [e.points for e in self.entries if e.winner == seat and column in e.columns]

    def points(self, column: int = 0) -> tuple[int, int]:
        first, second = self.head_start
        return first + sum(self.wins(0, column)), second + sum(self.wins(1, column))

    def after(self, hands: int) -> Self:
        """Return the score sheet as it stood after the first `hands` hands."""
        return replace(self, entries=self.entries[:hands])

    def column_winner(self, column: int) -> Seat | None:
        if self.rules.one_hand:  # a hand can be won for no points
            return next((entry.winner for entry in self.entries if entry.columns), None)
        points = self.points(column)
        return next((seat for seat in SEATS if points[seat] >= self.rules.target), None)

    @property
    def open_columns(self) -> list[int]:
        return [column for column in self.columns if self.column_winner(column) is None]

    @property
    def scores(self) -> tuple[int, int]:
        """Both seats' points.

        In Hollywood they are those of the first unfinished game, or of the last game if all are
        over.
        """
        return self.points(next(iter(self.open_columns), self.columns[-1]))

    @property
    def winner(self) -> Seat | None:
        if self.open_columns:
            return None
        winners = [self.column_winner(column) for column in self.columns]
        return max(SEATS, key=winners.count)

    def add(self, winner: Seat | None, points: int, ending: Ending, doubled: bool = False) -> Self:
        columns: list[int] = []
        if winner is not None:
            earlier_wins = sum(entry.winner == winner for entry in self.entries)
            still_open = self.open_columns
            columns = [column for column in still_open if column <= earlier_wins] or still_open[:1]
        entry = Entry(winner, points, ending, tuple(columns), doubled)
        return replace(self, entries=(*self.entries, entry))

    def boxes(self, seat: Seat, column: int = 0) -> int:
        """Count a seat's boxes in a column: one per hand won, plus any for gins and undercuts."""
        gin, undercut = self.rules.gin_boxes, self.rules.undercut_boxes
        extra = {Ending.GIN: gin, Ending.BIG_GIN: gin, Ending.UNDERCUT: undercut}
        won = (e for e in self.entries if e.winner == seat and column in e.columns)
        twice = self.rules.spades_double_boxes
        return sum(1 + extra.get(e.ending, 0) * (2 if twice and e.doubled else 1) for e in won)

    def counts_twice(self, column: int) -> bool:
        return self.rules.last_game_double and column == _LAST_GAME

    def tally(self, seat: Seat, column: int = 0) -> Tally:
        """Return a seat's score in a column with the end bonuses, which never change who won."""
        rules, points = self.rules, self.points(column)[seat]
        won = self.column_winner(column) == seat
        boxes = rules.box_bonus * self.boxes(seat, column)
        tally = Tally(points, 0, rules.game_bonus * won, boxes)
        if won and not self.wins(other(seat), column) and not rules.one_hand:
            paid = {"none": 0, "bonus": SHUTOUT_BONUS, "double": points, "double_all": tally.total}
            tally = tally._replace(shutout=paid[rules.shutout])
        return tally._replace(last_game=tally.total * self.counts_twice(column))

    def final_score(self, seat: Seat) -> int:
        return sum(self.tally(seat, column).total for column in self.columns)

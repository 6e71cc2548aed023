"""The detailed statistics, derived from the ledger."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from itertools import chain, groupby
from typing import NamedTuple

from ginapp.engine.record import Sitter
from ginapp.store.gin.coaching import Coaching, coaching_of
from ginapp.store.gin.facts import Facts
from ginapp.store.gin.fairness import Fairness, fairness
from ginapp.store.gin.ledger import EVERYTHING, Filter, Ledger, Row
from ginapp.store.gin.rating import Rating, ratings
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean, Rate


class Best(NamedTuple):
    """A personal best, and the first game that set it."""

    value: int
    game: str
    time: datetime


@dataclass(frozen=True)
class Records:
    biggest_hand: Best | None  # points
    widest_win: Best | None  # final score less theirs; resignations aside
    quickest_gin: Best | None  # my turns
    most_gins: Best | None  # in one game


@dataclass(frozen=True)
class Games:
    won: Rate  # of the finished ones
    unfinished: int
    resigned: int  # by me; they are among the losses
    streak: int  # wins in a row up to now, or losses if negative
    longest_winning_streak: int
    longest_losing_streak: int


@dataclass(frozen=True)
class Hands:
    """Statistics over finished hands, those of unfinished games included."""

    won: Rate
    lost: Rate  # the rest were void or tied
    points_for: Mean  # per hand played
    points_against: Mean
    gins: Rate  # of the hands
    knocks: Rate  # of the hands; gins aside
    undercuts: Rate  # of the opponent's knocks
    was_undercut: Rate  # of my knocks
    knock_deadwood: Mean
    knock_turn: Mean
    gin_turn: Mean


def _games(games: Sequence[Facts]) -> Games:
    results = [game.won for game in games if game.won is not None]
    runs = [len(list(run)) * (1 if won else -1) for won, run in groupby(results)] or [0]
    return Games(
        won=Rate(sum(results), len(results)),
        unfinished=len(games) - len(results),
        resigned=sum(game.resigned and not game.won for game in games),
        streak=runs[-1],
        longest_winning_streak=max(0, *runs),
        longest_losing_streak=-min(0, *runs),
    )


def _hands(games: Sequence[Facts]) -> Hands:
    def pooled(lists: Iterable[Sequence[int]]) -> Mean:
        return Mean.over(list(chain.from_iterable(lists)))

    hands = sum(game.hands for game in games)
    won, lost = pooled(g.points_won for g in games), pooled(g.points_lost for g in games)
    gins, knocks = pooled(g.gin_turns for g in games), pooled(g.knock_turns for g in games)
    return Hands(
        won=Rate(won.of, hands),
        lost=Rate(lost.of, hands),
        points_for=Mean(won.total, hands),
        points_against=Mean(lost.total, hands),
        gins=Rate(gins.of, hands),
        knocks=Rate(knocks.of, hands),
        undercuts=Rate(sum(g.undercuts for g in games), sum(g.defences for g in games)),
        was_undercut=Rate(sum(game.was_undercut for game in games), knocks.of),
        knock_deadwood=pooled(game.knock_deadwood for game in games),
        knock_turn=knocks,
        gin_turn=gins,
    )


def _best_of(games: Iterable[Facts], value: Callable[[Facts], int], sign: int = 1) -> Best | None:
    game = max(games, key=lambda game: sign * value(game), default=None)
    return Best(value(game), game.id, game.started) if game else None


def _records(games: Sequence[Facts]) -> Records:
    with_gin = [game for game in games if game.gin_turns]
    wins = (game for game in games if game.won and not game.resigned)
    return Records(
        biggest_hand=_best_of((g for g in games if g.points_won), lambda g: max(g.points_won)),
        widest_win=_best_of(wins, lambda game: game.score[0] - game.score[1]),
        quickest_gin=_best_of(with_gin, lambda game: min(game.gin_turns), sign=-1),
        most_gins=_best_of(with_gin, lambda game: len(game.gin_turns)),
    )


@dataclass(frozen=True)
class Statistics:
    """The statistics of the games that a filter admits.

    Each figure is worked out when it is first asked for, as no page shows them all.
    """

    ledger: Ledger
    wanted: Filter

    @property
    def damaged(self) -> int:
        """How many games can't be read, and so are left out of every figure."""
        return len(self.ledger.damaged)

    @cached_property
    def _admitted(self) -> list[Row]:
        return [row for row in self.ledger.rows if self.wanted.admits(row.facts)]

    @cached_property
    def played(self) -> list[Facts]:
        """The games that the filter admits, the oldest first."""
        return [row.facts for row in self._admitted]

    @cached_property
    def games(self) -> Games:
        return _games(self.played)

    @cached_property
    def hands(self) -> Hands:
        return _hands(self.played)

    @cached_property
    def records(self) -> Records:
        return _records(self.played)

    @cached_property
    def coaching(self) -> Coaching:
        return coaching_of(self._admitted)

    @cached_property
    def fairness(self) -> Fairness:
        return fairness(self.played)

    @cached_property
    def by_opponent(self) -> Mapping[Sitter, Rate]:
        """The share of games won against each opponent."""
        results = Counter((game.rival, game.won) for game in self.played)
        return {
            each: Rate(results[each, True], played)
            for each in self.ledger.opponents
            if (played := results[each, True] + results[each, False])
        }

    @cached_property
    def by_category(self) -> Mapping[Category, Games]:
        """The win and loss figures for each category of game, ignoring the filter's category."""
        every = replace(self, wanted=replace(self.wanted, category=None)).played
        return {kind: _games([g for g in every if g.category is kind]) for kind in Category}

    @cached_property
    def _ratings(self) -> list[Rating]:
        return ratings(self.ledger.results())

    @property
    def rating(self) -> Rating:
        """The rating now, which no filter changes."""
        return self._ratings[-1] if self._ratings else Rating()

    @cached_property
    def rating_series(self) -> list[Rating]:
        """The rating after each rated game in the filter's period."""
        return [each for each in self._ratings if each.time and self.wanted.in_period(each.time)]

    @property
    def suggested_level(self) -> str:
        return self.rating.suited_level


def statistics(ledger: Ledger, wanted: Filter = EVERYTHING) -> Statistics:
    return Statistics(ledger, wanted)

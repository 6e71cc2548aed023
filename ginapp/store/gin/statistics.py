"""Every figure on the statistics screen, derived from the ledger."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain, groupby
from typing import NamedTuple

from ginapp.engine.record import Sitter
from ginapp.store.gin.coaching import Coaching
from ginapp.store.gin.facts import Facts
from ginapp.store.gin.fairness import Fairness, fairness
from ginapp.store.gin.ledger import EVERYTHING, Filter, Ledger
from ginapp.store.gin.rating import Rating, ratings
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean, Rate


class Best(NamedTuple):
    """A record, and the first game that set it."""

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
    """Finished hands, those of unfinished games included."""

    won: Rate
    lost: Rate  # the rest were void or tied
    points_for: Mean  # per hand played
    points_against: Mean
    gins: Rate  # of the hands
    knocks: Rate  # of the hands; gins aside
    undercuts: Rate  # of their knocks
    was_undercut: Rate  # of my knocks
    knock_deadwood: Mean
    knock_turn: Mean
    gin_turn: Mean


@dataclass(frozen=True)
class Statistics:
    played: Sequence[Facts]  # the oldest first
    games: Games
    hands: Hands
    records: Records
    coaching: Coaching
    fairness: Fairness
    by_opponent: Mapping[Sitter, Rate]  # games won
    by_category: Mapping[Category, Games]  # whatever category the filter asks for
    rating: Rating  # now, from every counted game: no filter changes it
    rating_series: list[Rating]  # its course within the filter's period
    damaged: int  # games that can't be read, and are in no figure

    @property
    def suggested_level(self) -> str:
        return self.rating.suited_level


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


def best_of(games: Iterable[Facts], value: Callable[[Facts], int], sign: int = 1) -> Best | None:
    game = max(games, key=lambda game: sign * value(game), default=None)
    return Best(value(game), game.id, game.started) if game else None


def _records(games: Sequence[Facts]) -> Records:
    with_gin = [game for game in games if game.gin_turns]
    wins = (game for game in games if game.won and not game.resigned)
    return Records(
        biggest_hand=best_of((g for g in games if g.points_won), lambda g: max(g.points_won)),
        widest_win=best_of(wins, lambda game: game.score[0] - game.score[1]),
        quickest_gin=best_of(with_gin, lambda game: min(game.gin_turns), sign=-1),
        most_gins=best_of(with_gin, lambda game: len(game.gin_turns)),
    )


def statistics(ledger: Ledger, wanted: Filter = EVERYTHING) -> Statistics:
    of_any_category = ledger.games(replace(wanted, category=None))[::-1]
    rows = [row for row in of_any_category if wanted.category in (None, row.facts.category)]
    games = [row.facts for row in rows]
    totals = _games(games)
    series = ratings((row.facts, row.opponent_rating) for row in ledger.rows)
    results = Counter((game.opponent, game.won) for game in games)
    return Statistics(
        played=games,
        games=totals,
        hands=_hands(games),
        records=_records(games),
        coaching=Coaching([(row.facts, row.marks) for row in rows if row.marks], totals.won.of),
        fairness=fairness(games),
        by_opponent={
            each: Rate(results[each, True], played)
            for each in ledger.opponents
            if (played := results[each, True] + results[each, False])
        },
        by_category={
            each: _games([row.facts for row in of_any_category if row.facts.category is each])
            for each in Category
        },
        rating=series[-1] if series else Rating(),
        rating_series=[each for each in series if each.time and wanted.in_period(each.time)],
        damaged=len(ledger.damaged),
    )

"""Things to be proud of, each derived from the games and the daily deals that were finished."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from enum import Enum, auto
from itertools import accumulate
from typing import NamedTuple

from ginapp.engine.gin.game import Record
from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.levels import LEVELS, STRONGEST
from ginapp.players.roster import FACE_OF_LEVEL, character_of
from ginapp.store.gin.daily import Attempt
from ginapp.store.gin.facts import Facts
from ginapp.store.gin.ledger import Row
from ginapp.store.gin.streak import runs

SHORTEST_GAME = 50  # the least target at which winning a game earns anything
_USUAL_GAME = 100
_COMEBACK = 50


class Achievement(Enum):
    """The achievements that a player can earn, in display order."""

    FIRST_KNOCK = auto()
    FIRST_GIN = auto()
    FIRST_UNDERCUT = auto()
    FIRST_WIN = auto()
    FRIEND = auto()
    OKLAHOMA = auto()
    HOLLYWOOD = auto()
    STRAIGHT = auto()
    EARLY_KNOCK = auto()
    QUICK_GIN = auto()
    LATE_GIN = auto()
    ONE_DEADWOOD = auto()
    BIG_HAND = auto()
    HUGE_HAND = auto()
    TWO_UNDERCUTS = auto()
    THREE_GINS = auto()
    SHUTOUT = auto()
    COMEBACK = auto()
    NARROW_WIN = auto()
    QUICK_WIN = auto()
    LONG_WIN = auto()
    POOR_CARDS = auto()
    FAULTLESS = auto()
    MASTER_BEATEN = auto()
    THREE_WINS = auto()
    TEN_WINS = auto()
    FIFTY_GINS = auto()
    HUNDRED_GAMES = auto()
    ALL_BEATEN = auto()
    FIRST_DAILY = auto()
    DAILY_WEEK = auto()
    DAILY_STARS = auto()

    @property
    def daily(self) -> bool:
        return "DAILY" in self.name


class Standing(NamedTuple):
    best: int  # the nearest that the player has come, up to the goal
    goal: int
    earned: datetime | None = None
    source: str = ""  # the id of the game that earned it, or the date of the daily deal
    unaided: bool = False  # whether games without help have earned it too


def is_full_game(rules: Rules) -> bool:
    return rules.target >= SHORTEST_GAME


def won_in_full(game: Facts) -> bool:
    """Whether a full-length game was won from 0-0, and not by a resignation."""
    return bool(game.won) and not (game.resigned or game.head_start) and is_full_game(game.rules)


def _usual_win(game: Facts) -> bool:
    """Whether a game to 100 or more, other than Hollywood, was won by playing it out."""
    return won_in_full(game) and game.rules.target >= _USUAL_GAME and not game.rules.hollywood


def worst_deficit(record: Record) -> int:
    """Return the most points by which the player was ever behind in a game."""
    entries = record.game.sheet.entries
    swings = (-each.points if each.winner == record.owner else each.points for each in entries)
    return max(accumulate(swings, initial=0))


A = Achievement
# For each achievement: what one game counts towards it, and the count that earns it.
_IN_ONE_GAME: Mapping[Achievement, tuple[Callable[[Facts], int], int]] = {
    A.FIRST_KNOCK: (lambda g: len(g.points_won) > len(g.gin_turns) + g.undercuts, 1),
    A.FIRST_GIN: (lambda g: len(g.gin_turns), 1),
    A.FIRST_UNDERCUT: (lambda g: g.undercuts, 1),
    A.FIRST_WIN: (won_in_full, 1),
    A.FRIEND: (lambda g: not g.opponent.level and not g.resigned, 1),
    A.OKLAHOMA: (lambda g: won_in_full(g) and g.rules.knock_limit == "upcard", 1),
    A.HOLLYWOOD: (lambda g: won_in_full(g) and g.rules.hollywood, 1),
    A.STRAIGHT: (lambda g: won_in_full(g) and g.rules.knock_limit == 0, 1),
    A.EARLY_KNOCK: (lambda g: min(g.knock_turns, default=99) <= 3, 1),
    A.QUICK_GIN: (lambda g: min(g.gin_turns, default=99) <= 5, 1),
    A.LATE_GIN: (lambda g: max(g.gin_turns, default=0) >= 12, 1),
    A.ONE_DEADWOOD: (lambda g: 1 in g.knock_deadwood, 1),
    A.BIG_HAND: (lambda g: max(g.points_won, default=0), 50),
    A.HUGE_HAND: (lambda g: max(g.points_won, default=0), 75),
    A.TWO_UNDERCUTS: (lambda g: g.undercuts, 2),
    A.THREE_GINS: (lambda g: len(g.gin_turns), 3),
    A.SHUTOUT: (lambda g: not g.points_lost and _usual_win(g), 1),
    A.NARROW_WIN: (lambda g: _usual_win(g) and g.rules.target - sum(g.points_lost) <= 5, 1),
    A.QUICK_WIN: (lambda g: g.hands <= 3 and _usual_win(g), 1),
    A.LONG_WIN: (lambda g: g.hands >= 12 and won_in_full(g), 1),
    A.POOR_CARDS: (lambda g: won_in_full(g) and sum(g.my_deals) - sum(g.their_deals) >= 50, 1),
    A.MASTER_BEATEN: (lambda g: g.opponent.level == STRONGEST and won_in_full(g), 1),
}


def _wins_in_a_row(games: Sequence[Facts]) -> Iterator[int]:
    run = 0
    for game in games:
        if is_full_game(game.rules) and not game.head_start:
            run = run + 1 if game.won else 0
        yield run


def _levels_beaten(games: Sequence[Facts]) -> Iterator[int]:
    beaten = set()
    for game in games:
        character = character_of(game.opponent.level)
        if character in FACE_OF_LEVEL.values() and won_in_full(game):
            beaten.add(character)
        yield len(beaten)


def _standing(
    counts: Iterable[int], goal: int, sources: Iterable[tuple[datetime, str]]
) -> Standing:
    best = 0
    for count, source in zip(counts, sources, strict=False):
        if count >= goal:
            return Standing(goal, goal, *source)
        best = count if count > best else best
    return Standing(best, goal)


def _of_games(
    rows: Sequence[Row], deficit: Callable[[str], int]
) -> Iterator[tuple[Achievement, Iterable[int], int]]:
    games = [row.facts for row in rows]
    for achievement, (count, goal) in _IN_ONE_GAME.items():
        yield achievement, map(count, games), goal
    # The order of the hands is only in the game itself, so few games are read.
    behind = (
        _usual_win(g) and sum(g.points_lost) >= _COMEBACK and deficit(g.id) >= _COMEBACK
        for g in games
    )
    yield A.COMEBACK, behind, 1
    clean = (bool(r.marks and r.marks.decisions >= 30 and not r.marks.faults) for r in rows)
    yield A.FAULTLESS, clean, 1
    yield A.THREE_WINS, _wins_in_a_row(games), 3
    yield A.TEN_WINS, _wins_in_a_row(games), 10
    yield A.FIFTY_GINS, accumulate(len(game.gin_turns) for game in games), 50
    played_out = (not game.resigned and is_full_game(game.rules) for game in games)
    yield A.HUNDRED_GAMES, accumulate(map(int, played_out)), 100
    yield A.ALL_BEATEN, _levels_beaten(games), len(LEVELS)


def _of_days(days: Sequence[Attempt]) -> Iterator[tuple[Achievement, Iterable[int], int]]:
    by_day = sorted(days, key=lambda each: each.day)
    in_a_row = {each.day: place for run in runs(by_day) for place, each in enumerate(run, 1)}
    yield A.FIRST_DAILY, (each.finished for each in days), 1
    yield A.DAILY_WEEK, (in_a_row.get(each.day, 0) for each in days), 7
    yield A.DAILY_STARS, (each.finished and all(each.stars) for each in days), 1


def _in_games(rows: Sequence[Row], deficit: Callable[[str], int]) -> dict[Achievement, Standing]:
    games = [(row.facts.started, row.facts.id) for row in rows]
    return {each: _standing(counts, goal, games) for each, counts, goal in _of_games(rows, deficit)}


def standings(
    rows: Sequence[Row], days: Sequence[Attempt], deficit: Callable[[str], int]
) -> dict[Achievement, Standing]:
    """Return the player's progress towards each achievement.

    `rows` are the games, oldest first. `deficit` takes a game's id, and returns the most points by
    which the player trailed in it.
    """
    found, unaided = _in_games(rows, deficit), [row for row in rows if row.facts.unaided]
    for each, alone in (
        found if len(unaided) == len(rows) else _in_games(unaided, deficit)
    ).items():
        if alone.earned:  # a loss with help takes away no streak that unaided games have earned
            found[each] = (found[each] if found[each].earned else alone)._replace(unaided=True)
    days = sorted(days, key=lambda each: each.begun)  # a day caught up on earns nothing again
    dates = [(each.begun, str(each.day)) for each in days]
    found |= {each: _standing(counts, goal, dates) for each, counts, goal in _of_days(days)}
    return {achievement: found[achievement] for achievement in Achievement}

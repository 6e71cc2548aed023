"""A player's wins, as the first page of any game's statistics tells them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from itertools import takewhile
from typing import NamedTuple

from ginapp.engine.record import Sitter
from ginapp.store.stats.measures import Rate

WEEK = timedelta(days=7)


class Finished(NamedTuple):
    """One game that was won or lost."""

    started: datetime
    won: bool
    opponents: Iterable[Sitter]


class Wins(NamedTuple):
    this_week: Rate  # of the games begun in the last seven days
    in_all: Rate
    streak: int  # wins in a row up to now
    against: Mapping[Sitter, Rate]  # the opponent played most comes first


def _won(games: Sequence[Finished]) -> Rate:
    return Rate(sum(game.won for game in games), len(games))


def wins_in(games: Sequence[Finished]) -> Wins:
    """Return the win totals, streak and record against each opponent. `games` go oldest first."""
    since = datetime.now(UTC) - WEEK
    met = Counter(each for game in games for each in game.opponents)
    beaten = Counter(each for game in games if game.won for each in game.opponents)
    return Wins(
        this_week=_won([game for game in games if game.started > since]),
        in_all=_won(games),
        streak=len(list(takewhile(lambda game: game.won, reversed(games)))),
        against={each: Rate(beaten[each], played) for each, played in met.most_common()},
    )

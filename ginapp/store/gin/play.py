"""What a player has done at gin: the figures of "How am I doing"."""

from typing import NamedTuple

from ginapp.engine.games import GameName
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.tournaments import Tournaments
from ginapp.store.history import History
from ginapp.store.stats.wins import Finished, Wins, wins_in


class Play(NamedTuple):
    wins: Wins
    gins: int
    undercuts: int
    best_hand: int  # points
    seconds_played: int
    tournaments_won: int


def play_in(ledger: Ledger, history: History) -> Play:
    """Return the player's gin totals, such as wins, gins, undercuts and time played.

    Only games that count towards achievements are included, except in the time played.
    """
    games = [row.facts for row in ledger.rows if row.facts.earns]
    return Play(
        wins_in([Finished(g.started, g.won, [g.rival]) for g in games if g.won is not None]),
        gins=sum(len(game.gin_turns) for game in games),
        undercuts=sum(game.undercuts for game in games),
        best_hand=max((points for game in games for points in game.points_won), default=0),
        seconds_played=history.seconds_played(GameName.GIN),
        tournaments_won=Tournaments(history).won(),
    )

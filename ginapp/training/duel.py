"""A quick measure of the actor on the fast table. The arena measures Master as a whole."""

import numpy as np

from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.equity import Chances
from ginapp.training.room import BASELINE, Room
from ginapp.training.table import NONE
from ginapp.training.trials import Frozen


def against_baseline(frozen: Frozen, rules: Rules, equity: Chances, games: int) -> float:
    """The share of the games that the actor wins."""
    room, wins = Room(games, [rules], equity, seed=0), 0
    while len(room.tables):
        actions = frozen.policy(room.look()).actions.argmax(1)
        winners = room.step(np.where(room.tables["turn"] == 0, actions, BASELINE)).winners
        wins += int(np.count_nonzero(winners == 0))
        room.tables = room.tables[winners == NONE]
    return wins / games

"""What the worker process does for gin's computer players."""

from functools import cache

from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View
from ginapp.players.gin.levels import STRONGEST, player_for

_player_for = cache(player_for)


def warm_up() -> None:
    """Load the network, so that the first move or hint doesn't wait for it."""
    _player_for(STRONGEST)


def choose_move(level: str, seed: int, view: View) -> Move:
    return _player_for(level, seed).move(view)

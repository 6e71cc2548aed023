"""The computer players by name: a level such as `club`, or with a style, `club/hunter`."""

from ginapp.engine.problems import InvalidInput
from ginapp.players.faults import BadLevel
from ginapp.players.gin.baseline import Baseline
from ginapp.players.gin.player import Player, Style

LADDER = ("beginner", "casual", "club", "expert", "master")  # the network's levels, weakest first
LEVELS = (*LADDER, "baseline")
NAMES = (*LEVELS, *(f"{level}/{style}" for level in LADDER for style in Style))
STRONGEST = "master"
FIRST_OPPONENT = "beginner/gambler"


def level_and_style(name: str) -> tuple[str, Style | None]:
    """Split a computer player's name into its level and its style.

    Raise `InvalidInput` if there is no such player.
    """
    level, slash, style = name.partition("/")
    if level not in LEVELS:
        raise InvalidInput(BadLevel.UNKNOWN, name=level, known=LEVELS)
    if slash and style not in tuple(Style):
        raise InvalidInput(BadLevel.UNKNOWN_STYLE, name=style, known=[*map(str, Style)])
    if name not in NAMES:
        raise InvalidInput(BadLevel.NO_STYLES, name=level)
    return level, Style(style) if slash else None


def player_for(name: str, seed: int = 0) -> Player:
    """Return the computer player with this name.

    Every level but the baseline loads NumPy and the network, or raises `WeightsUnusable`.
    """
    level, style = level_and_style(name)
    if level == "baseline":
        return Baseline(seed)

    from ginapp.players.gin.habits import HABITS, Amateur
    from ginapp.players.gin.master import Master
    from ginapp.players.gin.styles import Stylist

    if style:
        return Stylist.of(level, style, seed)
    return Master() if level == STRONGEST else Amateur(HABITS[level], seed)


def is_strongest(player: Player) -> bool:
    from ginapp.players.gin.master import Master

    return isinstance(player, Master)

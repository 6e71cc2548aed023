"""Match equity: the chance of winning the game from a score, between equal players."""

from enum import IntEnum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.gin.rules import Rules

Chances: TypeAlias = NDArray[np.float64]

MOST_POINTS = 199  # a hand that scores more is counted as this
STAKE_POINTS, STAKES_IN_SWING, LEAST_SWING = 25, 1.3, 0.05
POINTS_A_STAKE = 2 * STAKE_POINTS / STAKES_IN_SWING


class Style(IntEnum):
    """The families of rules that score so differently that each needs its own equity table."""

    CLASSIC = 0
    DEAR_UNDERCUT = 1
    UPCARD_LIMIT = 2
    GIN_ONLY = 3
    ROUND_THE_CORNER = 4


def style_of(rules: Rules) -> Style:
    if rules.knock_limit == "upcard":
        return Style.UPCARD_LIMIT
    if rules.knock_limit <= 2:
        return Style.GIN_ONLY
    if rules.round_the_corner:
        return Style.ROUND_THE_CORNER
    return Style.DEAR_UNDERCUT if rules.undercut_bonus >= 20 else Style.CLASSIC


def equity_table(hand_scores: NDArray[np.floating], target: int) -> Chances:
    """Return the table of my chances of winning the game, by the points that each side needs.

    `table[a, b]` is my chance when I need `a` points and the opponent needs `b`. Who wins a hand is
    taken to be a coin toss, independent of its score.
    """
    sizes = hand_scores[1:].astype(np.float64)
    sizes = np.concatenate([[0], sizes / sizes.sum()])
    totals = np.eye(1, target + 1)[0]
    short = [np.ones(target + 1)]  # short[n][a]: n - 1 won hands come to less than a
    while short[-1][-1] > 1e-9:
        short.append(np.cumsum(totals) - totals)
        totals = np.convolve(totals, sizes)[: target + 1]
    hands_needed = -np.diff(short, axis=0)
    race = np.zeros((len(hands_needed),) * 2)
    race[0] = 1
    for mine in range(1, len(race)):
        for theirs in range(1, len(race)):
            race[mine, theirs] = (race[mine - 1, theirs] + race[mine, theirs - 1]) / 2
    table: Chances = hands_needed.T @ race @ hands_needed
    return table.clip(0, 1)


class Standing(NamedTuple):
    """The points that each side needs for the game, with the table of winning chances."""

    table: Chances
    mine: int  # points still needed
    theirs: int

    def after(self, points: int) -> float:
        """Return my chance of winning the game if I score `points`, or lose them if negative."""
        if points >= 0:
            return float(self.table[max(self.mine - points, 0), self.theirs])
        return float(self.table[self.mine, max(self.theirs + points, 0)])

    @property
    def stake(self) -> float:
        """The winning chance that one unit of a network's value output is worth at this score.

        That unit is called a stake. It scales with the difference between winning and losing a
        typical hand.
        """
        swing = self.after(STAKE_POINTS) - self.after(-STAKE_POINTS)
        return max(swing, LEAST_SWING) / STAKES_IN_SWING

    def stakes(self, chance: float) -> float:
        """Return how far `chance` is above my present chance of winning, in units of `stake`."""
        return (chance - self.after(0)) / self.stake

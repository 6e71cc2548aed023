"""Compiled loops over many fast tables. The same code runs on a CPU and on a GPU.

`tables` has a row of bytes for each `TABLE` record, since PyTorch has no records. Each thread is
given the `first` of its tables and the `stride` to its next. Arrays to be filled begin as zeros.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.equity import (
    LEAST_SWING,
    STAKE_POINTS,
    STAKES_IN_SWING,
    Chances,
    equity_table,
)
from ginapp.players.gin.inputs import FARTHEST
from ginapp.players.gin.network import OUTCOMES, POINTS, POINTS_UNIT, WORTH
from ginapp.training.compiled import compiled
from ginapp.training.critic_inputs import observe_hidden
from ginapp.training.observe import observe
from ginapp.training.table import (
    NONE,
    RULES,
    TABLE,
    Row,
    baseline_action,
    deal,
    play,
    roll,
    rules_row,
    shuffle,
)

Array: TypeAlias = NDArray[Any]

BASELINE = -1  # an action: whatever the baseline would do
_FIRST_OUTCOME = OUTCOMES.start


def as_bytes(records: Array) -> NDArray[np.uint8]:
    """Return a structured array viewed as raw bytes, one row for each record."""
    return records.view(np.uint8).reshape(len(records), records.itemsize)


def rulebook_bytes(rulebook: Sequence[Rules]) -> NDArray[np.uint8]:
    return as_bytes(np.array([rules_row(rules) for rules in rulebook], RULES))


def equity_tables(hand_scores: NDArray[np.floating]) -> Chances:
    """Return a table of game-winning chances at each score, for each family of rules."""
    return np.stack([equity_table(row, FARTHEST) for row in hand_scores])


@compiled
def _win_chance(table: Row, equity: Chances, seat: int, points: int) -> float:
    """Return the seat's chance of winning the game if this hand pays it these points."""
    mine, theirs = table.needs[seat] - max(points, 0), table.needs[1 - seat] + min(points, 0)
    chance: float = equity[table.rules.style, max(mine, 0), max(theirs, 0)]
    return chance


@compiled
def play_moves(
    first: int,
    stride: int,
    tables: Array,
    actions: Array,
    equity: Chances,
    verdicts: Array,
    onward: Array,
    scored: Array,
) -> None:
    """Make one move at each table, and write the results into the last three arrays.

    `verdicts` gets a finished hand's value, points and outcome, and `scored` its raw points.
    `onward` gets 1 if the same seat moves next, -1 if the other does, and 0 if the hand is over.
    """
    for index in range(first, len(tables), stride):
        table: Row = tables[index].view(TABLE)[0]
        seat, action = table.turn, actions[index]
        outcome, points = play(table, baseline_action(table) if action == BASELINE else action)
        scored[index] = points
        onward[index] = 0 if outcome != NONE else 1 if table.turn == seat else -1
        if outcome != NONE:
            verdicts[index, _FIRST_OUTCOME + outcome] = 1
        if points:
            won = _win_chance(table, equity, seat, points) - _win_chance(table, equity, seat, 0)
            swing = _win_chance(table, equity, seat, STAKE_POINTS)
            swing -= _win_chance(table, equity, seat, -STAKE_POINTS)
            verdicts[index, WORTH] = won * STAKES_IN_SWING / max(swing, LEAST_SWING)
            verdicts[index, POINTS] = points / POINTS_UNIT


@compiled
def deal_next(
    first: int,
    stride: int,
    tables: Array,
    onward: Array,
    scored: Array,
    rulebook: Array,
    winners: Array,
) -> None:
    """Score each finished hand and deal the next. A finished game gives way to a new one."""
    for index in range(first, len(tables), stride):
        winners[index] = NONE
        if onward[index]:
            continue
        table: Row = tables[index].view(TABLE)[0]
        scorer = table.turn if scored[index] > 0 else 1 - table.turn
        table.needs[scorer] -= abs(scored[index])
        if scored[index]:
            table.dealer = 1 - table.dealer
        if table.needs[scorer] <= 0:
            winners[index] = scorer
            table.rules = rulebook[roll(table, len(rulebook))].view(RULES)[0]
            table.needs[0] = table.needs[1] = table.rules.target
            table.dealer = roll(table, 2)
        shuffle(table)
        deal(table)


@compiled
def fill_inputs(
    first: int,
    stride: int,
    tables: Array,
    planes: Array,
    facts: Array,
    legal: Array,
    scratch: Array,
) -> None:
    """Fill `planes`, `facts` and `legal` with the networks' inputs for the mover at each table."""
    for index in range(first, len(tables), stride):
        table: Row = tables[index].view(TABLE)[0]
        observe(table, planes[index], facts[index], legal[index], scratch[index])
        observe_hidden(table, planes[index], facts[index], legal[index])

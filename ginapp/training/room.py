"""Many fast tables at once, each dealing hand after hand and game after game."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.gin.rules import Rules
from ginapp.players.gin.actions import ACTIONS
from ginapp.players.gin.equity import (
    LEAST_SWING,
    STAKE_POINTS,
    STAKES_IN_SWING,
    Chances,
    equity_table,
)
from ginapp.players.gin.inputs import FARTHEST, Bytes
from ginapp.players.gin.network import OUTCOMES, POINTS, POINTS_UNIT, VERDICT, WORTH
from ginapp.training.compiled import compiled
from ginapp.training.critic_inputs import FACTS, PLANES, observe_hidden
from ginapp.training.observe import observe
from ginapp.training.table import (
    CARDS,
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

Rows: TypeAlias = NDArray[np.void]
Integers: TypeAlias = NDArray[np.int64]

BASELINE = -1  # an action: whatever the baseline would do
_LEAST_SHARE = 1024  # fewer tables than this aren't worth a thread
_FIRST_OUTCOME = OUTCOMES.start

RESULT = np.dtype(
    [
        ("verdict", "f4", VERDICT),  # the mover's, on a hand that it ended; otherwise zeros
        ("onward", "f4"),  # 1 if the mover is on turn again, -1 if the other seat is, 0 at the end
        ("points", "i2"),
    ],
    align=True,
)


class Sight(NamedTuple):
    """The inputs of the seat on turn, with the critic's after the player's. One row a table."""

    planes: Bytes
    facts: Bytes
    legal: NDArray[np.bool_]  # gin is never declined


class Step(NamedTuple):
    results: Rows
    winners: Integers  # the seat that has just won a game, or `NONE`


def equity_tables(hand_scores: NDArray[np.floating]) -> Chances:
    """By `Style`."""
    return np.stack([equity_table(row, FARTHEST) for row in hand_scores])


@compiled
def _chance(table: Row, equity: Chances, seat: int, points: int) -> float:
    mine, theirs = table.needs[seat] - max(points, 0), table.needs[1 - seat] + min(points, 0)
    chance: float = equity[table.rules.style, max(mine, 0), max(theirs, 0)]
    return chance


@compiled
def _play_all(tables: Rows, actions: Integers, results: Rows, equity: Chances) -> None:
    for index in range(len(tables)):
        table: Row = tables[index]
        result: Row = results[index]
        seat, action = table.turn, actions[index]
        outcome, points = play(table, baseline_action(table) if action == BASELINE else action)
        result.points = points
        result.onward = 0 if outcome != NONE else 1 if table.turn == seat else -1
        if outcome != NONE:
            result.verdict[_FIRST_OUTCOME + outcome] = 1
        if points:
            won = _chance(table, equity, seat, points) - _chance(table, equity, seat, 0)
            swing = _chance(table, equity, seat, STAKE_POINTS)
            swing -= _chance(table, equity, seat, -STAKE_POINTS)
            result.verdict[WORTH] = won * STAKES_IN_SWING / max(swing, LEAST_SWING)
            result.verdict[POINTS] = points / POINTS_UNIT


@compiled
def _deal_on(tables: Rows, results: Rows, winners: Integers, rulebook: Rows) -> None:
    """Score each finished hand and deal the next, in a new game if that one is over."""
    for index in range(len(tables)):
        table: Row = tables[index]
        result: Row = results[index]
        if result.onward:
            continue
        scorer = table.turn if result.points > 0 else 1 - table.turn
        table.needs[scorer] -= abs(result.points)
        if result.points:
            table.dealer = 1 - table.dealer
        if table.needs[scorer] <= 0:
            winners[index] = scorer
            table.rules = rulebook[roll(table, len(rulebook))]
            table.needs[0] = table.needs[1] = table.rules.target
            table.dealer = roll(table, 2)
        shuffle(table)
        deal(table)


@compiled
def _observe_all(tables: Rows, planes: Bytes, facts: Bytes, legal: NDArray[np.bool_]) -> None:
    for index in range(len(tables)):
        observe(tables[index], planes[index], facts[index], legal[index])
        observe_hidden(tables[index], planes[index], facts[index], legal[index])


def _share_out(work: Callable[..., None], *by_table: NDArray[Any], common: Any = ()) -> None:
    shares = len(by_table[0]) // _LEAST_SHARE
    if shares < 2:
        work(*by_table, *common)
        return
    parts = zip(*(np.array_split(array, shares) for array in by_table), strict=True)
    with ThreadPoolExecutor() as threads:
        for done in [threads.submit(work, *part, *common) for part in parts]:
            done.result()


def look(tables: Rows) -> Sight:
    sight = Sight(
        np.zeros((len(tables), CARDS, PLANES), np.int8),
        np.zeros((len(tables), FACTS), np.int8),
        np.zeros((len(tables), ACTIONS), np.bool_),
    )
    _share_out(_observe_all, tables, *sight)
    return sight


def play_all(tables: Rows, actions: Integers, equity: Chances) -> Rows:
    """One move at each table, as `RESULT`s. A finished hand is left as it lies."""
    results = np.zeros(len(tables), RESULT)
    _share_out(_play_all, tables, actions, results, common=[equity])
    return results


class Room:
    """Each new game is played under rules drawn from the rulebook."""

    def __init__(self, count: int, rulebook: Sequence[Rules], equity: Chances, seed: int) -> None:
        self.equity = equity
        self.tables = np.zeros(count, TABLE)
        self.tables["dice"] = np.random.default_rng(seed).integers(2**62, size=count)
        self._rulebook = np.array([rules_row(rules) for rules in rulebook], RULES)
        self._deal_on(np.zeros(count, RESULT))  # a blank table reads as a finished game

    def _deal_on(self, results: Rows) -> Integers:
        winners = np.full(len(self.tables), NONE)
        _share_out(_deal_on, self.tables, results, winners, common=[self._rulebook])
        return winners

    def look(self) -> Sight:
        return look(self.tables)

    def step(self, actions: Integers) -> Step:
        results = play_all(self.tables, actions, self.equity)
        return Step(results, self._deal_on(results))

"""What the network makes of a position: its favourite move, and what each move leads to."""

from math import exp, tanh

import numpy as np

from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, actions_in
from ginapp.players.gin.equity import POINTS_A_STAKE
from ginapp.players.gin.forecast import Forecast, Outcomes
from ginapp.players.gin.network import (
    CHANGE_UNIT,
    OUTCOMES,
    POINTS,
    POINTS_UNIT,
    TAKEN,
    WORTH,
    Outputs,
    softmax,
)

# Against the critic, the policy is the better judge of close moves, and the verdicts of distant
# ones. These three figures were read off 128,000 positions of self-play.
STAKES_A_LOGIT = 0.005
DRAW_REACH, DISCARD_REACH = 4.5, 13.0  # logits behind the favourite, where the verdict takes over
_SOFTNESS = 0.02  # stakes

# A stake moves the chance of winning the hand by about three quarters, and a logit by a half.
_LOGITS_A_STAKE = 1.5 * np.array(Outcomes(1, 1, 1, 0, -1, -1, -1), np.float32)
_GIN_ONLY = np.array(Outcomes(gin=1, no_score=1, their_gin=1))
_LAST_DRAW = np.array(Outcomes(gin=1, knock=1, no_score=1, undercut_by_them=1))


class Reading:
    """The network's outputs for a position, turned into a value and a forecast for each move.

    Values are in the network's own units, which `Standing.stake` converts to winning chance.
    """

    def __init__(self, view: View, outputs: Outputs) -> None:
        self.view, self.outputs = view, outputs
        actions = actions_in(view)
        self.logits: dict[int, float] = dict(
            zip(actions, outputs.logits[actions].tolist(), strict=True)
        )
        self.favourite = max(actions, key=self.logits.__getitem__)
        self.worth = float(outputs.verdict[WORTH])

    def _behind(self, action: int, figure: int) -> float:
        moves = self.outputs.moves
        return CHANGE_UNIT * float(moves[self.favourite, figure] - moves[action, figure])

    def loss(self, action: int) -> float:
        """Return how much worse an action is than the one that the network prefers."""
        gap = self.logits[self.favourite] - self.logits[action]
        reach = DISCARD_REACH if self.view.table.phase is Phase.DISCARD else DRAW_REACH
        by_policy = exp(-((gap / reach) ** 2))
        by_verdict = _SOFTNESS * float(np.logaddexp(0, self._behind(action, WORTH) / _SOFTNESS))
        return by_policy * STAKES_A_LOGIT * gap + (1 - by_policy) * by_verdict

    def forecast(self, action: int, gain: float = 0.0) -> Forecast:
        """Forecast the hand's points and outcome after an action.

        The forecast is adjusted to match how far the network rates the action below its favourite.
        `gain` is extra value to credit to the action.
        """
        table, verdict, move = self.view.table, self.outputs.verdict, self.outputs.moves[action]
        lean = self._behind(action, WORTH) - self.loss(action) + gain
        points = POINTS_UNIT * (float(verdict[POINTS]) - self._behind(action, POINTS))
        chances = softmax(verdict[OUTCOMES] + move[OUTCOMES] + lean * _LOGITS_A_STAKE)
        if not table.knock_limit:
            chances *= _GIN_ONLY
        if (
            action == REFUSE
            and table.stock_size == STOCK_FLOOR + 1
            and not table.rules.fiftieth_card
        ):
            chances *= _LAST_DRAW
        thrown = FIRST_DISCARD <= action < FIRST_KNOCK
        return Forecast(
            points + POINTS_A_STAKE * lean,
            Outcomes(*(chances / chances.sum()).tolist()),
            (1 + tanh(move[TAKEN] / 2)) / 2 if thrown else None,
        )

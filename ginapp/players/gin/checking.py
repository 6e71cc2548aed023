"""A deeper look at a move: it is made against each of many guessed hands, and the critic judges."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.gin.showdown import score
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw
from ginapp.players.gin.actions import REFUSE, TAKE, action_of
from ginapp.players.gin.critic import shipped_critic
from ginapp.players.gin.equity import Standing
from ginapp.players.gin.forecast import Forecast, Outcomes
from ginapp.players.gin.guesses import Reals
from ginapp.players.gin.hidden import deals_behind
from ginapp.players.gin.inputs import encode_all
from ginapp.players.gin.mask_arrays import after_lay_offs, least_deadwood, spread
from ginapp.players.gin.network import OUTCOMES, POINTS, POINTS_UNIT, WORTH, Floats, softmax
from ginapp.players.gin.playing_out import play_on
from ginapp.players.gin.tables import Tables
from ginapp.players.gin.weights import shipped

ROUNDS = 4  # of guessed hands
_TURNS_AHEAD = 3


class Lead(NamedTuple):
    """How much better one move is than another, in network value units, with its standard error."""

    mean: float
    error: float  # the standard error of `mean`


class Check:
    """Values moves over guessed deals, using the critic: a network that sees both hands.

    Every move is judged on the same deals. The hand must be able to go on, with no gin available.
    """

    GUESSES = 256
    _ENOUGH = 0.02  # stakes: a standard error of about 0.4 points of winning chance
    _ENOUGH_OF_THE_LEAD = 0.15  # a large lead needn't be known as finely

    def __init__(self, view: View, standing: Standing, guesses: Sequence[Mask]) -> None:
        self._view, self._standing = view, standing
        hands = np.array(guesses)
        # In order of deadwood, so that each round gets its share of strong hands and weak ones.
        hands = hands[least_deadwood(hands, view.table.wrap).argsort(kind="stable")]
        self._deals = deals_behind(view, hands, np.random.default_rng(0))
        self._verdicts, self._worths = cache(self._judge), cache(self._work_out_worths)

    def lead(self, move: Move, over: Move) -> Lead:
        """Estimate how much better `move` is than `over`, adding deals until the error is small."""
        leads, variances = [], []
        for number in range(ROUNDS):
            each = self._worths(move, number) - self._worths(over, number)
            leads.append(each.mean())
            variances.append((np.diff(each) ** 2).mean() / 2 / len(each))
            lead = Lead(float(np.mean(leads)), sqrt(sum(variances)) / len(variances))
            if lead.error <= max(self._ENOUGH, self._ENOUGH_OF_THE_LEAD * abs(lead.mean)):
                break
        return lead

    def worth(self, move: Move) -> float:
        """Return a move's mean value over the first batch of guessed deals, in network units."""
        return float(self._worths(move, 0).mean())

    def forecast(self, move: Move) -> Forecast:
        """Forecast the result of a move other than a knock, over the first batch of deals."""
        verdict = self._verdicts(move, 0).mean(0, np.float64)
        outcomes = Outcomes(*(verdict[OUTCOMES] / verdict[OUTCOMES].sum()).tolist())
        return Forecast(POINTS_UNIT * float(verdict[POINTS]), outcomes)

    def taken(self, move: Discard) -> float:
        """Return the chance that the opponent picks this discard up."""
        logits = shipped().network.logits(encode_all(self._after(move, 0)))
        return float(softmax(logits[:, [REFUSE, TAKE]])[:, 1].mean())

    def _round(self, number: int) -> Tables:
        # The first round takes the middle of each step, as it is often the only one.
        return self._deals[np.arange((number + 1) % ROUNDS, len(self._deals), ROUNDS)]

    def _after(self, move: Move, number: int) -> Tables:
        tables = self._round(number)
        tables.play(np.arange(len(tables)), action_of(move))
        tables.play(np.flatnonzero(tables.must_draw), REFUSE)
        return tables

    def _judge(self, move: Move, number: int) -> Floats:
        tables = self._after(move, number)
        verdicts = shipped_critic().verdicts(tables)
        if tables.rows["seat"][0] == self._view.seat:
            return verdicts
        return np.hstack([-verdicts[:, : OUTCOMES.start], verdicts[:, OUTCOMES][:, ::-1]])

    def _work_out_worths(self, move: Move, number: int) -> Reals:
        rows, table, standing = self._round(number).rows, self._view.table, self._standing
        if isinstance(move, Knock):
            shown = self._view.shown_by(move)
            counts = after_lay_offs(rows["held"][:, 1], shown.melds, table.wrap).tolist()
            paid = (score(table.rules, shown, left, table.doubled).for_knocker for left in counts)
            return np.array([standing.stakes(standing.after(points)) for points in paid])
        worths = self._playing_on(move, number)
        if move == Draw():
            worths -= self._luck_of_the_draw[rows["stock"][:, table.stock_size - 1]]
        return worths

    def _playing_on(self, move: Move, number: int) -> Reals:
        return self._verdicts(move, number)[:, WORTH].astype(np.float64)

    @cached_property
    def _luck_of_the_draw(self) -> Reals:
        """Return, for each card of the pack, how much better it is to draw than the average card.

        Subtracting this from each sampled deal's value removes most of the sampling noise.
        """
        deals, top = self._deals, self._view.table.stock_size - 1
        in_stock = spread(deals.unseen & ~deals.rows["held"][:, 1])
        places = np.flatnonzero(in_stock.any(0))
        tables = deals[in_stock.argmax(0)[places]]
        tables.rows["stock"][:, top] = places
        tables.play(np.arange(len(tables)), REFUSE)
        luck = np.zeros(in_stock.shape[1])
        luck[places] = [
            each.verdict[WORTH] for each in shipped().network.outputs(encode_all(tables))
        ]
        return luck - float(np.average(luck, weights=in_stock.sum(0)))


class DeepCheck(Check):
    """A check in which Master plays three turns more before the critic judges.

    The critic misjudges one position much alike against every guessed hand. Some turns later the
    positions differ, and most of its errors cancel.
    """

    GUESSES, _ENOUGH, _ENOUGH_OF_THE_LEAD = 768, 0.012, 0.0

    def _playing_on(self, move: Move, number: int) -> Reals:
        tables, standing, seat = self._after(move, number), self._standing, self._view.seat
        until = int(tables.rows["made"][0]) + _TURNS_AHEAD
        points, unfinished, later = play_on(shipped().network, tables, until)
        mine = (-points if seat else points).tolist()
        worths = np.array([standing.stakes(standing.after(each)) for each in mine])
        if len(later):
            sides = np.where(later.rows["seat"] == seat, 1, -1)
            worths[unfinished] = sides * shipped_critic().verdicts(later)[:, WORTH]
        return worths

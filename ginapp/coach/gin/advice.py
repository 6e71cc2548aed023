"""The hint for a position, and the verdict on a move made in it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.explain import Explainer
from ginapp.coach.gin.grades import Grade, Topic, grade_of, topic_of
from ginapp.coach.gin.pricing import Appraisal, appraise
from ginapp.coach.gin.reasons import Reason, Why
from ginapp.coach.gin.their_hand import TheirHand, read_their_hand, their_hand
from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.players.gin.forecast import Forecast


class Choice(NamedTuple):
    move: Move  # a knock comes with its arrangement
    cost: float  # the chance of winning the game that it gives up, 0 to 1
    grade: Grade
    reasons: tuple[Reason, ...]  # why it is the best move, or why it is worse than that
    forecast: Forecast
    error: float  # the cost at an even score, which the grade follows
    checked: bool = False  # the cost is exact or double-checked, not just a quick estimate


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Choice, ...]  # every legal move, best first
    win_chance: float  # of the game that the table's scores describe, against an equal
    holds: Mapping[Card, float]  # the chance that the opponent holds each card that it can
    close: bool  # another move is as good, or nearly
    read: TheirHand = field(default_factory=TheirHand)

    @property
    def best(self) -> Choice:
        return self.options[0]

    @property
    def reasons(self) -> tuple[Reason, ...]:
        return self.best.reasons


class Verdict(NamedTuple):
    made: Choice
    best: Choice  # the same as `made` if no move was better
    topic: Topic

    @property
    def right(self) -> bool:
        return self.made.grade < Grade.INACCURACY


def _choice(appraisal: Appraisal, first: Appraisal, explainer: Explainer, move: Move) -> Choice:
    """Grade and explain a move.

    `first` is the appraisal before any costs were double-checked. The best move is explained from
    it, so that a check doesn't reword the hint.
    """
    forecast, checked = appraisal.forecast(move), appraisal.listed(move) in appraisal.checked
    if appraisal.listed(move) == appraisal.best and appraisal.as_listed(move):
        reasons = (explainer if first.costs == appraisal.costs else Explainer(first)).for_best()
        return Choice(move, 0.0, Grade.BEST, reasons, forecast, 0.0, checked)
    cost, error = appraisal.cost(move), appraisal.error(move)
    grade, reasons = grade_of(error), explainer.against(move)
    if any(reason.kind is Why.GIN_WINS for reason in reasons):
        grade = max(grade, Grade.MISTAKE)  # a sure win is given up, however small the risk
    return Choice(move, cost, grade, reasons, forecast, error, checked)


def verdict_on(appraisal: Appraisal, move: Move, deep: bool = False) -> Verdict:
    """Return a legal move's cost, grade and reasons, together with those of the best move.

    A move that looks like a mistake has its cost checked first, by a slower estimate. With
    `deep` any move has, by the slowest.
    """
    checked = appraisal.with_deep_check(move) if deep else appraisal.with_faults_checked([move])
    explainer = Explainer(checked)
    made = _choice(checked, appraisal, explainer, move)
    best = (
        made if made.grade is Grade.BEST else _choice(checked, appraisal, explainer, checked.best)
    )
    return Verdict(made, best, topic_of(appraisal.view.table, move, best.move))


def advise(view: View, they_have: Mask = 0, check: bool = False) -> Advice:
    """Return the coach's advice for the seat on turn, lay-offs included.

    `they_have` are cards that the opponent is believed to hold. With `check`, the cost of every
    move that looks like a mistake is checked by a slower estimate, as in `assess`.
    """
    if not view.my_turn:
        over = view.table.phase is Phase.OVER
        raise IllegalMove(Illegal.HAND_OVER if over else Illegal.NOT_YOUR_TURN)
    first = appraise(view, they_have)
    appraisal = first.with_faults_checked(first.costs if check else ())
    explainer = Explainer(appraisal)
    options = tuple(_choice(appraisal, first, explainer, move) for move in appraisal.costs)
    if appraisal.look:
        read = their_hand(Deductions(view, appraisal.holds, they_have), appraisal.look.guesses)
    else:
        read = read_their_hand(view)
    return Advice(options, appraisal.win_chance, appraisal.holds, explainer.close, read)


def assess(view: View, move: Move, they_have: Mask = 0) -> Verdict:
    """Return a move's cost and grade, or raise `IllegalMove`."""
    view.check(move)
    return verdict_on(appraise(view, they_have), move)

"""Which reasons go with a move."""

from ginapp.coach.grades import Grade, threshold
from ginapp.coach.pricing import Appraisal
from ginapp.coach.reasons import Reason, Why, because
from ginapp.engine.moves import Move

CLOSE_WITHIN = 0.5  # of an inaccuracy


class Explainer:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal = appraisal

    @property
    def close(self) -> bool:
        costs, rules = list(self._appraisal.costs.values()), self._appraisal.view.table.rules
        return len(costs) > 1 and costs[1] < CLOSE_WITHIN * threshold(Grade.INACCURACY, rules)

    def for_best(self) -> tuple[Reason, ...]:
        moves = list(self._appraisal.costs)
        return self.against(moves[1]) if moves[1:] else (because(Why.FORCED),)

    def against(self, move: Move) -> tuple[Reason, ...]:
        return (because(Why.JUDGEMENT, move=move),)

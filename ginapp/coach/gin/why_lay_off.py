"""Why one step of the defence against a knock beats another."""

from ginapp.coach.gin.pricing import score_after
from ginapp.coach.gin.reasons import Reason, Why, because
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import LayOff, Move
from ginapp.engine.gin.showdown import Ending, best_defence
from ginapp.engine.gin.view import View


def for_best_defence(view: View) -> list[Reason]:
    table = view.table
    assert table.showdown
    lay_offs, kept = best_defence(view.held, table.showdown.melds, table.wrap)
    if not lay_offs:
        return [because(Why.NO_LAY_OFF, deadwood=kept.deadwood)]
    cards, before = [each.card for each in lay_offs], least_deadwood(view.held, table.wrap)
    reasons = [because(Why.LAY_OFF, cards=cards, before=before, after=kept.deadwood)]
    if score_after(view, lay_offs[0]).ending is Ending.UNDERCUT:
        reasons.append(because(Why.LAY_OFF_UNDERCUTS, deadwood=table.showdown.shown.deadwood))
    return reasons


def against_defence(view: View, best: Move, move: Move) -> list[Reason]:
    least, more = (score_after(view, each).defender_deadwood for each in (best, move))
    if least == more:
        return [because(Why.ALIKE)]
    if isinstance(move, LayOff):
        return [because(Why.LAY_OFF_HURTS, card=move.card, deadwood=least, more=more)]
    return for_best_defence(view)

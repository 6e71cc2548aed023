"""Under `fiftieth_card`: why one last discard, and why take it or leave it. No turn follows."""

from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Reason, Why, because
from ginapp.coach.gin.why_outcome import difference
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard

_LEAST_RISK = 0.015  # a smaller lead could round to nothing


def at_stake(view: View) -> Reason:
    """What the rule leaves to be decided."""
    table = view.table
    if table.must_knock:
        return because(Why.MUST_KNOCK)
    if table.last_discard:
        return because(Why.LAST_DISCARD)
    card, least = table.discards[-1], min(view.after_taking().discards().values())
    if not least:
        return because(Why.TAKE_GIN, card=card)
    return because(Why.LAST_OFFER, card=card, deadwood=least)


def _between(appraisal: Appraisal, better: Card, worse: Card) -> list[Reason]:
    left, reasons = appraisal.view.discards(), []
    lower, chance = (appraisal.forecast(Discard(card)).taken or 0.0 for card in (better, worse))
    if chance - lower >= _LEAST_RISK:
        risks = {"chance": chance, "lower": lower}
        reasons.append(because(Why.RISKIER, safer=better, riskier=worse, **risks))
    if left[better] < left[worse]:
        sums = {"deadwood": left[better], "more": left[worse]}
        reasons.append(because(Why.SHEDS, card=better, other=worse, **sums))
    return reasons


def against(appraisal: Appraisal, rival: Move) -> list[Reason]:
    """Where neither the best move nor this one is a knock."""
    best, stake = appraisal.best, at_stake(appraisal.view)
    if stake.kind is Why.TAKE_GIN:
        return [stake]
    facts = []
    if isinstance(best, Discard) and isinstance(rival, Discard):
        facts = _between(appraisal, best.card, rival.card)
    outcome = difference(appraisal, rival) or because(Why.JUDGEMENT, move=best, other=rival)
    return [stake, *(facts or [outcome])]

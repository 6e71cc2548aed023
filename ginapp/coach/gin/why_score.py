"""The terms of the hand that a hint never leaves out: a low knock limit, and a game nearly won."""

from collections.abc import Sequence

from ginapp.coach.gin.reasons import Fact, Reason, Why
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View

WITHIN_REACH = 25  # points that an ordinary hand may score
USUAL_LIMIT, LOW_LIMIT = 10, 5
_NEARLY = 15  # deadwood at which a player begins to think of knocking


def needs(view: View) -> tuple[int, int]:
    """Return the points that I need to win the game, and those that the opponent needs."""
    target, scores = view.table.rules.target, view.table.scores
    return target - scores[view.seat], target - scores[other(view.seat)]


def terms(view: View, told: Sequence[Reason]) -> Reason | None:
    """Return one remark on the score and the knock limit, or None.

    It leaves out whatever the reasons already given, `told`, have said.
    """
    table, said = view.table, {name for reason in told for name in reason.facts}
    reach = WITHIN_REACH * (2 if table.doubled else 1)
    facts: dict[str, Fact] = {
        name: points
        for name, points in zip(("i_need", "they_need"), needs(view), strict=True)
        if points <= reach and name not in said and not table.rules.one_hand
    }
    limit = table.knock_limit
    if "limit" not in said and not table.showdown:
        deadwood = min(view.discards().values(), default=least_deadwood(view.held, table.wrap))
        if not limit:
            return Reason(Why.GIN_ONLY, facts)
        if limit < min(deadwood, USUAL_LIMIT) and (limit <= LOW_LIMIT or deadwood <= _NEARLY):
            return Reason(Why.LOW_LIMIT, facts | {"limit": limit})
    return Reason(Why.SCORE, facts) if facts else None


def without_the_score(view: View, told: list[Reason]) -> list[Reason]:
    """Blank the points that each side needs, if the game is a single hand and they mean nothing."""
    if not view.table.rules.one_hand:
        return told
    return [
        Reason(kind, {name: 0 if name.endswith("_need") else facts[name] for name in facts})
        for kind, facts in told
    ]

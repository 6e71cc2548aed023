"""Which outcome sets two moves apart. The card facts are then chosen to explain it."""

from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Average, Reason, Why, because
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.turns import Discard

# Smaller differences lie within the network's own error.
NOTABLE, NOTABLE_POINTS = 0.025, 0.3
MOSTLY_SIZE = (
    150  # points for each hand that changes sides: past that, it is their size that counts
)


def difference(appraisal: Appraisal, rival: Move, by_gin: bool = True) -> Reason | None:
    """In the best move's favour. Gin is passed over where no card fact would account for it."""
    best = appraisal.best
    ours, theirs = appraisal.forecast(best), appraisal.forecast(rival)
    here, there = ours.outcomes, theirs.outcomes
    leads = [
        (here.win - there.win, Why.OFTENER_WINS, here.win, there.win),
        # Mostly the same news as more wins, which are easier to read.
        (there.loss - here.loss - NOTABLE, Why.RARER_LOSSES, here.loss, there.loss),
        (
            there.their_gin - here.their_gin - NOTABLE,
            Why.RARER_THEIR_GIN,
            here.their_gin,
            there.their_gin,
        ),
    ]
    if by_gin:
        leads.append((here.gin - there.gin, Why.OFTENER_GIN, here.gin, there.gin))
    notable = [lead for lead in leads if abs(lead[2] - lead[3]) >= NOTABLE and lead[0] >= 0]
    _, kind, chance, instead = max(notable, key=lambda lead: lead[0], default=(0.0, None, 0.0, 0.0))
    more = ours.points - theirs.points
    if more >= max(NOTABLE_POINTS, MOSTLY_SIZE * abs(chance - instead)):
        return because(Why.MORE_POINTS, move=best, other=rival, points=Average(more))
    if kind:
        return because(kind, move=best, other=rival, chance=chance, instead=instead)
    if isinstance(best, Discard) and isinstance(rival, Knock) and here.gin >= 4 * NOTABLE:
        return because(Why.GIN_BY_WAITING, card=best.card, chance=here.gin)
    return None


def trade_off(appraisal: Appraisal, equal: Move) -> Reason | None:
    """For a close call: what each of the two has over the other."""
    for move, other in ((appraisal.best, equal), (equal, appraisal.best)):
        here, there = appraisal.forecast(move).outcomes, appraisal.forecast(other).outcomes
        if here.gin - there.gin >= 2 * NOTABLE and there.win - here.win >= NOTABLE:
            figures = {
                "gin": here.gin,
                "less_gin": there.gin,
                "wins": there.win,
                "fewer_wins": here.win,
            }
            return because(Why.GIN_OR_WINS, move=move, other=other, **figures)
        if min(here.win - there.win, here.loss - there.loss) >= NOTABLE:
            figures = {
                "wins": here.win,
                "fewer_wins": there.win,
                "losses": here.loss,
                "fewer_losses": there.loss,
            }
            return because(Why.WINS_OR_LOSSES, move=move, other=other, **figures)
    return None


def either_way(appraisal: Appraisal, equal: Move) -> Reason:
    one, other = (appraisal.forecast(move).outcomes.win for move in (appraisal.best, equal))
    if abs(one - other) < NOTABLE:
        return because(Why.EITHER_WAY, chance=(one + other) / 2)
    points = (appraisal.forecast(move).points for move in (appraisal.best, equal))
    return because(Why.POINTS_APART, points=Average(abs(next(points) - next(points))))

"""Explains a puzzle's answer by setting it against the moves that a solver weighs."""

from collections.abc import Sequence

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Reason, Why, because, by_rank, cards_named
from ginapp.coach.gin.why_between import ABOUT_OUTS
from ginapp.engine.gin.moves import Move, move_name
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard

# Nobody needs telling to keep a meld, and a dead card and the cards for gin are told already.
_NO_NEWS = Why.BREAKS_MELD, Why.FROM_MELD, Why.SAFE, Why.MORE_GIN
_MORE_DRAWS = 2  # to knock with, before that is worth saying


def _with_knocking_draws(view: View, best: Move, rival: Choice) -> tuple[Reason, ...]:
    """Return the reasons against `rival`, with a count of the draws that allow a knock if it tells.

    The count comes first where the reasons would open with the outs that it sums up.
    """
    reasons, limit = rival.reasons, view.table.knock_limit
    said = any(each.kind in (Why.MORE_KNOCKS, Why.MORE_GIN) for each in reasons)
    match best, rival.move:
        case Discard(card), Discard(other) if not said and min(view.discards().values()) > limit:
            count, fewer = (
                Prospects(view.held ^ c.bit, view.unseen, view.table.wrap)
                .reaching(limit)
                .bit_count()
                for c in (card, other)
            )
            if count >= max(fewer + _MORE_DRAWS, 1.5 * fewer):
                remark = because(Why.MORE_KNOCKS, card=card, other=other, count=count, fewer=fewer)
                return (remark, *reasons) if reasons[0].kind in ABOUT_OUTS else (*reasons, remark)
    return reasons


def _on_a_dead_card(view: View, best: Move, rival: Choice) -> tuple[Reason, ...]:
    """Return the remark that the answer can't be melded, if so and it hasn't been said."""
    seen, said = Deductions(view, {}), {each.kind for each in rival.reasons}
    match best, rival.move:
        case Discard(card), Discard(other) if seen.ways(other) and not seen.ways(card):
            blockers = seen.blockers(seen.closed_ways(card))
            gone, mine = by_rank(blockers & ~view.held), by_rank(blockers & view.held)
            remark = because(Why.NO_WAY, card=card, gone=gone, mine=mine)
            return () if said & {Why.SAFE, Why.NO_WAY} else (remark,)
    return ()


def _on_the_runner_up(
    view: View, best: Choice, second: Choice, rival: Choice
) -> tuple[Reason, ...]:
    """Return a remark on the second-best discard, if the reasons against `rival` leave it out."""
    match best.move, second.move, rival.move:
        case Discard(), Discard(card), Discard() if card not in cards_named(rival.reasons):
            if second.grade < Grade.INACCURACY:
                return (because(Why.AS_GOOD, other=card),)
            first = _with_knocking_draws(view, best.move, second)[0]
            return (first,) * (card in cards_named([first]) and first.kind not in _NO_NEWS)
    return ()


def set_against(view: View, choices: Sequence[Choice], rival: Move) -> list[Choice]:
    """Return the choices, with every right move's reasons replaced by why the best beats `rival`.

    Nothing changes unless `rival` is graded an inaccuracy or worse.
    """
    faults = (each for each in choices if each.grade >= Grade.INACCURACY)
    if not (worse := next((c for c in faults if move_name(c.move) == move_name(rival)), None)):
        return list(choices)
    best, *others = sorted(choices, key=lambda each: (each.grade, each.cost))
    second = next((each for each in others if each.move != best.move), worse)
    against = _with_knocking_draws(view, best.move, worse)
    why = against + _on_a_dead_card(view, best.move, worse)

    def reasons(choice: Choice) -> tuple[Reason, ...]:
        if choice.grade is Grade.BEST:
            return why + _on_the_runner_up(view, best, second, worse)
        if choice.grade >= Grade.INACCURACY:
            return against if choice.move == worse.move else choice.reasons
        if isinstance(best.move, Discard) and isinstance(choice.move, Discard):
            return because(Why.AS_GOOD, other=best.move.card), *why
        return because(Why.ALIKE), *why

    return [each._replace(reasons=reasons(each)) for each in choices]

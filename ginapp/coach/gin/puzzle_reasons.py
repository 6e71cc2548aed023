"""Explains a puzzle's answer by setting it against the moves that a solver weighs."""

from collections.abc import Sequence

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Reason, Why, because, by_rank, cards_named
from ginapp.coach.gin.why_between import ABOUT_OUTS
from ginapp.engine.gin.moves import Knock, Move, move_name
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


def _on_a_dead_card(view: View, right: Move, rival: Choice) -> tuple[Reason, ...]:
    """Return the remark that a right answer can't be melded, if so and it hasn't been said."""
    seen = Deductions(view, {})
    said = cards_named(each for each in rival.reasons if each.kind in (Why.SAFE, Why.NO_WAY))
    match right, rival.move:
        case Discard(card), Discard(other) if seen.ways(other) and not seen.ways(card):
            blockers = seen.blockers(seen.closed_ways(card))
            gone, mine = by_rank(blockers & ~view.held), by_rank(blockers & view.held)
            remark = because(Why.NO_WAY, card=card, gone=gone, mine=mine)
            return () if card in said else (remark,)
    return ()


def _about_a_third_card(reason: Reason, rival: Move) -> bool:
    """Whether a reason is an aside on a card that both moves keep."""
    thrown = rival.card if isinstance(rival, Discard) else None
    return reason.kind is Why.HELD_BACK and reason.facts["card"] != thrown


def _on_another(view: View, best: Move, others: Sequence[Choice], rival: Choice) -> list[Reason]:
    """Remark on a discard that is as good, or else on one more that a solver would have weighed.

    That is the card of the knock that was declined, or a loose card that sheds more than the best.
    """
    if not isinstance(best, Discard):
        return []
    left, loose = view.discards(), Prospects(view.held, view.unseen, view.table.wrap).loose
    discards = {each.move.card: each for each in others if isinstance(each.move, Discard)}
    if isinstance(rival.move, Knock):
        weighed = [rival.move.card] * (rival.move.card in discards)
    else:
        named = {*cards_named(rival.reasons), best.card}
        unnamed = [card for card in discards if card.bit & loose and card not in named]
        weighed = [
            card
            for card in unnamed
            if discards[card].grade < Grade.INACCURACY or left[card] <= left[best.card]
        ]
    told = {*_NO_NEWS, *(each.kind for each in rival.reasons)}
    for card in weighed:
        if discards[card].grade < Grade.INACCURACY:
            return [because(Why.AS_GOOD, other=card)]
        for reason in _with_knocking_draws(view, best, discards[card])[:2]:
            if card in cards_named([reason]) and reason.kind not in told:
                return [reason]
    return []


def set_against(view: View, choices: Sequence[Choice], rival: Move) -> list[Choice]:
    """Return the choices, with every right move's reasons replaced by why the best beats `rival`.

    Nothing changes unless `rival` is graded an inaccuracy or worse.
    """
    faults = (each for each in choices if each.grade >= Grade.INACCURACY)
    if not (worse := next((c for c in faults if move_name(c.move) == move_name(rival)), None)):
        return list(choices)
    best, *others = sorted(choices, key=lambda each: (each.grade, each.cost))
    others = [each for each in others if each.move != best.move]
    against = _with_knocking_draws(view, best.move, worse)
    on_the_two = tuple(each for each in against if not _about_a_third_card(each, worse.move))
    why = on_the_two + _on_a_dead_card(view, best.move, worse)

    def reasons(choice: Choice) -> tuple[Reason, ...]:
        if choice.grade is Grade.BEST:
            return *why, *_on_another(view, best.move, others, worse)
        if choice.grade >= Grade.INACCURACY:
            return against if choice.move == worse.move else choice.reasons
        if isinstance(best.move, Discard) and isinstance(choice.move, Discard):
            as_good = because(Why.AS_GOOD, other=best.move.card)
            return *_on_a_dead_card(view, choice.move, worse), as_good, *why
        return because(Why.ALIKE), *why

    return [each._replace(reasons=reasons(each)) for each in choices]

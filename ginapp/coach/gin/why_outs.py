"""The cards that I am waiting for, and that lie in the other hand."""

from collections.abc import Sequence

from ginapp.coach.gin.deductions import Deductions, union
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank, cards_named
from ginapp.engine.cards import Mask, cards_in, mask_of

MAY_WELL = 0.5
_A_GOOD_PART = 0.3  # of my cards for gin
_SAY_IT_ALREADY = {Why.NEEDS_HELD, Why.TAKE_GIN, Why.GIN, Why.BIG_GIN, Why.BREAKS_MELD}


def hoping(kind: Why, cards: Mask, live: Mask, **facts: Fact) -> Reason:
    """Name cards to draw for: the `live` ones, and apart those that the opponent may well hold."""
    return because(kind, cards=by_rank(cards & live), held=by_rank(cards & ~live), **facts)


def outs_they_hold(deductions: Deductions, kept: Mask, told: Sequence[Reason]) -> Reason | None:
    """Return the remark that the opponent holds cards that I need, or None.

    It covers the cards for gin, and any other useful card named in the reasons already given.
    """
    if any(reason.kind in _SAY_IT_ALREADY for reason in told):
        return None
    named, hand = (
        mask_of(cards_named(each for each in told if "safer" not in each.facts)),
        Prospects(kept, deductions.within_reach, deductions.wrap),
    )
    gin = hand.gin_cards if hand.deadwood else 0
    wanted = gin | hand.outs & named
    if believed := wanted & deductions.theirs & ~deductions.taken:
        return because(Why.OUT_BELIEVED, cards=by_rank(believed))
    if any("held" in reason.facts for reason in told):  # it has named the doubtful ones
        return _taken(deductions, gin & ~named)
    doubtful = deductions.probably_held(gin, MAY_WELL)
    for kind, cards in (
        (Why.OUT_HELD, deductions.probably_held(wanted)),
        (Why.OUT_MAY_BE_HELD, doubtful * (doubtful.bit_count() >= _A_GOOD_PART * gin.bit_count())),
    ):
        if cards:
            if kind is Why.OUT_MAY_BE_HELD and gin & ~named & ~cards & deductions.view.unseen:
                return because(kind, cards=by_rank(cards), gin=by_rank(gin & ~deductions.taken))
            pointers = [deductions.collected(card) for card in cards_in(cards)]
            return because(
                kind, cards=by_rank(cards), taken=by_rank(union(pointers) * all(pointers))
            )
    return _taken(deductions, gin & ~named)


def _taken(deductions: Deductions, gin: Mask) -> Reason | None:
    taken = gin & deductions.taken
    return because(Why.OUT_TAKEN, cards=by_rank(taken)) if taken else None

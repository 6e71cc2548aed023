"""Why the opponent is likelier to take one discard than another."""

from functools import reduce
from operator import or_

from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in
from ginapp.engine.gin.melds import card_value, neighbours, same_rank
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Discard, Take

NOTABLE_RISK = 0.03
LOW_CARD = 3  # points: worth taking for its value alone


class Risks:
    """The discards of one position. The network says which is safer, and the cards say why."""

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, view = appraisal, appraisal.view
        self._view, self._wrap, self._unseen = view, view.table.wrap, view.unseen
        self._theirs = view.table.known[other(view.seat)]

    def taken(self, card: Card) -> float:
        return self._appraisal.forecasts[Discard(card)].taken or 0.0

    def lead(self, safer: Card, riskier: Card) -> float:
        return self.taken(riskier) - self.taken(safer)

    def is_safer(self, safer: Card, riskier: Card) -> bool:
        """By enough to be worth saying."""
        return self.lead(safer, riskier) >= max(NOTABLE_RISK, self.taken(riskier) / 4)

    def reason(self, safer: Card, riskier: Card) -> Reason:
        kind, facts = self._danger(riskier, safer) or self._shelter(safer, riskier)
        chances = {"chance": self.taken(riskier), "lower": self.taken(safer)}
        return Reason(kind, {"safer": safer, "riskier": riskier, **facts, **chances})

    def ways(self, card: Card) -> list[Mask]:
        """The pairs that the opponent may hold, and that would meld with it."""
        return pairs_among(card, self._unseen | self._theirs, self._wrap)

    def collected(self, card: Card) -> Mask:
        """The cards that the opponent took, and that could meld with this one."""
        return self._partners(card) & self._theirs

    def _partners(self, card: Card) -> Mask:
        return reduce(or_, self.ways(card), 0)

    def _danger(self, card: Card, safer: Card) -> Reason | None:
        """The cards taken from the discards that point to this one, and not to the safer."""
        if sure := pairs_among(card, self._theirs, self._wrap):
            if pairs_among(safer, self._theirs, self._wrap):
                return None
            return because(Why.FEEDS, cards=by_rank(sure[0]))
        pointing = self.collected(card) & ~self.collected(safer)
        if not pointing:
            return None
        return because(Why.NEAR_TAKEN, taken=cards_in(pointing & self._kin(card) or pointing)[0])

    def _shelter(self, card: Card, riskier: Card) -> Reason:
        """What makes this card safe, and not the riskier."""
        ways, more = len(self.ways(card)), len(self.ways(riskier))
        if more and not ways:
            blockers, held = self._blockers(card), self._view.held
            return because(Why.SAFE, gone=by_rank(blockers & ~held), mine=by_rank(blockers & held))
        if more and (unwanted := self._unwanted(card, riskier)):
            return unwanted
        if ways < more:
            return because(Why.FEWER_WAYS, count=ways, more=more)
        if card_value(riskier, self._wrap) <= LOW_CARD < card_value(card, self._wrap):
            return because(Why.LOW_CARD)
        return because(Why.RISKIER)

    def _unwanted(self, card: Card, riskier: Card) -> Reason | None:
        """The latest card that the opponent had no use for, and that is akin to this one only."""
        shunned = [
            (move, seen)
            for seat, move, seen in reversed(self._view.table.history)
            if seat != self._view.seat
            and not isinstance(move, Take)
            and not seen.bit & self._theirs
        ]
        if any(seen.bit & self._kin(riskier) for _, seen in shunned):
            return None
        for move, seen in shunned:
            if seen.bit & self._kin(card):
                return because(
                    Why.THEY_THREW if isinstance(move, Discard) else Why.THEY_PASSED, theirs=seen
                )
        return None

    def _kin(self, card: Card) -> Mask:
        return (same_rank(card) | neighbours(card.bit, self._wrap)) & ~card.bit

    def _blockers(self, card: Card) -> Mask:
        """Few cards out of the opponent's reach that between them spoil every meld."""
        pairs, blockers = list(pairs_for(card, self._wrap)), 0
        out_of_reach = ALL_CARDS & ~self._unseen & ~self._theirs
        while pairs:
            choices = cards_in(pairs[0] & out_of_reach)
            blocker = max(choices, key=lambda each: sum(bool(p & each.bit) for p in pairs))
            blockers |= blocker.bit
            pairs = [pair for pair in pairs if not pair & blocker.bit]
        return blockers

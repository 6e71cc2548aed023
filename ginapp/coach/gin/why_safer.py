"""Why the opponent is likelier to take one discard than another."""

from bisect import bisect
from collections.abc import Sequence
from math import prod

from ginapp.coach.gin.deductions import LIKELY, Deductions, union
from ginapp.coach.gin.grades import CLOSE, Grade, threshold
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank, cards_named
from ginapp.coach.gin.safety import within_two
from ginapp.coach.gin.why_outs import MAY_WELL
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import (
    best_arrangement,
    card_value,
    is_meld,
    is_set,
    meld_order,
    neighbours,
    same_rank,
)
from ginapp.engine.gin.table import Seen
from ginapp.engine.turns import Discard

NOTABLE_RISK = 0.03
_WIDE = 0.15  # a lead in safety that a taken card explains, though it bears on both discards
_SAFE = 0.1  # a discard that is taken no more often than this
_RISKY = 0.3
_RISKS_RUN = Why.SLIGHT_RISK, Why.RISK_RUN, Why.GIVEN_ANYWAY
LOW_CARD = 3  # points: worth taking for its value alone


class Risks:
    """Explains which of a position's discards is safer.

    The network says which is safer, and the cards seen say why.
    """

    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._view = appraisal, appraisal.view
        self.seen = Deductions(appraisal.view, appraisal.holds, appraisal.they_have)
        self._wrap, self.ways, self.collected = self.seen.wrap, self.seen.ways, self.seen.collected

    def taken(self, card: Card) -> float:
        """Return the chance that the opponent picks this discard up."""
        return self._appraisal.forecasts[Discard(card)].taken or 0.0

    def lead(self, safer: Card, riskier: Card) -> float:
        return self.taken(riskier) - self.taken(safer)

    def is_safer(self, safer: Card, riskier: Card) -> bool:
        """Whether one card is safer than the other by enough to be worth saying."""
        return self.lead(safer, riskier) >= max(NOTABLE_RISK, self.taken(riskier) / 4)

    def reason(self, safer: Card, riskier: Card) -> Reason:
        kind, facts = self._danger(riskier, safer) or self._shelter(safer, riskier)
        return Reason(kind, {"safer": safer, "riskier": riskier, **facts})

    def _danger(self, card: Card, safer: Card) -> Reason | None:
        """Name the opponent's known cards that make `card` a riskier discard than `safer`."""
        seen = self.seen
        if (meld := seen.fits_theirs(card)) and not meld & ~seen.taken and not seen.sure_way(safer):
            return because(Why.LAYS_OFF, meld=meld_order(meld))
        if (sure := seen.sure_way(card)) and not seen.sure_way(safer):
            return because(Why.BELIEVED if sure & ~seen.taken else Why.FEEDS, cards=by_rank(sure))
        if believed := union(self.ways(card)) & seen.theirs & ~seen.taken:
            return because(Why.BELIEVED, cards=by_rank(believed))
        pointing, pair = self.collected(card), max(self.ways(card), key=self._chance_of, default=0)
        if not pointing and pair and self._chance_of(pair) >= MAY_WELL:
            melded = [each for each in cards_in(seen.taken) if is_meld(pair | each.bit, self._wrap)]
            return because(Why.MAY_HOLD_PAIR, cards=by_rank(pair), taken=melded[:1])
        if not pointing or (pointing == self.collected(safer) and self.lead(safer, card) < _WIDE):
            return None
        kind = (
            Why.WANTED_BY_THEM if self.taken(card) >= LIKELY > self.taken(safer) else Why.NEAR_TAKEN
        )
        return because(kind, cards=by_rank(pointing))

    def _shelter(self, card: Card, riskier: Card) -> Reason:
        """Say what makes `card` a safe discard that isn't true of `riskier`."""
        seen, ways, more = self.seen, len(self.ways(card)), len(self.ways(riskier))

        if more and not ways:
            return Reason(Why.SAFE, self._out_of_reach(card))
        if any(each.face_up == card for each in seen.let_go):
            return because(Why.LET_IT_GO)
        if more and not self.collected(card) and (unwanted := self._unwanted(card, riskier)):
            return unwanted
        low = card_value(riskier, self._wrap) <= LOW_CARD < card_value(card, self._wrap)
        if low and self._view.table.knock_limit:
            return because(Why.LOW_CARD)
        if ways < more:
            blockers = by_rank(seen.blockers(seen.closed_ways(card)))
            return because(Why.FEWER_WAYS, count=ways, more=more, blockers=blockers)
        likeliest = max(self.ways(riskier), key=self._chance_of, default=0)
        near = by_rank(within_two(likeliest, self._wrap) & seen.taken)
        run = not (is_set(likeliest | riskier.bit) or likeliest & seen.taken)
        return because(Why.RISKIER, cards=by_rank(likeliest), taken=near * run)

    def _chance_of(self, pair: Mask) -> float:
        return prod(self.seen.holds.get(card, 0.0) for card in cards_in(pair))

    def _unwanted(self, card: Card, riskier: Card) -> Reason | None:
        """Name a card that the opponent let go, if such cards make `card` the safer discard."""

        def bearing(seen: Seen, on: Card) -> int:
            of_a_set = seen.face_up.rank == on.rank
            still_open = any(is_set(pair | on.bit) == of_a_set for pair in self.ways(on))
            return bool(still_open and seen.face_up.bit & self._kin(on)) * (1 + of_a_set)

        let_go = self.seen.let_go
        if sum(bearing(seen, card) - bearing(seen, riskier) for seen in let_go) <= 0:
            return None
        _, move, theirs = max(let_go, key=lambda seen: bearing(seen, card) - bearing(seen, riskier))
        return because(
            Why.THEY_THREW if isinstance(move, Discard) else Why.THEY_PASSED, theirs=theirs
        )

    def _out_of_reach(self, card: Card) -> dict[str, Fact]:
        blockers, held = self.seen.blockers(self.seen.closed_ways(card)), self._view.held
        return {"gone": by_rank(blockers & ~held), "mine": by_rank(blockers & held)}

    def _kin(self, card: Card) -> Mask:
        return (same_rank(card) | neighbours(card.bit, self._wrap)) & ~card.bit

    def assurance(self, card: Card, told: Sequence[Reason]) -> Reason | None:
        """Say why a discard is safe, if it is and the reasons given so far haven't."""
        seen = self.seen
        if not self.ways(card) and all(reason.kind is not Why.SAFE for reason in told):
            return Reason(Why.NO_WAY, {"card": card, **self._out_of_reach(card)})
        if any("safer" in reason.facts for reason in told):
            return None
        akin = (each.face_up for each in seen.let_go if each.face_up.bit & self._kin(card))
        if self.taken(card) <= _SAFE and not self.collected(card) and (theirs := next(akin, None)):
            return because(Why.LIKELY_SAFE, card=card, theirs=theirs)
        return None

    def bearing(self, card: Card, rival: Card | None, told: Sequence[Reason]) -> Reason | None:
        """Say how the opponent's pick-ups affect this discard, or another card that is kept.

        Return None if the reasons already given, `told`, name those pick-ups.
        """
        of_risk = (each for each in told if each.kind not in (Why.DEAD_DRAW, Why.HIGHEST_DEAD))
        seen, named = self.seen, mask_of(cards_named(of_risk))
        if (pointing := self.collected(card)) & ~named:
            kind = _RISKS_RUN[bisect((1 - LIKELY, LIKELY), self.taken(card))]
            if (sure := seen.sure_way(card)) and not sure & ~seen.taken:
                kind, pointing = Why.FEEDS_ANYWAY, sure
            if kind is not Why.SLIGHT_RISK and (other := self._safer_equal(card)):
                return because(Why.RISK_AVOIDABLE, card=card, cards=by_rank(pointing), other=other)
            return because(kind, card=card, cards=by_rank(pointing))
        if lesser := self._lesser_risk(card, told):
            return lesser
        for kept in self._held_back(card, rival):
            if (pointing := self.collected(kept)) and not pointing & named:
                return because(Why.HELD_BACK, card=kept, cards=by_rank(pointing))
        if (akin := self._kin(card) & seen.taken) and not named & seen.taken:
            return because(Why.NO_RISK, card=card, cards=by_rank(akin))
        return None

    def _lesser_risk(self, card: Card, told: Sequence[Reason]) -> Reason | None:
        """Admit that a taken card, named as the danger of another discard, fits this one too."""
        dangers = (each for each in told if each.kind in (Why.WANTED_BY_THEM, Why.NEAR_TAKEN))
        shared = self.collected(card) & mask_of(cards_named(dangers))
        ways = [pair for pair in self.ways(card) if pair & shared]
        if not ways or not all(pair & ~self.seen.taken for pair in ways):
            return None
        doubts = [self.seen.ruled_out_by(pair | card.bit) for pair in ways]
        doubt = {"theirs": doubts[0]} if doubts[0] and all(doubts) else {}
        needed = by_rank(union(ways) & ~self.seen.taken)
        return because(Why.LESSER_RISK, card=card, cards=by_rank(shared), needed=needed, **doubt)

    def _safer_equal(self, card: Card) -> Card | None:
        """Return another discard that is as good as this one, and safer, if there is one."""
        discards = (move for move in self._appraisal.costs if isinstance(move, Discard))
        equals = (move.card for move in discards if self._appraisal.error(move) < CLOSE)
        return next((each for each in equals if self.is_safer(each, card)), None)

    def _held_back(self, thrown: Card, rival: Card | None) -> list[Card]:
        """List the rival discard, then my other likely discards that the opponent may want."""
        loose = best_arrangement(self._view.held ^ thrown.bit, self._wrap).unmelded
        highest = max(card_value(card, self._wrap) for card in cards_in(loose | thrown.bit))

        def tempting(card: Card) -> bool:
            value, taken = card_value(card, self._wrap), self.taken(card)
            if card == rival:
                return taken > _SAFE
            if taken >= MAY_WELL and value > LOW_CARD:
                return True
            fair = self._appraisal.error(Discard(card)) < threshold(Grade.INACCURACY)
            return taken > _RISKY and (value == highest or (fair and value > LOW_CARD))

        priced = (card for card in cards_in(loose) if Discard(card) in self._appraisal.forecasts)
        return sorted(filter(tempting, priced), key=lambda c: (c != rival, -self.taken(c)))

"""Sets one discard against another: my hand, their hand, and the worse one's merits."""

from collections.abc import Sequence

from ginapp.coach.gin.grades import Grade, threshold
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Reason, Why, because, by_rank
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_safer import Risks
from ginapp.engine.cards import Card
from ginapp.engine.turns import Discard

GREAT_RISK = 0.1  # a lead in safety that is told before anything about my own hand
SLIGHT_RISK = 0.01  # one that is told where nothing else differs
GREAT_SHEDDING = 5
NOTABLE = 0.025  # a smaller difference in an outcome's chance lies within the network's error
_ONLY_ECHO = {Why.DEAD_CARD, Why.LONER, Why.TIED, Why.THIN_DRAW}
_SAY_IT_IS_IDLE = {
    *(Why.HIGHEST, Why.HIGHEST_IDLE, Why.HIGHEST_DEAD, Why.HIGHEST_HELD),
    *(Why.DEAD_DRAW, Why.NEEDS_HELD, *_ONLY_ECHO),
}
ABOUT_OUTS = {Why.KEEP_OUTS, Why.MORE_OUTS}
_LIST_OUTS = {Why.WOULD_MELD, Why.WORTH_DEADWOOD, *ABOUT_OUTS}
_CONCEDING = Why.WORTH_DEADWOOD, Why.WORTH_RISK
_COUNT_WAYS = Why.SAFE, Why.FEWER_WAYS
_BREAKS = Why.BREAKS_MELD, Why.FROM_MELD


class Between:
    """Explains why one discard is better than another in a position."""

    def __init__(self, appraisal: Appraisal, discards: Discards, risks: Risks) -> None:
        self._appraisal, self._discards, self._risks = appraisal, discards, risks
        self._gin_only = not appraisal.view.table.knock_limit

    def facts(self, better: Card, worse: Card) -> list[Reason]:
        """List the reasons that favour the better discard, the strongest first."""
        ours, theirs = (self._appraisal.forecast(Discard(c)).outcomes for c in (better, worse))
        for_gin = ours.gin - theirs.gin >= max(ours.knock - theirs.knock, NOTABLE)
        discards, risks, left = self._discards, self._risks, self._discards.left
        hand = discards.reasons(better, worse, for_gin)
        if hand and hand[0].kind in _BREAKS:
            return hand
        if not hand:
            safer = risks.lead(better, worse) >= SLIGHT_RISK
            risk, later = [risks.reason(better, worse)] * safer, discards.prospects(better, worse)
            if not risks.is_safer(better, worse):  # so slight a lead needs a card to show for it
                risk = [each for each in risk if each.kind is not Why.RISKIER]
            if risks.is_safer(better, worse) or (risk and risk[0].kind in _COUNT_WAYS):
                later = [each for each in later if each.kind is not Why.MORE_WAYS]
            return risk + later if risks.is_safer(better, worse) else later + risk
        if not risks.is_safer(better, worse):
            return hand
        sheds_much = left[worse] - left[better] >= GREAT_SHEDDING
        hand_first = for_gin or (sheds_much and risks.lead(better, worse) < 2 * GREAT_RISK)
        slight = hand[0].kind is Why.SHEDS and left[worse] - left[better] <= 1
        place = 0 if slight or (risks.lead(better, worse) >= GREAT_RISK and not hand_first) else 1
        return [*hand[:place], risks.reason(better, worse), *hand[place:]]

    def reasons(self, better: Card, worse: Card) -> list[Reason]:
        """List the reasons for the better discard, and then what it gives up."""
        facts = self.facts(better, worse)[:2]
        melds_first = self._discards.melds_first(better, worse)
        if not facts:
            return self._alike(self._on_balance(better, worse), better, worse)
        if facts[0].kind in _BREAKS:
            return facts
        if melds_first and facts[0].kind is Why.MORE_WAYS:
            return [melds_first, *facts]
        merits = melds_first or self._discards.concession(better, worse), self.risk(better, worse)
        conceded = [each for each in merits if each]
        if conceded and facts[1:] and facts[1].kind in _ONLY_ECHO:
            del facts[1]
        return [facts[0], *conceded[:1], *facts[1:], *conceded[1:]]

    def risk(self, card: Card, other: Card) -> Reason | None:
        """Admit that `other` would be much the safer discard, if it would."""
        if self._risks.lead(other, card) < GREAT_RISK:
            return None
        if not self._discards.has_outs(other):
            return because(Why.SAFE_CAN_WAIT, card=card, other=other)
        cards = self._discards.melding_after(card, other)
        return because(Why.WORTH_RISK, card=card, other=other, cards=cards)

    def _alike(self, verdict: Reason, card: Card, other: Card) -> list[Reason]:
        """List a verdict on two discards that no fact separates, and what else they have."""
        discards = self._discards
        shared = {
            Why.BOTH_IDLE: not (discards.has_outs(card) or discards.has_outs(other)),
            Why.BOTH_SHED: discards.shed_most(card, other) and not self._gin_only,
            Why.BOTH_SAFE: not self._risks.ways(card) and not self._risks.ways(other),
        }
        risk = self.risk(card, other)
        if risk and risk.kind is Why.SAFE_CAN_WAIT and "saves" in verdict.facts:
            verdict, risk = Reason(Why.RISKIER_FIRST, verdict.facts), None
        return [
            *filter(None, [verdict, risk, discards.melds_first(card, other)]),
            *(because(kind, card=card, other=other) for kind in shared if shared[kind]),
        ]

    def _sheds_more(self, other: Card, card: Card) -> int:
        left = self._discards.left
        return 0 if self._gin_only else max(left[card] - left[other], 0)

    def _on_balance(self, better: Card, worse: Card) -> Reason:
        """Return a reason for when no fact about the cards separates two discards.

        It says that they are equally good, or else compares their forecasts.
        """
        both = {"card": better, "other": worse}
        if self._appraisal.error(Discard(worse)) < threshold(Grade.INACCURACY):
            return because(Why.NEARLY_LEVEL, **both, saves=self._sheds_more(worse, better))
        ours, theirs = (self._appraisal.forecast(Discard(c)).outcomes for c in (better, worse))
        return Reason(
            Why.OFTENER_GIN if ours.gin - theirs.gin >= NOTABLE else Why.SCORES_MORE, both
        )

    def level(self, card: Card, other: Card) -> list[Reason]:
        """List what favours each of two nearly equal discards, or else what they share."""
        melds_first = list(filter(None, [self._discards.melds_first(card, other)]))
        facts = self.facts(card, other)
        merit = self.as_good(card, other)
        if facts and merit.kind is Why.AS_GOOD:  # which says nothing of the cards
            return [*facts[:2], merit, *melds_first]
        if facts:
            return [facts[0], merit, *melds_first, *facts[1:2]]
        level = because(Why.LEVEL, card=card, other=other, saves=self._sheds_more(other, card))
        if merit.kind is Why.AS_GOOD_OUTS:
            level = because(Why.LEVEL_BUT_FOR_OUTS, card=card, **merit.facts)
        return self._alike(level, card, other)

    def as_good(self, card: Card, other: Card) -> Reason:
        """Return the remark that discarding `other` would do as well, with its merit if any."""
        if self._risks.lead(other, card) >= GREAT_RISK:
            return because(Why.AS_GOOD_SAFER, other=other)
        if self._discards.outs_kept(other, card):
            cards = by_rank(self._discards.own_outs(other, card))
            return because(Why.AS_GOOD_OUTS, other=other, cards=cards)
        if saves := self._sheds_more(other, card):
            return because(Why.AS_GOOD_SHEDS, other=other, saves=saves)
        if self._risks.is_safer(other, card):
            return because(Why.AS_GOOD_SAFER, other=other)
        return because(Why.AS_GOOD, other=other)


def said_once(reasons: Sequence[Reason]) -> list[Reason]:
    """Return the reasons, trimmed so that no card's outs are listed twice."""
    kinds, told = {each.kind for each in reasons}, list[Reason]()
    for kind, facts in reasons:
        if kind is Why.KEEP_OUTS and kinds & _SAY_IT_IS_IDLE:
            if Why.WORTH_DEADWOOD not in kinds:
                told.append(because(Why.WOULD_MELD, card=facts["card"], cards=facts["cards"]))
        elif kind in ABOUT_OUTS and any(k in _CONCEDING and f["cards"] for k, f in told):
            continue
        elif kind in _CONCEDING and any(each.kind in _LIST_OUTS for each in told):
            told.append(Reason(kind, {**facts, "cards": []}))
        else:
            told.append(Reason(kind, facts))
    return told

"""Chooses the few reasons that are told: the outcome that differs, and the cards behind it."""

from functools import cached_property

from ginapp.coach.gin import why_last_card
from ginapp.coach.gin.grades import CLOSE
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Fact, Reason, Why, because, by_rank, cards_named
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_draw import Pickup
from ginapp.coach.gin.why_knock import Knocks
from ginapp.coach.gin.why_lay_off import against_defence, for_best_defence
from ginapp.coach.gin.why_outcome import NOTABLE, difference, either_way, trade_off
from ginapp.coach.gin.why_safer import Risks
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Take

MOST_REASONS = 3
GREAT_RISK = 0.1  # a lead in safety that is told before anything about my own hand
SLIGHT_RISK = 0.015  # one that is told where nothing else differs
GREAT_SHEDDING = 5
_NEED_NO_FIGURES = {Why.TAKE_GIN, Why.NO_USE, Why.VOID, Why.LOWER_KNOCK}
_ONLY_ECHO = {Why.LONER, Why.TIED, Why.DEAD_DRAW, Why.THIN_DRAW, Why.OUT_HELD}
_FOR_GIN = {Why.MORE_GIN, Why.MORE_OUTS, Why.KEEP_OUTS, Why.BREAKS_MELD, Why.FROM_MELD, *_ONLY_ECHO}


class Explainer:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._view, self._best = appraisal, appraisal.view, appraisal.best
        self._rivals = list(appraisal.costs)[1:]
        self._other_discards = [move for move in self._rivals if isinstance(move, Discard)]
        self._discards = Discards(appraisal.view, appraisal.holds)
        self._knocks = Knocks(appraisal)
        self._risks = Risks(appraisal)

    def _is_close(self, move: Move) -> bool:
        """What the rules alone show to be worse is never close, however little it costs."""
        best, knocks = self._best, self._knocks
        if self._is_gin(best) and not self._is_gin(move):
            return False
        if isinstance(best, Knock) and isinstance(move, Knock) and knocks.beats(best, move):
            return False
        return self._appraisal.error(move) < CLOSE

    @cached_property
    def _equal(self) -> Move | None:
        """Lay-offs are plain sums, and ways to go gin all score alike, so neither is a call."""
        if self._view.table.phase is Phase.LAY_OFF or self._is_gin(self._best):
            return None
        natural = self._natural() if isinstance(self._best, Discard) else None
        return next(filter(self._is_close, [*filter(None, [natural]), *self._rivals]), None)

    @property
    def close(self) -> bool:
        return self._equal is not None

    def _is_gin(self, move: Move) -> bool:
        return isinstance(move, BigGin) or (
            isinstance(move, Knock) and not self._knocks.deadwood(move)
        )

    def for_best(self) -> tuple[Reason, ...]:
        if not self._rivals:
            return (because(Why.FORCED),)
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(for_best_defence(self._view))
        reasons = self._for_close_call(self._equal) if self._equal else self._for_best()
        return self._told(reasons)

    def _for_close_call(self, equal: Move) -> list[Reason]:
        """Nothing here favours one of the two, but a third move may be argued against."""
        best, appraisal = self._best, self._appraisal
        reasons = [because(Why.CLOSE, move=best, other=equal)]
        if self._view.table.closing:
            return [*reasons, why_last_card.at_stake(self._view)]
        if isinstance(best, Discard) and self._view.table.discard_voids:
            return [*reasons, because(Why.VOID)]
        if not isinstance(best, Discard | Knock):
            both = Pickup(self._view).side_by_side()
            reasons += filter(None, [both, trade_off(appraisal, equal)])
            return reasons if reasons[1:] else [*reasons, either_way(appraisal, equal)]
        other_kind = [move for move in self._rivals if type(move) is not type(best)]
        if other_kind and not any(map(self._is_close, other_kind)):
            return reasons + self._knock_or_wait()
        if isinstance(best, Discard) and isinstance(equal, Discard):
            reasons += self._discards.meld_given_up(best.card)
            third = self._against_third(best.card, equal.card)
            reasons += third[len(reasons) - MOST_REASONS :] or self._side_by_side(
                best.card, equal.card
            )
        if traded := trade_off(appraisal, equal):
            reasons.append(traded)
        return reasons if reasons[1:] else [*reasons, either_way(appraisal, equal)]

    def _against_third(self, card: Card, equal: Card) -> list[Reason]:
        """What is wrong with the discard that a player would choose by counting."""
        natural, left = self._natural(), self._discards.left
        if not natural or left[natural.card] >= left[equal]:
            return []
        return [because(Why.BOTH_BEAT, card=natural.card), *self._facts(card, natural.card)[:1]]

    def _side_by_side(self, card: Card, other: Card) -> list[Reason]:
        discards, risks, both = self._discards, self._risks, {"card": card, "other": other}
        for safer, riskier in ((card, other), (other, card)):
            ours, theirs = discards.kept(safer), discards.kept(riskier)
            sheds, outs = ours.deadwood - theirs.deadwood, theirs.outs & ~ours.outs
            more_outs = theirs.outs.bit_count() > ours.outs.bit_count()
            if more_outs and sheds < 0:
                cards = by_rank(outs)
                return [
                    because(Why.SHED_OR_OUTS, card=safer, other=riskier, saves=-sheds, cards=cards)
                ]
            if risks.is_safer(safer, riskier) and (more_outs or sheds > 0):
                facts: dict[str, Fact] = {
                    "safer": safer,
                    "riskier": riskier,
                    "chance": risks.taken(riskier),
                    "lower": risks.taken(safer),
                }
                if more_outs:
                    return [Reason(Why.SAFETY_OR_OUTS, facts | {"cards": by_rank(outs)})]
                return [Reason(Why.SAFETY_OR_SHED, facts | {"saves": sheds})]
        if gin := discards.kept(card).gin_cards & discards.kept(other).gin_cards:
            return [because(Why.BOTH_GIN, cards=by_rank(gin))]
        shared = {
            Why.BOTH_IDLE: discards.is_idle(card) and discards.is_idle(other),
            Why.BOTH_SAFE: not risks.ways(card) and not risks.ways(other),
            Why.BOTH_SHED: discards.shed_most(card, other),
        }
        return [Reason(kind, both) for kind in shared if shared[kind]]

    def _natural(self) -> Discard | None:
        """The discard that a player would choose by counting, if it sheds more than the best."""
        left = self._discards.left
        most = min(self._other_discards, key=lambda move: left[move.card])
        assert isinstance(self._best, Discard)
        return most if left[most.card] < left[self._best.card] else None

    def _for_best(self) -> list[Reason]:
        best = self._best
        if not isinstance(best, Discard | Knock):
            return self._contrast(self._rivals[0])
        if (reasons := self._knock_or_wait()) or isinstance(best, Knock):
            return reasons
        return self._for_discard(best.card)

    def _knock_or_wait(self) -> list[Reason]:
        """Where a knock is allowed, that is the question, even if the runner-up is of one kind."""
        best = self._best
        if isinstance(best, Knock) and self._is_gin(best):
            return self._knocks.for_gin(best)
        if isinstance(best, Knock):
            return self._contrast((self._other_discards or self._rivals)[0])
        knock = next((move for move in self._rivals if isinstance(move, Knock | BigGin)), None)
        return self._contrast(knock) if knock else []

    def _for_discard(self, card: Card) -> list[Reason]:
        if self._view.table.discard_voids:
            return [because(Why.VOID)]
        left, discards, rivals = self._discards.left, self._discards, self._other_discards
        # Nobody needs telling to keep a meld, so look past those to a card that might be thrown.
        loose = [move for move in rivals if not discards.melded(move.card)]
        as_much = [move for move in rivals if left[move.card] == left[card]]
        rival = self._natural() or (as_much or loose or rivals)[0]
        return discards.meld_given_up(card) + self._contrast(rival)

    def against(self, move: Move) -> tuple[Reason, ...]:
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(against_defence(self._view, self._best, move))
        if self._is_close(move):
            return (because(Why.ALIKE),)
        return self._told(self._contrast(move))

    def _told(self, reasons: list[Reason]) -> tuple[Reason, ...]:
        table, told = self._view.table, reasons[:MOST_REASONS]
        if table.phase is Phase.DISCARD:
            return tuple(told)
        top = {"top": table.discards[-1]}  # so that a take or a pass can name its card
        return tuple(
            Reason(kind, {**facts, **top} if "move" in facts else facts) for kind, facts in told
        )

    def _contrast(self, rival: Move) -> list[Reason]:
        """Why the best move beats this one."""
        best, table = self._best, self._view.table
        outscores = isinstance(best, BigGin) or not self._is_gin(rival)
        if isinstance(best, Knock | BigGin) and self._is_gin(best) and outscores:
            return self._knocks.for_gin(best)
        if table.closing and not any(isinstance(move, Knock | BigGin) for move in (best, rival)):
            return why_last_card.against(self._appraisal, rival)
        facts = self._card_facts(rival)
        if facts and facts[0].kind in _NEED_NO_FIGURES:
            return facts
        by_gin = table.phase is not Phase.DISCARD or any(fact.kind in _FOR_GIN for fact in facts)
        outcome = difference(self._appraisal, rival, by_gin)
        if not outcome:
            if facts and (table.phase is not Phase.DISCARD or self._names_best(facts[:2])):
                return facts
            return [*facts[:2], because(Why.JUDGEMENT, move=best, other=rival)]
        if table.phase is not Phase.DISCARD:
            return [*facts[:2], outcome]  # a card is taken or left for what it does to the hand
        return [outcome, *(facts or [because(Why.NO_ONE_FACT)])]

    def _names_best(self, reasons: list[Reason]) -> bool:
        return isinstance(self._best, Discard | Knock) and self._best.card in cards_named(reasons)

    def _card_facts(self, rival: Move) -> list[Reason]:
        best, knocks = self._best, self._knocks
        match best, rival:
            case Discard(card), Discard(worse):
                if self._view.table.discard_voids:
                    return [because(Why.VOID)]
                return self._between(card, worse)
            case Discard(card), Knock():
                return knocks.for_waiting(rival, self._discards.kept(card))
            case Knock(), Discard(card):
                return knocks.for_knocking(best, self._discards.kept(card))
            case Knock(), Knock():
                return knocks.between(best, rival)
            case Discard() | Knock(), _:
                return []
            case Take(), _:
                return Pickup(self._view).for_taking()
            case _:
                return Pickup(self._view).for_drawing()

    def _facts(self, better: Card, worse: Card) -> list[Reason]:
        """In the order in which they account for the outcomes."""
        ours, theirs = (self._appraisal.forecast(Discard(c)).outcomes for c in (better, worse))
        for_gin = ours.gin - theirs.gin >= max(ours.knock - theirs.knock, NOTABLE)
        hand = self._discards.reasons(better, worse, for_gin)
        risks, left = self._risks, self._discards.left
        if not hand:
            safer = (
                [risks.reason(better, worse)] if risks.lead(better, worse) >= SLIGHT_RISK else []
            )
            return safer + self._discards.prospects(better, worse)
        if not risks.is_safer(better, worse) or hand[0].kind is Why.BREAKS_MELD:
            return hand
        hand_first = for_gin or left[worse] - left[better] >= GREAT_SHEDDING
        place = 0 if risks.lead(better, worse) >= GREAT_RISK and not hand_first else 1
        return [*hand[:place], risks.reason(better, worse), *hand[place:]]

    def _between(self, better: Card, worse: Card) -> list[Reason]:
        """The facts, and then what the better gives up for them."""
        facts = self._facts(better, worse)[:2]
        if not facts or facts[0].kind in (Why.BREAKS_MELD, Why.FROM_MELD):
            return facts
        concession = self._discards.concession(better, worse)
        if not concession and self._risks.lead(worse, better) >= GREAT_RISK:
            concession = because(Why.WORTH_RISK, card=better, chance=self._risks.taken(better))
        if concession and facts[1:] and facts[1].kind in _ONLY_ECHO:
            del facts[1]
        return [*facts, concession] if concession else facts

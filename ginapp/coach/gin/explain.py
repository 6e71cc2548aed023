"""Chooses the few reasons to tell: the cards that decide a move, and what must not be missed.

A fact that holds as well of the rival move is left out. A hint never leaves out an undercut risk of
one in five, a hand in which only gin may go out, a player within 25 points of the target, or a
taken card that could meld with the discard.
"""

from collections.abc import Sequence
from functools import cached_property

from ginapp.coach.gin import why_last_card
from ginapp.coach.gin.grades import CLOSE, Grade, threshold
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import MOST_REASONS, Reason, Why, because, by_rank, cards_named
from ginapp.coach.gin.rivals import Rivals
from ginapp.coach.gin.why_between import ABOUT_OUTS, GREAT_RISK, GREAT_SHEDDING, Between, said_once
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_draw import Pickup
from ginapp.coach.gin.why_knock import Knocks
from ginapp.coach.gin.why_lay_off import against_defence, for_best_defence
from ginapp.coach.gin.why_outs import outs_they_hold
from ginapp.coach.gin.why_safer import Risks
from ginapp.coach.gin.why_score import terms, without_the_score
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Take

_OFTEN_TAKEN = 0.4
_KEEPING = {Why.WORTH_DEADWOOD, Why.MORE_GIN, *ABOUT_OUTS}
_SAFER = {Why.SAFE, Why.THEY_THREW, Why.THEY_PASSED, Why.FEWER_WAYS, Why.LOW_CARD, Why.RISKIER}
_WEIGHING = Why.WORTH_DEADWOOD, Why.WORTH_GIN_CARDS  # these refer to the sentence before
_RISKY = {Why.WORTH_RISK, Why.SAFE_CAN_WAIT, Why.RISKIER_FIRST, Why.AS_GOOD_SAFER}


def _is_news(draws: Reason, told: Sequence[Reason]) -> bool:
    """Whether a remark on my next draw adds to the reasons already given."""
    if draws.kind is Why.THEN_MANY_KNOCKS:
        return all(each.kind is not Why.MORE_KNOCKS for each in told)
    return not cards_named([draws]) <= cards_named(told)


class Explainer:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._view, self._best = appraisal, appraisal.view, appraisal.best
        self._discards = Discards(appraisal.view, appraisal.holds)
        self._knocks, self._risks = Knocks(appraisal, self._discards.live), Risks(appraisal)
        self._between = Between(appraisal, self._discards, self._risks)
        self._rivals = Rivals(appraisal, self._discards, self._between)

    def _is_close(self, move: Move) -> bool:
        """Whether a move is nearly as good as the best one.

        A move that the rules alone show to be worse is never close, however little it costs.
        """
        best, knocks = self._best, self._knocks
        if self._is_gin(best) and not self._is_gin(move):
            return False
        if isinstance(best, Knock) and isinstance(move, Knock) and knocks.beats(best, move):
            return False
        return self._appraisal.error(move) < CLOSE

    @property
    def close(self) -> bool:
        """Whether the decision is a close call between the best move and another.

        Lay-offs are plain sums, and ways to go gin all score alike, so neither is ever close.
        """
        if self._view.table.phase is Phase.LAY_OFF or self._is_gin(self._best):
            return False
        return any(map(self._is_close, self._rivals.moves))

    def _is_gin(self, move: Move) -> bool:
        return isinstance(move, BigGin) or (
            isinstance(move, Knock) and not self._knocks.deadwood(move)
        )

    def for_best(self) -> tuple[Reason, ...]:
        best, view = self._best, self._view
        if view.table.phase is Phase.LAY_OFF:
            return self._told(for_best_defence(view), None)
        if isinstance(best, Knock | BigGin) and self._is_gin(best):
            return self._told(self._knocks.for_gin(best), None)
        if not self._rivals.moves:
            return self._told([self._forced()], None)
        rival = self._rivals.chief()
        if isinstance(best, Discard) and isinstance(rival, Discard) and not self._ends_the_hand:
            return self._told(self._for_discard(best.card, rival.card), rival)
        reasons, which = self._contrast(rival), []
        if isinstance(best, Discard) and not self._ends_the_hand:
            reasons[1:1] = which = self._which_discard(best)
        if self._is_close(rival) and (as_good := self._as_good(rival)):
            if as_good.facts.get("cards") and as_good.kind is Why.AS_GOOD_WAIT:
                del reasons[1:]  # which only set the knock against those cards
            reasons.insert(1 + (not isinstance(best, Discard | Knock) or bool(which)), as_good)
        return self._told(reasons, rival)

    def _which_discard(self, best: Discard) -> list[Reason]:
        """Say why playing on is with this card, if another sheds more, or as much at a risk."""
        left, lead = self._discards.left, self._risks.lead
        risky = (
            move
            for move in self._rivals.discards
            if left[move.card] == left[best.card] and lead(best.card, move.card) >= GREAT_RISK
        )
        other = self._rivals.natural(best) or next(risky, None)
        facts = self._between.facts(best.card, other.card) if other else []
        return [each for each in facts if each.kind is not Why.MORE_GIN][:1]

    def against(self, move: Move) -> tuple[Reason, ...]:
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(against_defence(self._view, self._best, move))
        if self._is_close(move):
            return (because(Why.ALIKE),)
        return self._told(said_once(self._contrast(move)), move)

    @property
    def _ends_the_hand(self) -> bool:
        return self._view.table.discard_voids or self._view.table.closing

    def _forced(self) -> Reason:
        table = self._view.table
        if table.must_knock:
            return because(Why.MUST_KNOCK)
        return because(
            Why.NO_LAST_KNOCK if table.last_offer else Why.FORCED, card=table.discards[-1]
        )

    def _for_discard(self, card: Card, rival: Card) -> list[Reason]:
        discards, between = self._discards, self._between
        if self._view.table.stock_size == STOCK_FLOOR + 1:
            risks = self._risks
            safer = [risks.reason(card, rival)] * risks.is_safer(card, rival)
            return [
                because(Why.ONLY_SAFETY, card=card),
                *(safer or filter(None, [risks.assurance(card, [])])),
            ]
        highest = discards.highest(card)
        if self._is_close(Discard(rival)):
            reasons = between.level(card, rival)
            said = {*discards.SAID_BY_HIGHEST, *ABOUT_OUTS, Why.LOW_CARD}
            if highest and reasons[0].kind in said:
                reasons = [highest, *(each for each in reasons if each.kind not in said)]
        else:
            reasons = between.reasons(card, rival)
            if highest:
                # Only a card that comes near it is worth arguing against.
                near = self._appraisal.error(Discard(rival)) < threshold(Grade.MISTAKE)
                rivalled = discards.left[card] >= discards.left[rival]
                said = {*discards.SAID_BY_HIGHEST, *(() if rivalled else ABOUT_OUTS)}
                if discards.left[rival] - discards.left[card] >= GREAT_SHEDDING:
                    said |= _SAFER  # of a card that nobody would throw first
                weighty = [each for each in reasons if each.kind not in said]
                if rivalled and not _KEEPING & {each.kind for each in weighty}:
                    weighty[:0] = filter(None, [discards.worth_keeping(card, rival)])
                reasons = [highest, *(weighty if near or rivalled else [])]
            if equals := [move.card for move in self._rivals.close(self._rivals.discards)]:
                safest = min(equals, key=self._risks.taken)
                matters = self._risks.lead(safest, card) >= GREAT_RISK
                reasons.insert(2 - matters, between.as_good(card, safest if matters else equals[0]))
        reasons, draws = said_once(reasons), discards.next_draw(card)
        most = self._rivals.highest(Discard(card))
        if most and not highest and most.card not in cards_named(reasons):
            reasons[1:1] = filter(None, [discards.worth_keeping(card, most.card)])
        if draws and _is_news(draws, reasons):
            answered = any(each.kind in _WEIGHING for each in reasons[1:2])
            reasons.insert(2 if answered or draws.kind is not Why.THEN_GIN else 1, draws)
        reasons += filter(None, [self._risks.assurance(card, reasons) or self._risk(card, reasons)])
        reasons[2:2] = self._against_its_twin(card, reasons)
        meld = discards.meld_given_up(card)
        return meld + reasons if discards.melded(card) else [*reasons[:1], *meld, *reasons[1:]]

    def _against_its_twin(self, card: Card, told: Sequence[Reason]) -> list[Reason]:
        """Say why this card of a loose pair goes and not the other, if that matters."""
        named = cards_named(told)
        for move in self._rivals.under(Grade.INACCURACY, self._rivals.loose):
            twin = move.card.rank == card.rank
            if twin and move.card not in named and not self._is_close(move):
                facts = self._between.facts(card, move.card)[:1]
                return said_once([*told, *facts])[len(told) :]
        return []

    def _risk(self, card: Card, told: Sequence[Reason]) -> Reason | None:
        """Admit that a discard is often taken, if a fair alternative is much safer."""
        if self._risks.taken(card) < _OFTEN_TAKEN or any(each.kind in _RISKY for each in told):
            return None
        fair = [move.card for move in self._rivals.under(Grade.INACCURACY, self._rivals.discards)]
        return self._between.risk(card, min(fair, key=self._risks.taken)) if fair else None

    def _as_good(self, rival: Move) -> Reason | None:
        if isinstance(rival, Knock) and isinstance(self._best, Discard):
            return because(Why.AS_GOOD_KNOCK, deadwood=self._knocks.deadwood(rival))
        if isinstance(rival, Discard) and isinstance(self._best, Knock):
            gin = self._discards.kept(rival.card).gin_cards
            return because(Why.AS_GOOD_WAIT, other=rival.card, cards=by_rank(gin))
        if self._view.table.phase is Phase.DISCARD or self._view.table.closing:
            return None
        return self._pickup.as_good(taking=rival == Take())

    @cached_property
    def _pickup(self) -> Pickup:
        return Pickup(self._view, self._view.unseen & ~self._discards.live)

    def _contrast(self, rival: Move) -> list[Reason]:
        """List the reasons why the best move beats `rival`."""
        best, table, knocks = self._best, self._view.table, self._knocks
        if isinstance(best, Knock | BigGin) and self._is_gin(best):
            return knocks.for_gin(best)
        match best, rival:
            case Discard(card), Knock():
                return knocks.for_waiting(rival, card, self._discards.kept(card)) or [
                    because(Why.WAIT_FOR_MORE, card=card)
                ]
            case Knock(), Discard(card):
                return knocks.for_knocking(best, card, self._discards.kept(card))
            case Knock(), Knock():
                return knocks.between(best, rival) or [because(Why.BETTER_KNOCK, card=best.card)]
            case Discard(), _ if table.discard_voids:
                return [because(Why.VOID)]
            case _ if table.closing:
                return why_last_card.against(self._appraisal, rival)
            case Discard(card), Discard(worse):
                return self._between.reasons(card, worse)
            case Take(), _:
                return self._pickup.for_taking()
        return self._pickup.for_drawing()

    def _told(self, reasons: Sequence[Reason], rival: Move | None) -> tuple[Reason, ...]:
        """Return the leading reasons that fit the limit once `_completed` has added its own."""
        for count in range(min(len(reasons), MOST_REASONS), 0, -1):
            told = list(reasons[:count])
            if len(whole := self._completed(told, rival, with_outs=True)) <= MOST_REASONS:
                return tuple(whole)
        whole = self._completed(told, rival, with_outs=False)
        return tuple([each for each in whole if each.kind is not Why.NO_RISK][-MOST_REASONS:])

    def _completed(self, told: list[Reason], rival: Move | None, with_outs: bool) -> list[Reason]:
        """Add the reasons that an explanation must always give.

        They are outs that the opponent holds, a likely undercut, a card that they took, and the
        score.
        """
        best, view, told = self._best, self._view, list(told)
        goes_on = rival is not None and not view.table.closing
        if with_outs and goes_on and best != Take() and not view.table.discard_voids:
            waiting = next((move for move in (best, rival) if isinstance(move, Discard)), None)
            if waiting or view.table.phase is not Phase.DISCARD:
                kept = view.held ^ waiting.card.bit if waiting else view.held
                told += filter(None, [outs_they_hold(self._risks.seen, kept, told)])
        if knock := next((move for move in (best, rival) if isinstance(move, Knock)), None):
            told += filter(None, [self._knocks.undercut(knock, told)])
        if isinstance(best, Discard) and not view.table.discard_voids:
            other = rival.card if isinstance(rival, Discard) else None
            told += filter(None, [self._risks.bearing(best.card, other, told)])
        return without_the_score(view, [*told, *filter(None, [terms(view, told)])])

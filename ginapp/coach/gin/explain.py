"""Chooses the few reasons that are told: those that set a move apart from its rival."""

from functools import cached_property

from ginapp.coach.gin.grades import Grade, threshold
from ginapp.coach.gin.pricing import Appraisal, discard_voids
from ginapp.coach.gin.reasons import Reason, Why, because
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_draw import Pickup
from ginapp.coach.gin.why_knock import Knocks
from ginapp.coach.gin.why_lay_off import against_defence, for_best_defence
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Take

MOST_REASONS = 3
CLOSE_WITHIN = 0.3  # of an inaccuracy
MINOR = 0.2  # a fact with less than this share of the first one's weight is left out


class Explainer:
    def __init__(self, appraisal: Appraisal) -> None:
        self._appraisal, self._view, self._best = appraisal, appraisal.view, appraisal.best
        self._rivals = list(appraisal.costs)[1:]
        self._other_discards = [move for move in self._rivals if isinstance(move, Discard)]
        self._discards = Discards(appraisal.view, appraisal.holds)
        self._knocks = Knocks(appraisal.view, appraisal.forecast)

    def _is_close(self, move: Move) -> bool:
        """What the rules alone show to be worse is never close, however little it costs."""
        best, knocks = self._best, self._knocks
        if self._is_gin(best) and not self._is_gin(move):
            return False
        if isinstance(best, Knock) and isinstance(move, Knock) and knocks.beats(best, move):
            return False
        within = CLOSE_WITHIN * threshold(Grade.INACCURACY, self._view.table.rules)
        return self._appraisal.cost(move) < within

    @cached_property
    def _equal(self) -> Move | None:
        """Lay-offs are plain sums, and ways to go gin all score alike, so neither is a call."""
        if self._view.table.phase is Phase.LAY_OFF or self._is_gin(self._best):
            return None
        return next(filter(self._is_close, self._rivals), None)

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
        return tuple(reasons[:MOST_REASONS])

    def _for_close_call(self, equal: Move) -> list[Reason]:
        """What the two share, and what is wrong with a third move that a player would make."""
        best, discards = self._best, self._discards
        reasons = [because(Why.CLOSE, move=best, other=equal)]
        if isinstance(best, Discard) and discard_voids(self._view.table):
            return [*reasons, because(Why.VOID)]
        if not isinstance(best, Discard | Knock):
            return reasons
        other_kind = [move for move in self._rivals if type(move) is not type(best)]
        if other_kind and not any(map(self._is_close, other_kind)):
            return reasons + self._knock_or_wait()
        if isinstance(best, Discard) and isinstance(equal, Discard):
            reasons += discards.meld_given_up(best.card)
            if (natural := self._natural()) and not self._is_close(natural):
                reasons += discards.against_only(natural.card, best.card)
            reasons += discards.shared(best.card, equal.card)
        return reasons

    def _natural(self) -> Discard | None:
        """The discard that a player would choose by counting, if it sheds more than the best."""
        left = self._discards.left
        most = min(self._other_discards, key=lambda move: left[move.card])
        assert isinstance(self._best, Discard)
        return most if left[most.card] < left[self._best.card] else None

    def _for_best(self) -> list[Reason]:
        best = self._best
        if not isinstance(best, Discard | Knock):
            reasons = self._contrast(self._rivals[0])
        elif not (reasons := self._knock_or_wait()) and isinstance(best, Discard):
            reasons = self._for_discard(best.card)
        return reasons or [because(Why.JUDGEMENT, move=best, other=self._rivals[0])]

    def _knock_or_wait(self) -> list[Reason]:
        """Where a knock is allowed, that is the question, even if the runner-up is of one kind."""
        best = self._best
        if isinstance(best, Knock):
            # Waiting gets its best case: the better discard, or the knock card if it keeps more.
            wait = self._other_discards[0].card
            kept = self._discards.kept
            card = max(wait, best.card, key=lambda card: kept(card).gin_cards.bit_count())
            return self._contrast(Discard(card))
        knock = next((move for move in self._rivals if isinstance(move, Knock | BigGin)), None)
        if not knock or not (waiting := self._contrast(knock)):
            return []
        return waiting[:2] + self._which_to_keep(knock)[:1] + waiting[2:]

    def _which_to_keep(self, knock: Move) -> list[Reason]:
        """In playing on, why throw another card than the one that a knock would."""
        best = self._best
        if not (isinstance(knock, Knock) and isinstance(best, Discard)) or knock.card == best.card:
            return []
        if discard_voids(self._view.table) or self._is_close(Discard(knock.card)):
            return []
        points = self._discards.points(best.card, knock.card)
        return [point.reason for point in points if point.reason.kind is not Why.MORE_GIN]

    def _for_discard(self, card: Card) -> list[Reason]:
        if discard_voids(self._view.table):
            return [because(Why.VOID)]
        left, discards, rivals = self._discards.left, self._discards, self._other_discards
        # Nobody needs telling to keep a meld, so look past those to a card that might be thrown.
        loose = [move for move in rivals if not discards.melded(move.card)]
        as_much = [move for move in rivals if left[move.card] == left[card]]
        rival = self._natural() or (as_much or loose or rivals)[0]
        reasons = self._between(card, rival.card, card) or self._on_balance(rival)
        return discards.meld_given_up(card) + reasons

    def against(self, move: Move) -> tuple[Reason, ...]:
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(against_defence(self._view, self._best, move))
        if self._is_close(move):
            return (because(Why.ALIKE),)
        return tuple(self._contrast(move)[:MOST_REASONS] or self._on_balance(move))

    def _on_balance(self, move: Move) -> list[Reason]:
        """No fact weighs enough, so give any that tell the two apart, and say that it is a view."""
        best, facts = self._best, []
        if isinstance(best, Discard) and isinstance(move, Discard):
            facts = self._discards.slight(best.card, move.card)[:1]
        return [*facts, because(Why.JUDGEMENT, move=best, other=move)]

    def _contrast(self, rival: Move) -> list[Reason]:
        """Why the best move beats this one."""
        best, knocks = self._best, self._knocks
        match best, rival:
            case Discard(card), Discard(worse):
                if discard_voids(self._view.table):
                    return [because(Why.VOID)]
                return self._between(card, worse, worse)
            case Discard(card), Knock():
                return knocks.for_waiting(rival, self._discards.kept(card))
            case Discard(), _:
                return []
            case BigGin(), _:
                return knocks.for_gin(best)
            case Knock(), _ if self._is_gin(best):
                return [] if self._is_gin(rival) else knocks.for_gin(best)
            case Knock(), Discard(card):
                return knocks.for_knocking(best, self._discards.kept(card))
            case Knock(), Knock():
                return knocks.between(best, rival)
            case Knock(), _:
                return []
            case Take(), _:
                return Pickup(self._view).for_taking()
            case _:
                return Pickup(self._view).for_drawing()

    def _between(self, better: Card, worse: Card, first: Card) -> list[Reason]:
        """The weightiest facts, those about `first` ahead, and then what the better gives up."""
        points = self._discards.points(better, worse)
        if not points:
            return []
        told = [point for point in points if point.weight >= MINOR * points[0].weight][:2]
        told.sort(key=lambda point: point.about != first)
        reasons = [point.reason for point in told]
        if concession := self._discards.concession(better, worse):
            reasons.append(concession)
        elif first == better and len(told) == 1:
            idle = self._discards.idler(better, worse)
            if idle and idle not in reasons:
                reasons.insert(0, idle)
        return reasons

"""Chooses the few reasons that are told: those that set a move apart from its rival."""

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
        self._discards = Discards(appraisal.view, appraisal.holds)
        self._knocks = Knocks(appraisal.view, appraisal.forecast)

    def _is_close(self, move: Move) -> bool:
        within = CLOSE_WITHIN * threshold(Grade.INACCURACY, self._view.table.rules)
        return self._appraisal.cost(move) < within

    @property
    def close(self) -> bool:
        """Lay-offs are plain sums, and ways to go gin all score alike, so neither is a call."""
        if self._view.table.phase is Phase.LAY_OFF or self._is_gin(self._best):
            return False
        return bool(self._rivals) and self._is_close(self._rivals[0])

    def _is_gin(self, move: Move) -> bool:
        return isinstance(move, BigGin) or (
            isinstance(move, Knock) and not self._knocks.deadwood(move)
        )

    def for_best(self) -> tuple[Reason, ...]:
        if not self._rivals:
            return (because(Why.FORCED),)
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(for_best_defence(self._view))
        room = MOST_REASONS - self.close
        reasons = self._for_best(room)[:room]
        if self.close:
            reasons.append(because(Why.CLOSE, move=self._rivals[0]))
        return tuple(reasons or [because(Why.JUDGEMENT, move=self._best, other=self._rivals[0])])

    def _for_best(self, room: int) -> list[Reason]:
        best = self._best
        if isinstance(best, Knock):
            # Whether to knock is the question, even where another knock is the runner-up. Waiting
            # gets its best case: the better discard, or the knock card if more gin cards stay.
            wait = next(move.card for move in self._rivals if isinstance(move, Discard))
            kept = self._discards.kept
            card = max(wait, best.card, key=lambda card: kept(card).gin_cards.bit_count())
            return self._contrast(Discard(card))
        if not isinstance(best, Discard):
            return self._contrast(self._rivals[0])
        knock = next((move for move in self._rivals if isinstance(move, Knock | BigGin)), None)
        if knock and (waiting := self._contrast(knock)):
            return waiting[:2] + self._which_to_keep(best.card, knock)[:1] + waiting[2:]
        if discard_voids(self._view.table):
            return [because(Why.VOID)]
        return self._for_discard(best.card, room)

    def _which_to_keep(self, card: Card, knock: Move) -> list[Reason]:
        """In playing on, why throw another card than the one that a knock would."""
        if not isinstance(knock, Knock) or knock.card == card or discard_voids(self._view.table):
            return []
        points = self._discards.points(card, knock.card)
        return [point.reason for point in points if point.reason.kind is not Why.MORE_GIN]

    def _for_discard(self, card: Card, room: int) -> list[Reason]:
        discards = self._discards
        rivals = [move for move in self._rivals if isinstance(move, Discard)]
        # Nobody needs telling to keep a meld, so look past those to a card that might be thrown.
        rival = next((move for move in rivals if not discards.melded(move.card)), rivals[0])
        if reasons := self._between(card, rival.card, card, room):
            return reasons
        merits = discards.merits(card)
        if self._is_close(rival):
            return merits[:2]
        return [*merits[: room - 1], because(Why.JUDGEMENT, move=self._best, other=rival)]

    def against(self, move: Move) -> tuple[Reason, ...]:
        if self._view.table.phase is Phase.LAY_OFF:
            return tuple(against_defence(self._view, self._best, move))
        reasons = self._contrast(move)[:MOST_REASONS]
        if not reasons and self._is_close(move):
            return (because(Why.ALIKE),)
        return tuple(reasons or self._on_balance(move))

    def _on_balance(self, move: Move) -> list[Reason]:
        """No fact tells the two apart, so say what there is for the best, and that it is a view."""
        best, facts = self._best, []
        if isinstance(best, Discard) and isinstance(move, Discard):
            facts = self._discards.prospects(move.card, best.card)
            if idle := self._discards.idleness(best.card):
                facts.append(idle)
        return [*facts, because(Why.JUDGEMENT, move=best, other=move)]

    def _contrast(self, rival: Move) -> list[Reason]:
        """Why the best move beats this one."""
        best, knocks = self._best, self._knocks
        match best, rival:
            case Discard(card), Discard(worse):
                if discard_voids(self._view.table):
                    return [because(Why.VOID)]
                return self._between(card, worse, worse, MOST_REASONS)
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

    def _between(self, better: Card, worse: Card, first: Card, room: int) -> list[Reason]:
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
            idle = self._discards.idleness(better)
            if idle and idle not in reasons:
                reasons.insert(0, idle)
        return reasons[:room]

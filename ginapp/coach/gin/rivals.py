"""Picks the move that a player would weigh against the best one, for a hint to argue with."""

from collections.abc import Sequence
from itertools import chain

from ginapp.coach.gin.grades import CLOSE, Grade, threshold
from ginapp.coach.gin.pricing import Appraisal
from ginapp.coach.gin.reasons import Why
from ginapp.coach.gin.why_between import GREAT_SHEDDING, Between
from ginapp.coach.gin.why_discard import Discards
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.turns import Discard


class Rivals:
    """The moves of a position other than the best one, cheapest first."""

    def __init__(self, appraisal: Appraisal, discards: Discards, between: Between) -> None:
        self._best, *self.moves = appraisal.costs
        self.discards = [move for move in self.moves if isinstance(move, Discard)]
        self._error, self._hand, self._between = appraisal.error, discards, between
        self._deadwood_counts = bool(appraisal.view.table.knock_limit)
        # Nobody needs telling to keep a meld.
        self.loose = [move for move in self.discards if not discards.in_a_meld(move.card)]

    def under(self, grade: Grade, discards: Sequence[Discard]) -> list[Discard]:
        """Return those of `discards` that are better than this grade."""
        return [move for move in discards if self._error(move) < threshold(grade)]

    def close(self, discards: Sequence[Discard]) -> list[Discard]:
        """Return those of `discards` that are nearly as good as the best move."""
        return [move for move in discards if self._error(move) < CLOSE]

    def _leading(self, discards: Sequence[Discard]) -> list[Discard]:
        """Return the first of `discards`, and any others that are nearly as good."""
        return [m for m in discards if self._error(m) <= self._error(discards[0]) + CLOSE]

    def chief(self) -> Move:
        """Return the move that a player would most likely consider in place of the best."""
        best, hand = self._best, self._hand
        if not isinstance(best, Discard):
            waits = self._leading(self.discards)
            if isinstance(best, Knock) and Discard(best.card) in self.discards:
                waits.insert(0, Discard(best.card))
            return max(waits, key=self._gin_cards, default=self.moves[0])
        knock = next((move for move in self.moves if isinstance(move, Knock)), None)
        if obvious := knock or self.natural(best):
            return obvious
        # Of a pair, the question is why it is broken, and only then which of the two goes.
        others = [move for move in self.loose if move.card.rank != best.card.rank]
        if self.close(self.discards):
            others = self.under(Grade.MISTAKE, others)
        sheds = [m for m in others if hand.left[m.card] - hand.left[best.card] < GREAT_SHEDDING]
        if self._deadwood_counts and not self.close(others):  # nor to keep a much lower card
            others = self.under(Grade.MISTAKE, sheds) or others
        leading = self._leading(others)
        as_high = [
            move
            for move in others
            if self._deadwood_counts and hand.left[move.card] == hand.left[best.card]
            if move in leading or not hand.has_outs(move.card)
        ]
        if hand.has_outs(best.card):  # a player would sooner throw a card that has none
            as_high.sort(key=lambda move: hand.has_outs(move.card))
        telling = (move for move in (*as_high, *leading) if self._tells(best, move))
        fair = self.under(Grade.INACCURACY, as_high)
        idle = (move for move in fair if not hand.has_outs(move.card))
        return next(chain(self.close(others), idle, telling, others, self.loose, self.discards))

    def _tells(self, best: Discard, rival: Discard) -> bool:
        """Whether any reason favours `best` over `rival`, but for a point or two of deadwood."""
        facts = self._between.facts(best.card, rival.card)
        return any(
            each.kind is not Why.SHEDS or each.facts["saves"] not in (1, 2) for each in facts
        )

    def _gin_cards(self, move: Discard) -> int:
        return self._hand.kept(move.card).gin_cards.bit_count()

    def natural(self, best: Discard) -> Discard | None:
        """Return the discard that a rule of thumb would prefer to the best one, if any.

        That is a loose card that sheds more, with no out if possible. Where only gin may go out,
        it is one with no out, if the best has some.
        """
        left, has_outs = self._hand.left, self._hand.has_outs
        idle = [move for move in self.loose if self._hand.is_idle(move.card)]
        if not self._deadwood_counts:
            return next(iter(idle), None) if has_outs(best.card) else None
        if most := self.highest(best):
            more = [move for move in self.loose if left[move.card] < left[best.card]]
            idle = sorted((move for move in idle if move in more), key=lambda m: left[m.card])
            fair = self.under(Grade.INACCURACY, more)
            return next(chain(idle, [most] if most in fair else fair), most)
        return None

    def highest(self, best: Discard) -> Discard | None:
        """Return the loose card that sheds most, if it sheds more than the best discard."""
        left = self._hand.left
        most = min(self.loose, key=lambda move: left[move.card], default=best)
        return most if self._deadwood_counts and left[most.card] < left[best.card] else None

"""The habit behind a fault. The module loads no NumPy until `habit_behind` runs."""

from dataclasses import replace
from enum import Enum

from ginapp.coach.gin.pricing import Appraisal, appraise
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_safer import Risks
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import BigGin, Knock, Move
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Take


class Habit(Enum):
    FEEDING = "feeding"  # a card that the opponent is collecting
    HIGH_CARDS = "high_cards"  # held too long
    LIVE_PAIRS = "live_pairs"  # broken, to keep cards with less future
    MELDS = "melds"  # breaking up a meld
    SPECULATION = "speculation"  # taking a discard that doesn't help enough
    LEAVING = "leaving"  # leaving a discard that would help
    EARLY_KNOCK = "early_knock"
    LATE_KNOCK = "late_knock"  # waiting too long for gin
    SCORE = "score"  # a move that would be right at 0-0
    SHOWDOWN = "showdown"  # the wrong knock, or the wrong lay-offs
    OTHER = "other"


# Rough points of a hand for each difference between two discards. They only choose the name.
_A_CARD_TAKEN, _A_POINT_HELD, _AN_OUT, _LEAST = 10.0, 0.45, 1.2, 0.4
_LEFT_AT_LEVEL = 1 / 3  # the score is to blame if at most this share of the error remains at 0-0


def habit_behind(appraisal: Appraisal, move: Move) -> Habit:
    """Return the bad habit that explains playing `move`, which must not be the best move."""
    view, best = appraisal.view, appraisal.best
    if view.table.phase is Phase.LAY_OFF:
        return Habit.SHOWDOWN
    knocks, should = (isinstance(each, Knock | BigGin) for each in (move, best))
    if knocks and should:
        return Habit.SHOWDOWN
    if any(view.table.scores):
        level = appraise(replace(view, table=replace(view.table, scores=(0, 0))))
        if level.error(move) <= _LEFT_AT_LEVEL * appraisal.error(move):
            return Habit.SCORE
    if knocks or (should and not view.table.closing):
        return Habit.EARLY_KNOCK if knocks else Habit.LATE_KNOCK
    if view.table.closing:  # no habit of building a hand matters any more
        return Habit.OTHER
    if isinstance(move, Discard) and isinstance(best, Discard):
        return _in_discarding(appraisal, move.card, best.card)
    return Habit.SPECULATION if isinstance(move, Take) else Habit.LEAVING


def _in_discarding(appraisal: Appraisal, thrown: Card, better: Card) -> Habit:
    discards = Discards(appraisal.view, appraisal.holds)
    kept, instead = discards.kept(thrown), discards.kept(better)
    if discards.melded(thrown) and len(kept.melds) < len(instead.melds):
        return Habit.MELDS
    risks = Risks(appraisal)
    fed = _A_CARD_TAKEN * risks.lead(better, thrown)
    weights = {
        Habit.OTHER: _LEAST,
        # Any low card is often taken, so without a card to point to it this comes last.
        Habit.FEEDING: fed if risks.collected(thrown) else min(fed, 2 * _LEAST),
        Habit.HIGH_CARDS: _A_POINT_HELD * (kept.deadwood - instead.deadwood),
        Habit.LIVE_PAIRS: _AN_OUT * (instead.outs.bit_count() - kept.outs.bit_count()),
    }
    return max(weights, key=weights.__getitem__)

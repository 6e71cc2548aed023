"""Finds the lay-offs that the lesson sets: those where laying off the loose cards isn't enough."""

from collections.abc import Iterator
from enum import Enum, auto
from random import Random

from self_play import play_hands

from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Topic
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.pricing import appraise
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import LayOff, Move, Settle, move_name
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.players.gin.actions import move_of

LEAST_ERROR, DIFFICULTY = 0.015, 1200


class Twist(Enum):
    WHICH_MELD = auto()  # a card fits two, and only one lets another follow
    SPARE_CARD = auto()  # a meld of four can spare the card that lets a loose one follow
    BROKEN_MELD = auto()  # it pays to give up a meld of three


def _defenders(dice: Random) -> Iterator[View]:
    while True:
        for played in play_hands(dice):
            if played.start.table.rules != Rules():
                break
            *_, hand = played.hands()
            hand = hand.play(move_of(hand.view(hand.turn), played.actions[-1]))
            if hand.table.phase is Phase.LAY_OFF:
                yield Drill.of(hand.view(hand.turn), Topic.LAY_OFF).view()


def _twist(view: View, right: list[Move], wrong: list[Move]) -> tuple[Twist, Move] | None:
    """Return what is to be seen in a position, and the move that misses it."""
    if len(right) > 1 or not isinstance(best := right[0], LayOff):
        return None
    if other := next((m for m in wrong if isinstance(m, LayOff) and m.card == best.card), None):
        return Twist.WHICH_MELD, other
    melds = best_arrangement(view.held, False).melds
    if Settle() in wrong and (meld := next((m for m in melds if m & best.card.bit), 0)):
        return Twist.SPARE_CARD if meld.bit_count() > 3 else Twist.BROKEN_MELD, Settle()
    return None


def lay_offs(dice: Random) -> list[Puzzle]:
    """Return one position for each twist."""
    found: dict[Twist, Puzzle] = {}
    views = _defenders(dice)
    while len(found) < len(Twist):
        appraisal = appraise(view := next(views))
        wrong = [move for move in appraisal.costs if appraisal.error(move) >= LEAST_ERROR]
        if seen := _twist(view, [move for move in appraisal.costs if move not in wrong], wrong):
            (twist, tempting), drill, habit = seen, Drill.of(view, Topic.LAY_OFF), Habit.SHOWDOWN
            best, other = move_name(appraisal.best), move_name(tempting)
            lead = round(appraisal.error(tempting), 3)
            head = habit.value, habit, Topic.LAY_OFF, Answer.SHED, DIFFICULTY, best, other, lead, 0
            story = drill.scores, drill.dealer, drill.dealt, drill.upcard, drill.moves, drill.shown
            found[twist] = Puzzle(*(*head, "classic", *story))
    return [found[twist] for twist in Twist]

"""Drills for a player with no history: positions where one move is clearly best."""

from collections.abc import Callable, Iterator, Mapping
from random import Random

from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.explain import Explainer
from ginapp.coach.gin.grades import Grade, Topic, threshold
from ginapp.coach.gin.pricing import Appraisal, appraise
from ginapp.coach.gin.reasons import Why
from ginapp.engine.gin.deals import shuffle
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.table import Phase
from ginapp.engine.seeds import SEED_BYTES
from ginapp.engine.turns import Discard, Take

# A reason of each of these kinds marks a position with something to learn.
_TEMPTING_TAKE = {Why.ONLY_EXTENDS, Why.OVERLAPS, Why.TAKE_SPOILS}
_QUIET_TAKE = {Why.TAKE_LOW, Why.TAKE_OUTS, Why.TAKE_EXTENDS}
_SAFETY = {Why.SAFE, Why.THEY_THREW, Why.FEEDS, Why.NEAR_TAKEN}


def _kinds(appraisal: Appraisal) -> set[Why]:
    return {reason.kind for reason in Explainer(appraisal).for_best()}


def _may_knock(appraisal: Appraisal) -> bool:
    return any(isinstance(move, Knock) for move in appraisal.costs)


def _draw(appraisal: Appraisal, bold: bool) -> bool:
    if appraisal.view.table.phase is Phase.DISCARD or isinstance(appraisal.best, Take) != bold:
        return False
    return bool(_kinds(appraisal) & (_QUIET_TAKE if bold else _TEMPTING_TAKE))


def _safe_discard(appraisal: Appraisal, bold: bool) -> bool:
    """The runner-up sheds as much or more, so counting deadwood doesn't find the answer."""
    best, second, *_ = appraisal.costs
    if _may_knock(appraisal) or not (isinstance(best, Discard) and isinstance(second, Discard)):
        return False
    left = appraisal.view.discards()
    return left[second.card] <= left[best.card] and bool(_kinds(appraisal) & _SAFETY)


def _knock_or_wait(appraisal: Appraisal, bold: bool) -> bool:
    if not _may_knock(appraisal) or isinstance(appraisal.best, Knock) != bold:
        return False
    return not _kinds(appraisal) & {Why.GIN, Why.JUDGEMENT}


_SUITS: Mapping[Topic, Callable[[Appraisal, bool], bool]] = {
    Topic.DRAW: _draw,
    Topic.DISCARD: _safe_discard,
    Topic.KNOCK: _knock_or_wait,
}


def _clear_positions(dice: Random) -> Iterator[Appraisal]:
    """From Master's play against itself: any second-best move is at least an inaccuracy."""
    rules = Rules()
    while True:
        hand = Hand.deal(rules, shuffle(dice.getrandbits(8 * SEED_BYTES)), dice.randrange(2))
        while not hand.over and not hand.table.showdown:
            appraisal = appraise(hand.view(hand.table.turn))
            costs = list(appraisal.costs.values())
            if costs[1:] and costs[1] >= threshold(Grade.INACCURACY):
                yield appraisal
            hand = hand.play(appraisal.best)


def generate(topic: Topic, seed: int) -> Drill:
    """The same seed gives the same drill. The topic is one of `drills.TOPICS`."""
    suits, dice = _SUITS[topic], Random(f"{topic.value} {seed}")
    # Chosen first, so that taking or knocking is the answer just half of the time.
    bold = dice.random() < 0.5
    appraisal = next(each for each in _clear_positions(dice) if suits(each, bold))
    return Drill.of(appraisal.view, topic)

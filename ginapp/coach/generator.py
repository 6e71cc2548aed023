"""Drills for a player with no history: positions where one move is clearly best."""

from collections.abc import Iterator
from itertools import count

from ginapp.coach.drills import Drill
from ginapp.coach.grades import Grade, Topic, threshold, topic_of
from ginapp.coach.pricing import Appraisal, appraise
from ginapp.engine.deals import seeds_from, shuffle
from ginapp.engine.hand import Hand
from ginapp.engine.rules import Rules


def _positions(seed: int) -> Iterator[Appraisal]:
    for number, deal in zip(count(), seeds_from(seed)):
        hand = Hand.deal(Rules(), shuffle(deal), number % 2)
        while not hand.over and not hand.table.showdown:
            appraisal = appraise(hand.view(hand.table.turn))
            yield appraisal
            hand = hand.play(appraisal.best)


def generate(topic: Topic, seed: int) -> Drill:
    """The same seed gives the same drill. The topic is one of `drills.TOPICS`."""
    for appraisal in _positions(seed):
        table, moves = appraisal.view.table, list(appraisal.costs)
        if (
            len(moves) > 1
            and topic_of(table, *moves[:2]) is topic
            and appraisal.costs[moves[1]] >= threshold(Grade.INACCURACY, table.rules)
        ):
            return Drill.of(appraisal.view, topic)
    raise AssertionError("the deals never run out")

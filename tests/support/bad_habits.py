"""Master with one habit planted: each picks from the appraisal's moves, best first."""

from collections import Counter
from dataclasses import replace

from ginapp.coach.gin.grades import Grade, threshold
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.outs import outs
from ginapp.coach.gin.pricing import appraise
from ginapp.engine.cards import Rank, cards_in
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Discard, Take
from ginapp.players.gin.master import Master


def _loose(appraisal, melded=False):
    """The discards of loose cards, where Master discards."""
    loose = best_arrangement(appraisal.view.held).unmelded
    discards = [move for move in appraisal.costs if isinstance(move, Discard)]
    chosen = [move for move in discards if bool(move.card.bit & loose) != melded]
    return chosen if isinstance(appraisal.best, Discard) else []


def _feeds(appraisal):
    theirs = cards_in(appraisal.view.table.known[1])

    def akin(card, taken):
        return card.rank == taken.rank or (
            card.suit == taken.suit and abs(card.rank - taken.rank) == 1
        )

    return [move for move in _loose(appraisal) if any(akin(move.card, each) for each in theirs)]


def _breaks_pairs(appraisal):
    view = appraisal.view

    def left(move):
        return outs(view.held ^ move.card.bit, view.unseen, False).bit_count()

    breaking = [move for move in _loose(appraisal) if left(move) <= left(appraisal.best) - 2]
    return sorted(breaking, key=lambda move: -move.card.rank)  # as a player who counts would


def _speculates(appraisal):
    view = appraisal.view
    if Take() not in appraisal.costs:
        return []
    with_it = outs(view.held | view.table.discards[-1].bit, view.unseen, False)
    return [Take()] * (with_it != outs(view.held, view.unseen, False))


def _knocks(appraisal):
    return [move for move in appraisal.costs if isinstance(move, Knock)]


def _waits(appraisal):
    gin = not min(appraisal.view.discards().values(), default=0)
    return [] if gin else [move for move in appraisal.costs if not isinstance(move, Knock)]


def _ignores_the_score(appraisal):
    view = appraisal.view
    return [Master().move(replace(view, table=replace(view.table, scores=(0, 0))))]


PLANTED = {
    Habit.FEEDING: _feeds,
    Habit.HIGH_CARDS: lambda each: [m for m in _loose(each) if m.card.rank < Rank.TEN],
    Habit.LIVE_PAIRS: _breaks_pairs,
    Habit.MELDS: lambda each: _loose(each, melded=True) * (each.view.table.stock_size % 5 == 0),
    Habit.SPECULATION: _speculates,
    Habit.LEAVING: lambda each: [move for move in each.costs if move != Take()],
    Habit.EARLY_KNOCK: _knocks,
    Habit.LATE_KNOCK: _waits,
    Habit.SCORE: _ignores_the_score,
    Habit.SHOWDOWN: lambda each: _knocks(each)[::-1] * isinstance(each.best, Knock),
}


def costs_by_habit(planted, hands):
    """Seat 0 has the habit, and Master sits opposite."""
    costs = Counter()
    for hand in hands:
        while not hand.over and not hand.table.showdown:
            view = hand.view(hand.turn)
            if hand.turn:
                hand = hand.play(Master().move(view))
                continue
            appraisal = appraise(view)
            move = [*PLANTED[planted](appraisal), appraisal.best][0]
            if appraisal.error(move) >= threshold(Grade.INACCURACY):
                costs[habit_behind(appraisal, move)] += appraisal.cost(move)
            hand = hand.play(move)
    return costs

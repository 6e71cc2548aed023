"""The review of one hand: every decision judged on what its maker could know."""

from dataclasses import dataclass, field

from ginapp.coach.gin.advice import Choice, verdict_on
from ginapp.coach.gin.chances import chance_after, chances_in_play, weight_of
from ginapp.coach.gin.finds import Find, best_find
from ginapp.coach.gin.grades import Grade, Topic, is_late
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.luck import Luck, luck_in
from ginapp.coach.gin.pricing import Appraisal, appraise, score_after
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Seat
from ginapp.players.gin.player import defend
from ginapp.players.gin.series import chance_on


@dataclass(frozen=True, slots=True)
class Decision:
    hand: int  # its place in `Game.hands`
    index: int  # its place in `Hand.moves`
    seat: Seat
    topic: Topic
    late: bool
    made: Choice
    best: Choice  # the same as `made` if no move was better
    habit: Habit | None = None  # behind each of the seat's inaccuracies, mistakes and blunders

    @property
    def cost(self) -> float:
        return self.made.cost

    @property
    def grade(self) -> Grade:
        return self.made.grade


@dataclass(frozen=True, slots=True)
class HandReview:
    number: int  # its place in `Game.hands`
    seat: Seat
    decisions: tuple[Decision, ...]  # both seats', in order; forced moves are left out
    chances: tuple[float, ...]  # the seat's, before each move and after the last
    before: float = 0.5  # the seat's chance before the cards were dealt
    weight: float = 1.0  # what a cost here counts for in the result: 1, except in Hollywood
    conceded: float = 0.0  # what a resignation changed in the last of `chances`
    luck: Luck = field(default_factory=Luck)  # none while the hand's cards are hidden
    find: Find | None = None  # the seat's best move that wasn't the obvious one


def _was_a_choice(appraisal: Appraisal, move: Move) -> bool:
    """Whether a review should grade this move: only if the player had an alternative.

    Lay-offs are mostly automatic, so one is graded only if it missed points.
    """
    view = appraisal.view
    if view.table.phase is Phase.LAY_OFF:
        return score_after(view, move).for_knocker > score_after(view, appraisal.best).for_knocker
    return len(appraisal.costs) > 1


def _judged(
    appraisal: Appraisal, move: Move, hand: int, index: int, seat: Seat, deep: bool = False
) -> Decision:
    view, (made, best, topic) = appraisal.view, verdict_on(appraisal, move, deep)
    named = view.seat == seat and made.grade >= Grade.INACCURACY
    habit = habit_behind(appraisal, move) if named else None
    return Decision(hand, index, view.seat, topic, is_late(view.table), made, best, habit)


def worth_refining(review: HandReview) -> list[Decision]:
    """List the reviewed seat's faults, and its choices to knock or wait against the coach's."""
    least = {Topic.DRAW: Grade.INACCURACY, Topic.DISCARD: Grade.INACCURACY, Topic.KNOCK: Grade.GOOD}
    mine = (each for each in review.decisions if each.seat == review.seat)
    return [each for each in mine if each.topic in least and each.grade >= least[each.topic]]


def refined(game: Game, decision: Decision) -> Decision:
    """Judge one of the reviewed seat's decisions again, by the deep check."""
    hand, index, seat = decision.hand, decision.index, decision.seat
    appraisal = appraise(game.hands[hand].positions()[index].view(seat))
    return _judged(appraisal, decision.made.move, hand, index, seat, deep=True)


def _after_knock(sheet: ScoreSheet, seat: Seat, defender: View) -> float:
    points = score_after(defender, defend(defender)).for_knocker
    return chance_after(sheet, seat, -points if seat == defender.seat else points)


def review_hand(game: Game, number: int, seat: Seat) -> HandReview:
    """Review the decisions in hand `number` of a game, from one seat.

    In a hand still being played, the other seat's cards stay hidden.
    """
    number = range(len(game.hands))[number]
    hand, sheet = game.hands[number], game.rewound(number, 0).sheet
    secret = not hand.over and not game.over
    states = hand.positions()
    views = {
        index: state.view(state.table.turn)
        for index, state in enumerate(states)
        if not state.over and (state.table.turn == seat or not secret)
    }
    appraisals = dict(zip(views, map(appraise, views.values()), strict=True))

    decisions = [
        _judged(appraisal, move, number, index, seat)
        for index, move in enumerate(hand.moves)
        if (appraisal := appraisals.get(index)) and _was_a_choice(appraisal, move)
    ]
    costs = {decision.index: decision.cost for decision in decisions}
    in_play = sum(state.table.phase not in (Phase.LAY_OFF, Phase.OVER) for state in states)
    turns = [(appraisals.get(index), costs.get(index, 0.0)) for index in range(in_play)]
    chances = chances_in_play(sheet, seat, turns)
    for index, state in enumerate(states[in_play:], in_play):
        if outcome := state.outcome:
            score = outcome.score
            chances.append(chance_on(sheet.add(outcome.winner, score.points, score.ending), seat))
        else:
            chances.append(
                _after_knock(sheet, seat, views[index]) if index in views else chances[-1]
            )

    conceded = 0.0
    if game.resigned is not None and number == len(game.hands) - 1:
        result = float(game.winner == seat)
        conceded, chances[-1] = result - chances[-1], result
    before, weight = chance_on(sheet, seat), weight_of(sheet)
    luck = Luck() if secret else luck_in(hand, seat, weight)
    right = (each.index for each in decisions if each.seat == seat and each.grade is Grade.BEST)
    # Why to take a card names the discard, which would give away the answer to a fault in it.
    faults = {d.index for d in decisions if d.seat == seat and d.grade >= Grade.INACCURACY}
    find = best_find((index, appraisals[index]) for index in right if index + 1 not in faults)
    return HandReview(
        number, seat, tuple(decisions), tuple(chances), before, weight, conceded, luck, find
    )

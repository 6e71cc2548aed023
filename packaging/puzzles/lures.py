"""Whether a position is worth solving: another move looks right, and the cards refute it."""

from typing import NamedTuple

import msgspec

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.explain import Explainer
from ginapp.coach.gin.grades import Grade, is_late, threshold, topic_of
from ginapp.coach.gin.habits import Habit, habit_behind
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.pricing import Appraisal, appraise
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.coach.gin.reasons import Why
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.coach.gin.why_discard import Discards
from ginapp.coach.gin.why_draw import Pickup
from ginapp.coach.gin.why_safer import Risks
from ginapp.engine.cards import ALL_CARDS, Card, cards_in
from ginapp.engine.gin.moves import Knock, Move, move_name
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take

MANY_OUTS, FEW_FOR_GIN, PLENTY_FOR_GIN = 4, 2, 6
MUCH_DEADWOOD, LITTLE_DEADWOOD = 6, 3  # points
TWIN = 0.004  # the greatest error of a second discard that is as good
REAL_RISK = 0.25  # that a discard is taken
FAR_BEHIND = 0.06  # a discard with a greater error tempts nobody

_THIN = {Why.DEAD_DRAW, Why.NEEDS_HELD, Why.THIN_DRAW}
_OUTS = {Why.KEEP_OUTS, Why.MORE_OUTS, Why.MORE_GIN, Why.BETTER_DRAWS, *_THIN}
_DEADWOOD = {Why.SHEDS_LATE, Why.SHEDS_AT_SCORE, Why.MORE_KNOCKS}
_THEY_TOOK = {Why.LAYS_OFF, Why.FEEDS, Why.WANTED_BY_THEM, Why.NEAR_TAKEN, Why.MAY_HOLD_PAIR}
_SAFETY = {Why.SAFE, Why.FEWER_WAYS, Why.THEY_THREW, Why.THEY_PASSED, *_THEY_TOOK}
_TAKING = {Why.TAKE_MELDS, Why.TAKE_EXTENDS, Why.TAKE_TO_KNOCK, Why.TAKE_FOR_GIN, Why.TAKE_OUTS}
_KNOCKING = {Why.GIN_THIN, Why.STOCK_SHORT, Why.THEY_TOOK, Why.OUT_HELD, Why.OUT_TAKEN}
_WAITING = {Why.WAIT_FOR_GIN, Why.WAIT_FOR_EITHER, Why.WAIT_TO_BUILD, Why.WAIT_TO_UNDERCUT}
_TO_KNOCK = {Why.STOCK_KNOCK, Why.STOCK_MANY_KNOCKS}
_SCORE = {
    Why.KNOCK_WINS,
    Why.KNOCK_MAY_WIN,
    Why.WAIT_TO_WIN,
    Why.WAIT_MAY_WIN,
    Why.SHEDS_AT_SCORE,
    Why.MELDS_AT_SCORE,
}
# The reasons that a player can see in the cards. One of them has to lead the explanation.
DECIDING = {
    Habit.LEAVING: _TAKING,
    Habit.SPECULATION: {Why.TAKE_SPOILS, Why.STOCK_GIN, Why.STOCK_OUTS, *_TO_KNOCK},
    Habit.MELDS: {Why.FROM_MELD, *_OUTS},
    Habit.HIGH_CARDS: {Why.SHEDS, *_THIN, *_DEADWOOD},
    Habit.LIVE_PAIRS: _OUTS,
    Habit.FEEDING: _SAFETY | _OUTS | _DEADWOOD,
    Habit.LATE_KNOCK: _KNOCKING,
    Habit.EARLY_KNOCK: _WAITING,
    Habit.SCORE: _SCORE | _WAITING | _OUTS,
}
_ANY_DECIDING = {kind for kinds in DECIDING.values() for kind in kinds}


class Lure(NamedTuple):
    move: Move
    answer: Answer
    plain: bool  # only a beginner would fall for it
    habit: Habit | None = None  # None leaves it to the coach


def wrong_moves(appraisal: Appraisal) -> list[Move]:
    """List the moves but the best, and but one discard as good: a pair has two cards to throw."""
    best, second, *others = appraisal.costs
    discards = isinstance(best, Discard) and isinstance(second, Discard)
    return others if discards and appraisal.error(second) <= TWIN else [second, *others]


def at_a_draw(view: View, best: Move) -> Lure | None:
    pickup, leave = Pickup(view, 0), view.legal_moves()[0]
    now, then = pickup.now, pickup.then
    more_outs = then.outs.bit_count() - now.outs.bit_count()
    if best == Take():
        regroups = bool(pickup.meld & ~now.loose & now.held) and not pickup.extends
        hard = regroups or (now.outs.bit_count() >= MANY_OUTS and not pickup.meld)
        return Lure(leave, Answer.TAKE, not hard) if then.deadwood and now.outs else None
    knocks = then.deadwood <= view.table.knock_limit and pickup.saves >= LITTLE_DEADWOOD
    hard = bool(pickup.meld) or knocks or (more_outs >= 2 and pickup.saves >= LITTLE_DEADWOOD)
    tempts = hard or more_outs >= 2 or pickup.saves >= MUCH_DEADWOOD
    return Lure(Take(), Answer.LEAVE, not hard) if tempts and pickup.saves > 0 else None


def at_a_knock(view: View, knock: Knock, wait: Discard, knocking: bool) -> Lure | None:
    for_gin = Prospects(view.held ^ wait.card.bit, view.unseen, False).gin_cards.bit_count()
    deadwood, late = view.discards()[knock.card], is_late(view.table)
    if not knocking:
        return Lure(knock, Answer.PLAY_ON, late and for_gin >= PLENTY_FOR_GIN)
    hard = for_gin >= FEW_FOR_GIN or (late and deadwood >= MUCH_DEADWOOD)
    return Lure(wait, Answer.KNOCK, not hard) if hard or for_gin else None


def _at_a_discard(appraisal: Appraisal, best: Card) -> Lure | None:
    view = appraisal.view
    discards, risks = Discards(view, appraisal.holds), Risks(appraisal)
    rivals = [move for move in wrong_moves(appraisal) if isinstance(move, Discard)]
    most = [card for card, left in discards.left.items() if left == min(discards.left.values())]

    def about(rival: Card) -> Habit | None:
        in_three = any(pairs_among(card, view.held, False) for card in (best, rival))
        return Habit.MELDS if in_three and not risks.is_safer(best, rival) else None

    if best not in most:
        if len(greedy := [move for move in rivals if move.card in most]) < len(most):
            return None
        rival = greedy[0].card
        loner_first = discards.is_idle(best) and not discards.is_idle(rival)
        costs_little = discards.left[best] - discards.left[rival] <= LITTLE_DEADWOOD
        plain = bool(risks.seen.sure_way(rival)) or (loner_first and costs_little)
        return Lure(greedy[0], Answer.HOLD, plain, about(rival))
    hand = Prospects(view.held, view.unseen, False)
    paired = hand.melding(best, ALL_CARDS & ~view.held).bit_count() > 1
    for move in rivals:
        rival = move.card
        if appraisal.error(move) > FAR_BEHIND or len(discards.kept(rival).melds) < len(hand.melds):
            continue
        if risks.collected(best) and risks.taken(best) >= REAL_RISK > 2 * risks.taken(rival):
            return Lure(move, Answer.SHED, False, about(rival) or Habit.FEEDING)
        keeps_more = discards.kept(rival).outs.bit_count() > discards.kept(best).outs.bit_count()
        if paired and (keeps_more or rival in most):
            return Lure(move, Answer.SHED, False, about(rival))
        if rival in most:
            return Lure(move, Answer.SHED, True, about(rival))
    return None


def lure_in(appraisal: Appraisal) -> Lure | None:
    """Return the move that looks as right as the best, if there is one."""
    view, best = appraisal.view, appraisal.best
    if not view.discards():
        return at_a_draw(view, best)
    wait = next(move for move in appraisal.costs if isinstance(move, Discard))
    if knock := next((move for move in appraisal.costs if isinstance(move, Knock)), None):
        return at_a_knock(view, knock, wait, best == knock)
    return _at_a_discard(appraisal, wait.card)


def _higher_loose(view: View, best: Card, tempting: Card) -> list[Card]:
    """List the loose cards that shed more than `tempting`, but for the best card's partners."""
    left, hand = view.discards(), Prospects(view.held, view.unseen, False)
    partners = union(pair for pair in pairs_for(best, False) if pair & view.unseen)
    loose = [card for card in cards_in(hand.loose & ~partners & ~best.bit) if card in left]
    return [card for card in loose if left[card] < left[tempting]]


def _as_near_gin(view: View, best: Card, tempting: Card) -> list[Card]:
    """List the higher discards that keep the best one's gin cards, if `tempting` doesn't."""
    left = view.discards()
    gin = {c: Prospects(view.held ^ c.bit, view.unseen, False).gin_cards.bit_count() for c in left}
    return [c for c in left if left[c] < left[best] and gin[c] >= gin[best] > gin[tempting]]


def with_natural_lure(puzzle: Puzzle) -> Puzzle:
    """Make the tempting discard the one that a player who won't break a draw would throw."""
    best, tempting = puzzle.move(puzzle.best), puzzle.move(puzzle.tempting)
    if not (isinstance(best, Discard) and isinstance(tempting, Discard)):
        return puzzle
    view, listing = puzzle.view, _higher_loose if puzzle.answer is Answer.SHED else _as_near_gin
    if not (cards := listing(view, best.card, tempting.card)):
        return puzzle
    lure = Discard(min(cards, key=view.discards().__getitem__))
    if lure not in wrong_moves(appraise(view)):
        return puzzle
    topic = topic_of(view.table, best, lure)
    return msgspec.structs.replace(puzzle, tempting=move_name(lure), topic=topic)


def theme_of(appraisal: Appraisal, lure: Lure) -> Habit:
    if any(reason.kind in _SCORE for reason in Explainer(appraisal).against(lure.move)):
        return Habit.SCORE
    habit = habit_behind(appraisal, lure.move)
    return habit if habit is Habit.SCORE else lure.habit or habit


def deciding_reason(appraisal: Appraisal, tempting: Move, habit: Habit) -> Why | None:
    """Return the reason that the coach gives against the move, if it can be seen in the cards."""
    two_discards = isinstance(appraisal.best, Discard) and isinstance(tempting, Discard)
    deciding = DECIDING.get(habit, set())
    leading = [each.kind for each in Explainer(appraisal).against(tempting)[:2]]
    if two_discards and leading[0] not in deciding | _SAFETY:
        return None
    return next((kind for kind in leading if kind in deciding), None)


def is_obscure(puzzle: Puzzle) -> bool:
    """Whether no fact in `DECIDING` leads the explanation against a step's tempting move.

    The explanation of a draw or a knock may first say what the move does, in one sentence. Draws
    that the opponent probably holds decide nothing, and nor does any move in a game long decided.
    """
    for step in puzzle.steps:
        appraisal = appraise(step.view)
        reasons = Explainer(appraisal).against(step.move(step.tempting))
        leading = reasons[: 1 if step.answer in (Answer.SHED, Answer.HOLD) else 2]
        hopeless = [each for each in leading if each.facts.get("held") and not each.facts["cards"]]
        decided = any(each.kind in _ANY_DECIDING and each not in hopeless for each in leading)
        if not decided or appraisal.cost(step.move(step.tempting)) < threshold(Grade.INACCURACY):
            return True
    return False

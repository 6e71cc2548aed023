"""What a lesson points at in its worked position."""

from functools import reduce
from operator import or_

from ginapp.coach.gin.course import Finesse, Unit
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.puzzles import Puzzle
from ginapp.coach.gin.reasons import by_rank
from ginapp.coach.gin.safety import pairs_among
from ginapp.coach.gin.why_score import WITHIN_REACH, needs
from ginapp.coach.gin.worked_finesses import Facts, finesse_facts
from ginapp.engine.cards import Card
from ginapp.engine.gin.melds import card_value, deadwood_after_discard, meld_order, same_rank
from ginapp.engine.gin.moves import Knock, LayOff, Move
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard

MANY_OUTS, FEW_OUTS = 4, 2
HIGH, LOW = 10, 4  # points
FEW_POINTS = 10  # points still needed to win the game
AT_ANY_SCORE = Habit.SCORE, Finesse.BEHIND, Finesse.LAST_CARDS  # elsewhere it would distract


def facts_of(unit: Unit, puzzle: Puzzle) -> Facts | None:
    """Return the cards and numbers that fill the blanks in the text of a lesson's example.

    Return None if the puzzle doesn't show the lesson's point plainly enough.
    """
    view = puzzle.view
    best, tempting = puzzle.move(puzzle.best), puzzle.move(puzzle.tempting)
    if unit not in AT_ANY_SCORE and min(needs(view)) <= WITHIN_REACH:
        return None
    if isinstance(unit, Finesse):
        return finesse_facts(unit, view, best, tempting)
    return _of_a_habit(unit, view, best, tempting)


def _of_a_habit(habit: Habit, view: View, best: Move, tempting: Move) -> Facts | None:
    if view.table.phase is Phase.DRAW:
        return _of_a_draw(habit, view)
    if isinstance(best, LayOff) and view.table.showdown:
        meld = meld_order(view.table.showdown.melds[best.meld])
        loose = _hand(view, view.held).loose & best.card.bit
        return (
            {"card": best.card, "cards": meld, "points": card_value(best.card)} if loose else None
        )
    if isinstance(best, Discard) and isinstance(tempting, Discard):
        return _of_discards(habit, view, best.card, tempting.card)
    return _of_a_knock(habit, view, best, tempting)


def cards_meant(facts: Facts) -> list[Card]:
    listed = (fact if isinstance(fact, list) else [fact] for fact in facts.values())
    return [card for cards in listed for card in cards if isinstance(card, Card)]


def _hand(view: View, held: int) -> Prospects:
    return Prospects(held, view.unseen, view.table.wrap)


def _of_a_draw(habit: Habit, view: View) -> Facts | None:
    top, hand = view.table.discards[-1], _hand(view, view.held)
    taken = _hand(view, view.held | top.bit)
    if habit is Habit.LEAVING and len(taken.melds) > len(hand.melds):
        after = min(deadwood_after_discard(taken.held, view.held, hand.wrap).values())
        cards = meld_order(taken.meld_with(top) ^ top.bit)
        return {"card": top, "cards": cards, "before": hand.deadwood, "after": after}
    pair, outs = hand.loose & same_rank(top), hand.outs.bit_count()
    mere = pair and card_value(top) > LOW and not pairs_among(top, view.held, hand.wrap)
    if habit is Habit.SPECULATION and mere and outs >= MANY_OUTS:
        return {"card": top, "cards": by_rank(pair), "outs": outs}
    return None


def _of_discards(habit: Habit, view: View, best: Card, tempting: Card) -> Facts | None:
    hand = _hand(view, view.held)
    both: Facts = {"card": best, "other": tempting}
    idle = not (pairs_among(best, view.held, hand.wrap) or hand.melding(best, view.unseen))
    higher, cards = card_value(tempting) > card_value(best), 0
    if habit is Habit.HIGH_CARDS and idle and card_value(tempting) <= LOW:
        points: Facts = {"points": card_value(best), "fewer": card_value(tempting)}
        return {**both, **points} if card_value(best) >= HIGH else None
    if habit is Habit.LIVE_PAIRS and idle and higher:
        cards = hand.melding(tempting, view.unseen)
        cards *= cards.bit_count() > 1
    elif habit is Habit.MELDS and hand.loose & best.bit:
        left, cards = view.discards(), hand.meld_with(tempting)
        both = {**both, "before": left[tempting], "after": left[best]}
    elif habit is Habit.FEEDING and higher and hand.loose & tempting.bit:
        cards = _collected(view, tempting) * (not _collected(view, best))
    return {**both, "cards": by_rank(cards)} if cards else None


def _collected(view: View, card: Card) -> int:
    theirs = view.table.known[1]
    return reduce(or_, pairs_among(card, view.unseen | theirs, view.table.wrap), 0) & theirs


def _of_a_knock(habit: Habit, view: View, best: Move, tempting: Move) -> Facts | None:
    knock, wait = (best, tempting) if isinstance(best, Knock) else (tempting, best)
    if not (isinstance(knock, Knock) and isinstance(wait, Discard)):
        return None
    outs = by_rank(_hand(view, view.held ^ wait.card.bit).gin_cards)
    deadwood, to_go = view.discards()[knock.card], needs(view)[0]
    late = is_late(view.table)
    plain = {
        Habit.EARLY_KNOCK: len(outs) >= MANY_OUTS and late,
        Habit.LATE_KNOCK: 0 < len(outs) <= FEW_OUTS and not late and wait.card == knock.card,
        Habit.SCORE: knock is best and len(outs) >= MANY_OUTS and 1 < to_go <= FEW_POINTS,
    }
    facts: Facts = {"card": wait.card, "deadwood": deadwood, "cards": outs, "needs": to_go}
    return facts if plain.get(habit) and deadwood else None

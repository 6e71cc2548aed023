"""Tells by its cards whether a puzzle is one that only a beginner would hesitate over."""

import msgspec

from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.coach.gin.safety import pairs_among
from ginapp.coach.gin.why_score import needs
from ginapp.engine.cards import Card
from ginapp.engine.gin.melds import best_arrangement, card_value, least_deadwood
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard

SOME_FOR_GIN, PLENTY_FOR_GIN = 2, 5  # live cards
NEARLY_THERE = 10  # points to go
WORTH_SOLVING = 1150  # the least difficulty, where the cards show nothing more
LOW = 2  # points
LITTLE, MUCH = 4, 8  # deadwood


def _plain_take(view: View) -> bool:
    """Whether the top discard is very low, or melds and either spoils no meld or saves much."""
    top = view.table.discards[-1]
    before, after = (best_arrangement(h, False).melds for h in (view.held, view.held | top.bit))
    regroups = any(all(meld & ~each for each in after) for meld in before)
    saves = least_deadwood(view.held) - min(view.after_taking().discards().values())
    return card_value(top) <= LOW or bool(top.bit & sum(after) and (saves > MUCH or not regroups))


def _plain_leave(view: View) -> bool:
    """Whether the top discard neither melds nor allows a knock."""
    top, left = view.table.discards[-1], min(view.after_taking().discards().values())
    return not pairs_among(top, view.held, False) and left > view.table.knock_limit


def _plain_discard(view: View, best: Card, tempting: Card) -> bool:
    """Whether the other card is plainly theirs, or a safe loner goes at little or no cost."""
    hand, seen, left = (
        Prospects(view.held, view.unseen, False),
        Deductions(view, {}),
        view.discards(),
    )
    cost = left[best] - left[tempting]
    safe_loner = not (hand.melding(best, view.unseen) or seen.collected(best))
    live = hand.melding(tempting, view.unseen).bit_count() > 1
    wanted = seen.collected(tempting)
    cheap = cost < 0 or (cost <= LITTLE and bool(live or wanted))
    return bool(seen.sure_way(tempting)) or (safe_loner and cheap)


def is_easy(puzzle: Puzzle) -> bool:
    view, best, tempting = puzzle.view, puzzle.move(puzzle.best), puzzle.move(puzzle.tempting)
    if puzzle.answer is Answer.TAKE:
        return _plain_take(view)
    if puzzle.answer is Answer.LEAVE and _plain_leave(view):
        return True
    if puzzle.answer in (Answer.KNOCK, Answer.PLAY_ON):
        wait = tempting if puzzle.answer is Answer.KNOCK else best
        assert isinstance(wait, Discard)
        for_gin = Prospects(view.held ^ wait.card.bit, view.unseen, False).gin_cards.bit_count()
        if puzzle.answer is Answer.KNOCK:
            return for_gin < SOME_FOR_GIN or needs(view)[0] <= NEARLY_THERE
        return for_gin >= PLENTY_FOR_GIN
    if puzzle.difficulty < WORTH_SOLVING:
        return True
    match best, tempting:
        case Discard(card), Discard(other):
            return _plain_discard(view, card, other)
    return False


def without_easy_steps(puzzle: Puzzle) -> Puzzle:
    """End a puzzle of several moves before the first later move that is easy."""
    then = puzzle.then
    then = without_easy_steps(then) if then and not is_easy(then) else None
    return msgspec.structs.replace(puzzle, then=then)

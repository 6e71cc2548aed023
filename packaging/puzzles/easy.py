"""Tells by its cards whether a puzzle is one that only a beginner would hesitate over."""

from bisect import bisect

import msgspec

from ginapp.coach.gin.deductions import Deductions, union
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.coach.gin.safety import pairs_among, pairs_for
from ginapp.coach.gin.why_score import needs
from ginapp.engine.cards import Card, cards_in
from ginapp.engine.gin.melds import best_arrangement, card_value, least_deadwood
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Take

SOME_FOR_GIN, PLENTY_FOR_GIN = 2, 5  # live cards
NEARLY_THERE = 10  # points to go
WORTH_SOLVING = 1150  # the least difficulty, where the cards show nothing more
LONG_STOCK = 18  # cards
_EARLIER = LONG_STOCK, 28  # from each of these stocks, waiting takes one more card for gin
LOW = 2  # points
SMALL_CARD = 4  # points
LITTLE, MUCH = 4, 8  # deadwood


def _plain_take(view: View) -> bool:
    """Whether the top discard is very low, allows a knock for game, or melds at no great loss."""
    top = view.table.discards[-1]
    before, after = (best_arrangement(h, False).melds for h in (view.held, view.held | top.bit))
    regroups = any(all(meld & ~each for each in after) for meld in before)
    saves = least_deadwood(view.held) - min(view.after_taking().discards().values())
    limit = view.table.knock_limit
    if least_deadwood(view.held) - saves <= limit and needs(view)[0] <= NEARLY_THERE:
        return True
    return card_value(top) <= LOW or bool(top.bit & sum(after) and (saves > MUCH or not regroups))


def _plain_leave(view: View) -> bool:
    """Whether the top discard neither melds nor allows a knock."""
    top, left = view.table.discards[-1], min(view.after_taking().discards().values())
    return not pairs_among(top, view.held, False) and left > view.table.knock_limit


def _plain_discard(view: View, best: Card, tempting: Card) -> bool:
    """Whether the other card is plainly theirs, or a safe loner is the natural throw."""
    hand, seen, left = (
        Prospects(view.held, view.unseen, False),
        Deductions(view, {}),
        view.discards(),
    )
    cost = left[best] - left[tempting]
    safe_loner = not (hand.melding(best, view.unseen) or seen.collected(best))
    live = hand.melding(tempting, view.unseen).bit_count() > 1
    wanted = seen.collected(tempting)
    loners = (c for c in cards_in(hand.loose) if c in left and not hand.melding(c, view.unseen))
    highest = all(left[best] <= left[card] for card in loners)
    cheap = cost < 0 or (cost <= LITTLE and bool(live or wanted or not seen.ways(best)))
    cheap |= highest and live and view.table.stock_size >= LONG_STOCK
    if cost <= 0 and not seen.collected(best):  # nothing is given up for the safer card
        partners = union(pairs_for(best, False)) & hand.loose & ~tempting.bit
        if not partners and (wanted or cost < 0):
            return True
    return bool(seen.sure_way(tempting)) or (safe_loner and cheap)


def is_simply_highest(puzzle: Puzzle) -> bool:
    """Whether the answer sheds most, and is dead or has only a small card for a rival."""
    view, left = puzzle.view, puzzle.view.discards()
    match puzzle.move(puzzle.best), puzzle.move(puzzle.tempting):
        case Discard(best), Discard(other) if min(left.values()) == left[best] < left[other]:
            small = card_value(other) <= SMALL_CARD and left[other] - left[best] > LITTLE
            return small or not Deductions(view, {}).ways(best)
    return False


def _follows_from_the_take(view: View, best: Card) -> bool:
    """Whether the player has just taken a card, and the answer is one that no draw would meld."""
    hand = Prospects(view.held, view.unseen, False)
    return view.table.history[-1].move == Take() and not hand.melding(best, view.unseen)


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
            tempts_from = SOME_FOR_GIN + bisect(_EARLIER, view.table.stock_size)
            return for_gin < tempts_from or min(needs(view)) <= NEARLY_THERE
        return for_gin >= PLENTY_FOR_GIN
    if puzzle.difficulty < WORTH_SOLVING:
        return True
    match best, tempting:
        case Discard(card), Discard(other):
            if _plain_discard(view, card, other):
                return True
            # Which meld to keep takes thought, whatever the card that goes.
            in_three = any(pairs_among(each, view.held, False) for each in (card, other))
            if not (in_three and puzzle.habit is Habit.MELDS):
                return _follows_from_the_take(view, card) or is_simply_highest(puzzle)
    return False


def looks_easy(puzzle: Puzzle) -> bool:
    """Whether a puzzle that has yet to be rated is easy by its cards alone."""
    return is_easy(msgspec.structs.replace(puzzle, difficulty=WORTH_SOLVING))


def without_easy_steps(puzzle: Puzzle) -> Puzzle:
    """End a puzzle of several moves before the first later move that is easy."""
    then = puzzle.then
    then = without_easy_steps(then) if then and not is_easy(then) else None
    return msgspec.structs.replace(puzzle, then=then)

"""Tells the puzzles that only a beginner would hesitate over, by their cards."""

from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.puzzles import Answer, Puzzle
from ginapp.coach.gin.why_score import needs
from ginapp.engine.gin.melds import best_arrangement, card_value
from ginapp.engine.turns import Discard

SOME_FOR_GIN, PLENTY_FOR_GIN = 2, 5  # live cards
NEARLY_THERE = 10  # points to go
WORTH_SOLVING = 1150  # the least difficulty, where the cards show nothing more
LOW = 2  # points


def is_easy(puzzle: Puzzle) -> bool:
    view, table = puzzle.view, puzzle.view.table
    if puzzle.answer is Answer.TAKE:
        top = table.discards[-1]
        before, after = (best_arrangement(h, False).melds for h in (view.held, view.held | top.bit))
        regroups = any(all(meld & ~each for each in after) for meld in before)
        return card_value(top) <= LOW or (bool(top.bit & sum(after)) and not regroups)
    if puzzle.answer in (Answer.KNOCK, Answer.PLAY_ON):
        wait = puzzle.move(puzzle.tempting if puzzle.answer is Answer.KNOCK else puzzle.best)
        assert isinstance(wait, Discard)
        for_gin = Prospects(view.held ^ wait.card.bit, view.unseen, False).gin_cards.bit_count()
        if puzzle.answer is Answer.KNOCK:
            return for_gin < SOME_FOR_GIN or needs(view)[0] <= NEARLY_THERE
        return for_gin - (not is_late(table)) >= PLENTY_FOR_GIN
    tempting = puzzle.move(puzzle.tempting)
    feeds = isinstance(tempting, Discard) and Deductions(view, {}).sure_way(tempting.card)
    return bool(feeds) or puzzle.difficulty < WORTH_SOLVING

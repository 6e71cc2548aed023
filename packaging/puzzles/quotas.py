"""How many puzzles of each sort the bank is to have, and which candidate to try next."""

from collections import Counter
from collections.abc import Sequence

import msgspec
from search import Candidate

from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import Answer

# Takes, knocks and shedding are the natural moves, and make up a third.
QUOTAS = {
    (Habit.LEAVING, Answer.TAKE): 75,
    (Habit.SPECULATION, Answer.LEAVE): 90,
    (Habit.MELDS, Answer.SHED): 12,
    (Habit.MELDS, Answer.HOLD): 20,
    (Habit.HIGH_CARDS, Answer.SHED): 82,
    (Habit.LIVE_PAIRS, Answer.SHED): 35,
    (Habit.LIVE_PAIRS, Answer.HOLD): 225,
    (Habit.FEEDING, Answer.SHED): 70,
    (Habit.FEEDING, Answer.HOLD): 255,
    (Habit.LATE_KNOCK, Answer.KNOCK): 100,
    (Habit.EARLY_KNOCK, Answer.PLAY_ON): 115,
    (Habit.SCORE, Answer.KNOCK): 18,
    (Habit.SCORE, Answer.PLAY_ON): 15,
    (Habit.SCORE, Answer.SHED): 3,
    (Habit.SCORE, Answer.HOLD): 25,
}
PLAIN_SHARE, SEQUEL_SHARE = 0.15, 0.08
SHORT_HAND, LONG_HAND = 20, 50  # moves so far: slow to play out, and the stock nearly gone


def _kind(candidate: Candidate) -> object:
    return candidate.puzzle.sort, candidate.reason, len(candidate.puzzle.moves) >= LONG_HAND


def next_to_try(untried: Sequence[Candidate], kept: Sequence[Candidate]) -> Candidate | None:
    """Pick from the emptiest sort, and then its rarest reason, so that any part is in balance."""
    sorts, kinds = Counter(each.puzzle.sort for each in kept), Counter(map(_kind, kept))
    plain = Counter(each.puzzle.sort for each in kept if each.plain)
    sequels = sum(bool(each.puzzle.then) for each in kept) <= SEQUEL_SHARE * len(kept)

    def wanted(each: Candidate) -> bool:
        sort = each.puzzle.sort
        too_plain = each.plain and plain[sort] >= PLAIN_SHARE * sorts[sort]
        return sorts[sort] < QUOTAS.get(sort, 0) and not too_plain

    def order(each: Candidate) -> tuple[float, int, bool, bool, bool]:
        filled = sorts[each.puzzle.sort] / QUOTAS[each.puzzle.sort]
        slow = len(each.puzzle.moves) < SHORT_HAND
        return filled, kinds[_kind(each)], bool(each.puzzle.then) != sequels, not each.plain, slow

    chosen = min(filter(wanted, untried), key=order, default=None)
    if chosen and not sequels:
        single = msgspec.structs.replace(chosen.puzzle, then=None)
        return msgspec.structs.replace(chosen, puzzle=single)
    return chosen

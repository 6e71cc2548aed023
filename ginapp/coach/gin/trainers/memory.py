"""Card memory: with the discards covered, say which cards are gone, or which outs are live."""

from dataclasses import dataclass
from random import Random

from ginapp.coach.gin.deductions import union
from ginapp.coach.gin.outs import outs
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.task import Answer, Task, between, drill_of
from ginapp.engine.cards import ALL_CARDS, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import neighbours, same_rank
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View

_FEWEST_OUTS, _MOST_ASKED = 4, 8


@dataclass(frozen=True, kw_only=True)
class Memory(Task):
    """A task that asks which cards are gone: in the discards, or taken by the opponent."""

    about_outs: bool  # the live cards are to be picked; otherwise those that are gone
    wanted: Mask

    def slips(self, answer: Answer) -> Mask:
        return mask_of(answer.cards) ^ self.wanted

    def judge(self, answer: Answer) -> Mark:
        slips = self.slips(answer).bit_count()
        return Mark.of(not slips, slips == 1)


def discards_to_watch(level: float) -> int:
    return round(between(10, 24, level))


def memory_task(view: View, level: float, dice: Random, about_outs: bool) -> Memory | None:
    """Make a task of recalling which cards are gone, or return None if the position doesn't suit.

    With `about_outs` it asks about the cards that would meld in the player's hand; otherwise about
    cards that are easily confused.
    """
    table = view.table
    if table.phase is not Phase.DRAW or table.discards_made - discards_to_watch(level) not in (
        0,
        1,
    ):
        return None
    older = ALL_CARDS & ~view.held & ~table.discards[-1].bit
    gone, asked = older & ~view.unseen, outs(view.held, older, table.wrap)
    if about_outs:
        dead, count = (asked & gone).bit_count(), asked.bit_count()
        if not (2 <= dead < count and _FEWEST_OUTS <= count <= _MOST_ASKED):
            return None
    else:
        count = round(between(6, _MOST_ASKED, level))
        some = min(dice.randint(2, count - 2), gone.bit_count())
        asked = mask_of(dice.sample(cards_in(gone), some))
        alike = union(map(same_rank, cards_in(gone))) | neighbours(asked)
        if (alike & view.unseen).bit_count() < count - some:
            return None
        asked |= mask_of(dice.sample(cards_in(alike & view.unseen), count - some))
    return Memory(
        drill=drill_of(view),
        choices=tuple(sorted(cards_in(asked), key=lambda card: card.rank)),
        unfolds=True,
        covered=True,
        about_outs=about_outs,
        wanted=asked & (~gone if about_outs else gone),
    )

"""Things to aim for in a hand, and whether a seat has reached them."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from ginapp.engine.cards import Mask, cards_in
from ginapp.engine.gin.hand import Outcome
from ginapp.engine.gin.melds import above, best_arrangement, same_rank
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take


class Aim(StrEnum):
    MELDS = auto()  # hold so many melds at once
    RUN = auto()  # hold a run of so many cards
    FOUR_OF_A_KIND = auto()
    WIN = auto()
    SCORE = auto()  # win so many points, or more
    GIN = auto()
    UNDERCUT = auto()


class Goal(NamedTuple):
    aim: Aim
    number: int = 0

    def reached(self, view: View, outcome: Outcome | None) -> bool:
        """Return whether the view's seat has reached this goal at any time in the hand."""
        if self.aim in (Aim.MELDS, Aim.RUN, Aim.FOUR_OF_A_KIND):
            return any(map(self._met_by, _holdings(view)))
        if outcome is None or outcome.winner != view.seat:
            return False
        if self.aim in (Aim.GIN, Aim.UNDERCUT):
            return outcome.score.ending is Ending(self.aim.value)
        return outcome.score.points >= self.number

    def _met_by(self, held: Mask) -> bool:
        if self.aim is Aim.MELDS:
            return len(best_arrangement(held).melds) >= self.number
        if self.aim is Aim.FOUR_OF_A_KIND:
            return any(not same_rank(card) & ~held for card in cards_in(held))
        tops = held
        for _ in range(self.number - 1):
            tops = above(tops, False) & held
        return bool(tops)


def _holdings(view: View) -> Iterator[Mask]:
    """Yield the seat's cards as dealt, and after each of its moves."""
    held, drawn = view.dealt, iter(view.drawn)
    yield held
    for seat, move, face_up in view.table.history:
        if seat == view.seat and isinstance(move, Draw | Take | Discard):
            held ^= (next(drawn) if isinstance(move, Draw) else face_up).bit
            yield held

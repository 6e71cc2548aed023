"""Every legal move of one position, ranked, and the one that the player is looking at."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.grades import Grade
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.coach.move_line import price_words
from ginapp.ui.table.geometry import Spot
from ginapp.wording import tr


class Ranking(QObject):
    changed = Signal()

    def __init__(self, table: Table, best: Choice, *made: tuple[Choice, str]) -> None:
        """`made` are the moves that were made here, with their tags. It opens on the first."""
        super().__init__()
        self.table, self.best = table, best
        self._judged = {each.move: each for each in (best, *(choice for choice, _ in made))}
        self.tags = {choice.move: tag for choice, tag in made}
        self.first = self.picked = made[0][0]
        self.options: Sequence[Choice] = ()  # until the coach has ranked them
        self.priced = False  # the player has asked what the picked move costs
        self._asked: Card | Spot | None = None

    def complete(self, options: Sequence[Choice]) -> None:
        """A knock that was made with other melds than the coach's gets a place of its own."""
        merged = {each.move: each for each in options} | self._judged
        self.options = sorted(merged.values(), key=lambda each: (each.cost, each.grade))
        if self._asked:
            self.ask_about(self._asked)
        self.changed.emit()

    def pick(self, choice: Choice) -> None:
        self.picked, self.priced = choice, True
        self.changed.emit()

    def pick_next(self, among: Sequence[Choice] = ()) -> None:
        if among := among or self.options:
            after = among.index(self.picked) + 1 if self.priced and self.picked in among else 0
            self.pick(among[after % len(among)])

    def _made_with(self, target: Card | Spot) -> list[Choice]:
        if target is Spot.KNOCK:
            return [each for each in self.options if isinstance(each.move, Knock | BigGin)]
        return [each for each in self.options if target in marks_for(each.move, self.table)]

    def ask_about(self, target: Card | Spot) -> bool:
        """Pick the best move made with a card or a pile, or the next best if asked again.

        False if there is none.
        """
        self._asked = None if self.options else target
        if fitting := self._made_with(target):
            self.pick_next(fitting)
        return bool(fitting or self._asked)

    def marks(self) -> dict[Card | Spot, str]:
        marks: dict[Card | Spot, str] = {}
        for move, tag in self.tags.items():
            marks = marks_for(move, self.table, tag) | marks
        if self.first.grade >= Grade.INACCURACY:
            marks |= marks_for(self.best.move, self.table, tr("better"))
        for target, verb in marks_for(self.picked.move, self.table).items():
            if self.priced:
                several = len(self._made_with(target)) > 1
                marks[target] = f"{verb} " * several + price_words(self.picked)
        return marks

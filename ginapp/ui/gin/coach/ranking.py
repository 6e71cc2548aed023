"""Every legal move of one position, ranked, with those that were made and the one asked about."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.grades import Grade
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.coach.marks import Marks, marks_for
from ginapp.wording import tr
from ginapp.wording.gin.coach import price_words


class Ranking(NamedTuple):
    table: Table
    options: tuple[Choice, ...]  # the best first
    tags: dict[Move, str]  # on the moves that were made; it opens on the first
    asked: Move | None = None
    who: str = ""  # the player who made the first move in `tags`
    why: bool = True  # the reasons say "you", so they are left out of the opponent's moves
    footnote: str = ""
    status: str | None = None  # what the prices rest on; a hint has no line for it

    @classmethod
    def of(cls, table: Table, choices: Iterable[Choice], tags: dict[Move, str]) -> Self:
        """Rank moves by grade and cost. If a move is given twice, the later entry counts."""
        merged = {each.move: each for each in choices}.values()
        return cls(table, tuple(sorted(merged, key=lambda each: (each.grade, each.cost))), tags)

    @property
    def picked(self) -> Choice:
        """The move to explain: the one selected, or else the one played, or else the best."""
        move = self.asked or next(iter(self.tags), None)
        return next((each for each in self.options if each.move == move), self.options[0])

    def price(self, choice: Choice) -> str:
        """Return a move's cost as text, or `…` while the coach has yet to double-check it.

        Only inaccuracies and worse show `…`, and only if another such move, one that was played,
        has already been checked.
        """
        judged = (each for each in self.options if each.checked and each.move in self.tags)
        quick = choice.grade >= Grade.INACCURACY and not choice.checked
        waiting = quick and any(each.grade >= Grade.INACCURACY for each in judged)
        return "…" if waiting else price_words(choice)

    def next_with(self, card: Card | None = None) -> Move | None:
        """Return the move ranked after the selected one, wrapping round to the best.

        With a `card`, only moves made with that card count. Return None if there are none.
        """
        moves = [each.move for each in self.options]
        moves = [move for move in moves if not card or card in marks_for(move, self.table)]
        place = moves.index(self.asked) + 1 if self.asked and self.asked in moves else 0
        return moves[place % len(moves)] if moves else None

    def marks(self) -> Marks:
        best, marks = self.options[0], Marks()
        for move, tag in self.tags.items():
            marks = marks_for(move, self.table, tag) | marks
        if not self.tags:
            marks = marks_for(best.move, self.table)
        elif self._replace(asked=None).picked.grade >= Grade.INACCURACY:
            better = marks_for(best.move, self.table, tr("better"))
            marks |= marks_for(best.move, self.table) if better.keys() <= marks.keys() else better
        for target, verb in marks_for(self.asked, self.table).items() if self.asked else ():
            several = sum(target in marks_for(each.move, self.table) for each in self.options) > 1
            marks[target] = f"{verb} " * several + self.price(self.picked)
        return marks

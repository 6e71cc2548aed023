"""The lines tried from a position, as a tree, and the place in them that is being looked at."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeAlias

from ginapp.engine.gin.likely_past import deal_of, view_of
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.recall import BadStory
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.gin.what_if import Moment, Step, steps_seen
from ginapp.engine.problems import InvalidInput, Problem

Path: TypeAlias = tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class Lines:
    """Of several steps from one place, the one that was tried first continues its line."""

    position: Position
    moments: Mapping[Path, Moment]  # in the order they were reached
    at: Path = ()

    @classmethod
    def start(cls, position: Position) -> Self:
        """At the deal the lines begin before their offer, so that they may also take the upcard."""
        view = view_of(position)
        if not position.at_the_deal:
            return cls(position, {(): Moment(view)})
        return cls(position, {(): Moment(deal_of(position))})

    @classmethod
    def of(cls, view: View, steps: Iterable[Step] | None = None) -> Self:
        """From the deal of a view that has its whole history: these steps, or those so far."""
        table = view.table
        deal = Position(
            hand=view.dealt,
            discards=(table.upcard,) if table.upcard else (),
            upcard=table.upcard,
            dealer=table.dealer == view.seat,
            scores=(table.scores[view.seat], table.scores[other(view.seat)]),
            rules=table.rules,
        )
        return cls.start(deal).with_line(steps_seen(view) if steps is None else steps)

    @property
    def moment(self) -> Moment:
        return self.moments[self.at]

    def play(self, step: Step) -> Self:
        after = self.moment.after(step)
        path = (*self.at, self.moment.plain(step))
        return replace(self, moments={**self.moments, path: after}, at=path)

    def with_line(self, steps: Iterable[Step]) -> Self:
        """Played from the start. A step that can't be is refused with its number."""
        lines = self.go_to(())
        for number, step in enumerate(steps, 1):
            try:
                lines = lines.play(step)
            except Problem as cause:
                raise InvalidInput(
                    BadStory.AT_MOVE, number=number, text=str(step), cause=cause
                ) from cause
        return lines

    def go_to(self, path: Path) -> Self:
        return replace(self, at=path) if path in self.moments else self

    def branches(self, path: Path) -> list[Path]:
        return [each for each in self.moments if each and each[:-1] == path]

    def end_of(self, path: Path) -> Path:
        while onward := self.branches(path):
            path = onward[0]
        return path

    def ends(self, path: Path = ()) -> Iterator[Path]:
        """The last place of every line, the first line first."""
        if not (onward := self.branches(path)):
            yield path
        for branch in onward:
            yield from self.ends(branch)

    def back(self) -> Self:
        return self.go_to(self.at[:-1])

    def forward(self) -> Self:
        return self.go_to(self.end_of(self.at)[: len(self.at) + 1])

    def sideways(self, by: int) -> Self:
        """To another line, at the last place where this one had a rival."""
        for length in range(len(self.at), 0, -1):
            if len(rivals := self.branches(self.at[: length - 1])) > 1:
                return self.go_to(rivals[(rivals.index(self.at[:length]) + by) % len(rivals)])
        return self

    def cut(self) -> Self:
        """Without the step that led here, and all that follows it."""
        if not self.at:
            return self
        kept = {p: each for p, each in self.moments.items() if p[: len(self.at)] != self.at}
        return replace(self, moments=kept, at=self.at[:-1])

    def position_at(self, path: Path) -> Position:
        """What was only assumed at the start stays unsaid."""
        position, start = Position.of(self.moments[path].view), self.position
        said = start.upcard or start.first_turn or start.rules.uses_upcard
        return replace(position, upcard=position.upcard if said else None, dealer=start.dealer)

    def last_position(self) -> tuple[Position, Path]:
        """That of my latest turn, and the steps since."""
        for length in range(len(self.at), 0, -1):
            if self.moments[self.at[:length]].my_turn:
                position = self.position_at(self.at[:length])
                # A position can't say that the upcard was passed.
                if not position.at_the_deal:
                    return position, self.at[length:]
        return self.position, self.at

"""A hand as rows for the list of moves: a turn to a row, with lines and notes under their turns."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.turns import Deed, Did, Turn
from ginapp.controller.gin.analyst import verdict_on
from ginapp.controller.gin.study import Study
from ginapp.engine.gin.hand import Hand, Outcome
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Pass, Settle
from ginapp.engine.gin.one_sided import Drew, HiddenKnock, Play, Show
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.tree import Node, Path, State
from ginapp.engine.turns import Discard, Draw, Seat, Take

ENDS_A_TURN = (Did.THREW, Did.KNOCKED, Did.WENT_GIN)


class Cell(NamedTuple):
    deed: Deed
    path: Path = ()  # in a study, it ends in this move
    grade: Grade = Grade.BEST


class MoveRow(NamedTuple):
    """A row of the move list: one turn, a note, or the result at the end of a variation."""

    depth: int = 0  # 0 on the main line
    seat: Seat = 0
    cells: tuple[Cell, ...] = ()
    fork: bool = False  # it begins a line
    instead: bool = False  # of a move that is listed above it
    note: str = ""
    outcome: Outcome | None = None
    path: Path = ()  # to the position of the note or the outcome


def rows_of_turns(turns: Iterable[Turn]) -> list[MoveRow]:
    return [MoveRow(0, seat, tuple(map(Cell, deeds))) for seat, deeds in turns]


def _deed(state: State, move: Play | None, secret: bool) -> Deed:
    match move:
        case Pass() | Take():
            return Deed(Did.TOOK if move == Take() else Did.PASSED, state.table.discards[-1])
        case Drew(card):
            return Deed(Did.DREW, None if secret else card)
        case Draw():
            return Deed(
                Did.DREW, state.stock[0] if isinstance(state, Hand) and not secret else None
            )
        case Discard(card) | LayOff(card):
            return Deed(Did.THREW if isinstance(move, Discard) else Did.LAID_OFF, card)
        case Knock(card, melds):
            gin = sum(melds).bit_count() == HAND_SIZE
            return Deed(Did.WENT_GIN if gin else Did.KNOCKED, None if secret else card)
        case BigGin() | HiddenKnock(big_gin=True):
            return Deed(Did.WENT_GIN)
    return Deed({Settle: Did.COUNTED, Show: Did.SHOWED}.get(type(move), Did.KNOCKED))


class _Rows(NamedTuple):
    played: Path | None  # moves after its end are a line too
    hidden: Seat | None

    def after(self, node: Node, path: Path, depth: int) -> Iterator[MoveRow]:
        """Yield the move list's rows for the moves that follow a node."""
        if self.played == path or not node.children:
            if outcome := node.state.outcome:
                yield MoveRow(depth, outcome=outcome, path=path)
            for child in node.children:
                yield from self.turn(node, path, child, depth + 1, fork=True)
        else:
            yield from self.turn(node, path, node.children[0], depth, fork=False)

    def turn(
        self, node: Node, path: Path, child: Node, depth: int, fork: bool
    ) -> Iterator[MoveRow]:
        """Yield the move list's rows from `child` on: turns, notes and alternatives."""
        seat, cells = node.state.turn, list[Cell]()
        instead = fork and child is not node.children[0]
        notes, rivals = list[MoveRow](), list[MoveRow]()
        while child.move:
            for rival in node.children[1:] if cells or not fork else ():
                rivals += self.turn(node, path, rival, depth + 1, fork=True)
            path, verdict = (*path, child.move), seat != self.hidden and verdict_on(child)
            deed = _deed(node.state, child.move, seat == self.hidden)
            cells.append(Cell(deed, path, verdict.made.grade if verdict else Grade.BEST))
            if child.note.strip():
                notes.append(MoveRow(depth, note=child.note, path=path))
            node, full = child, len(cells) == 2 or deed.did in ENDS_A_TURN
            if full or self.played == path or not node.children or node.state.turn != seat:
                break
            child = node.children[0]
        yield MoveRow(depth, seat, tuple(cells), fork, instead)
        yield from (*notes, *rivals)
        yield from self.after(node, path, depth)


def rows_of_study(study: Study, hidden: Seat | None, only_the_past: bool = False) -> list[MoveRow]:
    """Return the move list's rows for the hand on show.

    The `hidden` seat's moves show only what its opponent could see.
    """
    tree, played = study.tree, study.main_line if study.played else None
    if only_the_past:
        tree, played = Node(tree.state).with_moves((), study.cursor.path)
    first = [MoveRow(note=tree.note)] if tree.note.strip() else []
    return [*first, *_Rows(played, hidden).after(tree, (), 0)]

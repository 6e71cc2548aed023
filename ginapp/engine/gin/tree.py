"""A hand's moves as a tree, with variations and notes. The other hand may be known or not."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from ginapp.engine.cards import Mask
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.one_sided import BadPlay, Drew, HiddenKnock, OneSided, Play, Show
from ginapp.engine.gin.view import View
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.turns import Draw

State: TypeAlias = Hand | OneSided
Path: TypeAlias = tuple[Play, ...]
"""The moves that lead from a tree's root to one of its nodes."""


def shared_length(one: Path, other: Path) -> int:
    """Return how many moves two paths have in common before they part."""
    pairs = enumerate(zip(one, other, strict=False))
    return next((number for number, (a, b) in pairs if a != b), min(len(one), len(other)))


def deciding(state: State) -> View | None:
    """Return the view of the seat to move, if its cards are known and the hand isn't over."""
    if isinstance(state, OneSided):
        return state.mine if state.my_turn else None
    return None if state.over else state.view(state.turn)


def fitted(state: State, move: Play) -> Play:
    """Normalize a move for this position, so that two ways to write it compare equal.

    A knock without melds gets the best ones. A knock by a hidden hand becomes `HiddenKnock`.
    """
    view = deciding(state)
    match move:
        case Drew(card) if isinstance(state, Hand) and card in state.stock[:1]:
            return Draw()
        case Knock() | BigGin() if not view and isinstance(state, OneSided):
            return HiddenKnock(isinstance(move, BigGin))
        case Knock(card, ()) if view:
            return view.knock_with(card)
        case BigGin(()) if view:
            return BigGin(best_arrangement(view.held, view.table.wrap).melds)
        case HiddenKnock() if view:
            view.table.check(BigGin(()))
            raise InvalidInput(BadPlay.KNOCK_UNNAMED)
    return move


def after(state: State, move: Play) -> State:
    """Return the state after a move normalized by `fitted`. Raise `Problem` if it is illegal."""
    if isinstance(state, OneSided):
        return state.play(move)
    if isinstance(move, Show | HiddenKnock):
        state.table.check(Draw() if state.over else BigGin(()))
        raise InvalidInput(BadPlay.NOTHING_TO_SHOW)
    if not isinstance(move, Drew):
        return state.play(move)
    state.table.check(Draw())
    if move.card not in state.stock:
        raise InvalidInput(BadPlay.NOT_IN_THE_STOCK, card=move.card)
    rest = (card for card in state.stock if card != move.card)
    return replace(state, stock=(move.card, *rest)).play(Draw())


@dataclass(frozen=True, slots=True)
class Node:
    """A position in a tree of variations, with all the moves played from it.

    An edit returns a new tree. The first child continues the line, and the others are its
    variations. `memo` holds what has been worked out about the position, such as advice; the copies
    that edits make share it.
    """

    state: State
    move: Play | None = None  # the move that led here
    note: str = ""
    children: tuple["Node", ...] = ()
    memo: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)
    belief: Mask | None = None  # cards that the player believes the other hand has, from here on

    def child(self, move: Play) -> "Node | None":
        for each in self.children:
            if each.move is move or each.move == move:  # `is` usually holds, and is much quicker
                return each
        return None

    def along(self, path: Iterable[Play]) -> list["Node"]:
        """Return this node and each node along the path, stopping at a move that the tree lacks."""
        nodes = [self]
        for move in path:
            if not (child := nodes[-1].child(move)):
                break
            nodes.append(child)
        return nodes

    def at(self, path: Path) -> "Node":
        return self.along(path)[len(path)]

    def end(self, path: Path = ()) -> Path:
        """Return the path, extended along first children to the end of its variation."""
        node, moves = self.at(path), list(path)
        while node.children and (node := node.children[0]).move:
            moves.append(node.move)
        return tuple(moves)

    def walk(self) -> Iterator[tuple[Path, "Node"]]:
        """Yield every node with its path, depth first, a main line before its variations."""
        waiting: list[tuple[Path, Node]] = [((), self)]
        while waiting:
            yield (found := waiting.pop())
            path, node = found
            waiting += [((*path, c.move), c) for c in reversed(node.children) if c.move]

    def lines(self) -> list[Path]:
        """Return the path to the end of each variation, the main line first."""
        return [path for path, node in self.walk() if not node.children]

    def with_moves(self, path: Path, moves: Iterable[Play]) -> tuple["Node", Path]:
        """Play the moves at `path`, and return the tree and the path after them.

        A move that is already there is followed. Raise `Problem` for an illegal one.
        """
        nodes = self.along(path)
        for move in moves:
            state = nodes[-1].state
            move = fitted(state, move)
            nodes.append(nodes[-1].child(move) or Node(after(state, move), move))
        return _joined(nodes), tuple(node.move for node in nodes[1:] if node.move)

    def with_note(self, path: Path, note: str) -> "Node":
        *above, node = self.along(path)
        return _joined([*above, replace(node, note=note)])

    def with_belief(self, path: Path, cards: Mask) -> "Node":
        *above, node = self.along(path)
        return _joined([*above, replace(node, belief=cards)])

    def without(self, path: Path) -> "Node":
        """Return the tree without the last move of the path, and all that follows that move."""
        *above, parent, node = self.along(path)
        others = tuple(each for each in parent.children if each is not node)
        return _joined([*above, replace(parent, children=others)])

    def replanted(self, root: "Node") -> "Node":
        """Return this tree's moves replayed from `root`, as far as they are still legal.

        A dropped move's note moves to the nearest earlier position that remains.
        """
        children, notes = {}, [self.note]
        for child in self.children:
            if (moved := child._played_at(root.state)) and moved.move not in children:
                children[moved.move] = child.replanted(moved)
            else:
                notes += [node.note for _, node in child.walk()]
        note = "\n".join(filter(None, notes))
        return replace(root, note=note, children=(*children.values(),), belief=self.belief)

    def _played_at(self, state: State) -> "Node | None":
        """Return a node for this node's move made in another state, or None if it is illegal there.

        A knock may change its melds to stay legal.
        """
        bare = Knock(self.move.card, ()) if isinstance(self.move, Knock) else None
        for move in filter(None, (self.move, bare)):
            with suppress(Problem):
                move = fitted(state, move)
                return Node(after(state, move), move)
        return None


def _joined(nodes: list[Node]) -> Node:
    """Link the nodes into a chain of parent and child, and return the first."""
    node = nodes[-1]
    for parent in reversed(nodes[:-1]):
        old = parent.child(node.move) if node.move else None
        if old is not node:
            children = tuple(node if each is old else each for each in parent.children)
            parent = replace(parent, children=children if old else (*children, node))
        node = parent
    return node

"""A study: a tree of moves for each hand, a place in them, and any position being set up."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from secrets import token_hex
from typing import NamedTuple, Self

from ginapp.coach.gin.pricing import check_belief
from ginapp.controller.gin.set_up import Row, rough_view
from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.likely_past import ME, deal_of, view_of
from ginapp.engine.gin.moves import Knock, Pass
from ginapp.engine.gin.one_sided import OneSided, Play, best_lay_offs
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.table import other
from ginapp.engine.gin.tree import Node, Path, State, deciding, shared_length
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.turns import Seat


class BadEntry(Enum):
    OTHER_CARDS = auto()
    NOT_A_DEAL = auto()
    NOT_A_DEAL_OF_ELEVEN = auto()


class Cursor(NamedTuple):
    """A place in a study: the hand, and the moves that lead to the position."""

    hand: int = 0
    path: Path = ()
    ahead: Play | None = None  # the move that is looked at there, if not the first


@lru_cache(maxsize=8)  # so that a position keeps its advice while other things change
def root_of(position: Position, before_the_offer: bool = False) -> Node:
    try:
        view = view_of(position)
    except Problem:
        return Node(OneSided(rough_view(position)))
    return Node(OneSided(deal_of(position) if before_the_offer else view))


@dataclass(frozen=True)
class Study:
    """A game or position under study, with its variations, its notes and a cursor.

    Each change returns a new study, or raises a `Problem` that says why it can't be made. A study
    of a game has its `record`. Any other has one tree, from the position `start`.
    """

    trees: tuple[Node, ...]
    record: Record | None = None
    start: Position = field(default_factory=Position)
    played: tuple[Path, ...] = ()  # by hand, the moves that were really made; these stay
    cursor: Cursor = field(default_factory=Cursor)
    draft: Position | None = None  # while the start is being set up; the tree waits unchanged
    row: Row = Row.HAND  # where named cards go in setting up
    entering: bool = False  # a hand that was played with real cards, from its deal
    showing: Mask = 0  # the opponent's cards that have been named so far after a knock
    key: str = field(default_factory=lambda: token_hex(16), compare=False)

    @classmethod
    def of_game(cls, record: Record) -> Self:
        hands = record.game.hands
        trees = tuple(Node(hand.positions()[0]).with_moves((), hand.moves)[0] for hand in hands)
        return cls(
            trees, record, played=tuple(each.moves for each in hands), key=cls.key_of(record)
        )

    @staticmethod
    def key_of(record: Record) -> str:
        return f"{record.id}-{record.game.hands[0].dealt[0]:x}"  # a daily deal's hands share one id

    @classmethod
    def of_position(cls, position: Position, entering: bool = False) -> Self:
        """Return a new study in which the position is being set up."""
        tree = root_of(position, position.at_the_deal)
        return cls((tree,), start=position, draft=position, entering=entering)

    @classmethod
    def blank(cls, rules: Rules, entering: bool = False) -> Self:
        return cls.of_position(Position(rules=rules, dealer=False if entering else None), entering)

    @property
    def seat(self) -> Seat:
        """The seat from whose point of view the study is shown."""
        return self.record.owner if self.record else ME

    @property
    def tree(self) -> Node:
        return self.trees[self.cursor.hand]

    @cached_property
    def node(self) -> Node:
        return root_of(self.draft) if self.draft else self.tree.at(self.cursor.path)

    @cached_property
    def previous(self) -> Node:
        """The node one move before the cursor's, or the root."""
        return self.tree.at(self.cursor.path[:-1])

    @property
    def state(self) -> State:
        return self.node.state

    @cached_property
    def onward(self) -> Node | None:
        """The node of the study's tree that stepping forward leads to, if any."""
        ahead = self.cursor.ahead and self.node.child(self.cursor.ahead)
        return ahead or next(iter(self.node.children), None)

    @cached_property
    def line(self) -> Path:
        """Return the moves of the variation on show, from the start of the hand to its end."""
        move = self.onward and self.onward.move
        return self.tree.end((*self.cursor.path, move) if move else self.cursor.path)

    @property
    def main_line(self) -> Path:
        return self.played[self.cursor.hand] if self.played else self.tree.end()

    @cached_property
    def fork(self) -> Path | None:
        """Return the moves up to where the variation on show left the main line, or None."""
        path = self.cursor.path
        shared = shared_length(path, self.main_line)
        return path[:shared] if shared < len(path) and not self.draft else None

    @cached_property
    def in_the_game(self) -> bool:
        """Whether the position on show arose in the real game, and play went on from it."""
        return bool(self.record) and self.fork is None and self.cursor.path != self.main_line

    def go_to(self, cursor: Cursor) -> Self:
        """Return the study with its cursor at a position, or as near as the tree's moves reach."""
        nodes = self.trees[cursor.hand].along(cursor.path)
        state = nodes[-1].state
        showing = state.theirs if isinstance(state, OneSided) and state.knock else 0
        cursor = cursor._replace(path=cursor.path[: len(nodes) - 1])
        return replace(self, cursor=cursor, showing=showing)

    def go_along(self, path: Path, ahead: Play | None = None) -> Self:
        return self.go_to(Cursor(self.cursor.hand, path, ahead))

    def go_to_move(self, hand: int, moves: int) -> Self:
        """Return the study at the position after the first `moves` real moves of a hand."""
        return self.go_to(Cursor(hand, self.played[hand][:moves]))

    def step(self, by: int) -> Self:
        """Return the study one move back or forward, crossing between a real game's hands."""
        hand, path, _ = self.cursor
        if self.draft:
            return self
        if by < 0 and path:
            return self.go_along(path[:-1], path[-1])
        if by < 0:
            return self.go_to(Cursor(hand - 1, self.played[hand - 1])) if hand else self
        if self.onward and self.onward.move:
            return self.go_along((*path, self.onward.move))
        return self if self.fork is not None or hand + 1 == len(self.trees) else self.turn_hand(1)

    def turn_hand(self, by: int) -> Self:
        return self.go_to(Cursor(min(max(self.cursor.hand + by, 0), len(self.trees) - 1)))

    def sideways(self, by: int) -> Self:
        """Switch to the next or previous variation at the last fork, if there is one."""
        line = self.line[: len(self.cursor.path) + 1]
        nodes = self.tree.along(line)
        for length in reversed(range(len(line))):
            if len(rivals := [each.move for each in nodes[length].children]) > 1:
                return self.go_along(
                    line[:length], rivals[(rivals.index(line[length]) + by) % len(rivals)]
                )
        return self

    def with_tree(self, tree: Node) -> Self:
        hand = self.cursor.hand
        return replace(self, trees=(*self.trees[:hand], tree, *self.trees[hand + 1 :]))

    def play(self, *moves: Play) -> Self:
        """Return the study after making moves at the cursor, which may start a variation.

        After a new knock, the defender's best lay-offs are played too.
        """
        study = self.playing()
        tree, path = study.tree.with_moves(study.cursor.path, moves)
        node = tree.at(path)
        if isinstance(node.move, Knock) and isinstance(node.state, Hand) and not node.children:
            tree, path = tree.with_moves(path, best_lay_offs(node.state))
        return study.with_tree(tree).go_along(path)

    @property
    def removable(self) -> Path | None:
        """Return the path to the move on show if it may be deleted; a real game's move may not."""
        path = self.line[: len(self.cursor.path) + 1]
        real = bool(self.played) and path == self.main_line[: len(path)]
        return None if real or self.draft or not path else path

    def cut(self) -> Self:
        """Delete the move that is being looked at, and all that follows it."""
        if not (path := self.removable):
            return self
        return self.with_tree(self.tree.without(path)).go_along(path[:-1])

    @property
    def noted(self) -> Path:
        """The path to the position that a new note would be attached to.

        It is the cursor's path, plus the next move if a variation is selected there.
        """
        onward, path = self.onward, self.cursor.path
        if onward and onward.move and onward is not self.node.children[0]:
            return (*path, onward.move)
        return path

    @property
    def note(self) -> str:
        return self.tree.at(self.noted).note

    def with_note(self, note: str) -> Self:
        return self.with_tree(self.tree.with_note(self.noted, note))

    @cached_property
    def _to_my_decision(self) -> list[Node]:
        nodes = self.tree.along(() if self.draft else self.cursor.path)
        while nodes[1:] and (nodes[-1].state.turn != self.seat or nodes[-1].state.over):
            nodes.pop()
        return nodes

    @property
    def my_decision(self) -> Node:
        """The latest position up to the cursor in which I was to move, or else the starting one."""
        return self.node if self.draft else self._to_my_decision[-1]

    @cached_property
    def belief(self) -> Mask:
        """The unseen cards that I have guessed the opponent holds, as of my latest turn."""
        said = [node.belief for node in self._to_my_decision if node.belief is not None]
        if not said or (view := self.my_decision.state.view(self.seat)).table.showdown:
            return 0
        cards = said[-1] & view.unseen
        return cards * ((cards | view.table.known[other(self.seat)]).bit_count() <= HAND_SIZE)

    def believing(self, cards: Mask) -> Self:
        """Return the study assuming that the opponent holds `cards`, from my latest turn on."""
        check_belief(self.my_decision.state.view(self.seat), cards)
        path = self.cursor.path[: len(self._to_my_decision) - 1]
        return self.with_tree(self.tree.with_belief(path, cards))

    def toggle_belief(self, card: Card) -> Self:
        return self.believing(self.belief ^ card.bit)

    @cached_property
    def problem(self) -> Problem | None:
        """What is wrong with the position being set up, or still missing from it."""
        if not (draft := self.draft):
            return None
        try:
            draft.check()
        except Problem as problem:
            return problem
        if self.entering and not draft.at_the_deal:
            eleven = draft.rules.eleven_card_deal
            return InvalidInput(BadEntry.NOT_A_DEAL_OF_ELEVEN if eleven else BadEntry.NOT_A_DEAL)
        return None

    def position_at(self, path: Path) -> Position:
        """Return the `Position` at one of my turns.

        The upcard and the dealer stay unknown if the study's starting position didn't give them.
        """
        position, start = Position.of(self.tree.at(path).state.view(self.seat)), self.start
        if self.record:
            return position
        said = start.upcard or start.first_turn or start.rules.uses_upcard
        return replace(position, upcard=position.upcard if said else None, dealer=start.dealer)

    def last_position(self) -> tuple[Position, Path]:
        """Return the position at my latest turn, and the path to it."""
        path, nodes = self.cursor.path, self.tree.along(self.cursor.path)
        for length in range(len(path), 0, -1):
            view = deciding(nodes[length].state)
            if view and view.seat == self.seat and not view.table.showdown:
                position = self.position_at(path[:length])
                if not position.at_the_deal:  # a position can't say that the upcard was passed
                    return position, path[:length]
        return (self.position_at(()) if self.record else self.start), ()

    def setting_up(self) -> Self:
        """Return the study with its starting position open for editing.

        A real game's deal can't be edited, so for a game this returns a new study of the position
        at my latest turn.
        """
        if self.played:
            return self.of_position(self.last_position()[0])
        return self if self.draft else replace(self, draft=self.start)

    def with_draft(self, position: Position) -> Self:
        """Return the study with a new version of the position being set up.

        Card entry moves to the next row once the hand has its ten cards.
        """
        before, eleven = self.draft or self.start, position.rules.eleven_card_deal
        kinds = {
            (each.rules.eleven_card_deal, each.rules.has_knock_card) for each in (before, position)
        }
        if len(kinds) > 1:  # the upcard means something else under the new rules
            position = replace(position, upcard=None)
        if self.entering and not eleven:
            top = position.discards[-1:]
            position = replace(
                position, discards=top, upcard=next(iter(top), None), they_threw=None
            )
        elif self.entering:
            position = replace(position, discards=(), they_threw=None)
        filled = before.hand.bit_count() < HAND_SIZE <= position.hand.bit_count()
        row = Row.DISCARDS if filled and self.row is Row.HAND else self.row
        return replace(self, draft=position, row=Row.HAND if self.entering and eleven else row)

    def playing(self) -> Self:
        """Finish editing the starting position, keeping the moves that are still legal from it."""
        if not (draft := self.draft):
            return self
        if problem := self.problem:
            raise problem
        root = root_of(draft, draft.at_the_deal)
        tree = self.tree if draft == self.start else self.tree.replanted(root)
        study = replace(self, trees=(tree,), start=draft, draft=None).go_to(self.cursor)
        passed = deciding(self.state) and not deciding(root.state)  # as the advice had assumed
        return study.play(Pass()) if passed and not (self.entering or tree.children) else study

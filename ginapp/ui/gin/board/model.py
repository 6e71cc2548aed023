"""The board as it stands in the window: its changes, their undoing, and the coach's answers."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.advice import Advice, Choice, advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.hidden_cards import Fallen, let_fall
from ginapp.controller.gin.board import Board
from ginapp.engine.gin.lines import Lines, Path
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.view import View
from ginapp.engine.gin.what_if import Step, Verb
from ginapp.engine.problems import Problem
from ginapp.engine.turns import Draw
from ginapp.ui.play.context import Context
from ginapp.wording.problems import explain

_MOST_UNDONE, _MOST_KEPT = 200, 300


class Tab(Enum):
    BEST = auto()
    PLAY_OUT = auto()
    REVIEW = auto()


class BoardModel(QObject):
    """It outlasts the screen, so the board is as it was left when it opens again."""

    changed = Signal()
    advised = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(context.central)
        self._context = context
        self.board = Board(Position(rules=context.preferences.current.rules))
        self.tab = Tab.BEST
        self.view: View | None = None
        self.refusal = ""  # why the last thing asked for couldn't be done
        self._earlier: list[Board] = []
        self._advice: dict[View, Advice] = {}
        self._asked: set[View] = set()  # and not yet answered
        self._falling = False
        self._best_wanted: View | None = None
        self._their_hand = 0  # as chance last dealt it

    def change(self, how: Callable[[Board], Board]) -> bool:
        """Says whether it could be done."""
        try:
            board = how(self.board)
        except Problem as problem:
            self.refuse(problem)
            return False
        if _content(board) != _content(self.board):
            self._earlier = [*self._earlier[-_MOST_UNDONE:], self.board]
        self._show(board)
        return True

    def refuse(self, problem: Problem) -> None:
        self.refusal = explain(problem)
        self.changed.emit()

    def load(self, board: Board) -> None:
        self.change(lambda _: board)

    def move_in_lines(self, how: Callable[[Lines], Lines]) -> None:
        if lines := self.board.lines:
            self.change(lambda board: board.with_lines(how(lines)))

    def play(self, *steps: Step) -> None:
        self.change(lambda board: board.play(steps))

    def play_move(self, move: Move) -> None:
        if move == Draw():
            self.let_fall()
        else:
            self.play(Step.of(move))

    def play_the_best(self) -> None:
        """As soon as the coach has said which that is."""
        self._best_wanted = self.view
        if advice := self.advice:
            self.play_move(advice.best.move)

    def enter_a_hand(self) -> None:
        self.tab = Tab.REVIEW
        self.load(self.board.cleared(entering=True))

    def go_to_the_dearest_fault(self) -> None:
        made = {path: verdict[0] for path in self.decisions() if (verdict := self.verdict(path))}
        if faults := [path for path in made if made[path].grade >= Grade.INACCURACY]:
            dearest = max(faults, key=lambda path: made[path].cost)
            self.move_in_lines(lambda lines: lines.go_to(dearest[:-1]))

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def undo(self) -> None:
        if self._earlier:
            self._show(self._earlier.pop())

    def _show(self, board: Board) -> None:
        if (
            not board.lines
            or not self.board.lines
            or board.lines.position != self.board.lines.position
        ):
            self._their_hand = 0
        if self.tab is Tab.REVIEW and self.board.lines and not board.lines and not board.entering:
            self.tab = Tab.BEST
        self.board, self.view, self.refusal = board, board.view, ""
        self._best_wanted = None
        self._ask()
        self.changed.emit()

    @property
    def advice(self) -> Advice | None:
        return self._advice.get(self.view) if self.view else None

    def decisions(self) -> list[Path]:
        """My steps in the line being looked at, to its end, where I had a choice."""
        if not (lines := self.board.lines):
            return []
        end = lines.end_of(lines.at)
        paths = (end[:length] for length in range(1, len(end) + 1))
        return [
            path
            for path in paths
            if (before := lines.moments[path[:-1]]).my_turn
            and (before.view.table.discards_made or len(before.view.legal_moves()) > 1)
        ]

    def verdict(self, path: Path) -> tuple[Choice, Choice] | None:
        """The move that the path ends with, and the best one, once the coach has seen them."""
        assert self.board.lines
        before = self.board.lines.moments[path[:-1]]
        if not before.my_turn or not (advice := self._advice.get(before.view)):
            return None
        made = Step(Verb.DRAW) if path[-1].verb is Verb.DRAW else path[-1]
        return next(each for each in advice.options if Step.of(each.move) == made), advice.best

    def _ask(self) -> None:
        """The view on the board at once, and the line's others one by one, so it never waits."""
        lines = self.board.lines
        views = [lines.moments[path[:-1]].view for path in self.decisions()] if lines else []
        wanted = [view for view in (self.view, *views) if view]
        if len(self._advice) > _MOST_KEPT:
            self._advice = {view: self._advice[view] for view in wanted if view in self._advice}
        view = next((view for view in wanted if view not in self._advice), None)
        if view and view not in self._asked:
            self._asked.add(view)
            self._context.jobs.run(partial(advise, view), partial(self._keep, view), self._fail)

    def _keep(self, view: View, advice: Advice) -> None:
        self._advice[view] = advice
        self._asked.discard(view)
        self._ask()
        self.advised.emit()
        if view == self._best_wanted:
            self.play_the_best()

    def _fail(self, problem: Problem) -> None:
        self._asked, self._falling = set(), False
        self._context.warn(problem)

    def let_fall(self) -> None:
        """Chance gives my draw, or their turn, or their cards."""
        if self._falling or not self.change(Board.playing):
            return
        board, lines = self.board, self.board.lines
        assert lines
        moment = lines.moment
        if moment.my_turn and not self.change(lambda _: _may_draw(board)):
            return
        if moment.view.table.must_knock and not moment.knocked:  # a guessed hand might not do
            self.play(Step(Verb.KNOCK))
            return

        def done(fallen: Fallen) -> None:
            self._falling = False
            if self.board == board:
                self.play(*fallen.steps)
                self._their_hand = fallen.theirs

        earlier = (lines.moments[lines.at[:n]] for n in range(len(lines.at), -1, -1))
        basis = next((each.view for each in earlier if each.my_turn), None)
        seed = next(self._context.seeds)
        self._falling = True
        job = partial(let_fall, moment, basis, self._their_hand, board.showing, seed)
        self._context.jobs.run(job, done, self._fail)


def _may_draw(board: Board) -> Board:
    assert board.lines
    board.lines.moment.view.check(Draw())
    return board


def _content(board: Board) -> object:
    """What undoing can bring back: not the place being looked at, nor the row chosen."""
    if lines := board.lines:
        return replace(lines, at=()), board.showing if lines.moment.knocked else 0
    return board.position

"""A study in front of the player: its changes and their undoing, any exercise, and the coach."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property, partial

from ginapp.coach.gin.advice import Advice, Verdict
from ginapp.coach.gin.hidden_cards import Fallen
from ginapp.coach.gin.their_hand import TheirHand
from ginapp.controller.gin.analyst import Analyst, advice_at, faults_in, is_fault
from ginapp.controller.gin.exercise import Exercise, Judgement, Question, Source
from ginapp.controller.gin.library import Library, notes_in
from ginapp.controller.gin.live_hands import LiveHand, live_hands
from ginapp.controller.gin.play_on import playing_on
from ginapp.controller.gin.sources import Faults
from ginapp.controller.gin.study import Study
from ginapp.controller.seats import Runner
from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.one_sided import OneSided
from ginapp.engine.gin.tree import Node, deciding
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Problem
from ginapp.engine.turns import Draw
from ginapp.store.faults import StoreFault
from ginapp.store.history import History

_MOST_UNDONE = 200
_ANSWER_SEEN = "answer seen"  # in a node's memo


class StudySession:
    """Manages the open study: its edits and undo history, the coach's advice and any exercise.

    Every edit is saved before `on_change` is called. A move of the cursor is saved only by `save`.
    """

    def __init__(
        self,
        study: Study,
        history: History,
        runner: Runner,
        seeds: Iterator[int],
        warn: Callable[[Problem], None],
    ) -> None:
        self.study, self.history, self.library = study, history, Library(history)
        self._runner, self._seeds, self._warn = runner, seeds, warn
        self.analyst = Analyst(runner, lambda view: not self._live(view), self._advised, warn)
        self.on_change: Callable[[], object] = lambda: None
        self.exercise: Exercise | None = None
        self.picked: Move | None = None  # that the player has asked about in this position
        self.hidden = self.watching = False  # opponent's cards hidden; Master playing for me
        self._earlier: list[Study] = []
        self._saved: Study | None = None
        self._busy = self._writing = self._best_wanted = False
        self._their_hand = 0

    def change(self, study: Study, undoable: bool = True) -> None:
        """Replace the open study with a changed version of it, or with another study."""
        old = self.study
        edited = (study.trees, study.draft, study.key) != (old.trees, old.draft, old.key)
        if edited and undoable:
            self._earlier = [*self._earlier[-_MOST_UNDONE:], old]
        if study.key != old.key:
            self.save()
            self._their_hand = 0
            self.exercise = self.exercise if self.asking else None
        if study.node.memo is not old.node.memo:
            self.picked, self._best_wanted = None, False
        self.study, self._writing = study, False
        self.analyst.ask(study)
        if study.trees != old.trees and study.key == old.key:
            self.save(edited=True)
        self.on_change()

    def write_note(self, note: str) -> None:
        """Change the note on this position. One spell of typing is undone as a single edit."""
        self.change(self.study.with_note(note), undoable=not self._writing)
        self._writing = True

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier) and not self.asking

    def undo(self) -> None:
        if self.can_undo:
            self.change(self._earlier.pop(), undoable=False)

    def save(self, edited: bool = False, keep: bool = False) -> None:
        """Store the study if it has changed.

        A blank study, or a puzzle without notes, is stored only if `keep` is set.
        """
        study = self.study
        stored = self._saved and self._saved.key == study.key
        puzzle = study.played and not (study.record or stored or notes_in(study))
        blank = study.draft and not study.draft.placed and not study.tree.children
        if keep or not (puzzle or blank or study is self._saved):
            self._saved = study
            try:
                self.library.save(study, edited, keep)
            except StoreFault as fault:
                self._warn(fault)

    @cached_property
    def live_hands(self) -> list[LiveHand]:
        return list(live_hands(self.history))

    def _live(self, view: View) -> LiveHand | None:
        if self.study.played:  # a game that has ended, or a drill
            return None
        return next((each for each in self.live_hands if each.matches(view.held)), None)

    @property
    def live(self) -> LiveHand | None:
        """Return the hand of an unfinished game that matches this position, if any.

        The coach gives no advice on such a position until help is allowed for that hand.
        """
        return self._live(self.study.state.view(self.study.seat))

    def look_again(self) -> None:
        """Reload the list of unfinished hands, and ask the coach whatever is now allowed."""
        vars(self).pop("live_hands", None)
        self.change(self.study)

    @property
    def asking(self) -> bool:
        """Whether an exercise waits for its answer, or shows a page to read."""
        return bool(self.exercise and self.exercise.open)

    @property
    def at_a_fault(self) -> bool:
        """Whether the coach graded the move that I really played in this position as an error."""
        study = self.study
        mine = study.in_the_game and study.state.turn == study.seat
        return mine and is_fault(study.node.children[0])

    @property
    def veiled(self) -> bool:
        """Whether the best move is hidden: during a question, or at an error I may yet retry."""
        node = self.study.node
        fresh = len(node.children) == 1 and _ANSWER_SEEN not in node.memo and not self.watching
        return self.asking or (fresh and self.at_a_fault)

    @property
    def only_what_i_knew(self) -> bool:
        """Whether the opponent's cards and draws are hidden, by choice or to hide an answer."""
        return self.hidden or self.veiled

    @property
    def looking_back(self) -> bool:
        """Whether the coach discusses my last move, as it can't advise on the opponent's turn."""
        study = self.study
        if study.draft or not study.cursor.path or study.state.turn == study.seat:
            return False
        mine = study.previous.state.turn == study.seat
        silent = self.hidden or not (deciding(study.state) and study.node.children)
        return mine and silent and not (study.record and study.fork is None)

    @property
    def decision(self) -> Node | None:
        """Return the position whose decision the coach may comment on now, if any."""
        study = self.study
        node = study.previous if self.looking_back else study.node
        secret = self.hidden and node.state.turn != study.seat
        silent = self.veiled or secret or study.problem or self.live or not deciding(node.state)
        return None if silent else node

    @property
    def advice(self) -> Advice | None:
        """The coach's advice to show now, if any.

        It is None until the move that I really played is graded, since an error hides the advice.
        """
        if not (node := self.decision):
            return None
        study = self.study
        real = study.in_the_game and node is study.node and node.state.turn == study.seat
        unjudged = real and Verdict not in node.children[0].memo
        return None if unjudged else advice_at(node, self.belief)

    @property
    def belief(self) -> Mask:
        """The cards that I guess the opponent holds, in the decision on show."""
        return self.study.belief if self.decision is self.study.my_decision else 0

    @property
    def read(self) -> TheirHand | None:
        """The coach's estimate of the opponent's hand at my last turn, if it may be shown."""
        study = self.study
        node, knocked = study.my_decision, isinstance(study.state, OneSided) and study.state.knock
        if knocked or node.state.turn != study.seat or self.veiled or study.problem or self.live:
            return None
        advice = advice_at(node, study.belief)
        return advice.read if advice else TheirHand(study.belief)

    def _advised(self) -> None:
        self.analyst.ask(self.study)
        if self._best_wanted and self.advice:
            self.play_on()
        else:
            self.on_change()

    def pick(self, move: Move | None) -> None:
        """Select a move of the decision on show, so that the coach gives its cost."""
        if self.looking_back:
            self.change(self.study.step(-1))
        self.picked = move
        self.on_change()

    def play(self, move: Move) -> None:
        """Make a move, or give it as the answer to a question. Raise `Problem` if it is illegal."""
        if self.veiled and not self.asking:
            self.try_again()
        if self.asking:
            self.answer(move)
        elif move == Draw() and isinstance(state := self.study.state, OneSided) and state.my_turn:
            state.mine.check(move)
            self.change(self.study.playing())
            self._let_fall()
        else:
            self.change(self.study.play(move))

    def play_on(self) -> None:
        """Play the selected move, or else the best one, or let the opponent take its turn."""
        study = self.study
        if study.state.over or self.veiled:
            return
        if not deciding(study.state) or (study.state.turn != study.seat and not self.picked):
            if study.in_the_game:
                self.change(study.go_to_move(study.cursor.hand, len(study.cursor.path) + 1))
            else:
                self._let_fall()
        elif advice := self.advice:
            self._best_wanted = False
            self.play(self.picked or advice.best.move)
        else:
            self._best_wanted = True

    def _let_fall(self) -> None:
        study = self.study

        def done(fallen: Fallen) -> None:
            self._busy = False
            if self.study is study:
                self._their_hand = fallen.theirs
                try:
                    self.change(study.play(*fallen.moves))
                except Problem as problem:  # no hand fits the cards that were named
                    self._warn(problem)

        if not self._busy:
            self._busy = True
            job = playing_on(study, self._their_hand, next(self._seeds))
            self._runner.run(job, done, self._fail)

    def _fail(self, problem: Problem) -> None:
        self._busy = self.watching = False
        self._warn(problem)

    def begin(self, source: Source) -> bool:
        """Pose the next question from `source`, and return whether there was one."""
        if question := source.next(self.study):
            self.pose(source, question)
        return question is not None

    def pose(self, source: Source, question: Question) -> None:
        self.exercise, self.picked, self.watching = Exercise(source, question), None, False
        self._earlier *= question.study.key == self.study.key
        self.change(question.study, undoable=False)

    def try_again(self) -> None:
        """Ask the player to retry the error on show, and then the game's later errors."""
        faults = [cursor for cursor, _ in faults_in(self.study)]
        with suppress(ValueError):
            first = [each[:2] for each in faults].index(self.study.cursor[:2])
            self.begin(Faults(faults, first))

    def answer(self, answer: object) -> None:
        """Submit an answer to the open question, to be judged in the background."""
        exercise = self.exercise

        def done(judgement: Judgement) -> None:
            self._busy = False
            if exercise and exercise is self.exercise and exercise.open:
                exercise.take(judgement)
                self._answered(judgement)

        if exercise and exercise.open and (judge := exercise.question.judge) and not self._busy:
            self._busy = True
            self._runner.run(partial(judge, answer), done, self._fail)

    def _answered(self, judgement: Judgement) -> None:
        """Handle a judged answer: if it is a right move, add it to the study as a variation."""
        study = self.study
        if judgement.right:
            study.node.memo[_ANSWER_SEEN] = True
        if judgement.right and isinstance(judgement, Verdict):
            with suppress(Problem):  # a draw from a hidden stock has no card yet
                after, here = study.play(judgement.made.move), study.cursor.path
                study = after.go_along(here, after.cursor.path[len(here)])
        self.change(study)

    def play_answer(self) -> None:
        """Play the selected move, or else the player's right answer, or else the best move."""
        found = self.exercise and self.exercise.solved and self.exercise.tries[-1]
        if isinstance(found, Verdict) and not self.picked:
            self.play(found.made.move)
        else:
            self.play_on()

    def show_answer(self) -> None:
        if self.exercise:
            self.exercise.give_up()
        self.study.node.memo[_ANSWER_SEEN] = True
        self.on_change()

    def end_exercise(self) -> None:
        self.exercise = None
        self.on_change()

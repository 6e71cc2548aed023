"""The coach during play: the hint, the tutor and the tracker, for the view on the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Signal

from ginapp.coach.gin.advice import Advice, Verdict, advise, assess
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.their_hand import TheirHand, track_and_read
from ginapp.coach.gin.tracker import Tracked
from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Problem
from ginapp.ui.gin.coach.marks import marks_for, words_for
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.context import Context
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER, ESCAPE
from ginapp.wording import tr
from ginapp.wording.gin.coach import grade_words

T = TypeVar("T")


def _goes_on_from(earlier: View, view: View) -> bool:
    history = earlier.table.history
    return view.dealt == earlier.dealt and view.table.history[: len(history)] == history


class Adviser(QObject):
    """Asks the coach about a position in the background, dropping answers that come too late."""

    changed = Signal()
    hint_wanted = Signal()
    warned = Signal(float)  # of a move with this error

    def __init__(self, context: Context, table: GinTableView) -> None:
        super().__init__()  # no parent, for an answer may come after the asker has gone
        self._context, self.tableau, self.light_up = context, table.tableau, table.light_up
        self.view: View | None = None
        self.advice: Advice | None = None
        self.tracked: dict[Card, Tracked] | None = None
        self._tracked_view: View | None = None
        self._tracked_read: TheirHand | None = None
        self.asked: Move | None = None  # the move of the hint's list that the player looks at
        self._ready: Advice | None = None  # worked out, though perhaps not yet asked for
        self._takes_hints = False  # whether the player has asked for one at this table
        self.vetting = self._tracking = self._thinking = self._hint_wanted = False
        self._objection: tuple[Verdict, Callable[[], None]] | None = None

    def forget(self) -> None:
        self.view = self.advice = self.asked = self._objection = self._tracked_view = None
        self._tracked_read = self._ready = None
        self.vetting = self._thinking = self._hint_wanted = False

    def follow(self, view: View, tracking: bool) -> None:
        if view != self.view:
            read = self._tracked_read if self.view and _goes_on_from(self.view, view) else None
            self.forget()
            self.view, self._tracked_read = view, read  # it stays until the next has come
        self._tracking = tracking
        self._lay_read()
        if self._takes_hints and view.discards():  # the slow hints are those with a knock to check
            self._think()
        if tracking and view != self._tracked_view:
            self._tracked_view = view
            self._ask(partial(track_and_read, view), self._show_tracked)

    def _ask(
        self,
        job: Callable[[], T],
        use: Callable[[T], None],
        instead: Callable[[], None] | None = None,
    ) -> None:
        view = self.view

        def done(answer: T) -> None:
            if view is self.view:
                use(answer)
                self.changed.emit()

        def failed(problem: Problem) -> None:
            self._context.warn(problem)
            if instead and view is self.view:
                instead()

        self._context.jobs.run(job, done, failed)

    def _show_tracked(self, answer: tuple[dict[Card, Tracked], TheirHand]) -> None:
        self.tracked, self._tracked_read = answer
        self._lay_read()

    def _lay_read(self) -> None:
        """Show in the opponent's hand the cards that the coach guesses are there.

        The guess comes from the hint if there is one, and otherwise from the card tracker.
        """
        if self.tableau.snapshot and self.tableau.view == self.view:
            tracked = self._tracked_read if self._tracking else None
            self.tableau.show_read(self.advice.read if self.advice else tracked)

    def hint(self) -> None:
        assert self.view
        self._objection, self._hint_wanted, self._takes_hints = None, True, True
        if self.advice:  # it is on show, and a knock may have been laid out since
            self.changed.emit()
        elif self._ready:
            self._show_advice(self._ready)
            self.changed.emit()
        else:
            self._think()

    def _think(self) -> None:
        """Start working out the hint for this view, whether or not it has been asked for yet."""
        if self.view and not (self._thinking or self._ready):
            self._thinking = True
            self._ask(partial(advise, self.view), self._keep_advice, self._stop_thinking)

    def _stop_thinking(self) -> None:
        self._thinking = False

    def _keep_advice(self, advice: Advice) -> None:
        self._thinking, self._ready = False, advice
        if self._hint_wanted:
            self._show_advice(advice)

    def _show_advice(self, advice: Advice) -> None:
        assert self.view
        self.advice, best = advice, advice.best.move
        if self.tableau.snapshot and self.tableau.view == self.view:
            self.tableau.mark(marks_for(best, self.view.table))
            self.tableau.prefer(best)
        self._lay_read()

    def ask_about(self, move: Move) -> None:
        self.asked = move
        self.changed.emit()

    def vet(self, move: Move, least: Grade, stand: Callable[[], None]) -> None:
        """Have the coach grade a move, and warn the player if the grade is `least` or worse.

        Otherwise call `stand`, which lets the move go ahead.
        """
        assert self.view
        if self.vetting:
            return
        self.vetting, self._objection = True, None

        def judge(verdict: Verdict) -> None:
            self.vetting = False
            if verdict.made.grade < least:
                stand()
            else:
                self._objection = verdict, stand
                self.warned.emit(verdict.made.error)

        self._ask(partial(assess, self.view, move), judge, instead=stand)

    def _rethink(self) -> None:
        self._objection = None
        self.tableau.lay_out(None)
        self.tableau.expect_at(None)
        self.changed.emit()

    def amend(self, prompt: Prompt) -> Prompt:
        if not self.view or not self.tableau.in_play:
            return prompt
        if self._objection:
            (made, _, _), stand = self._objection
            line = tr(
                "{move}? {grade}",
                move=words_for(made.move, self.view.table),
                grade=grade_words(made),
            )
            actions = [
                Action(tr("Rethink"), ESCAPE, self._rethink, primary=True),
                Action(tr("Show me"), "H", self.hint_wanted.emit),
                Action(tr("Play anyway"), "A", stand),
            ]
            return replace(
                prompt, line=line, actions=actions, keys={ENTER: self._rethink}, urgent=True
            )
        if self.advice and not self.tableau.draft:
            move = words_for(self.advice.best.move, self.view.table)
            return replace(prompt, line=tr("Hint: {move}", move=move))
        return prompt

"""A study on the table: a game's review, a position that was set up, or an exercise."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QMenu, QWidget

from ginapp.coach.gin.course import COURSE
from ginapp.controller.gin import entry
from ginapp.controller.gin.match import TakeBack
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.sources import Faults, Lesson
from ginapp.controller.gin.study import Study
from ginapp.controller.gin.study_session import StudySession
from ginapp.controller.gin.study_snapshot import StudySnapshot, snapshot_of_study
from ginapp.engine.cards import ALL_CARDS, Card, Mask
from ginapp.engine.gin.moves import Move, move_name
from ginapp.engine.gin.table import Phase
from ginapp.engine.problems import Problem
from ginapp.engine.turns import Draw, Take
from ginapp.ui.gin.coach.analysis import Analysis
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.study.evidence import marks_in, ranking_in
from ginapp.ui.gin.study.menu import StudyMenu, Ways
from ginapp.ui.gin.study.panel import StudyPanel
from ginapp.ui.gin.study.play_outs import Case, PlayOuts
from ginapp.ui.gin.study.prompts import prompt_for
from ginapp.ui.gin.study.set_up import EXAMPLE
from ginapp.ui.gin.study.table import Gesture, StudyTable
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.play.activity import Activity, Command, Commands
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.geometry import Spot
from ginapp.wording import Plural, tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.study import typing_hint
from ginapp.wording.problems import explain

_TO_READ, _TO_SEE, _TO_SETTLE = 2200, 900, 1000  # milliseconds
_LOST = Plural(
    "{count} move no longer fits, and is gone. Undo brings it back.",
    "{count} moves no longer fit, and are gone. Undo brings them back.",
)


class StudyActivity(Activity):
    """The table's mode for a study: a position or game whose moves the player explores.

    One instance serves every study session.
    """

    table: StudyTable
    tableau: GinTableau

    def __init__(
        self, context: Context, table: StudyTable, ways: Ways, session: StudySession
    ) -> None:
        super().__init__(table)
        self.context, self._ways, self.session = context, ways, session
        self.play_outs = PlayOuts(self, context.seeds, context.warn)
        self.analysis: Analysis | None = None
        self.trouble, self._typing = "", False
        self._shown_key = ""  # cards glide within a study, and not from one to another
        self._menu = StudyMenu(self, ways)
        self._watching = QTimer(self, singleShot=True)
        self._watching.timeout.connect(self._watch_on)
        self._settling = QTimer(self, singleShot=True, interval=_TO_SETTLE)
        self._settling.timeout.connect(lambda: self.session.save())
        table.step = lambda by: self.do(lambda study: study.step(by))
        table.handled.connect(self._handle)
        table.field.returnPressed.connect(self._take_typed)
        context.central.handed_over.connect(self._put_away)
        self.take_up(session)

    def take_up(self, session: StudySession) -> None:
        self._put_away(leaving=True)
        self.session.on_change, session.hidden = lambda: None, self.session.hidden
        self.session, session.on_change = session, self._show
        self.analysis, self._typing = None, False

    def _put_away(self, leaving: bool = False) -> None:
        if leaving or not self.active:
            self.play_outs.close()
            if self._settling.isActive():
                self._settling.stop()
                self.session.save()

    def redraw(self) -> None:
        self.panel_wanted.emit()
        self.tableau.arrange([])
        self.tableau.show(None)
        self.session.look_again()

    def snapshot_now(self) -> StudySnapshot:
        return snapshot_of_study(self.session.study, self.session.only_what_i_knew, tr("Opponent"))

    def _follow_the_game(self) -> None:
        record = self.session.study.record
        if not record:
            self.analysis = None
        elif not self.analysis:
            self.analysis = self._ways.analysis(record)
            self.analysis.progressed.connect(self._take_reviews)
            self._take_reviews()

    def _take_reviews(self) -> None:
        if self.analysis and self.session.study.record:
            self.session.analyst.take_reviews(self.session.study, self.analysis.hands)
            self._show()

    def _show(self) -> None:
        session, study, tableau = self.session, self.session.study, self.tableau
        if not self.active:
            return
        self._follow_the_game()
        self._settling.start()
        session.watching &= not study.state.over
        mine = study.state.turn == study.seat
        if session.watching and not self._watching.isActive():
            self._watching.start(_TO_READ if mine else _TO_SEE)
        node = session.decision
        self.play_outs.keep_to(
            Case(node.state.view(node.state.turn), session.belief) if node else None
        )
        self.table.let_type(
            not session.asking and (self._typing or not study.played), typing_hint(study)
        )
        reading = session.exercise and session.asking and not session.exercise.answerable
        tableau.spectate(bool(not mine or study.draft or reading or session.watching))
        tableau.stay_neutral(session.asking)
        if (snapshot := self.snapshot_now()) != tableau.snapshot:
            same, self._shown_key = study.key == self._shown_key, study.key
            self.table.animator.jump_to(snapshot, animate=same)
        else:
            self.on_shown()
            self.changed.emit()

    def on_shown(self) -> None:
        session = self.session
        self.tableau.mark(marks_in(session))
        self.tableau.show_read(session.read)
        if session.exercise and session.asking:
            self.tableau.name(session.exercise.question.cards)

    def panel(self) -> Panel:
        return StudyPanel(self)

    def menu(self, parent: QWidget) -> QMenu:
        return self._menu.build(parent)

    def prompt(self) -> Prompt:
        keys = self._menu.keys() | {
            "M": self._pick_next,
            "A": self.start_typing,
            "U": self.show_list,
        }
        return prompt_for(self, keys)

    def commands(self) -> Commands:
        session = self.session
        offered: dict[Command, tuple[Callable[[], object], object]] = {
            Command.UNDO: (session.undo, session.can_undo),
            Command.OPEN_HANDS: (self.toggle_hidden, session.study.record and not session.veiled),
        }
        return {command: do for command, (do, possible) in offered.items() if possible}

    def attempt(self, action: Callable[[], object]) -> bool:
        """Run an action on the study, and return whether it worked; if not, show why."""
        self.trouble = ""
        self._watching.stop()
        try:
            action()
        except Problem as problem:
            self.table.intents.refuse(explain(problem))
            return False
        return True

    def do(self, change: Callable[[Study], Study]) -> None:
        if not self.session.asking:
            self.session.watching = False
            self.attempt(lambda: self._change(change(self.session.study)))

    def _change(self, study: Study) -> None:
        """Replace the study with an edited one, telling the player if any moves were dropped."""
        old = self.session.study
        if study.record and study.trees != old.trees and study.belief & ~old.belief:
            self.session.hidden = True  # or their real cards would cover the guess
        self.session.change(study)
        if study.key == old.key and study.start != old.start:
            before, after = (sum(1 for _ in each.tree.walk()) for each in (old, study))
            if after < before:
                self.context.central.toast.say(tr(_LOST, count=before - after))

    def take_text(self, read: Callable[[Study, str], Study], text: str) -> bool:
        """Apply typed or pasted text to the study with `read`, and return whether that worked.

        If it didn't, the side panel shows the error.
        """
        self.trouble = ""
        try:
            self._change(read(self.session.study, text))
        except Problem as problem:
            self.trouble = explain(problem)
            self.panel_wanted.emit()
            self.changed.emit()
        return not self.trouble

    def _take_typed(self) -> None:
        field = self.table.field
        if self.active and field.text().strip() and not self.take_text(entry.typed, field.text()):
            field.selectAll()
        else:
            field.clear()

    def start_typing(self) -> None:
        self._typing = True
        self._show()
        self.table.setFocus()

    def show_example(self) -> None:
        self.take_text(entry.pasted, EXAMPLE)

    def play(self, move: object) -> None:
        session = self.session
        told = session.asking and session.exercise and session.exercise.question.told
        self.tableau.withdraw()
        if isinstance(move, TakeBack):
            self.do(lambda study: study.step(-1))
        elif told and isinstance(move, Move) and move_name(move) != move_name(told):
            line = words_for(told, session.study.state.table)
            self.table.intents.refuse(tr("Not now. {line}", line=line))
        elif isinstance(move, Move):
            self.attempt(partial(session.play, told or move))

    def _handle(self, gesture: Gesture) -> None:
        (card, source, target, dragged, place), study = gesture, self.session.study
        row = target if isinstance(target, Row) else None
        if self.session.asking or not self.active:
            return
        if card and dragged:
            if study.draft or row is not source:
                self.do(lambda each: entry.dropped(each, card, row, place))
        elif card and source is Row.THEIRS and not card.bit & self._their_real_cards():
            self.do(lambda each: each.toggle_belief(card))
        elif card and (study.draft or source is None):
            self.do(lambda each: entry.clicked(each, card, source))
        elif study.draft:
            self.do(lambda each: replace(each, row=row or each.row))
        elif target in (Spot.STOCK, Row.DISCARDS) and study.state.table.phase is not Phase.DISCARD:
            self.do(lambda each: each.play(Draw() if target is Spot.STOCK else Take()))
        elif card and not self.session.veiled:
            self._ask_about(card)

    def _their_real_cards(self) -> Mask:
        seen = self.snapshot_now()
        return ALL_CARDS if self.tableau.laid_down else seen.their_cards or seen.known

    def _ask_about(self, card: Card) -> None:
        """Select a move that uses this card, so that the coach's rating of it is shown.

        If there is none here, go to the next turn when it can be discarded, or else to the last.
        """
        session, study = self.session, self.session.study
        nodes, here = study.tree.along(study.line), len(study.cursor.path)
        if not (ranking := ranking_in(session)) or not ranking.next_with(card):
            places = [n for n, node in enumerate(nodes) if entry.may_throw(node.state, card)]
            if places and card != study.state.table.just_taken:
                place = next((n for n in places if n >= here), places[-1])
                session.change(study.go_along(study.line[:place], *study.line[place : place + 1]))
        if (ranking := ranking_in(session)) and (move := ranking.next_with(card)):
            session.pick(move)
        elif not session.veiled and session.study is study:
            self.table.intents.refuse(
                tr("There is no choice about the {card} here", card=card_name(card))
            )

    def _pick_next(self) -> None:
        if ranking := ranking_in(self.session):
            self.session.pick(ranking.next_with())

    def toggle_hidden(self) -> None:
        self.session.hidden ^= True
        self._show()

    def watch(self) -> None:
        """Start or stop automatic play from this position by the strongest computer player."""
        self._watching.stop()
        self.session.watching ^= True
        self.session.pick(None)

    def _watch_on(self) -> None:
        if self.active and self.session.watching:
            if self.paused:
                self._watching.start()
            else:
                self.attempt(self.session.play_on)

    def carry_on(self) -> None:
        """Go on to the exercise's next question; after the last, open the next lesson or leave."""
        if not (exercise := self.session.exercise):
            return
        source = exercise.source
        if not self.session.begin(source):
            if isinstance(source, Lesson) and source.following:
                self._ways.lesson(source.following)
            else:
                self.leave()

    def more_puzzles(self) -> None:
        if self.session.exercise and isinstance(source := self.session.exercise.source, Lesson):
            self._ways.puzzles(COURSE[source.unit])

    def show_list(self) -> None:
        """Show the summary of the game being reviewed, or else the list of saved studies."""
        record = self.session.study.record
        self._ways.review(record) if record else self._ways.studies()

    def allow_hint(self) -> None:
        if (live := self.session.live) and live.game_id:
            self._ways.ask_for_hint(live.game_id, self.session.look_again)

    def leave(self) -> None:
        """Step back once: stop typing, or stop retrying mistakes, or else leave the study."""
        session = self.session
        if self._typing:
            self._typing = False
            self._show()
        elif session.exercise and isinstance(session.exercise.source, Faults):
            session.end_exercise()
        else:
            self.left.emit()

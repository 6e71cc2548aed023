"""The study's activity with what the trainers add: a hand to watch, and cards to pick."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer

from ginapp.coach.gin.trainers.knocking import ODDS
from ginapp.coach.gin.trainers.memory import Memory
from ginapp.coach.gin.trainers.reading import Reading
from ginapp.coach.gin.trainers.task import Answer
from ginapp.controller.gin.exercise import Exercise, Source
from ginapp.controller.gin.practice import Practice
from ginapp.controller.gin.study import Study
from ginapp.controller.gin.study_session import StudySession
from ginapp.controller.gin.study_snapshot import StudySnapshot, snapshot_of_study
from ginapp.controller.gin.training import Training
from ginapp.engine.cards import PACK, RANKS, Card
from ginapp.engine.turns import Discard, Draw
from ginapp.ui.gin.study.activity import StudyActivity
from ginapp.ui.gin.study.menu import Ways
from ginapp.ui.gin.study.table import Gesture, StudyTable
from ginapp.ui.gin.study.trainer_layout import lay_choices, mark_pack, raise_card
from ginapp.ui.gin.study.trainer_panel import TrainerPanel
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table import piles
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.held import SUIT_PLACE
from ginapp.ui.table.keys import ENTER, ESCAPE, SPACE
from ginapp.ui.table.picture import Picture
from ginapp.ui.widgets.announcing import announce
from ginapp.ui.widgets.sounds import Cue
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.exercises import page_of
from ginapp.wording.gin.trainers import MARKS, question_words, seen_words, tags_for

_ON_A_CARD, _ON_A_DRAW = 1300, 600  # milliseconds
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}


class TrainerActivity(StudyActivity):
    """The table's mode for training tasks, such as guessing the opponent's cards.

    With no task open, it behaves as its base class does.
    """

    def __init__(
        self,
        context: Context,
        table: StudyTable,
        ways: Ways,
        session: StudySession,
        finished: Callable[[Practice], None],
    ) -> None:
        super().__init__(context, table, ways, session)
        self._finished = finished
        self._posed: Exercise | None = None
        self._studying = False
        self._shown_moves: int | None = None  # while the hand is being watched
        self._cursor: Card | None = None
        self._unfolding = QTimer(self, singleShot=True)
        self._unfolding.timeout.connect(self._unfold)
        table.overlay = self._overlay

    @property
    def training(self) -> Training | None:
        exercise = self.session.exercise
        source = exercise and exercise.source
        source = source.part.source if isinstance(source, Practice) else source
        studying = self._studying and exercise is self._posed
        return source if isinstance(source, Training) and not studying else None

    def take_up(self, session: StudySession) -> None:
        """Switch to another study session, and stop its coach from advising while a task is open.

        That leaves the background worker free to find the next task.
        """
        super().take_up(session)
        may_advise = session.analyst.may_advise
        session.analyst.may_advise = lambda view: not self.training and may_advise(view)

    def do(self, change: Callable[[Study], Study]) -> None:
        if not self.training:
            super().do(change)

    def _sources(self) -> tuple[Source, Training] | None:
        exercise, training = self.session.exercise, self.training
        return (exercise.source, training) if exercise and training else None

    def panel(self) -> Panel:
        return (
            TrainerPanel(self._sources, lambda: self._shown_moves is not None)
            if self.training
            else super().panel()
        )

    def _show(self) -> None:
        central, training = self.context.central, self.training
        if self.session.exercise is not self._posed:
            self._posed, self._studying, self._cursor = self.session.exercise, False, None
            self._shown_moves = 0 if training and training.task.unfolds else None
            self._unfolding.stop()
            central.toast.withdraw(tr("Dealing…"))
        if self.active and isinstance(central.side, TrainerPanel) != bool(training):
            self.tableau.show(None)
            central.rescale()
        if not training:
            super()._show()
        elif self.active:
            self.table.let_type(False, "")
            self.tableau.spectate(True)
            self.tableau.stay_neutral(True)
            if (snapshot := self.snapshot_now()) != self.tableau.snapshot:
                self.table.animator.jump_to(snapshot, animate=True)
            else:
                self.on_shown()
                self.changed.emit()

    def snapshot_now(self) -> StudySnapshot:
        seen, study = super().snapshot_now(), self.session.study
        if not (training := self.training):
            return seen
        task, watching = training.task, self._shown_moves is not None
        if training.mark:
            memory = isinstance(task, Memory)
            return replace(
                seen, their_cards=None if memory else training.theirs, with_pack=not memory
            )
        if watching:
            study = study.go_along(study.cursor.path[: self._shown_moves])
            seen = snapshot_of_study(study, True, tr("Opponent"))
        if not isinstance(task, Memory):
            return replace(seen, covered=task.covered)
        table = seen.view.table
        took = table.just_taken.bit & seen.known if table.just_taken else 0
        return replace(seen, known=took, covered=True, with_pack=False)

    def on_shown(self) -> None:
        if not (training := self.training):
            super().on_shown()
        elif self._shown_moves is None:
            tags = tags_for(training.task, training.answer, bool(training.mark))
            self.tableau.mark(dict(tags.items()))
            self.tableau.name(())

    @property
    def _picking(self) -> Training | None:
        training = self.training
        return training if training and not training.mark and self._shown_moves is None else None

    def _overlay(self, picture: Picture) -> None:
        if not (training := self._picking):
            return
        if isinstance(training.task, Memory):
            lay_choices(picture, self.table.places, training.task.choices)
            piles.light_cards(picture, self.tableau)
        if isinstance(training.task, Reading):
            mark_pack(picture, self.table.places.pack, training.answer.cards, self._cursor)
        else:
            raise_card(picture, self._cursor)

    def _unfold(self) -> None:
        """Show the next move of the hand being replayed; after the last, ask the question."""
        if not (self.active and (training := self.training)) or self._shown_moves is None:
            return
        if self.paused:  # it waits for the player
            self._unfolding.stop()
            self._show()
            return
        history = training.task.drill.view().table.history
        if self._shown_moves == len(history):
            self._watch_from(None)
            return
        move = history[self._shown_moves].move
        self._shown_moves += 1
        self.table.animator.cued.emit(Cue.DISCARD if isinstance(move, Discard) else Cue.DRAW)
        self._unfolding.start(_ON_A_DRAW if move == Draw() else _ON_A_CARD)
        self._show()

    def _step(self) -> None:
        self._unfold()
        self._pause(True)

    def _watch_from(self, moves: int | None) -> None:
        self._shown_moves = moves
        self._pause(moves is None)

    def _pause(self, paused: bool) -> None:
        self._unfolding.stop() if paused else self._unfolding.start(_ON_A_CARD)
        self._show()

    def _handle(self, gesture: Gesture) -> None:
        if not self.training:
            super()._handle(gesture)
        elif gesture.card:
            self._cursor = None
            self._pick(gesture.card)

    def _pick(self, card: Card | None) -> None:
        if card and (training := self._picking):
            training.pick(card)
            self.table.intents.refusal = ""
            self._show()
            if training.task.choices and card not in training.task.choices:
                text = tr("The {card} isn't in question", card=card_name(card))
                self.table.intents.refuse(text)

    def _move_cursor(self, training: Training, across: int, down: int) -> None:
        """Move the keyboard cursor through the grid of 52 cards, or along the cards on offer."""
        task, card = training.task, self._cursor
        if isinstance(task, Reading):
            suits, card = sorted(SUIT_PLACE, key=SUIT_PLACE.__getitem__), card or PACK[6]
            rank = RANKS[(RANKS.index(card.rank) + across) % len(RANKS)]
            suit = suits[(suits.index(card.suit) + down) % len(suits)]
            self._cursor = next(c for c in PACK if (c.rank, c.suit) == (rank, suit))
        elif across:
            row = [card for card in self.tableau.order if card in task.choices] or task.choices
            self._cursor = row[(row.index(card) + across) % len(row) if card else -(across < 0)]
        if self._cursor:
            announce(self.table, card_name(self._cursor))
        self._show()

    def _guess(self, training: Training, undercut: float | None) -> None:
        training.answer = Answer(undercut=undercut)
        self._show()

    def _check(self, training: Training, knock: bool = False) -> None:
        assert self.session.exercise
        training.answer = training.answer._replace(knock=knock)
        self.session.exercise.take(training.task.judge(training.answer))
        if training.mark and training.mark.right:
            self.table.animator.cued.emit(Cue.LAY_OFF)
        self.panel_wanted.emit()
        self.session.show_answer()

    def _study(self) -> None:
        self._studying = True
        self.session.look_again()

    def _watching_prompt(self, training: Training) -> Prompt:
        table, going = self.tableau.view.table, self._unfolding.isActive()
        line = (
            seen_words(table.history[-1])
            if table.history
            else tr("When you are ready, watch the hand play itself")
        )
        actions = [Action(tr("Watch"), ENTER, self._unfold, True)]
        if going:
            actions = [Action(tr("Pause"), ENTER, partial(self._pause, True))]
        actions.append(Action(tr("Step"), "Right", self._step, repeats=True))
        skip = Action(tr("Skip to the question"), "N", partial(self._watch_from, None))
        return Prompt(line, actions, right=[] if training.task.covered else [skip])

    def _asking_prompt(self, training: Training) -> Prompt:
        task, answer = training.task, training.answer
        line, check = question_words(task, answer), partial(self._check, training)
        if task.choices:
            keys: dict[str, Callable[[], object]] = {
                key: partial(self._move_cursor, training, *by) for key, by in _ARROWS.items()
            }
            keys[SPACE] = lambda: self._pick(self._cursor)
            again = Action(tr("Watch again"), "W", partial(self._watch_from, 0))
            actions = [Action(tr("Check"), ENTER, check, True)]
            if (lacking := (task.picks or 1) - len(answer.cards)) > 0:
                text = tr("{count} to go", count=lacking) if task.picks else tr("Check")
                actions = [Action(text, ENTER, keys[SPACE], enabled=False)]
            return Prompt(
                line, actions, right=[again] * (task.unfolds and not task.covered), keys=keys
            )
        if answer.undercut is None:
            guesses = (partial(self._guess, training, odds) for odds in ODDS)
            texts = (f"{odds:.0%}" for odds in ODDS)
            return Prompt(line, list(map(Action, texts, "12345", guesses)))
        back = Action(
            tr("Change my {guess:.0%}", guess=answer.undercut),
            "B",
            partial(self._guess, training, None),
        )
        actions = [
            Action(tr("Knock"), "K", partial(check, True)),
            Action(tr("Play on"), "P", check),
        ]
        return Prompt(line, actions, right=[back])

    def prompt(self) -> Prompt:
        if not (sources := self._sources()):
            return super().prompt()
        page, training = page_of(sources[0]), sources[1]
        if training.mark:
            onward = Action(page.onward, ENTER, self.carry_on, True)
            actions = [Action(tr("Study it"), "S", self._study), onward]
            prompt = Prompt(tr(MARKS[training.mark]), actions, keys={"N": onward.do})
        elif self._shown_moves is None:
            prompt = self._asking_prompt(training)
        else:
            prompt = self._watching_prompt(training)
        left = [Action(page.leave, "Q", self.leave)]
        return replace(prompt, left=left, keys={**prompt.keys, ESCAPE: self.leave})

    def carry_on(self) -> None:
        if not (exercise := self.session.exercise):
            return
        source, go_on = exercise.source, super().carry_on
        if isinstance(source, Practice) and not source.coming:
            self._finished(source)
        else:
            source.when_ready(lambda: self.active and self.session.exercise is exercise and go_on())
            if self.active and self.session.exercise is exercise:
                self.context.central.toast.say(tr("Dealing…"))

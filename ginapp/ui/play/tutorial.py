"""Runs any game's tutorial: staged hands on the real table, against an opponent with a script."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from PySide6.QtWidgets import QWidget

from ginapp.controller.events import S
from ginapp.controller.match import Match
from ginapp.controller.seats import Answer, PersonHere, SeatHolder
from ginapp.controller.session import Session
from ginapp.engine.cards import Card
from ginapp.engine.games import GameName
from ginapp.engine.logged import AnyView, G
from ginapp.ui.play.panel import Panel
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.play.session_activity import SessionActivity
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.keys import ENTER
from ginapp.ui.table.view import TableView
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, picture_label, share_bar
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row, scrolling
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.tutorial import Lesson, Step

LEARNER, DEALER = 0, 1
_TEACHER = "master"


@dataclass
class _Script(SeatHolder):
    replies: Sequence[object]

    def reply(self, view: AnyView) -> object:
        return self.replies[sum(seat == view.seat for seat, *_ in view.table.history)]

    def ask(self, view: AnyView, answer: Answer) -> None:
        answer(self.reply(view))


class Tutorial(SessionActivity[G, S]):
    """The base of each game's tutorial: scripted lessons, played step by step at the table."""

    game_name: GameName
    lessons: Sequence[Lesson]
    parse_cards: Callable[[str], Iterable[Card]]
    parse_move: Callable[[str], object]

    def __init__(self, table: TableView, preferences: Preferences) -> None:
        """Begin at the step where the tutorial was last left."""
        self._preferences = preferences
        self.steps = [(lesson, step) for lesson in self.lessons for step in lesson.steps]
        left_at = preferences.current.tutorial_steps.get(self.game_name.value, 0)
        self._begin_at(left_at if left_at < len(self.steps) else 0)
        super().__init__(table, self._seated())

    def _begin_at(self, start: int) -> None:
        """Set the tutorial up at step `start`, counted from 0, playing earlier steps silently."""
        self.number = 0  # of the step that is due
        self.told: int | None = None  # a step is told once the table has caught up with it
        self._stage(None)
        for _ in range(start):
            self._skip()

    def _remember(self, number: int) -> None:
        steps = self._preferences.current.tutorial_steps | {self.game_name.value: number}
        self._preferences.change(tutorial_steps=steps)

    def finish(self) -> None:
        self._remember(0)
        self.left.emit()

    def _start_again(self) -> None:
        self.table.animator.clear()
        self.table.intents.refusal = ""
        self._begin_at(0)
        self._remember(0)
        self._sit_down()

    def _sit_down(self) -> None:
        self.session = self._seated()
        self.session.screen = self
        self.redraw()

    def match_for(self, lesson: Lesson, before: G | None) -> Match[G, S]:
        """Return a match dealt for this lesson. `before` is the previous lesson's game."""
        raise NotImplementedError

    def asked_move(self, view: AnyView) -> object:
        """Return the move that the present step asks for."""
        return self.parse_move(self.step.move)

    def is_asked(self, move: object) -> bool:
        return move == self.asked_move(self.tableau.view)

    def marks(self, move: object) -> dict[Card | Spot, str]:
        raise NotImplementedError

    def usual_prompt(self) -> Prompt:
        return super().prompt()

    @property
    def step(self) -> Step:
        return self.steps[self.number][1]

    def stacked(self, lesson: Lesson, pack: Iterable[Card]) -> list[Card]:
        """Return the pack in the order that deals the lesson's cards."""
        hands = (self.parse_cards(lesson.mine), self.parse_cards(lesson.theirs))
        named = chain(*zip(*hands, strict=True), self.parse_cards(lesson.pack))
        return list(dict.fromkeys([*named, *pack]))

    def _stage(self, before: G | None) -> None:
        lesson = self.steps[self.number][0]
        self._staged, self._dealt = self.match_for(lesson, before), False
        self._staged.lay_off_by_hand([LEARNER])
        self._script = _Script([self.parse_move(reply) for reply in lesson.replies])

    def _seated(self) -> Session[G, S]:
        return Session(self._staged, [PersonHere(), self._script])

    def _advance(self) -> bool:
        """Go to the next step, and return whether it begins a lesson and so deals a new hand."""
        self.number += 1
        if fresh := self.step is self.steps[self.number][0].steps[0]:
            self._stage(self._staged.record.game)
        return fresh

    def _skip(self) -> None:
        match = self._staged
        while (view := match.on_turn) and view.seat != LEARNER:
            match.play(view.seat, self._script.reply(view))
        if view and self.step.move:
            match.play(LEARNER, self.asked_move(view))
        self._dealt = True
        self._advance()

    def redraw(self) -> None:
        self.panel_wanted.emit()
        if self._dealt:
            super().redraw()
        else:
            self._dealt = True
            self.session.begin()

    def on_idle(self) -> None:
        if self.tableau.view.my_turn or self.tableau.ended:
            self._tell()
        else:
            super().on_idle()

    def _tell(self) -> None:
        self.told = self.number
        self.table.intents.leave_hand()  # so that the melds lie as the words have them
        marks: dict[Card | Spot, str] = dict.fromkeys(self.parse_cards(self.step.lit), "")
        if self.step.move:
            marks |= self.marks(self.asked_move(self.tableau.view))
        self.tableau.mark(marks)
        self.panel_wanted.emit()
        self.changed.emit()

    def play(self, move: object) -> None:
        if self.step.move and self.is_asked(move):
            self._advance()
            self._remember(self.number)
            super().play(move)
        else:
            self.refuse()

    def refuse(self) -> None:
        self._tell()
        line = tr(self.step.line) if self.step.move else tr("Read on, then press Next")
        self.table.intents.refuse(tr("Not now. {line}", line=line))

    def carry_on(self) -> None:
        self.table.animator.hurry()
        self.table.intents.refusal = ""
        if self.number + 1 == len(self.steps):
            self.finish()
            return
        fresh = self._advance()
        self._remember(self.number)
        if fresh:
            self._sit_down()
        else:
            self._tell()

    def prompt(self) -> Prompt:
        leave = Action(tr("Leave the tutorial"), "Q", self.left.emit)
        prompt = replace(self.usual_prompt(), left=[leave])
        if self.tableau.animating:
            return prompt
        if self.told != self.number:
            return prompt if self.tableau.in_play else Prompt(left=prompt.left)
        onward = tr("Finish") if self.number + 1 == len(self.steps) else tr("Next")
        actions = prompt.actions if self.step.move else [Action(onward, ENTER, self.carry_on, True)]
        return replace(prompt, line=tr(self.step.line), actions=actions)

    def panel(self) -> Panel:
        return _StepPanel(
            self.steps, lambda: self.number if self.told is None else self.told, self._start_again
        )


class _StepPanel(Panel):
    def __init__(
        self,
        steps: Sequence[tuple[Lesson, Step]],
        told: Callable[[], int],
        start_again: Callable[[], None],
    ) -> None:
        super().__init__()
        self._start_again = Button(tr("Start from the beginning"), start_again, "link")
        self._steps, self._told, self._page = steps, told, Slot()
        self.setLayout(column(Grow(self._page), row(self._start_again, STRETCH), margin=14))

    def refresh(self) -> None:
        self._page.fill(self._told(), self._words)
        self._start_again.setVisible(self._told() > 0)

    def _words(self) -> QWidget:
        number, count = self._told() + 1, len(self._steps)
        lesson, step = self._steps[number - 1]
        face = picture_label(portrait(_TEACHER, space(48), self.devicePixelRatio()))
        title = label(tr(step.title or lesson.title), Type.LEAD, bold=True, wrap=True)
        place = tr("Step {number} of {count}", number=number, count=count)
        return scrolling(
            column(
                row(face, Grow(title)),
                label(place, Type.SMALL, "accent", bold=True),
                share_bar(number / count, 5),
                4,
                label(tr(step.text), Type.LEAD, wrap=True),
                STRETCH,
            )
        )

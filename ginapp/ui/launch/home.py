"""The first screen: who is playing, a game at one click, and the ways to everything else."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, Protocol

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.engine.games import GameName
from ginapp.ui.launch.summary import Elsewhere, Summary, late_face
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import LatePicture, label, subheading
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Slot,
    column,
    framed,
    row,
    side_by_side,
)
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.screen import Screen, box
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr
from ginapp.wording.history import profile_name

if TYPE_CHECKING:  # only a first run needs it
    from ginapp.ui.launch.welcome import Welcome

_A_MINUTE, _FACE = 60_000, 68


class Way(NamedTuple):
    """A tile on the home screen that opens one of the game's modes."""

    emblem: str
    title: str
    about: str
    do: Callable[[], object]


class Progress(NamedTuple):
    """What the home screen shows of the player's progress: a level, and some summary panels."""

    level: str
    boxes: Sequence[tuple[object, Callable[[], QLayout]]]  # what each shows, and how to build it


class Highlights(Protocol):
    """What one card game supplies for the home screen: its modes, progress and open games."""

    def ways(self) -> Sequence[Way]: ...

    def progress(self, at_once: bool) -> Progress | None:
        """Return the player's progress, or None if it is wanted `at_once` and is slow to read."""

    def elsewhere(self) -> Sequence[Elsewhere]:
        """List the unfinished games with friends over the network, the last played first."""

    def tutorial(self) -> None: ...


class Offer(NamedTuple):
    summary: Summary
    do: Callable[[], object]


class HomeScreen(Screen):
    """The home screen. For a quick start, it is first painted without reading past games."""

    def __init__(
        self,
        context: Context,
        navigator: Navigator,
        highlights: Highlights,
        new: Offer,
        waiting: Offer | None,
    ) -> None:
        super().__init__()
        self._context, self._navigator, self._highlights = context, navigator, highlights
        self._new, self._waiting = new, waiting
        self._progress = highlights.progress(at_once=True)
        self._read = self._progress is not None
        self._day, clock = date.today(), QTimer(self, interval=_A_MINUTE)
        clock.timeout.connect(self._notice_a_new_day)
        clock.start()
        self.history_changed.connect(self._read_progress)
        self._welcome: Welcome | None = None
        if not (context.history.profile.name or context.preferences.current.name_asked):
            from ginapp.ui.launch import welcome

            self._welcome = welcome.Welcome(context, navigator.reopen)
            self.closed.connect(self._welcome.keep_what_was_entered)

    def _mind_the_name(self, within: QWidget) -> None:
        """Make each button inside `within` first save any name typed in the welcome form."""
        if self._welcome:
            for button in within.findChildren(Button):
                button.pressed.connect(self._welcome.keep_what_was_entered)

    def _minded(self, build: Callable[[], QLayout]) -> QWidget:
        self._mind_the_name(content := framed(build(), ""))
        return content

    def body(self) -> QLayout:
        self._level = label(tone="accent", bold=True, wrap=True)
        welcome = self._welcome
        top = framed(
            welcome.build(self, lambda: self._main.click()) if welcome else self._player(), ""
        )
        top.setMinimumHeight(space(_FACE))  # so that giving a name moves nothing
        self._slots = Slot(), Slot(), Slot()
        game, boxes = self._game(), [box(slot, margin=14) for slot in self._slots]
        boxes[0].setMinimumHeight(space(276))
        self._mind_the_name(game)
        self.first_focus = self.first_focus or self._main
        self._show_progress()
        ways = side_by_side(*map(self._way, self._highlights.ways()))
        return column(top, game, side_by_side(*boxes), ways, gap=12)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._read:
            self._read = True
            QTimer.singleShot(0, self, self._read_progress)

    def _notice_a_new_day(self) -> None:
        if self._day != date.today():
            self._day = date.today()
            self._read_progress()

    def _read_progress(self) -> None:
        if self.isVisible():
            self._progress = self._highlights.progress(at_once=False)
            self._show_progress()

    def _show_progress(self) -> None:
        if progress := self._progress:
            self._level.setText(progress.level)
            for slot, (shown, build) in zip(self._slots, progress.boxes, strict=True):
                slot.fill(shown, partial(self._minded, build))

    def _player(self) -> QLayout:
        name, navigator = profile_name(self._context.history.profile), self._navigator
        face = late_face((None, name), space(_FACE), self.devicePixelRatio())
        who = column(STRETCH, label(name, Type.SUM, bold=True, elide=True), self._level, STRETCH)
        who.setSpacing(0)
        change = Button(tr("Change player or picture"), navigator.show_profiles, "quiet")
        return row(4, face, Grow(who), change, gap=14)

    def _game(self) -> QFrame:
        new, waiting, ratio = self._new, self._waiting, self.devicePixelRatio()
        summary = (waiting or new).summary
        start = Button(tr("New game"), new.do, "plain" if waiting else "primary")
        start.setToolTip(f"{new.summary.title}\n{new.summary.detail}")
        self._main = Button(tr("Continue"), waiting.do, "primary") if waiting else start
        buttons: list[QWidget] = [self._main, start] if waiting else [start]
        heading = tr("Your game") if waiting else tr("Your next game")
        offered = self._context.preferences.current.tutorial_offered
        if not (waiting or offered or self._context.history.has_games()):
            heading = tr("Your first game")
            begun = self._context.preferences.current.tutorial_steps.get(GameName.GIN.value)
            text = tr("Continue the tutorial") if begun else tr("Start the tutorial")
            buttons.append(Button(text, self._highlights.tutorial))
        size = space(min(108, 240 // len(summary.opponents)))
        faces = row(*(late_face(each, size, ratio) for each in summary.opponents), gap=4)
        words = column(
            STRETCH,
            subheading(heading),
            label(summary.title, Type.SUM, bold=True, wrap=True),
            label(summary.detail, tone="muted", wrap=True),
            STRETCH,
            gap=1,
        )
        self._main.setProperty("large", True)
        self._main.setMinimumWidth(px(240))
        actions = column(STRETCH, *buttons, STRETCH, gap=6)
        return box(row(faces, Grow(words), actions, gap=20), margin=18)

    def _way(self, way: Way) -> QFrame:
        size = space(44)
        draw = partial(emblem, way.emblem, size, self.devicePixelRatio())
        words = column(
            label(way.title, Type.HEADING, bold=True),
            label(way.about, Type.SMALL, "muted", wrap=True),
            gap=0,
        )
        content = row(LatePicture(QSize(size, size), draw), Grow(words), label("›", Type.HEADING))
        return box(LineButton(content, way.do, way.title, "line"), margin=5)

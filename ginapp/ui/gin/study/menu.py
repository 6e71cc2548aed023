"""The study's More menu: the ways to keep, share or leave a position, with their keys."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from ginapp.coach.gin.course import Unit
from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.habits import Habit
from ginapp.controller.gin import entry
from ginapp.controller.gin.analyst import faults_in
from ginapp.controller.gin.findings import Findings
from ginapp.controller.gin.play_on import practice_game
from ginapp.controller.gin.study import Study
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.tree import deciding
from ginapp.ui.gin.coach.analysis import Analysis
from ginapp.ui.gin.study.picture import save_picture
from ginapp.ui.gin.study.prompts import Controls
from ginapp.ui.play.context import Context
from ginapp.ui.records.file_dialogs import ask_where
from ginapp.wording import Plural, tr

_ADDED = Plural(
    "{count} position is now among your drills.", "{count} positions are now among your drills."
)


class Ways(Protocol):
    """Callbacks that open other screens from a study, such as reviews, lessons and puzzles."""

    def analysis(self, record: Record) -> Analysis: ...
    def review(self, record: Record) -> None: ...
    def studies(self) -> None: ...
    def lesson(self, unit: Unit) -> None: ...
    def puzzles(self, theme: Habit | None) -> None: ...
    def try_out(self, record: Record) -> None: ...
    def ask_for_hint(self, game_id: str, then: Callable[[], None]) -> None: ...


class MenuControls(Controls, Protocol):
    context: Context
    active: bool
    paused: bool

    def take_text(self, read: Callable[[Study, str], Study], text: str) -> bool: ...
    def start_typing(self) -> None: ...


class _Item(NamedTuple):
    text: str
    keys: str
    do: Callable[[], object]
    possible: object = True


class StudyMenu:
    def __init__(self, on: MenuControls, ways: Ways) -> None:
        self._on, self._ways = on, ways
        for keys in "Ctrl+C", "Ctrl+V", "Ctrl+S", "Ctrl+K":
            QShortcut(QKeySequence(keys), on.table, partial(self._press, keys))

    def _items(self) -> list[_Item | None]:
        on, session, study = self._on, self._on.session, self._on.session.study
        free, rules = not session.asking, study.state.table.rules
        view = None if study.problem or session.live else deciding(study.state)
        mine = view and view.seat == study.seat and not view.table.showdown
        playable = free and study.record and not study.state.over
        return [
            _Item(tr("Play on from here, for practice"), "P", self._try_out, playable),
            _Item(tr("Type cards or moves"), "A", on.start_typing, free),
            _Item(
                tr("Delete this move and the rest"),
                "Del",
                partial(on.do, Study.cut),
                free and study.removable,
            ),
            _Item(tr("Undo"), "Ctrl+Z", session.undo, session.can_undo),
            None,
            _Item(
                tr("Set up from here"), "", partial(on.do, Study.setting_up), free and study.played
            ),
            _Item(tr("A new position"), "", partial(on.do, lambda _: Study.blank(rules)), free),
            _Item(
                tr("Enter a hand played with real cards"),
                "",
                partial(on.do, lambda _: Study.blank(rules, True)),
                free,
            ),
            None,
            _Item(tr("Copy the position"), "Ctrl+C", self._copy),
            _Item(tr("Paste a position"), "Ctrl+V", self._paste, free),
            _Item(tr("Picture…"), "Ctrl+S", self._save_picture),
            _Item(tr("Add to my drills"), "", partial(self._add_drills, False), free and mine),
            _Item(
                tr("Add my slips to my drills"),
                "",
                partial(self._add_drills, True),
                free and not study.draft,
            ),
            _Item(tr("Kept positions and notes…"), "Ctrl+K", self._ways.studies),
        ]

    def build(self, parent: QWidget) -> QMenu:
        menu = QMenu(parent)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for item in self._items():
            if item is None:
                menu.addSeparator()
            elif item.possible:
                keys = QKeySequence(item.keys).toString(QKeySequence.SequenceFormat.NativeText)
                menu.addAction(f"{item.text}\t{keys}", item.do)
        return menu

    def keys(self) -> dict[str, Callable[[], object]]:
        return {"P": partial(self._press, "P")} if self._on.session.study.record else {}

    def _press(self, keys: str) -> None:
        for item in self._items() if self._on.active and not self._on.paused else ():
            if item and item.keys == keys and item.possible:
                item.do()

    def _try_out(self) -> None:
        self._on.attempt(lambda: self._ways.try_out(practice_game(self._on.session.study)))

    def _copy(self) -> None:
        QApplication.clipboard().setText(entry.study_text(self._on.session.study))
        self._on.context.central.toast.say(tr("The position is copied, as one line of text."))

    def _paste(self) -> None:
        self._on.take_text(entry.pasted, QApplication.clipboard().text())

    def _save_picture(self) -> None:
        write = partial(save_picture, self._on.session.study, self._on.table.motion)
        ask_where(self._on.context, tr("Save the position as a picture"), "position.png", write)

    def _add_drills(self, faults: bool) -> None:
        context, study = self._on.context, self._on.session.study
        if study.draft:
            study = Study.of_position(study.draft).playing()
        drills = []
        for each in [study.go_to(at) for at, _ in faults_in(study)] if faults else [study]:
            view, path = each.state.view(each.seat), each.cursor.path
            position = each.position_at(path) if path else each.start
            whole = each.record or each.start.at_the_deal  # the moves say more than a position
            drills += [] if view.table.showdown else [Drill.on(view, None if whole else position)]
        with context.explaining():
            Findings(context.history).add(drills)
            context.central.toast.say(tr(_ADDED, count=len(drills)))

"""The main window: it puts the parts together and owns the menus."""

from collections.abc import Callable, Iterator

from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QCloseEvent, QIcon, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu

from ginapp.controller.worker import Worker
from ginapp.engine.problems import Problem
from ginapp.store.folders import Folders
from ginapp.store.history import History
from ginapp.store.settings import LayOffs, SettingsFile
from ginapp.ui import theme
from ginapp.ui.jobs import Jobs
from ginapp.ui.lobby import Lobby
from ginapp.ui.motion import Motion
from ginapp.ui.pictures import svg_pixmap
from ginapp.ui.preferences import Preferences
from ginapp.ui.room import Room
from ginapp.ui.screens.settings import SettingsSheet
from ginapp.ui.screens.shortcuts import ShortcutsSheet
from ginapp.ui.sitting import Sitting
from ginapp.ui.table.table import Table
from ginapp.wording import tr
from ginapp.wording.problems import explain

_FIRST_SIZE = QSize(1280, 820)


class Window(QMainWindow):
    def __init__(self, folders: Folders, seeds: Iterator[int], worker: Worker) -> None:
        super().__init__()
        self.folders = folders
        settings_file = SettingsFile(folders.settings)
        settings = settings_file.current
        self.setWindowTitle(tr("Gin Rummy"))
        self.setWindowIcon(QIcon(svg_pixmap("icon.svg", 64, 2)))
        # A small screen still gets a whole table.
        room_on_screen = self.screen().availableSize()
        self.setMinimumSize(theme.SMALLEST_WINDOW - QSize(0, 60))
        if not self.restoreGeometry(settings.geometry):
            self.resize(_FIRST_SIZE.boundedTo(room_on_screen))
        theme.apply(theme.scale_for(self.size()))

        self.history = History(folders.history)
        self.preferences = Preferences(self, settings_file)
        self.motion = Motion(self, settings.speed)
        self.jobs = Jobs(self, worker)
        self.table = Table(self.motion, settings.sorting)
        self.room = Room(self.table, self.motion)
        self.sitting = Sitting(self.table, self.history, self.jobs, seeds)
        self.lobby = Lobby(self.room, self.sitting, self.history, self.preferences, self.warn)
        self.setCentralWidget(self.room)
        self._build_menus()

        self.preferences.changed.connect(self._apply_settings)
        self.preferences.trouble.connect(self.warn)
        self.sitting.trouble.connect(self.warn)
        self.room.covered.connect(self.sitting.pause)
        self.room.fold_wanted.connect(self._fold)
        self.table.intents.sorting_chosen.connect(lambda way: self.preferences.change(sorting=way))
        for fault in filter(None, (settings_file.fault, self.history.fault)):
            self.warn(fault)
        self._apply_settings()
        self.lobby.welcome()

    def warn(self, problem: Problem) -> None:
        self.room.notices.tell(explain(problem), once=problem.kind)

    def _apply_settings(self) -> None:
        settings = self.preferences.current
        self.motion.speed = settings.speed
        self.room.unfold(settings.side_panel)
        self.sitting.lay_off_by_hand(settings.lay_offs is LayOffs.BY_HAND)
        if settings.sorting is not self.table.tableau.sorting:
            self.table.intents.sort(settings.sorting)

    def _fold(self) -> None:
        self.preferences.change(side_panel=not self.preferences.current.side_panel)

    def _build_menus(self) -> None:
        def add(menu: QMenu, text: str, keys: str, do: Callable[[], object]) -> QAction:
            action = menu.addAction(text)
            action.setShortcut(QKeySequence(keys))
            action.triggered.connect(lambda: do())
            return action

        lobby, room = self.lobby, self.room
        game = self.menuBar().addMenu(tr("&Game"))
        add(game, tr("&New game…"), "Ctrl+N", lobby.show_home)
        add(game, tr("&Unfinished games…"), "Ctrl+U", lobby.show_unfinished)
        add(game, tr("Enter a &deal code…"), "Ctrl+D", lobby.ask_for_code)
        game.addSeparator()
        resign = add(game, tr("&Resign…"), "", lobby.ask_to_resign)
        game.aboutToShow.connect(lambda: resign.setEnabled(lobby.in_progress is not None))
        game.addSeparator()
        add(game, tr("&Settings…"), "Ctrl+,", lambda: room.open(SettingsSheet(self.preferences)))
        add(game, tr("&Quit"), "Ctrl+Q", self.close)
        view = self.menuBar().addMenu(tr("&View"))
        add(view, tr("Fold or unfold the &side panel"), "F9", self._fold)
        add(view, tr("&Dismiss warnings"), "F8", room.notices.dismiss_all)
        guide = self.menuBar().addMenu(tr("&Help"))
        add(guide, tr("Mouse and &keys"), "F1", lambda: room.open(ShortcutsSheet()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        if theme.apply(theme.scale_for(self.size())):
            self.room.rescale()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.change(geometry=bytes(self.saveGeometry().data()))
        self.sitting.leave()
        self.jobs.close()
        self.history.close()

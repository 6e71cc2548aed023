"""The main window: it puts the parts together and owns the menus."""

from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from ginapp.controller.worker import Worker
from ginapp.store.folders import Folders
from ginapp.store.history import History
from ginapp.store.settings import SettingsFile
from ginapp.ui import style, theme
from ginapp.ui.controls import Button
from ginapp.ui.house import House
from ginapp.ui.jobs import Jobs
from ginapp.ui.lobby import Lobby
from ginapp.ui.motion import Motion
from ginapp.ui.pictures import svg_pixmap
from ginapp.ui.preferences import Preferences
from ginapp.ui.room import Room
from ginapp.ui.sounds import Sounds
from ginapp.ui.table.table import Table
from ginapp.wording import tr
from ginapp.wording.rules import know_house_rules

_FIRST_SIZE = QSize(1280, 820)
_FRAME = QSize(8, 40)  # the title bar and the borders


class Window(QMainWindow):
    def __init__(self, folders: Folders, seeds: Iterator[int], worker: Worker) -> None:
        super().__init__()
        self.folders = folders
        self._geometry_settling = QTimer(self, singleShot=True, interval=1000)
        self._geometry_settling.timeout.connect(self._save_geometry)
        settings_file = SettingsFile(folders.settings)
        settings = settings_file.current
        self.setWindowTitle(tr("Gin Rummy"))
        # A small screen still gets a whole table.
        room_on_screen = self.screen().availableSize() - _FRAME
        self.setMinimumSize(theme.SMALLEST_WINDOW - QSize(0, 60))
        if not self.restoreGeometry(settings.geometry):
            self.resize(_FIRST_SIZE.boundedTo(room_on_screen))
        style.apply(self.size(), settings.looks)

        self.history = History(folders.history)
        self.preferences = Preferences(self, settings_file)
        self.motion = Motion(self, settings.speed)
        self.jobs = Jobs(self, worker)
        self.table = Table(self.motion, settings.sorting)
        self.sounds = Sounds(self)
        self.room = Room(self.table)
        self.room.cued.connect(self.sounds.play)
        self.house = House(self.room, self.history, self.preferences, self.jobs, seeds)
        self.lobby = Lobby(self.house)
        self.setCentralWidget(self.room)
        self._fold_button = Button("", self.fold, "quiet")
        self._fold_button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menuBar().setCornerWidget(self._fold_button)

        self.preferences.changed.connect(self._apply_settings)
        self.preferences.trouble.connect(self.house.warn)
        self.room.trouble.connect(self.house.warn)
        self.room.first_painted.connect(self._furnish)
        self.room.side_changed.connect(self._label_fold_button)
        self.room.sorting_chosen.connect(lambda way: self.preferences.change(sorting=way))
        self.history.on_fault = self.house.warn
        self.setAcceptDrops(True)
        for fault in filter(None, (settings_file.fault, self.history.fault)):
            self.house.warn(fault)
        self._apply_settings()
        self.room.unfold(settings.side_panel)
        self.lobby.open_up()
        self._settling_in = QTimer(self, singleShot=True, interval=3000)
        self._settling_in.timeout.connect(lambda: self.lobby.classroom.backlog.catch_up())
        self._settling_in.start()

    def _furnish(self) -> None:
        """Whatever the first frame can do without."""
        from ginapp.ui.menus import build_menus

        build_menus(self)
        self.setWindowIcon(QIcon(svg_pixmap("icon.svg", 64, 2)))
        self.sounds.prepare()

    def _apply_settings(self) -> None:
        settings = self.preferences.current
        self.motion.speed, self.motion.reduced = settings.speed, settings.reduced_motion
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        know_house_rules(settings.house_rules)
        self._restyle()
        for table in self.room.tables:
            if settings.sorting is not table.tableau.sorting:
                table.intents.sort(settings.sorting)

    def fold(self) -> None:
        self.room.unfold(not self.room.unfolded)
        self.preferences.change(side_panel=self.room.unfolded)

    def toggle_mute(self) -> None:
        muted = not self.preferences.current.muted
        self.preferences.change(muted=muted)
        self.room.toast.say(tr("Sound is off.") if muted else tr("Sound is on."))

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _label_fold_button(self) -> None:
        text = tr("Hide panel ›") if self.room.unfolded else tr("‹ Show panel")
        self._fold_button.setText(text if self.room.side else "")
        self._fold_button.setEnabled(self.room.side is not None)
        self.menuBar().setCornerWidget(self._fold_button)  # for its new width

    def _save_geometry(self) -> None:
        self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.lobby.office.transfer.import_files(files)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._geometry_settling.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._geometry_settling.start()
        self._restyle()

    def _restyle(self) -> None:
        if style.apply(self.size(), self.preferences.current.looks):
            self.room.rescale()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._settling_in.stop()
        self._geometry_settling.stop()
        self._save_geometry()
        self.room.hand_over(None)
        self.jobs.close()
        self.history.close()

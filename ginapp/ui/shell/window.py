"""The main window: it puts the parts together."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QMoveEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QMainWindow

from ginapp.controller.worker import Worker
from ginapp.store.faults import Fault
from ginapp.store.folders import Folders
from ginapp.store.history import History
from ginapp.store.looks import Cloth
from ginapp.store.settings_file import SettingsFile
from ginapp.ui.play.central import CentralWidget
from ginapp.ui.play.context import Context
from ginapp.ui.play.jobs import Jobs
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.records.recounting import Recounting
from ginapp.ui.shell.corner import CornerButtons
from ginapp.ui.shell.navigator import WindowNavigator
from ginapp.ui.widgets import style, theme
from ginapp.ui.widgets.motion import Motion
from ginapp.ui.widgets.pictures import svg_pixmap
from ginapp.ui.widgets.sounds import Sounds
from ginapp.wording import tr

_FIRST_SIZE = QSize(1280, 820)
_FRAME = QSize(8, 40)  # the title bar and the borders


class Window(QMainWindow):
    def __init__(self, folders: Folders, seeds: Iterator[int], worker: Worker) -> None:
        super().__init__()
        self.folders, self._agreed = folders, False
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
        self.motion, self.sounds = Motion(self, settings.speed), Sounds()
        self._jobs, self.central = Jobs(self, worker), CentralWidget(self.motion)
        self._context = context = Context(
            self.central, folders, self.sounds, self.history, self.preferences, self._jobs, seeds
        )
        self.navigator = WindowNavigator(context)
        Recounting(context).ended.connect(self.navigator.refresh)
        self.setCentralWidget(self.central)
        CornerButtons(
            self, self.central, self.navigator.show_home, lambda: self._menus.show_settings()
        )

        self.preferences.changed.connect(self._apply_settings)
        QApplication.styleHints().colorSchemeChanged.connect(self._restyle)
        self.central.handed_over.connect(self._restyle)
        self.navigator.moved.connect(self._restyle)
        self.preferences.trouble.connect(context.warn)
        self.central.cued.connect(self.sounds.play)
        self.central.panel_toggled.connect(lambda on: self.preferences.change(side_panel=on))
        self.central.first_painted.connect(self._furnish)
        self.central.sorting_chosen.connect(lambda way: self.preferences.change(sorting=way))
        self.history.on_fault, self.history.on_saved = context.warn, self._saving_works
        self.preferences.saved.connect(
            partial(self.central.notices.withdraw, Fault.SETTINGS_NOT_SAVED)
        )
        self.setAcceptDrops(True)
        for fault in filter(None, (settings_file.fault, self.history.fault)):
            context.warn(fault)
        self._apply_settings()
        self.central.unfold(settings.side_panel)
        self.navigator.reopen()

    def _furnish(self) -> None:
        """Add the menus, the icon and the sounds, once the window has first been painted."""
        from ginapp.ui.shell.menus import Menus
        from ginapp.ui.widgets.touch import FingerScrolling

        self._menus = Menus(self, self._context, self.navigator)
        self.setWindowIcon(QIcon(svg_pixmap("icon.svg", 64, 2)))
        self.sounds.prepare()
        FingerScrolling(self)

    def _apply_settings(self) -> None:
        settings = self.preferences.current
        self.motion.speed, self.motion.reduced = settings.speed, settings.reduced_motion
        self.sounds.volume = 0 if settings.muted else settings.volume / 100
        self._restyle()
        for table in self.central.tables:
            if settings.sorting is not table.tableau.sorting:
                table.intents.sort(settings.sorting)

    def _saving_works(self) -> None:
        self.central.notices.withdraw(Fault.GAME_NOT_SAVED)

    def _save_geometry(self) -> None:
        self.preferences.change(geometry=bytes(self.saveGeometry().data()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.navigator.records.transfer.import_files(files)

    def moveEvent(self, event: QMoveEvent) -> None:
        self._geometry_settling.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._geometry_settling.start()
        self._restyle()

    def _restyle(self) -> None:
        looks = self.preferences.current.looks
        if (cloth := self.navigator.cloth) and looks.cloth is not Cloth.HIGH_CONTRAST:
            looks = replace(looks, cloth=cloth)
        if style.apply(self.size(), looks):
            self.central.rescale()

    def may_close(self) -> bool:
        """Return True if closing loses nothing; otherwise ask, and close if the player agrees."""
        from ginapp.ui.shell.closing import question_before_closing

        if not self._agreed and (
            question := question_before_closing(self._context, self.navigator, self.close_anyway)
        ):
            self.central.open_dialog(question)
            return False
        return True

    def close_anyway(self) -> None:
        self._agreed = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.may_close():
            event.ignore()
            return
        self._agreed = True
        self._geometry_settling.stop()
        self._save_geometry()
        self.navigator.close()
        self._jobs.close()
        self.hide()  # a long history's last backup takes a second
        self.history.close()

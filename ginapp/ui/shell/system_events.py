"""What the system asks of the program: to end, to log out, or to open a file."""

import signal
import sys
from functools import partial
from pathlib import Path

from PySide6 import QtGui
from PySide6.QtCore import QEvent, QObject, QSocketNotifier, Qt
from PySide6.QtWidgets import QApplication

from ginapp.ui.shell.window import Window


class SystemEvents(QObject):
    def __init__(self, app: QApplication, window: Window) -> None:
        super().__init__(window)
        self._window = window
        app.commitDataRequest.connect(self._before_log_out, Qt.ConnectionType.DirectConnection)
        if sys.platform == "darwin":  # every event would pass through Python, so only where needed
            app.installEventFilter(self)

    def close_on_signals(self) -> None:
        import socket

        # Python runs a handler only while it runs at all, so a socket wakes it from Qt's loop.
        self._sockets = woken, waker = socket.socketpair()
        waker.setblocking(False)
        signal.set_wakeup_fd(waker.fileno())
        for name in "SIGTERM", "SIGINT", "SIGHUP", "SIGBREAK":
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), lambda *_: None)
        notifier = QSocketNotifier(woken.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(lambda: woken.recv(16) and self._window.close())

    def _before_log_out(self, manager: "QtGui.QSessionManager") -> None:
        if not self._window.may_close() and manager.allowsInteraction():
            manager.cancel()
        self._window.history.database.flush()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.FileOpen and isinstance(event, QtGui.QFileOpenEvent):
            self.open_file(Path(event.file()))
            return True
        return False

    def open_file(self, path: Path) -> None:
        opening = partial(self._window.navigator.open_file, path)
        if self._window.central.painted:
            opening()
        else:
            self._window.central.first_painted.connect(opening)

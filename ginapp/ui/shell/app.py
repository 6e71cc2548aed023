"""Starting the window, and keeping it alive through a bug."""

import gc
import sys
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from importlib.resources import files
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QLocale, Qt, QTranslator
from PySide6.QtGui import QPixmapCache
from PySide6.QtWidgets import QApplication

from ginapp import __version__
from ginapp.controller.worker import Worker
from ginapp.engine.seeds import fresh_seeds
from ginapp.store.folders import PRIVATE_FILE, Folders
from ginapp.ui.shell.system_events import SystemEvents
from ginapp.ui.shell.window import Window
from ginapp.wording import set_translator, tr

_LONGEST_LOG = 1_000_000  # bytes, after which it starts over beside the old one


def application() -> QApplication:
    app = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "fusion"])
    assert isinstance(app, QApplication)
    app.setApplicationName("ginapp")
    app.setDesktopFileName("org.ginapp.GinRummy")
    app.setApplicationVersion(__version__)
    # A Mac's Tab would otherwise pass over every button.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    QPixmapCache.setCacheLimit(1024)  # KB: every label's picture stays there after it has gone
    set_translator(lambda text, count: QCoreApplication.translate("ginapp", text, None, count))
    return app


def speak(locale: QLocale, catalogues: str) -> None:
    """Install the locale's translations from the folder `catalogues`, if it has any."""
    translator = QTranslator(application())
    if translator.load(locale, "ginapp", "_", catalogues):
        QCoreApplication.installTranslator(translator)


def _log(path: Path, report: str) -> None:
    with suppress(OSError):  # Windows won't rename a log that another program has open
        if path.stat().st_size > _LONGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    with suppress(OSError):
        path.touch(PRIVATE_FILE)
        with path.open("a", encoding="utf-8") as log:
            log.write(f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S} ginapp {__version__}\n{report}\n")


def guard(window: Window) -> None:
    """Install a hook that logs an exception in a slot, tells the player and redraws the table.

    Qt alone would only print it.
    """

    def report(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        _log(window.folders.log, "".join(traceback.format_exception(error)))
        text = tr(
            "Something went wrong ({error}). Your game is intact. The details are in {path}.",
            error=kind.__name__,
            path=window.folders.log,
        )
        # A fault that comes back with every redraw must not start another.
        if text not in window.central.notices.texts:
            window.central.notices.tell(text)
            window.central.redraw()

    sys.excepthook = report


def run(folders: Folders, record: Path | None = None) -> int:
    app = application()
    speak(QLocale(), str(files("ginapp.resources") / "languages"))
    window = Window(folders, fresh_seeds(), Worker())
    guard(window)
    system = SystemEvents(app, window)
    window.central.first_painted.connect(system.close_on_signals)
    if record:
        system.open_file(record)
    window.show()
    gc.freeze()  # or every full collection would walk all of Qt's classes in mid-animation
    gc.enable()
    status = app.exec()
    window.close_anyway()  # the system may have ended the loop with the window open
    return status

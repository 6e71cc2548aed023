"""The table's sounds. With no audio device or library, there are simply none."""

import os
import sys
from enum import Enum
from importlib.resources import files
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QObject, QUrl, qInstallMessageHandler

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Cue(Enum):
    DEAL = "deal"
    DRAW = "draw"
    DISCARD = "discard"
    KNOCK = "knock"
    LAY_OFF = "lay_off"
    WIN = "win"


class Sounds(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.volume = 0.0  # up to 1
        self._effects: dict[Cue, QSoundEffect] | None = None

    def prepare(self) -> None:
        """Qt's audio is slow to load, so this is left until the window is up, and sound is on."""
        if self._effects is not None or not self.volume:
            return
        self._effects = {}
        if sys.platform == "linux":  # the video backend costs 15 MB, and effects don't need one
            os.environ.setdefault("QT_MEDIA_BACKEND", "none")
        handler = qInstallMessageHandler(lambda *_: None)  # Qt complains of all that it lacks
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            for cue in Cue if QMediaDevices.audioOutputs() else ():
                path = files("ginapp.resources") / "sounds" / f"{cue.value}.wav"
                self._effects[cue] = QSoundEffect(self, source=QUrl.fromLocalFile(str(path)))
        except ImportError:
            pass
        finally:
            qInstallMessageHandler(cast("Any", handler))

    def play(self, cue: Cue) -> None:
        self.prepare()
        if self.volume and self._effects:
            self._effects[cue].setVolume(self.volume**2)  # the ear is not linear
            self._effects[cue].play()

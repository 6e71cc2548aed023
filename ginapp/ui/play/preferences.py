"""The settings as the window uses them: changed in one place, saved, and announced."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ginapp.store.faults import StoreFault
from ginapp.store.settings import Settings, SettingsFile


class Preferences(QObject):
    changed = Signal()
    trouble = Signal(object)

    def __init__(self, parent: QObject, file: SettingsFile) -> None:
        super().__init__(parent)
        self._file = file

    @property
    def current(self) -> Settings:
        return self._file.current

    def change(self, **values: Any) -> None:
        settings = replace(self.current, **values)
        if settings == self.current:
            return
        try:
            self._file.save(settings)
        except StoreFault as fault:
            self.trouble.emit(fault)
        self.changed.emit()

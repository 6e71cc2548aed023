"""The settings as the window uses them: changed in one place, saved, and announced."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from ginapp.store.faults import StoreFault
from ginapp.store.settings import Settings
from ginapp.store.settings_file import SettingsFile


class Preferences(QObject):
    changed = Signal()
    saved = Signal()
    trouble = Signal(StoreFault)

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
        known = self._file.fault
        try:
            self._file.save(settings)
        except StoreFault as fault:
            self.trouble.emit(fault)
        else:
            self.saved.emit()
        if self._file.fault is not known:  # the file was edited outside the app
            self.trouble.emit(self._file.fault)
        self.changed.emit()

"""Importing and exporting games as files, from the window."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog

from ginapp.engine.games import GameName
from ginapp.store.exchange import export_games, files_among
from ginapp.store.notation.files import SUFFIX, write_file
from ginapp.ui.play.context import Context
from ginapp.ui.records.file_dialogs import ask_where, file_dialog
from ginapp.ui.records.importing import Import
from ginapp.wording import local, tr

_FEW = 25
_GAMES_AT_A_TIME = 3  # between two looks at the window


class Transfer(QObject):
    ended = Signal()  # an import has ended
    imported = Signal(GameName)  # the first game that there was any of

    def __init__(self, context: Context) -> None:
        super().__init__(context.central)
        self._context = context
        self._imports: list[Import] = []

    @property
    def importing(self) -> bool:
        return any(each.running for each in self._imports)

    def ask_to_import(self) -> None:
        kinds = tr("Gin records (*.gin);;All files (*)")
        dialog = file_dialog(
            self._context, tr("Import games"), QFileDialog.FileMode.ExistingFiles, kinds
        )
        dialog.filesSelected.connect(lambda names: self.import_files(map(Path, names)))
        dialog.open()

    def import_files(self, paths: Iterable[Path]) -> None:
        if files := files_among(paths, self._context.explain):
            self._imports = [
                *(each for each in self._imports if each.running),
                Import(self._context, files),
            ]
            self._imports[-1].ended.connect(self._show_imported)

    def _show_imported(self, count: int, game: GameName) -> None:
        """Show the imported games, unless there are many and the player is busy at the table."""
        self.ended.emit()
        if count and (count <= _FEW or not self._context.central.activity):
            self.imported.emit(game)

    def ask_to_export(self, game_id: str) -> None:
        with self._context.explaining():
            record = self._context.history.load(game_id)
            name = f"game-{local(record.started):%Y-%m-%d-%H%M%S}{SUFFIX}"
            ask_where(self._context, tr("Export a game"), name, lambda to: write_file(to, record))

    def ask_to_export_all(self) -> None:
        dialog = file_dialog(
            self._context, tr("Export all games to a folder"), QFileDialog.FileMode.Directory
        )
        dialog.fileSelected.connect(lambda name: self.export_all(Path(name)))
        dialog.open()

    def export_all(self, folder: Path) -> None:
        with self._context.explaining():
            self._export(folder, self._context.history.ids(), 0)

    def _export(self, folder: Path, ids: list[str], written: int) -> None:
        context = self._context
        with context.explaining():
            done = export_games(context.history, folder, ids[:_GAMES_AT_A_TIME])
            written += len(done.files)
            for fault in done.unreadable:
                context.explain(fault)
            if rest := ids[_GAMES_AT_A_TIME:]:
                text = tr("Exporting: {count} to go…", count=len(rest))
                QTimer.singleShot(0, self, partial(self._export, folder, rest, written))
            else:
                text = tr(
                    "Your games ({count}) have been exported to {path}.", path=folder, count=written
                )
            context.central.toast.say(text)

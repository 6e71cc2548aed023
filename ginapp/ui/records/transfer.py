"""Games into and out of the window, as files."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QFileDialog

from ginapp.coach import COACH_VERSION
from ginapp.engine.problems import Problem
from ginapp.store.csv_export import write_csv
from ginapp.store.exchange import (
    Arrival,
    add_games,
    export_games,
    files_among,
    load_any,
    read_files,
)
from ginapp.store.gin_format import SUFFIX, write_file
from ginapp.store.gin_kind import GIN
from ginapp.store.ledger import Ledger
from ginapp.ui.house import House
from ginapp.wording import tr
from ginapp.wording.history import import_words
from ginapp.wording.problems import explain

_GAMES_AT_A_TIME = 3  # between two looks at the window


class Transfer(QObject):
    imported = Signal(bool)  # False where none of them was gin

    def __init__(self, house: House) -> None:
        super().__init__(house.room)
        self._house = house

    def _dialog(self, title: str, mode: QFileDialog.FileMode, kind: str = "") -> QFileDialog:
        dialog = QFileDialog(self._house.room, title, str(Path.home()), kind)
        dialog.setFileMode(mode)
        dialog.finished.connect(dialog.deleteLater)
        return dialog

    def _ask_where(
        self, title: str, name: str, write: Callable[[Path], None], note: str = ""
    ) -> None:
        def save(chosen: str) -> None:
            with self._house.explaining():
                write(Path(chosen))
                saved = tr("Saved as {path}.", path=chosen)
                self._house.room.toast.say(f"{saved} {note}".rstrip())

        dialog = self._dialog(title, QFileDialog.FileMode.AnyFile, f"*{Path(name).suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix[1:])
        dialog.selectFile(name)
        dialog.fileSelected.connect(save)
        dialog.open()

    def ask_to_import(self) -> None:
        kinds = tr("Gin records (*.gin);;All files (*)")
        dialog = self._dialog(tr("Import games"), QFileDialog.FileMode.ExistingFiles, kinds)
        dialog.filesSelected.connect(lambda names: self.import_files(map(Path, names)))
        dialog.open()

    def import_files(self, paths: Iterable[Path]) -> None:
        job = partial(read_files, files_among(paths))
        self._house.jobs.run(job, self._admit, self._refuse)

    def _refuse(self, problem: Problem) -> None:
        self._house.room.notices.tell(tr("Nothing was imported. {why}", why=explain(problem)))

    def _admit(self, arrivals: list[Arrival]) -> None:
        with self._house.explaining():
            self._house.room.toast.say(import_words(add_games(self._house.history, arrivals)))
            self.imported.emit(
                not arrivals or any(each.heading.kind == GIN.name for each in arrivals)
            )

    def ask_to_export(self, game_id: str) -> None:
        with self._house.explaining():
            record = load_any(self._house.history, game_id)
            name = f"game-{record.started.astimezone():%Y-%m-%d-%H%M%S}{SUFFIX}"
            self._ask_where(tr("Export a game"), name, lambda to: write_file(to, record))

    def ask_to_export_table(self) -> None:
        def write(path: Path) -> None:
            write_csv(path, Ledger(self._house.history, COACH_VERSION).rows)

        note = tr("It lists gin games only: Continental matches are left out.")
        self._ask_where(tr("Export a table of games"), "games.csv", write, note)

    def ask_to_export_all(self) -> None:
        dialog = self._dialog(tr("Export all games to a folder"), QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda name: self.export_all(Path(name)))
        dialog.open()

    def export_all(self, folder: Path) -> None:
        with self._house.explaining():
            self._export(folder, self._house.history.ids(), 0)

    def _export(self, folder: Path, ids: list[str], written: int) -> None:
        house = self._house
        with house.explaining():
            done = export_games(house.history, folder, ids[:_GAMES_AT_A_TIME])
            written += len(done.files)
            for fault in done.unreadable:
                house.explain(fault)
            if rest := ids[_GAMES_AT_A_TIME:]:
                text = tr("Exporting: {count} to go…", count=len(rest))
                QTimer.singleShot(0, self, partial(self._export, folder, rest, written))
            else:
                text = tr(
                    "Your games ({count}) have been exported to {path}.", path=folder, count=written
                )
            house.room.toast.say(text)

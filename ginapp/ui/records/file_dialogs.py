"""Asking for a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from ginapp.ui.play.context import Context
from ginapp.wording import tr


def file_dialog(
    context: Context, title: str, mode: QFileDialog.FileMode, kind: str = ""
) -> QFileDialog:
    dialog = QFileDialog(context.central, title, str(Path.home()), kind)
    dialog.setFileMode(mode)
    dialog.finished.connect(dialog.deleteLater)
    return dialog


def ask_where(
    context: Context, title: str, name: str, write: Callable[[Path], None], note: str = ""
) -> None:
    def save(chosen: str) -> None:
        with context.explaining():
            write(Path(chosen))
            saved = tr("Saved as {path}.", path=chosen)
            context.central.toast.say(f"{saved} {note}".rstrip())

    dialog = file_dialog(context, title, QFileDialog.FileMode.AnyFile, f"*{Path(name).suffix}")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(Path(name).suffix[1:])
    dialog.selectFile(name)
    dialog.fileSelected.connect(save)
    dialog.open()

"""Backing everything up, and restoring it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QFrame, QLayout

from ginapp.store.archive import back_up, replaced_backups, restore
from ginapp.store.backup_file import BACKUP_SUFFIX
from ginapp.store.db.backups import Backups
from ginapp.store.faults import writing
from ginapp.store.folders import Folders, free_name
from ginapp.store.notation.files import write_into
from ginapp.store.profiles import Profile
from ginapp.store.traces import clear, traces_of
from ginapp.ui.play.context import Context
from ginapp.ui.play.navigator import Navigator
from ginapp.ui.records.file_dialogs import ask_where, file_dialog
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog, Question
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, Part, column, framed, row, scrolling
from ginapp.ui.widgets.theme import px
from ginapp.wording import local, tr
from ginapp.wording.history import profile_name, restored_words, saved_words


class RestoreDialog(Dialog):
    panel_width = 640

    def __init__(
        self,
        folders: Folders,
        restore: Callable[[Path], None],
        delete: Callable[[Path], None],
        browse: Callable[[], None],
    ) -> None:
        super().__init__()
        self._restore, self._delete, self._browse = restore, delete, browse
        automatic = Backups(folders.history).newest_first()
        self._backups = [(tr("Automatic backup"), each.made, each.path) for each in automatic]
        for path in replaced_backups(folders):
            made = datetime.fromtimestamp(path.stat().st_mtime, UTC)
            self._backups.append((tr("As things were before a restore"), made, path))

    def _line(self, kind: str, made: datetime, path: Path) -> QFrame:
        when = label(f"{local(made):%A %d %B %Y, %H:%M}", bold=True)
        buttons = [Button(tr("Restore"), partial(self._restore, path))]
        if path.suffix == BACKUP_SUFFIX:  # automatic backups rotate out by themselves
            buttons.insert(0, Button(tr("Delete"), partial(self._delete, path), "quiet"))
        return framed(row(column(when, aside(kind), gap=1), STRETCH, *buttons, margin=10))

    def content(self) -> QLayout:
        about = tr(
            "A backup takes the place of every profile's games, drills and rating. What is here "
            "now is kept, and shows in this list afterwards."
        )
        parts: list[Part] = [label(about, tone="muted", wrap=True)]
        if self._backups:
            lines = scrolling(
                column(*(self._line(*each) for each in self._backups), STRETCH, gap=6)
            )
            lines.setFixedHeight(px(66 * min(len(self._backups), 5.5)))
            parts.append(lines)
        buttons = Button(tr("From a file…"), self._browse), Button(tr("Close"), self.cancel)
        return self.page(tr("Restore a backup"), *parts, buttons=buttons)


class BackupFlow:
    def __init__(self, context: Context, navigator: Navigator) -> None:
        self._context, self._navigator = context, navigator

    def _back_up(self, path: Path) -> str:
        context = self._context
        aside = back_up(path, context.folders, context.history, context.preferences.current)
        return saved_words(path, aside)

    def ask_to_back_up(self) -> None:
        name = f"gin-rummy-{datetime.now():%Y-%m-%d}{BACKUP_SUFFIX}"
        ask_where(self._context, tr("Back up everything"), name, self._back_up)

    def ask_to_restore(self) -> None:
        self._navigator.go(
            lambda: RestoreDialog(self._context.folders, self._confirm, self._delete, self._browse)
        )

    def _delete(self, path: Path) -> None:
        def delete() -> None:
            with self._context.explaining(), writing(path):
                path.unlink(missing_ok=True)

        text = tr("It may be the only copy of the games that a restore replaced.")
        question = Question(tr("Delete this backup?"), text, tr("Delete"), tr("Keep"))
        question.agreed.connect(delete)
        self._context.central.open_dialog(question)

    def offer_to_clear(self, profile: Profile) -> None:
        """Offer to remove a deleted profile from any backups that still hold it."""
        context, name = self._context, profile_name(profile)
        context.history.database.wait_for_backup()
        traces = traces_of(profile.id, context.folders)

        def clear_all() -> None:
            with context.explaining():
                for path in filter(Path.exists, traces.holding):  # one may have rotated out
                    clear(profile.id, path, context.folders)
                context.central.toast.say(tr("{name} is in no backup here now.", name=name))

        if traces.unreadable:
            files = ", ".join(map(str, traces.unreadable))
            text = tr("Damaged files that may still hold {name}: {files}", name=name, files=files)
            context.central.notices.tell(text)
        if traces.holding:
            text = tr(
                "{name}'s games are still in backups on this computer, which Records ▸ Restore "
                "lists. Take them out of those too? Everyone else's games stay, and so do any "
                "backups that you saved yourself.",
                name=name,
            )
            title = tr("Remove from the backups too?")
            question = Question(title, text, tr("Remove"), tr("Leave them"))
            question.agreed.connect(clear_all)
            context.central.open_dialog(question)

    def _browse(self) -> None:
        kinds = tr("Backups (*.ginbackup *.sqlite);;All files (*)")
        mode = QFileDialog.FileMode.ExistingFile
        dialog = file_dialog(self._context, tr("Restore a backup"), mode, kinds)
        dialog.fileSelected.connect(lambda name: self._confirm(Path(name)))
        dialog.open()

    def _confirm(self, path: Path) -> None:
        text = tr("It takes the place of what is here now, which is kept as a backup of its own.")
        question = Question(tr("Restore this backup?"), text, tr("Restore"), tr("Cancel"))
        question.agreed.connect(partial(self._restore, path))
        self._context.central.open_dialog(question)

    def _restore(self, path: Path) -> None:
        context = self._context
        with context.explaining():
            done = restore(path, context.folders, context.history, context.preferences.current)
            self._navigator.reopen()  # first, or a setting could make the old game save itself
            if done.settings:
                chosen = replace(done.settings, game=context.preferences.current.game)
                context.preferences.change(**vars(chosen))
            context.central.toast.say(restored_words(done.games, done.replaced))

    def save_elsewhere(self, then: Callable[[], object]) -> None:
        """Ask for a folder, and write a full backup and any unsaved games into it."""
        context = self._context

        def save(name: str) -> None:
            with context.explaining():
                for record in context.history.unsaved_games():
                    write_into(Path(name), record)
                self._back_up(free_name(Path(name, f"everything{BACKUP_SUFFIX}"), "rescued"))
                then()

        dialog = file_dialog(context, tr("Save to another folder"), QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(save)
        dialog.open()

"""The inside of the window: notices above, the table with its side panel, and one dialog on top."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ginapp.store.settings import Sorting
from ginapp.ui.play.notices import Notices, Toast
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.layouts import Grow, column, discard_widget, row
from ginapp.ui.widgets.motion import Motion
from ginapp.ui.widgets.sounds import Cue

if TYPE_CHECKING:  # the home screen hides the table, so the first frame does without one
    from ginapp.ui.play.activity import Activity
    from ginapp.ui.play.panel import Panel
    from ginapp.ui.table.view import TableView


class CentralWidget(QWidget):
    """The window's contents, which pass the table's input to the current activity."""

    left = Signal(QObject)  # the player is done with this dialog or activity
    covered = Signal()
    uncovered = Signal()
    first_painted = Signal()
    handed_over = Signal()
    panel_toggled = Signal(bool)
    side_changed = Signal()
    cued = Signal(Cue)
    sorting_chosen = Signal(Sorting)

    def __init__(self, motion: Motion) -> None:
        super().__init__()
        self.motion = motion
        self.tables: list[TableView] = []  # the last is on show
        self.notices, self.toast = (
            Notices(),
            Toast(self, lambda: None if self.dialog else self.side),
        )
        self.activity: Activity | None = None
        self.side: Panel | None = None
        self.dialog: Dialog | None = None
        self.unfolded = True
        self.painted = self._paint_seen = False
        self.floor = QWidget()
        self._beside = row(gap=0)
        self.floor.setLayout(self._beside)
        self.setLayout(column(self.notices, Grow(self.floor), gap=0))

        self.floor.installEventFilter(self)
        for signal in self.side_changed, self.covered, self.uncovered:
            signal.connect(self.toast.fit)

    @property
    def table(self) -> "TableView":
        return self.tables[-1]

    def add_table(self, table: "TableView") -> None:
        """Add a game's table, which shows while an activity of that game is under way."""
        self.tables.insert(0, table)
        self._beside.insertWidget(0, table)
        table.setVisible(table is self.table)
        self._beside.activate()
        table.lower()
        table.viewport().installEventFilter(self)
        no_prompt = table.prompter
        table.prompter = lambda: self.activity.prompt() if self.activity else no_prompt()
        table.animator.cued.connect(self.cued)
        table.intents.sorting_chosen.connect(self.sorting_chosen)
        table.intents.on_move = lambda move: self.activity.play(move) if self.activity else None
        table.intents.carry_on.connect(lambda: self.activity.carry_on() if self.activity else None)
        table.intents.reordered.connect(self._shown)
        table.animator.shown.connect(self._shown)
        table.animator.idle.connect(self._idle)

    def hand_over(self, activity: "Activity | None", bare: "TableView | None" = None) -> None:
        """Make `activity` the one that controls the table, with effect from the next `redraw`.

        With None, nothing controls it, and `bare` may give the empty table to show.
        """
        if old := self.activity:
            old.active = False
            old.changed.disconnect(self.refresh)
            old.panel_wanted.disconnect(self._unfold)
            old.left.disconnect(self._activity_left)
        self.activity = None
        if self.tables:  # first, as ending an animation draws the old cards once more
            self.table.animator.clear()
        self.activity = activity
        if activity:
            activity.active, activity.paused = True, self.dialog is not None
            activity.changed.connect(self.refresh)
            activity.panel_wanted.connect(self._unfold)
            activity.left.connect(self._activity_left)
        if self.tables:
            self.table.tableau.show(None)
            self.table.tableau.spectate(False)
            self._show_table(activity.table if activity else bare or self.table)
        self._build_side()
        self.handed_over.emit()

    def _show_table(self, table: "TableView") -> None:
        if table is not self.table:
            old = self.table
            self.tables.sort(key=lambda each: each is table)
            old.hide()
            old.refresh(animate=False)
            table.show()
            table.refit()
            if not self.dialog:
                table.setFocus()

    def _activity_left(self) -> None:
        self.left.emit(self.activity)

    def redraw(self) -> None:
        if self.activity:
            self.activity.redraw()
        elif self.tables:
            self.table.animator.jump_to(None)

    def refresh(self) -> None:
        self.table.refresh()
        if self.side:
            self.side.refresh()

    def _shown(self) -> None:
        # The sorting can change while the table is bare.
        if self.activity and self.side and self.table.tableau.snapshot:
            self.activity.on_shown()
            self.side.refresh()

    def _idle(self) -> None:
        if self.activity and not self.dialog and not self.table.animator.busy:
            self.activity.on_idle()

    def _build_side(self) -> None:
        if self.side:
            discard_widget(self.side)
        self.side = self.activity.panel() if self.activity else None
        if self.side:
            self.side.setObjectName("side")
            self.side.setFixedWidth(self.side.width_in(self.window().width()))
            self._beside.addWidget(self.side)
            self.side.lower()  # under the home screen's backdrop
            self.side.setVisible(self.unfolded)
            self.side.refresh()
            self._beside.activate()  # now, or the table's resizing would cut a deal short
        if self.dialog:
            self.dialog.raise_()
        self.side_changed.emit()

    def _unfold(self) -> None:
        self.unfold(True)

    def unfold(self, unfolded: bool) -> None:
        self.unfolded = unfolded
        if self.side:
            self.side.setVisible(unfolded)
        self.side_changed.emit()

    def toggle_panel(self) -> None:
        self.unfold(not self.unfolded)
        self.panel_toggled.emit(self.unfolded)

    def rescale(self) -> None:
        """Rebuild the side panel and any open dialog after the text size has changed."""
        self._build_side()
        for table in self.tables[-1:]:
            table.refit()
        if self.dialog:
            self.dialog.rebuild()

    def open_dialog(self, dialog: Dialog) -> None:
        """Show a dialog, in place of any that is open."""
        old, self.dialog = self.dialog, dialog
        if old:
            old.dismiss()
        if self.activity:
            self.activity.paused = True
        dialog.closed.connect(lambda: self._closed(dialog))
        dialog.slides = old is None  # or the table would flash through between the two
        dialog.open_over(self.floor, self.motion)
        self.covered.emit()

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.dismiss()

    def _closed(self, dialog: Dialog) -> None:
        if self.dialog is dialog:
            self.left.emit(dialog)  # which may open the dialog before it
        if self.dialog is dialog:
            self.dialog = None
            if self.activity:
                self.activity.paused = False
            if self.tables:
                self.table.setFocus()
            self.uncovered.emit()
            self._idle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.side:
            self.side.setFixedWidth(self.side.width_in(self.window().width()))
        self.toast.fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and self.dialog:
            self.dialog.setGeometry(self.floor.rect())
        elif event.type() is QEvent.Type.Paint and not self._paint_seen:
            self._paint_seen = True
            QTimer.singleShot(1, self, self._after_first_paint)
        return False

    def _after_first_paint(self) -> None:
        self.painted = True
        self.first_painted.emit()

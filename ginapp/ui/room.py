"""The inside of the window: notices above, the table with its side panel, and one sheet on top."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from ginapp.ui.activity import Occupant, Panel
from ginapp.ui.layouts import column, discard_widget, row
from ginapp.ui.screens.notices import Notices, Toast
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.base.table import BaseTable
from ginapp.ui.table.table import Table
from ginapp.ui.theme import px

_PANEL_WIDTH = 260


class Room(QWidget):
    """It hands the table's input to the one activity that has the table."""

    uncovered = Signal()
    first_painted = Signal()
    trouble = Signal(object)
    side_changed = Signal()
    cued = Signal(object)
    sorting_chosen = Signal(object)

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.gin_table = table
        self.table: BaseTable = table  # the one on show
        self.tables: list[BaseTable] = []
        self.notices, self.toast = Notices(), Toast(self)
        self.activity: Occupant | None = None
        self.side: Panel | None = None
        self.sheet: Sheet | None = None
        self.unfolded = True
        self.painted = self._paint_seen = False
        self._floor = QWidget()
        self._beside = row(gap=0)
        self._floor.setLayout(self._beside)
        page = column(self.notices, gap=0)
        page.addWidget(self._floor, 1)
        self.setLayout(page)

        self._floor.installEventFilter(self)
        self.add_table(table)

    def add_table(self, table: BaseTable) -> None:
        """It shows while its activity has the room."""
        self.tables.append(table)
        self._beside.insertWidget(0, table)
        if table is not self.table:
            table.hide()
        table.viewport().installEventFilter(self)
        table.prompter = lambda: self.activity.prompt() if self.activity else Prompt()
        table.director.cued.connect(self.cued)
        table.intents.sorting_chosen.connect(self.sorting_chosen)
        table.intents.played.connect(
            lambda move: self.activity.play(move) if self.activity else None
        )
        table.intents.carry_on.connect(lambda: self.activity.carry_on() if self.activity else None)
        table.intents.reordered.connect(self._shown)
        table.director.shown.connect(self._shown)
        table.director.idle.connect(self._idle)

    def hand_over(self, activity: Occupant | None) -> None:
        """Give the table to an activity, or to none. It shows at the next `redraw`."""
        if old := self.activity:
            old.active = False
            old.changed.disconnect(self.refresh)
            old.panel_wanted.disconnect(self._unfold)
            old.trouble.disconnect(self.trouble)
        self.activity = activity
        if activity:
            activity.active, activity.paused = True, self.sheet is not None
            activity.changed.connect(self.refresh)
            activity.panel_wanted.connect(self._unfold)
            activity.trouble.connect(self.trouble)
        self.table.director.clear()
        self.table.tableau.snapshot, self.table.tableau.spectating = None, False
        self._show_table(activity.table if activity else self.gin_table)
        self._build_side()

    def _show_table(self, table: BaseTable) -> None:
        if table is not self.table:
            old, self.table = self.table, table
            old.hide()
            old.refresh(animate=False)
            table.show()
            table.refit()
            if not self.sheet:
                table.setFocus()

    def begin(self, activity: Occupant) -> None:
        self.hand_over(activity)
        activity.redraw()
        self.close_sheet()

    def redraw(self) -> None:
        if self.activity:
            self.activity.redraw()
        else:
            self.table.director.jump_to(None)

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
        if self.activity and not self.sheet and not self.table.director.busy:
            self.activity.on_idle()

    def _build_side(self) -> None:
        if self.side:
            discard_widget(self.side)
        self.side = self.activity.panel() if self.activity else None
        if self.side:
            self.side.setObjectName("side")
            self.side.setFixedWidth(px(_PANEL_WIDTH))
            self._beside.addWidget(self.side)
            self.side.setVisible(self.unfolded)
            self.side.refresh()
            self._beside.activate()  # now, or the table's resizing would cut a deal short
        if self.sheet:
            self.sheet.raise_()
        self.side_changed.emit()

    def _unfold(self) -> None:
        self.unfold(True)

    def unfold(self, unfolded: bool) -> None:
        self.unfolded = unfolded
        if self.side:
            self.side.setVisible(unfolded)
        self.side_changed.emit()

    def rescale(self) -> None:
        """Margins are fixed when a panel is built, so the panels are built again."""
        self._build_side()
        self.table.refit()
        if self.sheet:
            self.sheet.rebuild()

    def open(self, sheet: Sheet) -> None:
        """In place of any sheet that is open."""
        old, self.sheet = self.sheet, sheet
        if old:
            old.dismiss()
        if self.activity:
            self.activity.paused = True
        sheet.closed.connect(lambda: self._closed(sheet))
        sheet.slides = old is None  # or the table would flash through between the two
        sheet.open_over(self._floor, self.table.motion)

    def close_sheet(self) -> None:
        if self.sheet:
            self.sheet.dismiss()

    def _closed(self, sheet: Sheet) -> None:
        if self.sheet is sheet:
            self.sheet = None
            if self.activity:
                self.activity.paused = False
            self.table.setFocus()
            self.uncovered.emit()
            self._idle()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.toast.fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize and self.sheet:
            self.sheet.setGeometry(self._floor.rect())
        elif event.type() is QEvent.Type.Paint and not self._paint_seen:
            self._paint_seen = True
            QTimer.singleShot(1, self, self._after_first_paint)
        return False

    def _after_first_paint(self) -> None:
        self.painted = True
        if self.table.tableau.snapshot is None:
            self.redraw()
        self.first_painted.emit()

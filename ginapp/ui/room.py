"""The inside of the window: notices above, the table with its side panel, and one sheet on top."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ginapp.controller.events import Snapshot
from ginapp.ui.motion import Motion
from ginapp.ui.screens.notices import Notices
from ginapp.ui.screens.sheet import Sheet
from ginapp.ui.screens.side_panel import SidePanel
from ginapp.ui.table.geometry import Geometry
from ginapp.ui.table.table import Table
from ginapp.ui.theme import px
from ginapp.ui.widgets import Button, column, discard_widget, row
from ginapp.wording import tr


class Room(QWidget):
    covered = Signal(bool)
    fold_wanted = Signal()
    first_painted = Signal()

    def __init__(self, table: Table, motion: Motion) -> None:
        super().__init__()
        self.table, self._motion = table, motion
        self.notices, self.side = Notices(), SidePanel()
        self.sheet: Sheet | None = None
        self._unfolded = True
        self.painted = False
        self._paint_seen = False
        self._floor = QWidget()
        self._beside = row(table, self.side, gap=0)
        self._floor.setLayout(self._beside)
        page = column(self.notices, gap=0)
        page.addWidget(self._floor, 1)
        self.setLayout(page)
        self.fold = Button("", self.fold_wanted.emit, "quiet")
        self.fold.setParent(table)
        self._floor.installEventFilter(self)
        table.installEventFilter(self)
        table.director.shown.connect(self._show_snapshot)

    def _show_snapshot(self, snapshot: Snapshot) -> None:
        self.side.show_snapshot(snapshot)
        self.unfold(self._unfolded)

    def unfold(self, unfolded: bool) -> None:
        self._unfolded = unfolded
        seated = self.table.tableau.snapshot is not None
        self.side.setVisible(unfolded and seated)
        self.fold.setVisible(seated)
        self.fold.setText(tr("Fold ›") if unfolded else tr("‹ Score"))
        self.fold.setToolTip(tr("Fold or unfold the side panel (F9)"))
        self._place_fold()

    def _place_fold(self) -> None:
        self.fold.resize(self.fold.sizeHint())
        top = round(Geometry(self.table.size()).sorting_y - self.fold.height() / 2)
        self.fold.move(self.table.width() - self.fold.width() - px(6), top)

    def rescale(self) -> None:
        """Margins are fixed when a panel is built, so the panels are built again."""
        old, self.side = self.side, SidePanel()
        self._beside.replaceWidget(old, self.side)
        discard_widget(old)
        self.unfold(self._unfolded)
        if snapshot := self.table.tableau.snapshot:
            self.side.show_snapshot(snapshot)
        self.table.refit()
        if self.sheet:
            self.sheet.raise_()
            self.sheet.rebuild()

    def open(self, sheet: Sheet) -> None:
        """In place of any sheet that is open."""
        old, self.sheet = self.sheet, sheet
        if old:
            old.dismiss()
        self.covered.emit(True)
        sheet.closed.connect(lambda: self._closed(sheet))
        sheet.open_over(self._floor, self._motion)

    def close_sheet(self) -> None:
        if self.sheet:
            self.sheet.dismiss()

    def _closed(self, sheet: Sheet) -> None:
        if self.sheet is sheet:
            self.sheet = None
            self.table.setFocus()
            self.covered.emit(False)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._place_fold()
            if self.sheet:
                self.sheet.setGeometry(self._floor.rect())
        elif event.type() is QEvent.Type.Paint and not self._paint_seen:
            self._paint_seen = True
            QTimer.singleShot(1, self, self._after_first_paint)
        return False

    def _after_first_paint(self) -> None:
        self.painted = True
        self.first_painted.emit()

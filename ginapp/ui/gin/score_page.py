"""The score sheet's lines, over the proof that the deal is fair."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.ui.gin.score_sheet import HandLines
from ginapp.ui.play.fair_deal import FairDeal
from ginapp.ui.widgets.layouts import STRETCH, column, scrolling


class ScorePage(QWidget):
    def __init__(self, review: Callable[[int], None]) -> None:
        super().__init__()
        self._lines, self._fair = HandLines(review), FairDeal()
        sheet = scrolling(column(self._lines, STRETCH))
        bar = sheet.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        page = column(sheet, self._fair)
        page.setStretch(0, 1)
        self.setLayout(page)

    def show_snapshot(self, snapshot: GinSnapshot) -> None:
        self._lines.show_snapshot(snapshot)
        self._fair.show_deal(snapshot.fingerprint, snapshot.deal_code)

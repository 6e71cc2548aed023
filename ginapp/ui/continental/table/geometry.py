"""The table's places when a hand is sixteen cards, and up to four others sit along the top."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize

from ginapp.ui.table.geometry import Geometry, whole
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.theme import px


class SeatArea(NamedTuple):
    """Where another seat's plate and its closed cards lie."""

    plate: QRectF
    cards: QRectF


class WideGeometry(Geometry):
    cards_per_edge = 14

    def __init__(self, size: QSize) -> None:
        super().__init__(size)
        self.narrowest_step = 0.34 if theme.looks().large_indices else 0.27
        self.hand_height = whole(self.hand_height * 0.88)
        self.open_height = whole(self.open_height * 0.92)
        self.closed_height = whole(self.closed_height * 0.85)
        self.row_width = min(self.width - px(36), self.hand_height * 8.5)
        self.hand_y = self.height * 0.89 - self.hand_height / 2
        self.open_y = px(70) + self.open_height / 2

    def seat_areas(self, count: int, showdown: bool) -> list[SeatArea]:
        """The cards lie beside the plate where there is room, and else under it."""
        width, bottom = self.row_width / count, self.caption_y - px(20)
        return [
            self._seat_area(self.row_left + n * width, width, bottom, showdown)
            for n in range(count)
        ]

    def _seat_area(self, left: float, width: float, bottom: float, showdown: bool) -> SeatArea:
        plate = QRectF(left, px(4), min(width - px(6), px(210)), px(50))
        if width < px(420) or showdown:
            height = min(whole(bottom - plate.bottom() - px(4)), self.closed_height)
            span = min(width - px(14), height * ASPECT * 4)
            plate.moveLeft(left + (width - max(span, min(plate.width(), px(176)))) / 2)
            return SeatArea(plate, QRectF(plate.left() + px(4), bottom - height, span, height))
        height = self.closed_height
        span = min(width - px(190), height * ASPECT * 6.4)
        start = max(left + px(140), left + (width - span) / 2)
        cards = QRectF(start, (bottom + px(12) - height) / 2, span, height)
        return SeatArea(QRectF(left, cards.center().y() - px(28), px(140), px(56)), cards)

    @property
    def banner(self) -> QRectF:
        top, bottom = self.open_y + self.open_height / 2 + px(28), self.prompt_y - px(16)
        width = min(px(460), self.row_width)
        return QRectF(self.centre - width / 2, top, width, bottom - top)

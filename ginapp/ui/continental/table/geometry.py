"""The table's places when a hand is sixteen cards, and up to four others sit along the top."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize

from ginapp.engine.continental.rules import HAND_SIZE
from ginapp.ui.table.geometry import Geometry, whole
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.theme import px, space

_GROUPS = 6  # five runs and the spare cards


class SeatArea(NamedTuple):
    """The boxes for an opponent's name plate and face-down cards."""

    plate: QRectF
    cards: QRectF


class WideGeometry(Geometry):
    cards_per_edge = 14

    def __init__(self, size: QSize, holding: bool = True) -> None:
        super().__init__(size)
        self.narrowest_step = 0.34 if theme.looks().large_indices else 0.27
        self.hand_height = whole(self.hand_height * 0.88)
        self.open_height = whole(self.open_height * 0.92)
        self.closed_height = whole(self.closed_height * 0.85)
        self.row_width = min(self.width - space(36), self.hand_height * 8.5)
        self.hand_y = min(self.height * 0.89, self.sorting_y - px(42)) - self.hand_height / 2
        self.open_y = space(62 if theme.cramped() else 70) + self.open_height / 2
        widths = 1 + (_GROUPS - 1) * 1.02 + (HAND_SIZE + 1 - _GROUPS) * self.narrowest_step
        self._back_row = 0.0
        if holding and widths * self.hand_height * ASPECT > self.row_width:
            self._add_a_row()

    def _add_a_row(self) -> None:
        """Make room for a second row of cards, half hidden behind the first."""
        if theme.cramped():  # the words need the room more, and each card shows twice as much
            self.hand_y += (self.hand_height - (smaller := whole(self.hand_height * 0.84))) / 2
            self.hand_height = smaller
        self._back_row, self.widest_step = round(self.hand_height * 0.56), 0.6
        top = self.hand_ys[0] - self.hand_height / 2 - self.rise
        climb = self.actions_y - (top - px(17) - px(0 if theme.cramped() else 15))
        self.actions_y, self.prompt_y = self.actions_y - climb, self.prompt_y - climb
        self.my_plate_y -= climb
        self.caption_y -= climb * 0.2
        self.pile_height = whole(self.pile_height - climb * 0.62)
        self.pile_y -= climb * 0.56

    @property
    def pile_step(self) -> float:
        return max(self.pile_height, px(74))

    @property
    def hand_ys(self) -> tuple[float, ...]:
        return (self.hand_y - self._back_row, self.hand_y) if self._back_row else (self.hand_y,)

    def fitting(self, sizes: Sequence[int], height: int) -> int:
        """Return the largest card height, up to `height`, that leaves gaps between runs."""
        widths = 1 + 1.04 * (len(sizes) - 1) + self.narrowest_step * (sum(sizes) - len(sizes))
        return min(height, whole(self.row_width / widths / ASPECT - 3))

    def seat_areas(self, count: int, showdown: bool, plate: float) -> list[SeatArea]:
        """Return each other seat's area, with its cards beside its name plate or under it."""
        width, bottom = self.row_width / count, self.caption_y - px(13) - space(5)
        return [
            self._seat_area(self.row_left + n * width, width, bottom, showdown, plate)
            for n in range(count)
        ]

    def _seat_area(
        self, left: float, width: float, bottom: float, showdown: bool, wanted: float
    ) -> SeatArea:
        if width < wanted + space(200) or showdown:
            wanted = max(wanted, px(190)) if showdown else wanted  # room for a longer note
            plate = QRectF(left, space(4), min(width - space(4), wanted), space(50))
            height = min(whole(bottom - plate.bottom() - space(4)), self.closed_height)
            span = min(width - space(14), max(height * ASPECT * 4, plate.width() - space(14)))
            plate.moveLeft(left + (width - max(span, plate.width())) / 2)
            return SeatArea(plate, QRectF(plate.left() + space(4), bottom - height, span, height))
        height = min(whole(bottom), self.closed_height)
        span = min(width - wanted - space(64), height * ASPECT * 6.4)
        start = max(left + wanted + space(4), left + (width - span) / 2)
        cards = QRectF(start, (bottom + space(16) - height) / 2, span, height)
        plate = QRectF(start - wanted - space(4), cards.center().y() - px(28), wanted, px(56))
        return SeatArea(plate, cards)

    @property
    def banner(self) -> QRectF:
        top, bottom = (
            self.open_y + self.open_height / 2 + space(18 if theme.cramped() else 28),
            self.prompt_y - px(16),
        )
        width = min(px(460), self.row_width)
        return QRectF(self.centre - width / 2, top, width, bottom - top)

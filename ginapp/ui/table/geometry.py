"""The table's fixed places, for a given size."""

from collections.abc import Sequence
from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF, QSize

from ginapp.ui.widgets import theme
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.theme import px, space

# In card widths, from one card of a row to the next.
_LEAP = 1.1  # over a gap
_STRIDE = 0.62  # where there is no room for a gap: it stops short of the far index


class Spot(Enum):
    STOCK = auto()
    DISCARDS = auto()
    OUT = KNOCK = auto()  # where a card goes to end the hand
    HAND = auto()


def whole(height: float) -> int:
    """Round a card's height to a multiple of seven, which makes its width whole pixels too."""
    return max(7, round(height / 7) * 7)


def card_box(x: float, y: float, height: float) -> QRectF:
    return QRectF(x - height * ASPECT / 2, y - height / 2, height * ASPECT, height)


class Geometry:
    """The sizes and places of everything on the table, for one size of window.

    Each `*_height` is the height of a card, and each `*_y` is the y of an item's centre.
    """

    narrowest_step = 0.3  # in card widths
    widest_step = 0.5  # in the player's own hand
    cards_per_edge = 7  # the stock shows one more edge for each so many cards

    def __init__(self, size: QSize) -> None:
        self.width, self.height = width, height = size.width(), size.height()
        self.centre = width / 2
        # Cards shrink in a narrow window, but stay over a fifth of its height.
        unit = max(min(height, width * 0.9), height * 0.92)
        more = 0.04 * theme.looks().large_cards  # taken from the opponent's cards and the piles
        words = 0.06 * (theme.enlarged() - 1)  # taken from them too
        self.hand_height = whole(unit * (0.24 + more - words / 2))
        self.pile_height = whole(unit * (0.2 - more / 4 - words * 0.7))
        self.open_height = whole(unit * (0.19 - more * 0.75 - words))  # theirs, face up
        self.closed_height = whole(unit * (0.15 - more * 0.75 - words * 0.7))
        self.row_width = min(width - space(36), self.hand_height * 6.2)
        self.rise = round(self.hand_height * 0.11)

        self.hand_y = height * (0.905 - words / 3) - self.hand_height / 2
        self.closed_y = height * 0.025 + self.closed_height / 2
        self.open_y = height * 0.04 + self.open_height / 2
        self.caption_y = height * (0.22 - more * 0.75 - words * 0.7)
        self.pile_y = height * (0.365 - more * 0.875 - words)
        self.prompt_y = height * (0.533 - more - words * 0.6)
        self.actions_y = height * (0.585 - more + words * 0.1)
        self.my_plate_y = self.actions_y if theme.cramped() else height * (0.57 - more)
        self.sorting_y = height * 0.962
        self.beside = 0.0  # what the prompt leaves at each end of its row, once the plate is known

    @property
    def hand_ys(self) -> tuple[float, ...]:
        """Return the y of each row of the player's hand, the back row first."""
        return (self.hand_y,)

    def row_at(self, y: float) -> int:
        """Return the number of the hand's row that is nearest this y."""
        return min(range(len(self.hand_ys)), key=lambda row: abs(self.hand_ys[row] - y))

    @property
    def row_left(self) -> float:
        return self.centre - self.row_width / 2

    @property
    def row_right(self) -> float:
        return self.centre + self.row_width / 2

    @property
    def plate_width(self) -> float:
        """Return the width available for the player's name plate, beside the buttons."""
        if theme.cramped():
            return px(108)
        return max(px(150), (self.row_width - px(560)) / 2)

    @property
    def their_plate_width(self) -> float:
        """Return the width left for the opponent's name plate beside a hand of eleven cards."""
        return self.row_width / 2 - self.closed_height * ASPECT * 2.7 - space(6)

    def their_plate_y(self, showdown: bool) -> float:
        """Return the y of the opponent's name plate, which moves under its cards in a showdown."""
        return self.caption_y + self.height * 0.075 if showdown else self.closed_y

    @property
    def pile_step(self) -> float:
        return self.pile_height

    def box(self, spot: Spot, showdown: bool = False) -> QRectF:
        """Return the box of a pile or of the hand. In a showdown, the piles move aside."""
        if spot is Spot.HAND:
            top = self.hand_ys[0] - self.hand_height / 2 - self.rise * 1.6
            return QRectF(0, top, self.width, self.height * 0.925 - top)
        height = self.closed_height if showdown else self.pile_height
        place = {Spot.STOCK: -1, Spot.DISCARDS: 0, Spot.OUT: 1}[spot]
        y = self.pile_y + (self.height * 0.035 if showdown else 0)
        return card_box(self.centre + place * (height if showdown else self.pile_step), y, height)

    def spot_at(self, point: QPointF) -> Spot | None:
        slack = self.pile_height * 0.13
        for spot in (Spot.STOCK, Spot.DISCARDS, Spot.OUT):
            if self.box(spot).adjusted(-slack, -slack, slack, slack).contains(point):
                return spot
        return Spot.HAND if self.box(Spot.HAND).contains(point) else None

    def fitting(self, sizes: Sequence[int], height: int) -> int:
        """Return a card height, up to `height`, at which melds of these sizes fit with gaps."""
        widths = 1 + _LEAP * (len(sizes) - 1) + self.narrowest_step * (sum(sizes) - len(sizes))
        return min(height, max(whole(self.row_width / widths / ASPECT - 3), whole(height * 0.87)))

    def row(
        self, sizes: Sequence[int], height: int, widest_step: float = 0.5, spare: float = 0
    ) -> list[float]:
        """Return the x of each card's centre, for a row of groups of these sizes.

        Where room is short, the gaps close up before any card's rank is covered.
        """
        card = height * ASPECT
        gaps, steps = len(sizes) - 1, sum(sizes) - len(sizes)
        room, leap = self.row_width - card - spare, card * _LEAP
        step = min(
            max((room - gaps * leap) / max(steps, 1), card * self.narrowest_step),
            card * widest_step,
        )
        leap = min(leap, (room - steps * step) / max(gaps, 1))
        if leap < card and steps:
            leap = min(leap, card * _STRIDE)
            step = min((room - gaps * leap) / steps, card * widest_step)
        if leap < step and gaps + steps:
            step = leap = min(step, room / (gaps + steps))
        x = self.centre - (gaps * leap + steps * step) / 2
        centres: list[float] = []
        for size in sizes:
            centres += [x + place * step for place in range(size)]
            x = centres[-1] + leap
        return centres

"""What decides how the table looks, apart from the game: the hand's order, and what is held."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any

from PySide6.QtCore import QPointF

from ginapp.engine.cards import Card
from ginapp.store.settings import Sorting
from ginapp.ui.table.geometry import Spot


class Ritual(Enum):
    """Stages when the cards are not yet where the snapshot has them."""

    GATHERED = auto()
    SPREAD = auto()


@dataclass
class Drag:
    source: Spot
    card: Card | None  # None from the stock
    centre: QPointF
    over: Spot | int | None = None  # an int is one of the picture's `meld_boxes`
    index: int = 0  # where it would land in the hand


@dataclass
class BaseTableau:
    sorting: Sorting
    snapshot: Any = None  # the game as the player's seat sees it
    ritual: Ritual | None = None
    performing: bool = False  # a deal or the end of a hand is being played out
    dealing: bool = False
    order: list[Card] = field(default_factory=list)
    pointer_in_hand: bool = False
    pinned: dict[Card, float] | None = None  # where the cards wait for the pointer to leave
    landing: int | None = None  # where in the hand the next new card was dropped
    selected: Card | None = None
    hovered: Card | None = None
    drag: Drag | None = None
    spectating: bool = False  # the cards can be looked at, but not handled
    marks: dict[Card | Spot, str] = field(default_factory=dict)  # lit, with these tags

    @property
    def in_play(self) -> bool:
        """Whether the player holds cards that can be handled."""
        raise NotImplementedError

    @property
    def sortable(self) -> bool:
        return self.in_play

    def to_play(self) -> bool:
        raise NotImplementedError

    @property
    def choosing(self) -> bool:
        """Whether the player's next move is with a card of the hand."""
        raise NotImplementedError

    @property
    def newest(self) -> Card | None:
        raise NotImplementedError

    @property
    def discards(self) -> tuple[Card, ...]:
        raise NotImplementedError

    @property
    def melds(self) -> Sequence[Collection[Card]]:
        """The cards of the hand that belong together."""
        raise NotImplementedError

    def in_order(self, cards: Sequence[Card], sorting: Sorting) -> list[Card]:
        raise NotImplementedError

    def update(self, snapshot: Any) -> None:
        raise NotImplementedError

    @property
    def handled(self) -> Card | None:
        """The card of the hand that the player is dragging or has selected."""
        if self.drag:
            return self.drag.card if self.drag.source is Spot.HAND else None
        return self.selected

    def hold(self, held: Sequence[Card]) -> None:
        """Take in a new hand, keeping the order of the cards that are still held."""
        self.marks = {}
        kept = [card for card in self.order if card in held]
        new = [card for card in held if card not in kept]
        if len(new) > 1:  # a fresh hand starts out tidy even in the player's own order
            self.order = self.in_order(held, Sorting.MELDS)
            self.pointer_in_hand = False
        else:
            place = len(kept) if self.landing is None else self.landing
            self.order = kept[:place] + new + kept[place:]
        if new or self.selected not in held:
            self.selected = None
        if new:
            self.pinned = None
        self.landing = None
        if not self.pointer_in_hand:
            self.tidy()

    def tidy(self) -> None:
        self.pinned = None
        if self.snapshot:
            self.order = self.in_order(self.order, self.sorting)

    def let_go(self) -> None:
        """Forget whatever was going on."""
        self.ritual = self.drag = self.selected = self.hovered = None
        self.performing = self.dealing = self.pointer_in_hand = False

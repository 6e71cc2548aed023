"""The table's state. Only its own methods change it, which a test enforces."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QPointF

from ginapp.controller.events import Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.logged import AnyView
from ginapp.engine.turns import Draw, Seat, Take
from ginapp.store.settings import Sorting
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Pose


class Pack(Enum):
    """The stages of the pack's animation before a deal."""

    GATHERED = auto()
    SPREAD = auto()


@dataclass(frozen=True)
class Drag:
    source: Spot
    card: Card | None  # None from the stock
    centre: QPointF
    over: Spot | int | None = None  # an int is one of the picture's `meld_boxes`
    index: int = -1  # where it would land in the hand
    row: int = 0


@dataclass
class Tableau:
    sorting: Sorting
    snapshot: Snapshot | None = None  # the game as the player's seat sees it
    pack: Pack | None = None
    cut: Mapping[Seat, Card] | None = None
    animating: bool = False  # a deal or the end of a hand is being played out
    dealing: bool = False
    order: list[Card] = field(default_factory=list)
    pointer_in_hand: bool = False
    pinned: dict[Card, Pose] | None = None  # where the cards wait for the pointer to leave
    landing: int | None = None  # where in the hand the next new card was dropped
    selected: Card | None = None
    hovered: Card | None = None
    drag: Drag | None = None
    spectating: bool = False  # the cards can be looked at, but not handled
    neutral: bool = False  # a question is open, so no move is the default
    marks: Mapping[Card | Spot, str] = field(default_factory=dict)  # lit, with these tags
    named: Collection[Card] = ()  # cards named in the text being read, to be highlighted

    @property
    def view(self) -> AnyView:
        raise NotImplementedError

    @property
    def in_play(self) -> bool:
        """Whether the player holds cards that can be handled."""
        return bool(
            self.snapshot and not (self.animating or self.spectating or self.snapshot.closed)
        )

    @property
    def sortable(self) -> bool:
        return self.in_play

    def to_play(self) -> bool:
        return self.in_play and self.view.my_turn

    @property
    def choosing(self) -> bool:
        """Whether the player's next move needs a card chosen from the hand."""
        raise NotImplementedError

    def took(self, seat: Seat) -> Card | None:
        """Return the discard that a seat took on its latest turn."""
        for who, move, card in reversed(self.view.table.history):
            if who == seat and isinstance(move, Take | Draw):
                return card if isinstance(move, Take) else None
        return None

    @property
    def melds(self) -> Sequence[Collection[Card]]:
        """Return the groups of cards in the player's hand that form melds."""
        raise NotImplementedError

    def in_order(self, cards: Sequence[Card], sorting: Sorting) -> list[Card]:
        raise NotImplementedError

    @property
    def ended(self) -> bool:
        """Whether the hand is over and the cards lie face up."""
        raise NotImplementedError

    @property
    def winner(self) -> Seat | None:
        """The winner of a hand that has ended."""
        raise NotImplementedError

    def _take_in(self) -> None:
        """Update the game-specific state from a new snapshot. An override must call `_hold`."""
        raise NotImplementedError

    @property
    def handled(self) -> Card | None:
        """The card that the player is dragging or has selected, if it is from the hand."""
        if self.drag:
            return self.drag.card if self.drag.source is Spot.HAND else None
        return self.selected

    def show(self, snapshot: Snapshot | None) -> None:
        self.snapshot = snapshot
        if snapshot:
            self._take_in()

    def _hold(self, held: Sequence[Card]) -> None:
        """Set the player's cards, keeping the order of those that are still held."""
        self.marks, self.named = {}, ()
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
        if drag := self.drag:  # a move that was being checked may have been made meanwhile
            there = drag.card in held if drag.source is Spot.HAND else self.view.my_turn and not new
            self.drag = drag if there else None
        if not self.pointer_in_hand:
            self._tidy()

    def _tidy(self) -> None:
        self.pinned = None
        if self.snapshot:
            self.order = self.in_order(self.order, self.sorting)

    def arrange(self, order: Sequence[Card]) -> None:
        self.order = list(order)

    def sort(self, sorting: Sorting) -> None:
        self.sorting = sorting
        self._tidy()

    def select(self, card: Card | None) -> None:
        self.selected = card

    def mark(self, marks: Mapping[Card | Spot, str]) -> None:
        self.marks = marks

    def name(self, cards: Collection[Card]) -> None:
        self.named = cards

    def spectate(self, spectating: bool) -> None:
        self.spectating = spectating

    def stay_neutral(self, neutral: bool) -> None:
        self.neutral = neutral

    def point_at(self, card: Card | None) -> None:
        """Note which card the pointer is over. Sorting waits until the pointer leaves the hand."""
        self.pointer_in_hand, self.hovered = True, card

    def point_away(self) -> None:
        self.pointer_in_hand, self.hovered = False, None
        self._tidy()

    def pin(self, places: dict[Card, Pose]) -> None:
        self.pinned = places or None

    def carry(self, drag: Drag | None) -> None:
        self.drag = drag

    def expect_at(self, index: int | None) -> None:
        self.landing = index

    def gather(self) -> None:
        self.pack, self.animating, self.order, self.drag = Pack.GATHERED, True, [], None

    def spread(self, cut: Mapping[Seat, Card] | None) -> None:
        self.pack, self.cut = Pack.SPREAD, cut

    def deal(self) -> None:
        self.pack, self.dealing = None, True

    def animate(self, animating: bool) -> None:
        self.animating, self.dealing = animating, False

    def let_go(self) -> None:
        """Drop any drag, selection or half-made move."""
        self.pack = self.cut = self.drag = self.selected = self.hovered = None
        self.animating = self.dealing = self.pointer_in_hand = False

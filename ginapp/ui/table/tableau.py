"""Everything that decides how the table looks: the seat's snapshot and what the player is doing."""

from dataclasses import dataclass, field
from enum import Enum, auto

from PySide6.QtCore import QPointF

from ginapp.controller.events import Snapshot
from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.melds import Arrangement, arrange, best_arrangement
from ginapp.engine.moves import BigGin, Draw, Knock, LayOff, Move, Take
from ginapp.engine.showdown import best_defence
from ginapp.engine.table import Phase, other
from ginapp.engine.view import View
from ginapp.store.settings import Sorting
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.sorting import sort_hand


class Ritual(Enum):
    """The stages before a hand, when the cards are not yet where the snapshot has them."""

    GATHERED = auto()
    SPREAD = auto()


@dataclass
class Drag:
    source: Spot
    card: Card | None  # None from the stock
    centre: QPointF
    over: Spot | int | None = None  # an int is one of the knocker's melds
    index: int = 0  # where it would land in the hand


@dataclass
class KnockDraft:
    """A knock laid out for approval. Nothing has been played yet."""

    card: Card | None  # None for big gin
    arrangements: list[Arrangement]
    index: int = 0

    @property
    def shown(self) -> Arrangement:
        return self.arrangements[self.index]

    @property
    def move(self) -> Knock | BigGin:
        return Knock(self.card, self.shown.melds) if self.card else BigGin(self.shown.melds)


@dataclass
class Tableau:
    sorting: Sorting
    snapshot: Snapshot | None = None
    ritual: Ritual | None = None
    cut: tuple[Card, Card] | None = None  # mine, theirs
    performing: bool = False  # a deal or a showdown is being played out
    dealing: bool = False
    order: list[Card] = field(default_factory=list)
    pointer_in_hand: bool = False
    pinned: dict[Card, float] | None = None  # where the cards wait for the pointer to leave
    landing: int | None = None  # where in the hand the next new card was dropped
    selected: Card | None = None
    drag: Drag | None = None
    draft: KnockDraft | None = None
    ticking: int | None = None  # the defender's count on its way down
    stock_shown: bool = False
    spectating: bool = False  # the cards can be looked at, but not handled
    marks: dict[Card | Spot, str] = field(default_factory=dict)  # lit, with these tags
    preferred: Move | None = None  # a hinted knock, which the Knock button lays out

    @property
    def view(self) -> View:
        assert self.snapshot
        return self.snapshot.view

    @property
    def in_play(self) -> bool:
        """Whether the player holds cards that can be handled."""
        if (
            not self.snapshot
            or self.performing
            or self.spectating
            or self.snapshot.winner is not None
        ):
            return False
        phase = self.view.table.phase
        return phase is not Phase.OVER and (phase is not Phase.LAY_OFF or self.view.my_turn)

    @property
    def laid_down(self) -> bool:
        """Whether play has ended, so that the hands lie open on the table."""
        return self.view.table.phase in (Phase.LAY_OFF, Phase.OVER)

    def to_play(self, *phases: Phase) -> bool:
        """Whether the player is to move: in one of these phases, if any are named."""
        return self.in_play and self.view.my_turn and self.view.table.phase in (phases or Phase)

    @property
    def arranged(self) -> Arrangement:
        return best_arrangement(self.view.held, self.view.table.wrap)

    def defence(self, cards: Mask) -> Arrangement:
        """The defender's hand. Cards that are about to be laid off wait among its deadwood."""
        table = self.view.table
        if table.showdown and table.phase is Phase.LAY_OFF and not self.in_play:
            kept = best_defence(cards, table.showdown.melds, table.wrap).kept
            return arrange(cards, kept.melds, table.wrap)
        return best_arrangement(cards, table.wrap)

    @property
    def defender_count(self) -> int:
        assert self.snapshot
        showdown = self.view.table.showdown
        mine = showdown is not None and showdown.knocker != self.view.seat
        return self.defence(self.view.held if mine else self.snapshot.their_cards or 0).deadwood

    @property
    def they_took(self) -> Card | None:
        """The discard that the opponent took on its latest turn."""
        for seat, move, card in reversed(self.view.table.history):
            if seat == other(self.view.seat) and isinstance(move, Take | Draw):
                return card if isinstance(move, Take) else None
        return None

    @property
    def handled(self) -> Card | None:
        """The card of the hand that the player is dragging or has selected."""
        if self.drag:
            return self.drag.card if self.drag.source is Spot.HAND else None
        return self.selected

    def lay_offs(self, card: Card | None = None) -> list[LayOff]:
        moves = self.view.legal_moves() if self.to_play(Phase.LAY_OFF) else []
        return [move for move in moves if isinstance(move, LayOff) and card in (None, move.card)]

    def knock_cards(self) -> dict[Card, int]:
        """The cards that a knock is legal with, least deadwood first."""
        left = self.view.discards() if self.in_play else {}
        legal = [card for card in left if left[card] <= self.view.table.knock_limit]
        return {card: left[card] for card in sorted(legal, key=left.__getitem__)}

    def update(self, snapshot: Snapshot) -> None:
        """Take in a new position, keeping the order of the cards that are still held."""
        self.snapshot, self.draft, self.stock_shown = snapshot, None, False
        self.marks, self.preferred = {}, None
        held = cards_in(snapshot.view.held)
        kept = [card for card in self.order if card in held]
        new = [card for card in held if card not in kept]
        if len(new) > 1:  # a fresh hand starts out tidy even in the player's own order
            self.order = sort_hand(held, self.arranged, Sorting.MELDS)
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
            self.order = sort_hand(self.order, self.arranged, self.sorting)

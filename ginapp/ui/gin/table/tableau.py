"""What decides how gin's table looks: the seat's snapshot, and a knock or its lay-offs."""

from collections.abc import Sequence
from dataclasses import dataclass

from ginapp.coach.gin.their_hand import TheirHand
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.cards import Card, Mask, cards_in
from ginapp.engine.gin.melds import Arrangement, arrange, best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move
from ginapp.engine.gin.showdown import best_defence
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Seat
from ginapp.store.settings import Sorting
from ginapp.ui.gin.table.sorting import sort_hand
from ginapp.ui.table.tableau import Tableau


@dataclass(frozen=True)
class KnockDraft:
    """A knock that is shown for the player to confirm, and has not been played yet."""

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
class GinTableau(Tableau):
    snapshot: GinSnapshot | None = None
    draft: KnockDraft | None = None
    ticking: int | None = None  # the defender's count on its way down
    stock_shown: bool = False
    preferred: Move | None = None  # by a hint; no other move is put forward
    read: TheirHand | None = None  # the coach's guess, shown in the opponent's hand

    @property
    def seen(self) -> GinSnapshot:
        assert self.snapshot
        return self.snapshot

    @property
    def view(self) -> View:
        return self.seen.view

    @property
    def ended(self) -> bool:
        return bool(self.snapshot and self.snapshot.reveal)

    @property
    def winner(self) -> Seat | None:
        return self.seen.reveal.outcome.winner if self.seen.reveal else None

    @property
    def in_play(self) -> bool:
        return super().in_play and (self.view.table.phase is not Phase.LAY_OFF or self.view.my_turn)

    @property
    def laid_down(self) -> bool:
        """Whether play has ended, so that the hands lie open on the table."""
        return self.view.table.phase in (Phase.LAY_OFF, Phase.OVER)

    def to_play(self, *phases: Phase) -> bool:
        """Whether it is the player's move, and in one of these phases if any are given."""
        return self.in_play and self.view.my_turn and self.view.table.phase in (phases or Phase)

    @property
    def arranged(self) -> Arrangement:
        return best_arrangement(self.view.held, self.view.table.wrap)

    def defence(self, cards: Mask) -> Arrangement:
        """Arrange the defender's hand, counting cards not yet laid off as deadwood."""
        table = self.view.table
        if table.showdown and table.phase is Phase.LAY_OFF and not self.in_play:
            kept = best_defence(cards, table.showdown.melds, table.wrap).kept
            return arrange(cards, kept.melds, table.wrap)
        return best_arrangement(cards, table.wrap)

    @property
    def defender_count(self) -> int:
        showdown = self.view.table.showdown
        mine = showdown is not None and showdown.knocker != self.view.seat
        return self.defence(self.view.held if mine else self.seen.their_cards or 0).deadwood

    @property
    def they_took(self) -> Card | None:
        return self.took(other(self.view.seat))

    @property
    def sortable(self) -> bool:
        return self.in_play and not self.draft

    @property
    def choosing(self) -> bool:
        return self.to_play(Phase.DISCARD, Phase.LAY_OFF)

    @property
    def melds(self) -> list[list[Card]]:
        return [cards_in(meld) for meld in self.arranged.melds]

    def in_order(self, cards: Sequence[Card], sorting: Sorting) -> list[Card]:
        return sort_hand(cards, self.arranged, sorting)

    def lay_offs(self, card: Card | None = None) -> list[LayOff]:
        moves = self.view.legal_moves() if self.to_play(Phase.LAY_OFF) else []
        return [move for move in moves if isinstance(move, LayOff) and card in (None, move.card)]

    def knock_cards(self) -> dict[Card, int]:
        """Return the cards that a knock is legal with, least deadwood first."""
        left = self.view.discards() if self.in_play else {}
        legal = [card for card in left if left[card] <= self.view.table.knock_limit]
        return {card: left[card] for card in sorted(legal, key=left.__getitem__)}

    def _take_in(self) -> None:
        self.draft, self.stock_shown, self.preferred = None, False, None
        self.read = None
        self._hold(cards_in(self.view.held))

    def lay_out(self, draft: KnockDraft | None) -> None:
        self.draft = draft

    def withdraw(self) -> None:
        """Cancel the player's selected card or proposed knock."""
        self.draft = self.selected = self.landing = None

    def prefer(self, move: Move) -> None:
        self.preferred, self.draft = move, None
        self.selected = move.card if isinstance(move, Discard | LayOff) else None

    def show_read(self, read: TheirHand | None) -> None:
        self.read = read

    def tick(self, count: int | None) -> None:
        self.ticking = count

    def toggle_stock(self) -> None:
        self.stock_shown ^= True

    def let_go(self) -> None:
        super().let_go()
        self.ticking = None

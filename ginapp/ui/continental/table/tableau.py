"""What decides how Continental's table looks."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ginapp.controller.continental.snapshot import ContinentalSnapshot
from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut, Move
from ginapp.engine.continental.runs import Layout, lay_out
from ginapp.engine.continental.view import View
from ginapp.engine.turns import Discard, Seat
from ginapp.store.settings import Sorting
from ginapp.ui.continental.table.sorting import shown_runs, sort_hand
from ginapp.ui.table.tableau import Tableau


class Reshuffle(Enum):
    """The stages of the animation in which the discards become the stock."""

    HEAPED = auto()
    SPREAD = auto()


@dataclass
class ContinentalTableau(Tableau):
    snapshot: ContinentalSnapshot | None = None
    reshuffle: Reshuffle | None = None
    aside: Card | None = None  # the discard that a hint names, which no run may show
    shown: Seat | None = None  # after a hand: the other seat whose cards lie open

    @property
    def seen(self) -> ContinentalSnapshot:
        assert self.snapshot
        return self.snapshot

    @property
    def view(self) -> View:
        return self.seen.view

    @property
    def laid_down(self) -> bool:
        return bool(self.seen.open_hands)

    @property
    def ended(self) -> bool:
        return bool(self.snapshot) and self.laid_down

    @property
    def winner(self) -> Seat | None:
        return outcome.winner if (outcome := self.view.table.outcome) else None

    @property
    def choosing(self) -> bool:
        return self.in_play and self.view.discarding

    @property
    def layout(self) -> Layout:
        """Return the hand's runs, leaving out the card that is about to be discarded."""
        if self.aside:
            return lay_out(self.view.without(self.aside))
        layout = lay_out(self.view.held)
        if not layout.distance and (ways := self.view.ways_out()) and (card := ways[0].card):
            return lay_out(self.view.without(card))
        return layout

    @property
    def melds(self) -> list[tuple[Card, ...]]:
        return [run.cards for run in shown_runs(self.layout)]

    def in_order(self, cards: Sequence[Card], sorting: Sorting) -> list[Card]:
        return sort_hand(cards, self.layout, sorting)

    @property
    def others(self) -> list[Seat]:
        """The opponents' seats in playing order, starting with the one after the player."""
        seats = self.view.table.seats
        return [(self.view.seat + step) % seats for step in range(1, seats)]

    def ways_out(self) -> list[GoOut]:
        return self.view.ways_out() if self.in_play else []

    def way_out(self) -> GoOut | None:
        """Return a move that goes out, discarding the selected card if possible, or else None."""
        ways = self.ways_out()
        return min(ways, key=lambda way: way.card != self.selected, default=None)

    def _take_in(self) -> None:
        self.shown = self.aside = None
        self._hold(self.view.held)
        if self.laid_down:
            self.shown = min(self.others, key=lambda seat: seat != self.winner)
            self.drag = self.selected = None

    def set_aside(self, move: Move) -> None:
        """Leave the card that this move discards, if any, out of the runs shown in the hand."""
        self.aside = move.card if isinstance(move, Discard | GoOut) else None
        self._tidy()

    def show_next_hand(self) -> None:
        if self.shown is not None:
            self.shown = self.others[(self.others.index(self.shown) + 1) % len(self.others)]

    def shuffle(self, stage: Reshuffle | None) -> None:
        self.reshuffle, self.animating, self.drag = stage, stage is not None, None

    def let_go(self) -> None:
        super().let_go()
        self.reshuffle = None

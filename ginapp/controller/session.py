"""A match with its seats filled: whose turn it is, who may look at the screen, and saving."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Generic, Protocol

from ginapp.controller.events import Change, Event, S, Snapshot
from ginapp.controller.match import Match
from ginapp.controller.seats import PersonHere, SeatHolder
from ginapp.engine.cards import Card
from ginapp.engine.logged import AnyView, G
from ginapp.engine.problems import Problem
from ginapp.engine.record import Recorded, revealed
from ginapp.engine.turns import Seat
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.history import History


class Screen(Protocol):
    """The interface of the display on which a session shows the game."""

    @property
    def ready(self) -> bool:
        """Whether the screen has shown all that it was given, so that another seat may move."""

    def show_event(self, event: Event) -> None: ...

    def show_position(self, snapshot: Snapshot, order: list[Card]) -> None:
        """Show a position without animation, with the seat's cards in their last order."""

    def lower_curtain(self, dealing: bool) -> None:
        """Hide all cards until the person in `Session.seat` has called `lift_curtain`."""


class Session(Generic[G, S]):
    """Runs a match between its players: decides who moves next, and whose cards are on screen.

    It never gives out hidden cards. A seat is asked for its move at once, but the move is made only
    when the screen is ready.
    """

    def __init__(
        self,
        match: Match[G, S],
        holders: Sequence[SeatHolder],
        history: History | None = None,
        warn: Callable[[Problem], None] = lambda _: None,
    ) -> None:
        """Start a session with a person or computer for each seat.

        With no history, nothing is saved.
        """
        self._match, self._holders, self._history, self._warn = match, holders, history, warn
        record = match.record
        self.id, self.started, self.game = record.id, record.started, record.game.name
        self.from_review = record.inherited is not None
        self.people = [seat for seat, each in enumerate(holders) if isinstance(each, PersonHere)]
        self.owner = self.seat = record.owner  # `seat` is on the screen, or next to look
        self.screen: Screen | None = None
        self._on_lifting: Callable[[], None] | None = None
        self._asked: AnyView | None = None
        self._answer: object = None
        # These are the same whoever asks.
        self.begin, self.next_hand, self.use = match.begin, match.next_hand, match.use
        self.redo, self.replay_deal, self.warned = match.redo, match.replay_deal, match.warned
        match.save = self._save
        for seat in range(len(holders)):
            match.watch(seat, self._hear)

    @property
    def snapshot(self) -> S:
        return self._match.snapshot(self.seat)

    @property
    def over(self) -> bool:
        return self._match.record.game.over

    @property
    def hands_ended(self) -> int:
        return len(self._match.record.game.hands) - (self._match.on_turn is not None)

    @property
    def hands_open(self) -> bool:
        return self._match.hands_open

    @cached_property
    def may_open_hands(self) -> bool:
        """Whether all cards may be shown, or a deal replayed.

        Both are allowed only against computers, and outside a competition.
        """
        record = self._match.record
        competing = record.place or (self._history and self._history.in_tournament(self.id))
        return record.may_take_back and not competing

    @property
    def rated(self) -> bool:
        return self._match.rated

    @property
    def can_undo(self) -> bool:
        return not self.over and self._match.can_undo(self.seat)

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo

    def revealed(self) -> Recorded[G] | None:
        """Return a record of only the finished hands, if any. Its owner is the seat on screen."""
        return revealed(replace(self._match.record, owner=self.seat))

    def play(self, move: object) -> None:
        self._match.play(self.seat, move)

    def resign(self) -> None:
        self._on_lifting = None
        self._match.resign(self.seat)

    def undo(self) -> None:
        self._match.undo(self.seat)

    def toggle_open_hands(self) -> None:
        self._match.open_hands(not self.hands_open)

    def lay_off_by_hand(self, by_hand: bool) -> None:
        """Set whether the people at this computer choose their own lay-offs."""
        self._match.lay_off_by_hand(self.people if by_hand else ())

    def keep_order(self, cards: Sequence[Card]) -> None:
        try:
            if self._history:
                self._history.save_hand_order(self.id, self.seat, cards)
        except StoreFault as fault:
            self._warn(fault)

    def show(self) -> None:
        """Show the game as it stands, with the cards covered if people share the screen."""
        self._asked = None  # the last answer may have been lost
        if self._match.on_turn:
            self.seat = self._next_person()
        if len(self.people) > 1 and self._match.secret:
            self._lower_curtain(self._show_position, dealing=False)
        else:
            self._on_lifting = None
            self._show_position()

    def lift_curtain(self) -> None:
        then, self._on_lifting = self._on_lifting, None
        if then:
            then()

    def advance(self) -> None:
        """Let the next move be made, if the game is waiting only for the screen."""
        view = self._match.on_turn
        if not view or self._on_lifting or not (self.screen and self.screen.ready):
            return
        if view.seat in self.people and view.seat != self.seat:
            self.show()
        elif view == self._asked and self._answer:
            self._match.play(view.seat, self._answer)
        else:
            self._ask()

    def _next_person(self) -> Seat:
        turn = self._match.record.game.hands[-1].turn
        return min(self.people, key=lambda seat: (seat - turn) % len(self._holders))

    def _show_position(self) -> None:
        order = self._history.hand_order(self.id, self.seat) if self._history else []
        if self.screen:
            self.screen.show_position(self.snapshot, order)

    def _lower_curtain(self, then: Callable[[], None], dealing: bool) -> None:
        self._on_lifting = then
        if self.screen:
            self.screen.lower_curtain(dealing)

    def _hear(self, event: Event) -> None:
        seat = event.snapshot.view.seat
        self._holders[seat].hear(event)
        if self.screen and event.change is Change.DEALT and len(self.people) > 1:
            # Everyone has been looking at the last hand's result, or at the home screen.
            if seat == self._next_person():
                self.seat = seat
                self._lower_curtain(partial(self.screen.show_event, event), dealing=True)
        elif self.screen and seat == self.seat and not self._on_lifting:
            self.screen.show_event(event)
        if seat == len(self._holders) - 1:  # every seat has now heard
            self._ask()

    def _ask(self) -> None:
        if (view := self._match.deciding) and view != self._asked:
            self._asked, self._answer = view, None
            self._holders[view.seat].ask(view, partial(self._take_answer, view))

    def _take_answer(self, view: AnyView, move: object) -> None:
        if view == self._asked:
            view.check(move)
            self._answer = move
            self.advance()

    def _save(self, record: Recorded[G]) -> Recorded[G] | None:
        """Save the record. If another window has played further, return the stored game instead.

        A failure to save doesn't stop play.
        """
        try:
            if self._history:
                self._history.save(record)
        except StoreFault as fault:
            self._warn(fault)
            if self._history and fault.kind is Fault.GAME_MOVED_ON:
                return replace(self._history.load(self.id), owner=record.owner)
        return None

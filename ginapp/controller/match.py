"""A game in progress, whichever game: it checks moves, saves, tells its seats, and takes back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace
from typing import Generic

from ginapp.controller.events import Change, Event, S
from ginapp.engine.cut import Cut
from ginapp.engine.logged import AnyView, G
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.record import LAST, NOWHERE, Aid, Helped, Place, Recorded
from ginapp.engine.turns import Seat

DealSource = Callable[[G], G | None]
"""A function that deals a game's next hand, or returns None if the deal will arrive by itself."""


def shuffled(seeds: Iterator[int]) -> DealSource[G]:
    """Return a function that deals a game's next hand from the next of these seeds."""
    return lambda game: game.next_hand(next(seeds))


class Match(ABC, Generic[G, S]):
    """A game in progress: it checks each move, saves the game and notifies each seat's watchers.

    Every change goes to `save` before any watcher hears of it. If the game has been continued
    elsewhere, `save` returns that newer record, and the change is dropped.
    """

    stand_in: str  # the level that plays for one that fails; it needs no files

    def __init__(
        self,
        record: Recorded[G],
        deals: DealSource[G],
        save: Callable[[Recorded[G]], Recorded[G] | None] | None = None,
    ) -> None:
        self.save, self._deals = save, deals
        self._by_hand: Collection[Seat] = ()
        self._watchers: list[tuple[Seat, Callable[[Event], None]]] = []
        self._take_up(record)

    def _take_up(self, record: Recorded[G]) -> None:
        self.record, self.hands_open = record, False
        self._undone: list[G] = []
        self._taken_back: dict[int, object] = {}  # the cards of undone hands, by their place

    @property
    def rated(self) -> bool:
        """Whether the game's result will move a rating, unless an aid is used."""
        return False

    @abstractmethod
    def snapshot(self, seat: Seat) -> S: ...

    @abstractmethod
    def computer_job(self, level: str) -> Callable[[], object]:
        """Return a background job that picks the next move for a computer player of this level."""

    @abstractmethod
    def _has_moved(self, seat: Seat) -> bool: ...

    def can_undo(self, seat: Seat) -> bool:
        return self.record.may_take_back and self._has_moved(seat)

    @abstractmethod
    def _changes(self, after: G) -> list[Change]:
        """Return the kinds of change that the last move made, apart from ending the hand."""

    def _made_for(self, view: AnyView) -> object:
        """Return the lay-off to make automatically for the seat on turn, if there is one."""
        return None

    @property
    def on_turn(self) -> AnyView | None:
        """The view of the seat that the game is waiting for."""
        game, hand = self.record.game, self.record.game.hands[-1]
        return None if game.over or hand.over else hand.view(hand.turn)

    @property
    def deciding(self) -> AnyView | None:
        """The view of the seat on turn, or None if its next move is an automatic lay-off."""
        view = self.on_turn
        return None if view and self._made_for(view) else view

    @property
    def secret(self) -> bool:
        """Whether the seats still have cards to hide from each other."""
        return self.on_turn is not None

    def watch(self, seat: Seat, watcher: Callable[[Event], None]) -> None:
        self._watchers.append((seat, watcher))

    def begin(self) -> None:
        """Announce the cut and the first deal of a new game."""
        seed = self.record.cut_seed
        cut = None if seed is None else Cut.from_seed(seed, len(self.record.sitters))
        self._commit(self.record.game, Change.DEALT, cut=cut)

    def play(self, seat: Seat, move: object) -> None:
        self.record.game.hands[-1].view(seat).check(move)
        self._undone.clear()
        self._apply(move)
        self._lay_off()

    def lay_off_by_hand(self, seats: Collection[Seat]) -> None:
        """Set which seats choose their own lay-offs. The others get the best ones automatically."""
        self._by_hand = seats
        self._lay_off()

    def _lay_off(self) -> None:
        while (view := self.on_turn) and (move := self._made_for(view)):
            self._apply(move)

    def _apply(self, move: object) -> None:
        game = self.record.game.play(move)
        self._commit(game, *self._changes(game), *[Change.HAND_ENDED] * game.hands[-1].over)

    def next_hand(self) -> None:
        """Deal the next hand. After an undo, the same cards come again."""
        game = self.record.game
        again = self._taken_back.get(len(game.hands))
        if dealt := self._deals(game) if again is None else game.next_hand(again):
            self._undone.clear()
            self._commit(dealt, Change.DEALT)

    def resign(self, seat: Seat) -> None:
        self._commit(self.record.game.resign(seat), Change.JUMPED)

    @property
    def _place(self) -> Place:
        hands = self.record.game.hands
        return len(hands) - 1, len(hands[-1].moves)

    def use(self, aid: Aid, whole_hand: bool = False) -> bool:
        """Record that an aid, such as a hint, was used, and return whether it is allowed.

        A hint marks the next decision as helped, unless `whole_hand` is set. The card tracker and
        open hands mark the rest of the hand. The tutor marks none until `warned` is called.
        """
        if aid is Aid.TUTOR:
            return self._note(aid, NOWHERE)
        now = self._place
        lasts = whole_hand or aid in (Aid.TRACKER, Aid.OPEN_HANDS)
        return self._note(aid, Helped(now, (now[0], LAST) if lasts else now))

    def warned(self, error: float) -> None:
        """Record that the tutor warned against a move whose error was `error`.

        That error, and not the corrected move's, counts in the measure of the player's skill.
        """
        self._note(Aid.TUTOR, Helped(self._place, self._place, error))

    def _note(self, aid: Aid, new: Helped) -> bool:
        record = self.record
        if aid in (Aid.UNDO, Aid.OPEN_HANDS) and not record.may_take_back:
            raise IllegalMove(Illegal.COMPUTER_GAMES_ONLY)
        if record.game.over:
            return aid is not Aid.UNDO
        helped = record.helped
        if record.aids and not helped:  # begun with a release that kept no places
            helped = frozenset({Helped((0, 0), (self._place[0], LAST))})
        if not any(each.first <= new.first and new.last <= each.last for each in helped):
            helped |= {new}
        if aid in record.aids and helped == record.helped:
            return True
        self.record = replace(record, aids=record.aids | {aid}, helped=helped)
        return self._commit(record.game)

    def open_hands(self, opened: bool) -> None:
        """Show or hide the opponent's cards, and mark the rest of the game as played with help."""
        if self._note(Aid.OPEN_HANDS, Helped(self._place, (LAST, LAST))):
            self.hands_open = opened
            self._commit(self.record.game, Change.JUMPED)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone) and not self.record.game.over

    def undo(self, seat: Seat) -> None:
        """Undo the seat's last decision, and every move made since."""
        for number, hand in reversed(list(enumerate(self.record.game.hands))):
            for moves, then in reversed(list(enumerate(hand.positions()[:-1]))):
                if then.turn == seat and not self._made_for(then.view(seat)):
                    self._rewind(number, moves, Change.JUMPED)
                    return

    def replay_deal(self) -> None:
        """Play the hand again from its start. The cards are known, so this counts as an aid."""
        number = len(self.record.game.hands) - 1
        if self._note(Aid.OPEN_HANDS, Helped((number, 0), (number, LAST))):
            self._rewind(number, 0, Change.DEALT)

    def _rewind(self, number: int, moves: int, change: Change) -> None:
        hand, made = self._place  # what has been seen up to here helps with the moves played again
        seen_to = hand, made - 1 if self.secret else LAST
        if self._note(Aid.UNDO, Helped((number, moves), seen_to)):
            self._undone.append(self.record.game)
            dealt = enumerate(self.record.game.deals)
            self._taken_back |= {n: deal if deal.seed is None else deal.seed for n, deal in dealt}
            self._commit(self.record.game.rewound(number, moves), change)

    def redo(self) -> None:
        if self.can_redo:
            self._commit(self._undone.pop(), Change.JUMPED)

    def _commit(self, game: G, *changes: Change, cut: Cut | None = None) -> bool:
        self.record = replace(self.record, game=game)
        if newer := self.save(self.record) if self.save else None:
            self._take_up(newer)
            changes, cut = (Change.JUMPED,), None
        for seat, watcher in self._watchers:
            snapshot = self.snapshot(seat)
            for change in changes:
                watcher(Event(change, snapshot, cut))
        return newer is None

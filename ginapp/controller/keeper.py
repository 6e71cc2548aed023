"""What a match of any game does: it saves, tells its watchers, deals, and takes moves back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Generic, NamedTuple, TypeVar

from ginapp.engine.logged import G
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.record import Aid, Recorded
from ginapp.engine.turns import Seat

S = TypeVar("S")
E = TypeVar("E")


class Heralds(NamedTuple, Generic[S, E]):
    """How a game makes its events from a seat's snapshot."""

    dealt: Callable[[S], E]
    jumped: Callable[[S], E]
    resigned: Callable[[S], E]


class Keeper(Generic[G, S, E]):
    """Every change is handed to `save` before any watcher hears of it."""

    _heralds: Heralds[S, E]

    def __init__(
        self,
        record: Recorded[G],
        seeds: Iterator[int],
        save: Callable[[Recorded[G]], None] | None = None,
    ) -> None:
        self.record = record
        self._seeds = seeds
        self._save = save
        self._watchers: list[tuple[Seat, Callable[[E], None]]] = []
        self._undone: list[G] = []
        self._dealt = {number: deal.seed for number, deal in enumerate(record.game.deals)}

    def snapshot(self, seat: Seat) -> S:
        raise NotImplementedError

    def _decided(self, seat: Seat, game: G, number: int) -> list[int]:
        """After how many moves of `game.hands[number]` the seat had a choice to make."""
        before = game.hands[number].positions()[:-1]
        return [count for count, hand in enumerate(before) if hand.turn == seat]

    def watch(self, seat: Seat, watcher: Callable[[E], None]) -> None:
        self._watchers.append((seat, watcher))

    def next_hand(self) -> None:
        """After an undo, the same cards come again."""
        game = self.record.game
        if len(game.hands) not in self._dealt:
            self._dealt[len(game.hands)] = next(self._seeds)
        self._undone.clear()
        self._commit(game.next_hand(self._dealt[len(game.hands)]), self._heralds.dealt)

    def resign(self, seat: Seat) -> None:
        self._commit(self.record.game.resign(seat), self._heralds.resigned)

    def use(self, aid: Aid) -> None:
        if aid in (Aid.UNDO, Aid.OPEN_HANDS) and not self.record.practice:
            raise IllegalMove(Illegal.PRACTICE_ONLY)
        if aid not in self.record.aids:
            self.record = replace(self.record, aids=self.record.aids | {aid})
            self._commit(self.record.game)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self, seat: Seat) -> None:
        """Back to the seat's last decision, taking the others' replies with it."""
        game = self.record.game
        for number in reversed(range(len(game.hands))):
            if counts := self._decided(seat, game, number):
                self._rewind(number, counts[-1], self._heralds.jumped)
                return

    def replay_deal(self) -> None:
        self._rewind(len(self.record.game.hands) - 1, 0, self._heralds.dealt)

    def _rewind(self, number: int, moves: int, event: Callable[[S], E]) -> None:
        self.use(Aid.UNDO)
        self._undone.append(self.record.game)
        self._commit(self.record.game.rewound(number, moves), event)

    def redo(self) -> None:
        if self._undone:
            self._commit(self._undone.pop(), self._heralds.jumped)

    def _commit(self, game: G, *events: Callable[[S], E]) -> None:
        self.record = replace(self.record, game=game)
        if self._save:
            self._save(self.record)
        for seat, watcher in self._watchers:
            snapshot = self.snapshot(seat)
            for event in events:
                watcher(event(snapshot))

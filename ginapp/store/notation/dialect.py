"""The part of the `.gin` format that each game words for itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeVar

from ginapp.engine.cards import Card
from ginapp.engine.logged import AnyDeal, AnyHand, G
from ginapp.engine.problems import InvalidInput
from ginapp.engine.turns import Draw, Seat, Take
from ginapp.store.db.rows import kind_for
from ginapp.store.faults import BadRecord
from ginapp.store.notation.lines import Reader

R = TypeVar("R")


def refused(key: str, text: str, example: str) -> InvalidInput:
    return InvalidInput(BadRecord.VALUE, key=key, text=text, example=example)


def agree(same: bool, text: str, truth: object) -> None:
    if not same:
        raise InvalidInput(BadRecord.DISAGREES, text=text, truth=truth)


def _picked_up(before: AnyHand, move: object) -> Card | None:
    if isinstance(move, Draw | Take):
        return before.stock[0] if isinstance(move, Draw) else before.table.discards[-1]
    return None


class Dialect(ABC, Generic[G, R]):
    """The parts of the text record format that are particular to one card game.

    `R` is its rules, and a `number` is an index into `game.hands`.
    """

    name: str
    levels: Sequence[str]
    seat_counts: Sequence[int]
    places: Sequence[str] = ()  # of its tour
    may_list_cards = False  # in place of a deal code

    @abstractmethod
    def write_rules(self, game: G) -> str: ...

    @abstractmethod
    def read_rules(self, text: str) -> R: ...

    @abstractmethod
    def start(self, rules: R, seats: int, seed: int, dealer: Seat) -> G: ...

    @abstractmethod
    def read_code(self, text: str, seats: int) -> AnyDeal: ...

    def read_listed(self, reader: Reader, rules: R, game: G | None, dealer: Seat) -> G:
        """Read a deal written out card by card, and return the game with that hand dealt."""
        raise NotImplementedError

    @abstractmethod
    def dealt(self, game: G, number: int) -> Iterator[tuple[str, str]]:
        """Yield the key and the cards of each record line that shows a hand's deal."""

    @abstractmethod
    def read_cards(self, text: str) -> object:
        """Parse a list of cards into a value that can be compared, whatever the cards' spelling."""

    def moves(self, game: G, number: int) -> Iterator[tuple[Seat, str]]:
        hand, write = game.hands[number], kind_for(game.name).write_move
        for before, move in zip(hand.positions(), hand.moves, strict=False):
            yield before.turn, f"{write(move)} {_picked_up(before, move) or ''}".strip()

    def play(self, game: G, text: str, named: str) -> G:
        """Play a written move. `named` is the card that it says was drawn or taken, if any."""
        kind = kind_for(game.name)
        after = game.play(move := kind.parse_move(text))
        if named:
            card = _picked_up(game.hands[-1], move)
            agree(kind.parse_card(named) == card, named.upper(), str(card))
        return after

    def read_line(self, game: G, text: str) -> str:
        """Check a variation that starts where `game` ends, and return it in standard notation.

        This default raises `InvalidInput`, for card games whose records have no variations.
        """
        raise InvalidInput(BadRecord.EXPECTED, key="Result", text=f"Line: {text}")

    def head_start(self, game: G) -> str | None:
        """Return the value of the "Head start:" line, for a game that has one."""
        return None

    def read_head_start(self, reader: Reader, rules: R) -> R:
        """Read any "Head start:" line, and return the rules with that head start applied."""
        return rules

    def foul(self, game: G) -> str | None:
        """Return the value of the "Foul:" line, for a game that has one."""
        return None

    def read_foul(self, reader: Reader) -> Callable[[G], G]:
        """Read any "Foul:" line, and return a function that applies it to the game."""
        return lambda game: game

    def check_left(self, game: G) -> None:
        """Raise `InvalidInput` if a hand's recorded moves stop too early, as in the lay-offs."""

    @abstractmethod
    def outcome(self, game: G, number: int) -> str: ...

    @abstractmethod
    def standing(self, game: G, number: int) -> str:
        """Return the scores after hand `number`, as the record writes them."""

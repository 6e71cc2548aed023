"""What a match tells the watcher of one seat. Nothing here holds a card hidden from that seat."""

from dataclasses import dataclass
from typing import TypeAlias

from ginapp.engine.cards import Card, Mask
from ginapp.engine.deals import Cut
from ginapp.engine.hand import Outcome
from ginapp.engine.record import Aid, Sitter
from ginapp.engine.sheet import Sheet
from ginapp.engine.table import Seat
from ginapp.engine.view import View


@dataclass(frozen=True, slots=True)
class Reveal:
    """What anyone may see once a hand is over."""

    outcome: Outcome
    stock: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Snapshot:
    """The whole game as one seat sees it at one moment."""

    view: View
    sitters: tuple[Sitter, ...]
    sheet: Sheet
    hand_number: int = 1
    fingerprint: str = ""
    deal_code: str | None = None  # once the hand is over, or given up
    their_cards: Mask | None = None  # after a knock, or with open hands
    reveal: Reveal | None = None
    winner: Seat | None = None
    resigned: Seat | None = None
    practice: bool = False
    aids: frozenset[Aid] = frozenset()


@dataclass(frozen=True, slots=True)
class Dealt:
    snapshot: Snapshot
    cut: Cut | None = None  # before a game's first hand


@dataclass(frozen=True, slots=True)
class Moved:
    """A pass, take, draw or discard: the last entry in the table's history."""

    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class Knocked:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class LaidOff:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class HandEnded:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class Resigned:
    snapshot: Snapshot


@dataclass(frozen=True, slots=True)
class Jumped:
    """The position changed without a move: an undo, a redo, or hands opened."""

    snapshot: Snapshot


Event: TypeAlias = Dealt | Moved | Knocked | LaidOff | HandEnded | Resigned | Jumped

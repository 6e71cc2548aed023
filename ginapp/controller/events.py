"""What a match of any game tells one seat. Nothing here holds a card hidden from that seat."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, Self, TypeVar

from ginapp.engine.cut import Cut
from ginapp.engine.logged import AnyView, G
from ginapp.engine.record import Aid, Origin, Recorded, Sitter, all_people
from ginapp.engine.turns import Seat


@dataclass(frozen=True, kw_only=True)
class Snapshot:
    """The whole game as one seat sees it at one moment. Each card game adds its own scores."""

    view: AnyView
    sitters: tuple[Sitter, ...]
    hand_number: int = 1
    closed: bool = False  # whether the hand is over or given up
    fingerprint: str | None = ""  # None where the hand's cards are listed
    deal_code: str | None = None  # None until the hand is closed
    origin: Origin = Origin.PLAYED
    practice: bool = False  # begun as practice, or made so by open hands
    aids: frozenset[Aid] = frozenset()
    apart: bool = False  # the other player is at another computer

    @property
    def shared(self) -> bool:
        """Whether several people share this screen, so that none of them is called "you"."""
        return all_people(self.sitters) and not self.apart

    @classmethod
    def of(cls, record: Recorded[G], seat: Seat, **own: object) -> Self:
        game, deal = record.game, record.game.deals[-1]
        closed = game.over or game.hands[-1].over
        return cls(
            view=game.hands[-1].view(seat),
            sitters=record.sitters,
            hand_number=len(game.hands),
            closed=closed,
            fingerprint=deal.fingerprint,
            deal_code=deal.code if closed else None,
            origin=record.origin,
            practice=record.practice or Aid.OPEN_HANDS in record.aids,
            aids=record.aids,
            apart=False,
            **own,
        )


S = TypeVar("S", bound=Snapshot)


class Change(Enum):
    DEALT = auto()
    MOVED = auto()  # a pass, take, draw or discard
    RESHUFFLED = auto()  # a discard, after which the discards became the stock
    LAID_DOWN = auto()  # a knock, or going out
    LAID_OFF = auto()
    HAND_ENDED = auto()
    JUMPED = auto()  # a change with no move: an undo, a redo, hands opened, a resignation


class Event(NamedTuple):
    change: Change
    snapshot: Snapshot
    cut: Cut | None = None  # before a game's first hand

"""A game together with who played it and when."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import Enum
from typing import Generic, NamedTuple

from ginapp.engine.logged import G
from ginapp.engine.turns import Seat


class Aid(Enum):
    """A kind of help whose use marks a game as assisted."""

    HINT = "hint"
    TUTOR = "tutor"
    TRACKER = "tracker"
    UNDO = "undo"
    OPEN_HANDS = "open_hands"


Place = tuple[int, int]
"""A decision in a game: the hand's number from 0, and how many of its moves came before."""

LAST = 10**6  # stands for the last hand of a game, or the last move of a hand


class Helped(NamedTuple):
    """A stretch of a game in which the decisions were made with help."""

    first: Place
    last: Place
    own_error: float | None = None  # the error of the move chosen before the tutor's warning


NOWHERE = Helped((0, 0), (0, -1))
"""An empty stretch, for an aid that has yet to help with any decision."""


class Origin(Enum):
    PLAYED = "played"
    REPLAYED = "replayed"  # from a deal code, or taken up from a review: the cards were known
    IMPORTED = "imported"


class Sitter(NamedTuple):
    """The player in a seat: a person, or a computer player of some level."""

    name: str = ""
    level: str | None = None
    profile: str | None = None  # a person's, by its id; without one, the owner's is the current one
    friend: str | None = None  # the id of a friend on another computer


class Annotation(NamedTuple):
    """A note or a variation that a player has added to a game."""

    hand: int  # its place among the game's hands; -1 is the heading of a written record
    moves: int  # how many of that hand's moves had been made
    line: str = ""  # other moves from there, as text
    note: str = ""  # about the position at the end of `line`
    key: str = ""  # of the written record's line that the note follows, if that is no move


def all_people(sitters: Iterable[Sitter]) -> bool:
    return not any(sitter.level for sitter in sitters)


@dataclass(frozen=True)
class Recorded(Generic[G]):
    id: str
    started: datetime
    sitters: tuple[Sitter, ...]  # by seat
    owner: Seat  # whose history the game belongs to
    cut_seed: int | None  # None where a deal code named the first dealer
    game: G
    origin: Origin = Origin.PLAYED
    practice: bool = False  # played on from a review, or begun as practice in 0.1.0
    aids: frozenset[Aid] = frozenset()
    inherited: int | None = None  # if taken up from a review: the hands that had ended there
    revision: int = field(default=0, compare=False)  # the history's mark on the game as loaded
    annotations: tuple[Annotation, ...] = field(default=(), compare=False)  # saving ignores them
    rated: bool = field(default=True, compare=False)  # False if begun with the rating turned off
    helped: frozenset[Helped] = field(default=frozenset(), compare=False)
    place: str = ""  # on the tour, if the game is a match there

    @property
    def may_take_back(self) -> bool:
        """Whether moves can be taken back: in practice, or where one person plays computers."""
        return self.practice or sum(not sitter.level for sitter in self.sitters) == 1

    def had_help(self, place: Place) -> bool:
        """Whether the decision at `place` (a hand and a move) was made with an aid, such as a hint.

        If the record says that aids were used but not when, every decision counts as helped.
        """
        if not self.helped:
            return bool(self.aids)
        return any(first <= place <= last for first, last, _ in self.helped)


def revealed(record: Recorded[G]) -> Recorded[G] | None:
    """Return the record without its unfinished hand, or None if no hand has finished."""
    game = record.game
    if game.over or game.hands[-1].over:
        return record
    if (last := len(game.hands) - 2) < 0:
        return None
    return replace(record, game=game.rewound(last, len(game.hands[last].moves)))

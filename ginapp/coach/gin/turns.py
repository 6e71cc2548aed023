"""A hand's turns as one seat saw them, with or without the cards that lie buried."""

from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Seat, Take


class Did(Enum):
    PASSED = auto()
    DREW = auto()
    TOOK = auto()
    THREW = auto()
    KNOCKED = auto()
    WENT_GIN = auto()
    LAID_OFF = auto()
    COUNTED = auto()
    SHOWED = auto()


class Deed(NamedTuple):
    did: Did
    card: Card | None = None  # None where the seat never saw it, or may not see it again
    buried: bool = False


class Turn(NamedTuple):
    seat: Seat
    deeds: tuple[Deed, ...]


_DID = {Pass: Did.PASSED, Draw: Did.DREW, Take: Did.TOOK, Discard: Did.THREW}


def turns_of(view: View, with_buried: bool) -> list[Turn]:
    """Return the hand's turns so far, as this seat saw them.

    Cards now buried in the discard pile are not named, unless `with_buried`.
    """
    table, drawn = view.table, iter(view.drawn)
    withheld = () if with_buried else table.discards[:-1]
    deeds: list[tuple[Seat, Deed]] = []
    for seat, move, face_up in table.history:
        card: Card | None = face_up
        if move == Draw():
            card = next(drawn) if seat == view.seat else None
        buried = card in withheld
        deeds.append((seat, Deed(_DID[type(move)], None if buried else card, buried)))
    if showdown := table.showdown:
        did = Did.KNOCKED if showdown.shown.deadwood else Did.WENT_GIN
        deeds.append((showdown.knocker, Deed(did)))
    runs = groupby(deeds, key=lambda each: each[0])
    return [Turn(seat, tuple(deed for _, deed in run)) for seat, run in runs]

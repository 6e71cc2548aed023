"""Who sits at a Continental table. Several may be of one level, so each borrows its own face."""

from collections.abc import Sequence
from typing import NamedTuple

from ginapp.engine.record import Sitter
from ginapp.players.roster import ROSTER, character_of
from ginapp.wording import later
from ginapp.wording.opponents import sitter_name

# Not gin's titles, which say how strong the same characters are at gin.
DIFFICULTIES = {"beginner": later("Easy"), "club": later("Medium"), "expert": later("Hard")}
STYLES = {
    "beginner": later("Misses useful discards, and breaks up runs in the making."),
    "club": later("Builds the runs that need the fewest cards, with the odd lapse."),
    "expert": later("Counts the unseen cards, and minds what the next player takes."),
}
# Faces for further players of one level, in a match whose seats name no character.
_GUESTS = "casual", "baseline", "master"


class Persona(NamedTuple):
    name: str
    face: str | None  # a key of `ROSTER`; None for a person


def personas(sitters: Sequence[Sitter]) -> list[Persona]:
    cast: list[Persona] = []
    for sitter in sitters:
        taken = {persona.face for persona in cast}
        named = [sitter.name] if sitter.name in ROSTER else []
        faces = map(character_of, (*named, sitter.level, *_GUESTS) if sitter.level else ())
        face = next((each for each in faces if each not in taken), None)
        cast.append(Persona(sitter_name(sitter._replace(level=face)), face))
    return cast

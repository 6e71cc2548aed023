"""From the settings to the people and computer players of the next match."""

from collections.abc import Sequence

from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.engine.record import Sitter
from ginapp.players.continental.levels import LEVELS
from ginapp.players.roster import FACE_OF_LEVEL, ROSTER, level_of
from ginapp.store.profiles import Profile

USUAL_LEVEL = "club"


def seating(me: Profile, friends: Sequence[Profile], choices: Sequence[str]) -> list[Sitter]:
    """Return who sits in each seat: the player, then one for each of `choices`.

    A choice is a computer level or a profile's id. A computer stands in for an unknown one.
    """
    sitters, free = [Sitter(me.name, None, me.id)], dict(friends)
    for choice in choices[: SEAT_COUNTS[-1] - 1] or [USUAL_LEVEL]:
        if choice in free:
            sitters.append(Sitter(free.pop(choice), None, choice))
        else:
            sitters.append(_computer(choice if choice in LEVELS else USUAL_LEVEL, sitters))
    return sitters


def _computer(level: str, seated: Sequence[Sitter]) -> Sitter:
    """Return a computer player of this level, named after a character who isn't seated yet.

    The level's own character is preferred, and then the one with the nearest rating.
    """
    own, taken = FACE_OF_LEVEL[level], {sitter.name for sitter in seated if sitter.level}

    def distance(character: str) -> tuple[bool, float]:
        return level_of(character) != level, abs(ROSTER[character].rating - ROSTER[own].rating)

    suitable = (each for each in ROSTER if level_of(each) == level or level_of(each) not in LEVELS)
    return Sitter(min((each for each in suitable if each not in taken), key=distance), level)


def choices_of(sitters: Sequence[Sitter], seats: int) -> tuple[str, ...]:
    """Return the computer level or profile id of each seat but the player's.

    If `seats` is more than there are sitters, the added seats copy the last computer player.
    """
    choices = [sitter.level or sitter.profile or "" for sitter in sitters[1:]]
    added = next((each for each in reversed(choices) if each in LEVELS), USUAL_LEVEL)
    return (*choices, *[added] * seats)[: seats - 1]

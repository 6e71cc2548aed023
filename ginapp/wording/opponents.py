"""The characters' names and descriptions."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.engine.record import Sitter
from ginapp.players.roster import ROSTER, character_of, level_of
from ginapp.wording import later, tr


class Character(NamedTuple):
    name: str
    about: str


LEVEL_TITLES: Mapping[str, str] = {
    "beginner": later("Beginner"),
    "casual": later("Casual"),
    "club": later("Club"),
    "expert": later("Expert"),
    "master": later("Master"),
}
_LEAST_RATINGS = {"master": 1400, "expert": 1250, "club": 1150, "casual": 1040, "beginner": 0}
# A description hints at a style without naming it, as finding it out is the player's pleasure.
_CHARACTERS: Mapping[str, Character] = {
    "beginner/gambler": Character(
        later("Pip"), later("Learned last summer, and loves a card with a picture on it.")
    ),
    "beginner/knocker": Character(
        later("Dot"), later("Brings the post, and has never yet sat through a cup of tea.")
    ),
    "casual/hunter": Character(
        later("Rosa"), later("Plays her own hand, and likes it to be a pretty one.")
    ),
    "casual/blocker": Character(
        later("Bruno"), later("A baker who counts his rolls, and gives nothing away.")
    ),
    "club/gambler": Character(
        later("Lulu"), later("Sings for her supper, and always feels lucky.")
    ),
    "club/hunter": Character(later("Finn"), later("An angler, who throws the small ones back.")),
    "club/knocker": Character(
        later("Otto"), later("Forty years at the club have taught him to take what is there.")
    ),
    "baseline": Character(
        later("Tin"), later("Runs like clockwork, and never looks at your side of the table.")
    ),
    "expert/gambler": Character(
        later("Cal"),
        later("Plays gamblers in the pictures, and never met a long shot he disliked."),
    ),
    "expert/blocker": Character(later("Vera"), later("Watches what you take, and seldom slips.")),
    "master/hunter": Character(
        later("Zora"), later("An astronomer, who will wait all night for things to line up.")
    ),
    "master": Character(later("The Owl"), later("Reads your hand from your play. Never peeks.")),
}


def shortened(name: str, length: int) -> str:
    return name if len(name) <= length else name[: length - 1].rstrip() + "…"


def character_name(level: str) -> str:
    """Return the name of the character shown for a computer player."""
    return tr(_CHARACTERS[character_of(level)].name)


def character_about(level: str) -> str:
    """Return a sentence about the character shown for a computer player."""
    return tr(_CHARACTERS[character_of(level)].about)


def level_title(level: str) -> str:
    """Return a computer player's level as a word: `Casual`."""
    return tr(LEVEL_TITLES[level_of(level)])


def strength_title(level: str) -> str:
    """Return a word for a computer gin player's measured strength, such as `Casual`."""
    rating = ROSTER[character_of(level)].rating
    return level_title(next(each for each, least in _LEAST_RATINGS.items() if rating >= least))


def sitter_name(sitter: Sitter) -> str:
    character = character_of(sitter.level)
    return character_name(character) if character else sitter.name or tr("Player")


def sitter_title(sitter: Sitter) -> str:
    """Return a player's name, with the strength if it is a computer: `Rosa (Casual)`."""
    name, character = sitter_name(sitter), character_of(sitter.level)
    return f"{name} ({strength_title(character)})" if character else name

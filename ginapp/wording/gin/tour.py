"""The tour in words."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.store.gin.tour import FINAL, Tour, TourMatch
from ginapp.wording import Plural, later, tr
from ginapp.wording.gin.rules import rules_twist


class PlaceWords(NamedTuple):
    name: str
    scene: str


PLACE_WORDS: Mapping[str, PlaceWords] = {
    "kitchen": PlaceWords(
        later("The Kitchen Table"), later("The kettle is on, and the games are short.")
    ),
    "roadhouse": PlaceWords(
        later("The Roadhouse"), later("The last stop before the desert, where they play Oklahoma.")
    ),
    "studio": PlaceWords(
        later("The Film Studio"),
        later("Between takes they play Hollywood, with three score columns."),
    ),
    "riverboat": PlaceWords(
        later("The Riverboat"), later("The captain allows nothing on board but straight gin.")
    ),
    "observatory": PlaceWords(
        later("The Observatory"),
        later("On cloudy nights they play Tedesco, scored like Hollywood."),
    ),
    "championship": PlaceWords(
        later("The Championship"),
        later("Last year's runner-up, and then the final against The Owl."),
    ),
}


def place_name(place: str) -> str:
    return tr(PLACE_WORDS[place].name)


def standing_words(tour: Tour, match: TourMatch) -> str:
    """Return a short status for a tour match, such as `Lost once` or `Next to play`."""
    attempts = tour.attempts[match]
    if attempts.won_level:
        return tr("✓ Won")
    if attempts.carried_over:
        return tr("✓ Beaten before")
    if attempts.won:
        return tr("✓ Won with a head start")
    if attempts.losses:
        return tr(Plural("Lost once", "Lost {count} times"), count=attempts.losses)
    if match == FINAL:
        return tr("The final")
    return tr("Next to play") if match == tour.next_match else tr("Still to come")


def rules_that_matter(snapshot: GinSnapshot) -> Iterator[str]:
    """Yield a sentence for each unusual rule that bears on the game as it now stands."""
    sheet, upcard = snapshot.sheet, snapshot.view.table.upcard
    rules = sheet.rules
    if rules.hollywood and not rules.round_the_corner:
        yield tr("Three games are scored at once, and whoever wins two of them wins the match.")
        if any(entry.columns for entry in sheet.entries):
            yield rules_twist(rules)
    else:
        yield rules_twist(rules)
    if rules.doubles(upcard):
        yield tr("The first face-up card is a spade, so this hand counts double.")
    if rules.knock_limit == "upcard" and not rules.limit_for(upcard):
        yield tr("The first face-up card is an ace, so only gin can end this hand.")

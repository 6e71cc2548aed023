"""A character's card in words: its style, what it was seen to do, and what works against it."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.players.gin.levels import level_and_style
from ginapp.players.gin.player import Style
from ginapp.players.roster import ROSTER, Counter
from ginapp.store.gin.observed import FEWEST_HANDS, Observed
from ginapp.store.gin.tells import Tell
from ginapp.store.stats.measures import Rate
from ginapp.wording import Plural, later, tr
from ginapp.wording.opponents import character_name

_STYLES: Mapping[Style | None, str] = {
    Style.KNOCKER: later("{name} sheds high cards, and knocks at the first chance."),
    Style.HUNTER: later("{name} holds out for gin."),
    Style.BLOCKER: later("{name} keeps what you can use, and plays for the undercut."),
    Style.GAMBLER: later("{name} takes discards on a hunch, and keeps high pairs."),
    None: later("{name} has no style, and plays each hand as it comes."),
}
_TELLING: Mapping[Style | None, tuple[Tell, ...]] = {
    Style.KNOCKER: (Tell.SHED, Tell.KNOCKED_EARLY, Tell.WAITED),
    Style.HUNTER: (Tell.WAITED, Tell.WENT_GIN, Tell.KNOCKED_EARLY),
    Style.BLOCKER: (Tell.RISKED, Tell.WAITED, Tell.UNDERCUT),
    Style.GAMBLER: (Tell.GAMBLED, Tell.SHED, Tell.KNOCKED_EARLY),
    None: (Tell.KNOCKED_EARLY, Tell.WAITED, Tell.RISKED),
}
_TELLS: Mapping[Tell, Plural] = {
    Tell.SHED: Plural(
        "Threw the highest unmelded card in {times} of {count} early turn.",
        "Threw the highest unmelded card in {times} of {count} early turns.",
    ),
    Tell.KNOCKED_EARLY: Plural(
        "Knocked by the fifth turn in {times} of {count} hand.",
        "Knocked by the fifth turn in {times} of {count} hands.",
    ),
    Tell.WAITED: Plural(
        "Let a knock go by in {times} of {count} hand that offered one.",
        "Let a knock go by in {times} of {count} hands that offered one.",
    ),
    Tell.WENT_GIN: Plural(
        "Went gin in {times} of {count} winning hand.",
        "Went gin in {times} of {count} winning hands.",
    ),
    Tell.UNDERCUT: Plural(
        "Undercut you at {times} of your {count} knock.",
        "Undercut you at {times} of your {count} knocks.",
    ),
    Tell.RISKED: Plural(
        "Threw a card close to one that you took at {times} of {count} chance.",
        "Threw a card close to one that you took at {times} of {count} chances.",
    ),
    Tell.GAMBLED: Plural(
        "Took a five or higher that made no meld in {times} of {count} pick-up.",
        "Took a five or higher that made no meld in {times} of {count} pick-ups.",
    ),
}
_COUNTERS: Mapping[Counter, str] = {
    Counter.SHED_SINGLES: later(
        "Race: throw your highest card that isn't in a pair, and knock as soon as you can."
    ),
    Counter.SHED_POINTS: later(
        "Don't wait for a high pair to fill. Throw your highest unmelded card, and knock as soon "
        "as you can."
    ),
    Counter.STARVE: later(
        "Remember what {name} takes. Don't throw that rank, or the cards beside it in its suit."
    ),
    Counter.LIE_LOW: later(
        "With only one card unmelded, a four or lower, don't knock. Wait for gin or the undercut."
    ),
}


class Sighting(NamedTuple):
    sentence: str
    rate: Rate


def style_words(character: str) -> str:
    return tr(_STYLES[level_and_style(character)[1]], name=character_name(character))


def sightings(character: str, seen: Observed) -> list[Sighting]:
    """Describe the habits that the player has seen in a computer character, with their counts."""
    rates = ((tell, seen.tells[tell]) for tell in _TELLING[level_and_style(character)[1]])
    return [
        Sighting(tr(_TELLS[tell], times=rate.times, count=rate.of), rate)
        for tell, rate in rates
        if rate.of
    ]


def counter_words(character: str) -> list[str]:
    """Return tips for beating a computer character, or a sentence that says there are none."""
    name = character_name(character)
    advice = [tr(_COUNTERS[each], name=name) for each in ROSTER[character].counters]
    return advice or [tr("No trick is known to work against {name}. Play your best.", name=name)]


def too_few_hands(character: str, seen: Observed) -> str:
    words = Plural(
        "Play {count} more hand against {name}, and this card will say what you have seen, and "
        "what works.",
        "Play {count} more hands against {name}, and this card will say what you have seen, and "
        "what works.",
    )
    return tr(words, count=FEWEST_HANDS - seen.hands, name=character_name(character))

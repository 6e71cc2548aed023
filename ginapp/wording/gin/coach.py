"""The coach's advice, reviews and verdict on the deals, in words."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from string import Formatter

from ginapp.coach.gin.advice import Advice, Choice
from ginapp.coach.gin.grades import Grade, grade_of
from ginapp.coach.gin.reasons import Fact, Reason
from ginapp.engine.cards import Card, Rank, Suit
from ginapp.engine.gin.moves import BigGin, Knock, LayOff, Move, Pass, Settle
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.wording import Plural, later, tr
from ginapp.wording.cards import SUIT_NAMES, card_name, card_names
from ginapp.wording.gin.reasons import SENTENCES
from ginapp.wording.gin.rules import rough_note
from ginapp.wording.gin.their_hand import RANK_NAMES

_GRADES = {
    Grade.BEST: later("Best"),
    Grade.GOOD: later("Good"),
    Grade.INACCURACY: later("Inaccuracy"),
    Grade.MISTAKE: later("Mistake"),
    Grade.BLUNDER: later("Blunder"),
}
_MARKS = {Grade.INACCURACY: "○", Grade.MISTAKE: "●", Grade.BLUNDER: "◆"}
_JOINERS = {"or": later("{others} or {last}"), "and": later("{others} and {last}")}


def grade_name(grade: Grade) -> str:
    return tr(_GRADES[grade])


def marks_key(grades: Collection[Grade]) -> str:
    """Say what the marks of these grades stand for: `○ Inaccuracy  ● Mistake`."""
    shown = (grade for grade in _MARKS if grade in grades)
    return "  ".join(f"{_MARKS[grade]}\N{NO-BREAK SPACE}{grade_name(grade)}" for grade in shown)


def move_words(move: Move, top: Card | None = None) -> str:
    """Describe a move, as in `Throw the K♦`.

    Give the `top` discard to have it named where it is taken or passed.
    """
    match move:
        case Pass():
            return tr("Pass the {card}", card=card_name(top)) if top else tr("Pass")
        case Take():
            return tr("Take the {card}", card=card_name(top)) if top else tr("Take the discard")
        case Draw():
            return tr("Draw from the stock")
        case Discard(card):
            return tr("Throw the {card}", card=card_name(card))
        case Knock(card, melds):
            gin = sum(melds).bit_count() == HAND_SIZE
            text = (
                later("Go gin, throwing the {card}") if gin else later("Knock, throwing the {card}")
            )
            return tr(text, card=card_name(card))
        case BigGin():
            return tr("Declare big gin")
        case LayOff(card):
            return tr("Lay off the {card}", card=card_name(card))
        case Settle():
            return tr("Lay off nothing more")


def cost_words(cost: float) -> str:
    """Write a cost in percentage points of winning chance: `−2.4%`.

    It is rounded down, so it never reaches a worse grade's threshold.
    """
    tenths = int(round(1000 * cost, 6))
    return tr("−{points:.1f}%", points=tenths / 10) if tenths > 0 else tr("0.0%")


def price_words(choice: Choice) -> str:
    return tr("best") if choice.grade is Grade.BEST else cost_words(choice.cost)


def grade_words(choice: Choice) -> str:
    """Name a move's grade, with its cost if that would earn the same grade: `Mistake · −2.4%`.

    A grade allows for the score and the game's length, so the cost in this game can belie it.
    """
    name = grade_name(choice.grade)
    return f"{name} · {cost_words(choice.cost)}" if grade_of(choice.cost) is choice.grade else name


def chance_footnote(advice: Advice, rules: Rules) -> str:
    text = later("Chance to win the game: {chance}. Each move shows how much of it is lost.")
    chance = tr(text, chance=chance_words(advice.win_chance))
    return f"{chance} {rough_note(rules)}".strip()


def signed_tenths(number: float) -> str:
    """Write a number with its sign and one decimal: `+3.2`, `−0.4`."""
    return f"{number:+z.1f}".replace("-", "−")


def chance_words(chance: float) -> str:
    """Write a chance as a percentage, never rounding an uncertain one to 0% or 100%."""
    if 0 < chance < 0.005:
        return tr("under 1%")
    return tr("over 99%") if 0.995 <= chance < 1 - 1e-9 else tr("{chance:.0%}", chance=chance)


@dataclass(frozen=True)
class _Cards:
    """A list of cards that formats as their names.

    `{cards:or}` and `{cards:and}` put "or" or "and" before the last name.
    """

    cards: Sequence[Card]

    def __format__(self, joiner: str) -> str:
        if not joiner or len(self.cards) < 2:
            return card_names(self.cards)
        *others, last = map(card_name, self.cards)
        return tr(_JOINERS[joiner], others=", ".join(others), last=last)


def _fact(value: Fact) -> object:
    match value:
        case Card():
            return card_name(value)
        case list():
            return _Cards(value)
        case Rank():
            return tr(RANK_NAMES[value])
        case Suit():
            return tr(SUIT_NAMES[value])
    return value


def _counted(facts: Mapping[str, Fact]) -> Mapping[str, Fact]:
    return (
        {**facts, "count": len(cards)} if isinstance(cards := facts.get("cards"), list) else facts
    )


def filled(text: str | Plural, facts: Mapping[str, Fact]) -> str:
    return tr(text, **{name: _fact(value) for name, value in _counted(facts).items()})


def _fits(text: str | Plural, facts: Mapping[str, Fact]) -> bool:
    """Whether `facts` has a non-empty, non-zero value for each placeholder in the sentence."""
    fields = Formatter().parse(text if isinstance(text, str) else text.many)
    given = {name for name, fact in facts.items() if fact or isinstance(fact, Suit)}
    return {name for _, name, _, _ in fields if name} <= given


def sentence(reason: Reason) -> str:
    text = SENTENCES[reason.kind]
    if isinstance(text, list):
        text = next(each for each in text if _fits(each, reason.facts))
    return filled(text, reason.facts)


def sentences(reasons: Iterable[Reason]) -> list[str]:
    """Turn each of the coach's reasons into a sentence addressed to the player as "you"."""
    return [sentence(reason) for reason in reasons]

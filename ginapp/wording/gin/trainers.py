"""What the trainers ask."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Calibration, Mark, Trainer
from ginapp.coach.gin.trainers.memory import Memory
from ginapp.coach.gin.trainers.reading import Reading
from ginapp.coach.gin.trainers.safety import Safety
from ginapp.coach.gin.trainers.task import Answer, Task
from ginapp.engine.cards import Card
from ginapp.engine.gin.table import Seen
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.wording import later, tr
from ginapp.wording.cards import card_name


class TrainerWords(NamedTuple):
    title: str
    emblem: str  # cards
    how: str


TRAINERS: Mapping[Trainer, TrainerWords] = {
    Trainer.READING: TrainerWords(
        later("Read their hand"),
        "6H 7H",
        later(
            "The hand plays itself: watch what they take, and what they let go. A card is usually "
            "taken because it makes a meld, so ask which two cards it could have joined. Then mark "
            "the hidden cards that they most probably hold, in the pack under your hand."
        ),
    ),
    Trainer.MEMORY: TrainerWords(
        later("Card memory"),
        "QS 3D",
        later(
            "The hand plays itself, your cards too, and you only watch. Remember each card that "
            "is thrown, for the next one covers it. A card is gone if it lies in that pile, or if "
            "they took it. Any other that you don't hold is live."
        ),
    ),
    Trainer.SAFETY: TrainerWords(
        later("Safe discard"),
        "KC 8D",
        later(
            "Which of the lit cards are they least likely to meld? Count the pairs that each would "
            "go with, and mind what they took and what they let go. Leave aside what your own "
            "hand needs."
        ),
    ),
    Trainer.KNOCKING: TrainerWords(
        later("Knock or wait"),
        "AS 4H",
        later(
            "First say how likely they are to undercut a knock, with their lay-offs; a rough guess "
            "will do. Then choose between the knock and playing on with your best discard."
        ),
    ),
}
MARKS = {
    Mark.RIGHT: later("✓ Right"),
    Mark.CLOSE: later("≈ Partly right"),
    Mark.WRONG: later("✗ Not this time"),
}
_PLACES = later("1st"), later("2nd"), later("3rd"), later("4th")


def in_halves(number: float) -> str:
    return f"{int(number)}" + "½" * bool(number % 1)


def level_words(level: float) -> str:
    return tr("Level {level} of {top}", level=in_halves(level), top=TOP_LEVEL)


def seen_words(seen: Seen) -> str:
    """Describe a move of the hand being watched, calling seat 0 "you"."""
    texts = {
        Take: (later("You take the {card}"), later("They take the {card}")),
        Draw: (later("You draw"), later("They leave the {card}, and draw")),
        Discard: (later("You throw the {card}"), later("They throw the {card}")),
    }
    passing = later("You pass the {card}"), later("They pass the {card}")
    return tr(texts.get(type(seen.move), passing)[seen.seat], card=card_name(seen.face_up))


def question_words(task: Task, answer: Answer) -> str:
    match task:
        case Reading(picks=count):
            return tr("Mark their {count} likeliest hidden cards", count=count)
        case Memory(about_outs=True):
            return tr("Each of these would meld for you. Mark those that may still come")
        case Memory():
            return tr("Mark the cards that are gone")
        case Safety():
            return tr("Pick the lit cards in order, the safest first")
    return tr("How likely is an undercut?" if answer.undercut is None else "Knock, or play on?")


def aim_words(task: Memory) -> str:
    if task.about_outs:
        return tr("This time, mark the live cards: those that may still come")
    return tr("This time, mark the cards that are gone")


def tags_for(task: Task, answer: Answer, marked: bool) -> dict[Card, str]:
    """Return a label for each card in a training task: the player's pick, or the right answer.

    The right answer is given only if `marked`, which means that the task has been graded.
    """
    match task:
        case Safety(order=order):
            cards = [each.card for each in order] if marked else answer.cards
            return dict.fromkeys(task.choices, "?") | dict(
                zip(cards, map(tr, _PLACES), strict=False)
            )
        case Memory() if marked:
            return {c: "✗" if c.bit & task.slips(answer) else "✓" for c in task.choices}
        case Memory():
            return dict.fromkeys(answer.cards, tr("live") if task.about_outs else tr("gone"))
        case Reading() if marked:
            return dict.fromkeys(answer.cards, "✓")
    return {}


def calibration_words(calibration: Calibration) -> str:
    return tr(
        "Over your last {guesses} guesses you put an undercut at {guess:.0%} on average, "
        "and it was {chance:.0%}. A guess was typically {miss:.0%} out.",
        **calibration._asdict(),
    )

"""What the course says: its lessons, and the words round a puzzle."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.coach.gin.course import Finesse, Unit
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import STAND_INS
from ginapp.engine.gin.table import Table
from ginapp.engine.gin.view import View
from ginapp.wording import later, tr


class LessonWords(NamedTuple):
    title: str
    theme: str  # over its puzzles, so it must favour no answer
    emblem: str  # three cards
    idea: str
    maxims: tuple[str, ...]  # each is measured against the coach: see `tests/support/maxims.py`
    worked: str  # filled with the facts of `ginapp.coach.gin.worked`


ASK = later("What would you do? Make your move on the table.")
_TAKE_OR_DRAW, _KNOCK_OR_WAIT = later("Take it, or draw?"), later("Knock, or play on?")
_SHED_OR_KEEP, _SAFETY = later("Shed it, or keep it?"), later("Safe discards")

LESSONS: Mapping[Unit, LessonWords] = {
    Habit.LEAVING: LessonWords(
        later("Take the card that helps"),
        _TAKE_OR_DRAW,
        "6H 7H 8H",
        later(
            "The stock is a gamble, and the top discard is a sure thing. So before every draw, "
            "hold that card up to your hand: is it the third of a rank, or of a run?"
        ),
        (
            later("Take a discard that makes a new meld."),
            later("At the start of a hand, take an upcard that is an ace or a two."),
        ),
        later(
            "You hold the {cards:and}, and the {card} lies on top of the discards. Together they "
            "are a meld, and your deadwood falls from {before} to {after}."
        ),
    ),
    Habit.SPECULATION: LessonWords(
        later("Don't take on speculation"),
        _TAKE_OR_DRAW,
        "9C 9D 4S",
        later(
            "Taking a discard has a price. You give up a draw that might have made a meld, and "
            "your opponent sees what you are collecting. A pair seldom repays that."
        ),
        (later("Once play has begun, leave a five or higher that only makes a pair."),),
        later(
            "The {card} would pair your {cards:and}, but a pair is still deadwood. "
            "Meanwhile {outs} of the unseen cards would meld at once."
        ),
    ),
    Habit.MELDS: LessonWords(
        later("Keep your melds"),
        later("Melds"),
        "5C 5D 5S",
        later(
            "A meld counts nothing against you, however high its cards. Throw one of its three, "
            "and the other two are deadwood again."
        ),
        (later("Throw your highest loose card rather than break up a meld."),),
        later(
            "The {other} belongs in {cards}. Throw it, and you are left with {before} deadwood. "
            "Throw the {card}, and you have {after}."
        ),
    ),
    Habit.HIGH_CARDS: LessonWords(
        later("Let high cards go"),
        _SHED_OR_KEEP,
        "KS QD TC",
        later(
            "You may knock only with 10 deadwood or less, and a loose king uses all of that. "
            "If your opponent knocks first, you pay for every point that you still hold."
        ),
        (
            later(
                "Throw a lone ten or court card before a lone low card, "
                "unless your opponent is collecting near it."
            ),
        ),
        later(
            "No single card would meld your {card}, and it counts {points}. "
            "The {other} counts only {fewer}, so it is much cheaper to keep."
        ),
    ),
    Habit.LIVE_PAIRS: LessonWords(
        later("Keep the live pairs"),
        _SHED_OR_KEEP,
        "8S 9S 9H",
        later(
            "Two cards that a third would meld are a pair, whether of a rank or in a suit. It is "
            "live while that third card may still come. Look among the discards before you hope."
        ),
        (
            later(
                "Early in a hand, throw a safe loner before a card of like size "
                "that two unseen cards would meld."
            ),
        ),
        later(
            "The {other} counts more, but the {cards:or} would meld it. "
            "No card that may still come would meld the {card}."
        ),
    ),
    Habit.FEEDING: LessonWords(
        later("Don't feed your opponent"),
        _SAFETY,
        "JH JC QH",
        later(
            "Every card that your opponent takes from the discards is a clue: it fits something. "
            "The others of its rank, and its neighbours in the suit, may be wanted too."
        ),
        (later("Between two loose cards of like size, keep the one that is near a taken card."),),
        later(
            "The {other} would shed more deadwood. But your opponent took the {cards:and}, "
            "and the {other} could go into the same meld. The {card} is the safer throw."
        ),
    ),
    Habit.LATE_KNOCK: LessonWords(
        later("Knock while they are high"),
        _KNOCK_OR_WAIT,
        "AD 2C 4H",
        later(
            "A knock scores the difference in deadwood. Each turn that you wait for gin gives "
            "your opponent a turn to shed some, or to knock first."
        ),
        (later("In your first five turns, knock unless three or more cards would give you gin."),),
        later(
            "You can knock with {deadwood}. If you play on instead, only the {cards:or} "
            "would give you gin. Take the points."
        ),
    ),
    Habit.EARLY_KNOCK: LessonWords(
        later("Know when to wait for gin"),
        _KNOCK_OR_WAIT,
        "3S 4S 5S",
        later(
            "A knock is a bet that your deadwood is the lower. Late in a hand your opponent is "
            "low too: with less they undercut you, and with the same nobody scores. Gin can't be "
            "undercut, and scores a bonus of 25."
        ),
        (
            later(
                "After five turns, with four or more live cards for gin, play on, "
                "unless you are near the end of the game."
            ),
        ),
        later(
            "You could knock with {deadwood}. But throw the {card} without knocking, "
            "and {count} cards would give you gin: {cards}."
        ),
    ),
    Habit.SHOWDOWN: LessonWords(
        later("Count every point at the end"),
        later("Lay-offs"),
        "7D 8D 9D",
        later(
            "When a hand ends, both players' cards lie open, and only counting is left. After a "
            "knock, each card that you add to the knocker's melds comes off your deadwood. Get "
            "below the knocker, and you score instead. If you tie, nobody scores."
        ),
        (
            later("Lay off every loose card that fits."),
            later("When you knock, throw the card that leaves the least deadwood."),
        ),
        later(
            "Your opponent has knocked, and shows {cards}. Your {card} fits there, "
            "and takes {points} off your deadwood."
        ),
    ),
    Habit.SCORE: LessonWords(
        later("Play to the score"),
        later("The score"),
        "9H TD AS",
        later(
            "The game goes to whoever first reaches 100, and by how much doesn't change who won. "
            "Near the end, ask what each of you still needs before you ask what scores most."
        ),
        (later("When you need five points or fewer, knock as soon as you can."),),
        later(
            "At 0–0 you would play on, as {count} cards give you gin. But you need only "
            "{needs} points, and you can knock with {deadwood} now."
        ),
    ),
    Finesse.READING: LessonWords(
        later("Read their takes and passes"),
        _SAFETY,
        "9S JD 9D",
        later(
            "Your opponent tells you something on every turn. A card that they take fits their "
            "hand. A card that they throw, or leave lying, doesn't: so they hardly hold a pair of "
            "its rank. The turns are listed, so look back before you throw."
        ),
        (
            later(
                "Of two like cards, throw one of a rank that they have let go "
                "before one that they have shown nothing about."
            ),
            later(
                "In the first seven turns, keep a card near one that they took, "
                "even if it counts up to three more."
            ),
        ),
        later(
            "Your opponent had no use for the {theirs}, so they are unlikely to want the {card}. "
            "They have let nothing go that is like the {other}, and may be collecting there."
        ),
    ),
    Finesse.WAYS: LessonWords(
        later("Count the ways"),
        _SAFETY,
        "7C 8C 8H",
        later(
            "To meld your discard, your opponent needs two cards that go with it. A card from the "
            "middle of a suit has six such pairs: three of its rank, and three in its suit. Strike "
            "out each pair that has a card in your hand or in the discards, and count what is left."
        ),
        (later("Of two like cards, throw the one with at least three fewer ways to be melded."),),
        later(
            "Your opponent can't have the {cards:and}, so no way is left to meld the {card}. "
            "There are still {more} ways to meld the {other}."
        ),
    ),
    Finesse.BREAKING: LessonWords(
        later("Know when to break a pair"),
        _SHED_OR_KEEP,
        "KC KH 2D",
        later(
            "A high pair is a bet of up to 20 points on two cards. It gets worse when one of those "
            "is gone, and worse with each turn, as your opponent comes nearer to knocking."
        ),
        (
            later(
                "Break a pair of tens or court cards that at most one card would meld, "
                "rather than throw a low loner."
            ),
            later("After five turns, break it even if it is live, unless they collect near it."),
        ),
        later(
            "The {card} looks worth keeping, but it has been waiting for the {cards:or}, "
            "which you can no longer draw. It counts {points}, so it goes before the {other}."
        ),
    ),
    Finesse.UNDERCUT: LessonWords(
        later("Play for the undercut"),
        _KNOCK_OR_WAIT,
        "AH AS 2C",
        later(
            "An opponent who has taken two cards probably has two melds, and little deadwood. If "
            "you knock, they may lay some off and undercut you. If you stay low and wait, it is "
            "you who lays off, and they who run the risk."
        ),
        (
            later(
                "After five turns, once they have taken two cards, "
                "play on with three or more cards for gin."
            ),
            later(
                "After five turns, keep a card of a rank that they took, even if it counts two "
                "more than a safe loner: you may lay it off."
            ),
        ),
        later(
            "Your opponent took the {taken:and}. A knock with {deadwood} would probably win, but "
            "with no bonus. Throw the {card} and play on for more: the {cards:or} would give you "
            "gin, and if they knock first, you may undercut them."
        ),
    ),
    Finesse.LAST_CARDS: LessonWords(
        later("The last cards of the stock"),
        _SAFETY,
        "4D TS QC",
        later(
            "The last two cards of the stock are never drawn, and then nobody scores. An opponent "
            "who has come this far without knocking is probably one card from gin. With a poor "
            "hand, no score is a good result: give them nothing."
        ),
        (
            later(
                "With eight or fewer in the stock, throw a card that they can't meld "
                "before one that they can, even if it leaves you more deadwood."
            ),
        ),
        later(
            "Only {draws} more cards can be drawn, and the {other} may be the one that they need. "
            "They can't have the {cards:and}, so the {card} is dead: no meld of theirs can use it."
        ),
    ),
    Finesse.LOW_LIMIT: LessonWords(
        later("Low knock limits"),
        _SHED_OR_KEEP,
        "2H JS JD",
        later(
            "In Oklahoma the first upcard sets the knock limit. When it is low, a hand of small "
            "loose cards is no way out: you need nearly every card in a meld. Hands last longer, "
            "so a high pair has time to fill."
        ),
        (
            later(
                "With a limit of four or less, throw a safe loner, however low, "
                "before a card that two unseen cards would meld."
            ),
        ),
        later(
            "The limit is only {limit}, so you need melds more than small cards. The {cards:or} "
            "would meld the {other}, and no card that may still come would meld the {card}."
        ),
    ),
    Finesse.BEHIND: LessonWords(
        later("When you are behind"),
        later("The score"),
        "3C QH QS",
        later(
            "When your opponent needs only a few points, almost any hand that they win is the "
            "game. Shedding deadwood to lose by less gains you nothing. Build the hand that is "
            "likeliest to go out first."
        ),
        (
            later(
                "When they need ten or fewer, throw a safe loner of three or more "
                "before any card that two unseen cards would meld."
            ),
        ),
        later(
            "Your opponent needs only {they_need}, so shedding the {other} would hardly save the "
            "game. The {cards:or} would meld it, and nothing that may come would meld the {card}."
        ),
    ),
}


def theme_name(habit: Habit | None) -> str:
    theme = STAND_INS.get(habit, habit)
    return tr(LESSONS[theme].theme) if theme else tr("Find the best move")


def stage_words(view: View) -> str:
    """Give the turn number and the points that each side needs, calling seat 0 "you"."""
    table = view.table
    mine, theirs = (table.rules.target - points for points in table.scores)
    turn = tr("Turn {number}.", number=table.discards_made // 2 + 1)
    needs = tr("You need {mine} for game, your opponent {theirs}.", mine=mine, theirs=theirs)
    return f"{turn} {needs}"


def limit_words(table: Table) -> str:
    """Warn that this hand's knock limit was set by the upcard."""
    text = later("Oklahoma rules: in this hand a knock needs {limit} or less.")
    text = text if table.knock_limit else later("Oklahoma rules: in this hand only gin goes out.")
    return tr(text, limit=table.knock_limit)


def rating_words(rating: float, gain: int) -> str:
    text = tr("Your puzzle rating: {rating:.0f}", rating=rating)
    return text + f" ({gain:+})".replace("-", "−") * bool(gain)

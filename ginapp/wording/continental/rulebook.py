"""Continental's rules as a page to read, written from the engine's own numbers."""

from ginapp.engine.continental.rules import MOST_DISCARDS, MOST_RESHUFFLES, SHAPES
from ginapp.engine.continental.scoring import WORTH
from ginapp.wording import tr
from ginapp.wording.history import hands_words


def shape_name(shape: tuple[int, ...]) -> str:
    return "-".join(map(str, shape))


def rulebook(length: int) -> dict[str, str]:
    """Return the text of Continental's rules, as a map from each heading to its paragraph."""
    return {
        tr("Runs"): tr(
            "Two packs and two jokers are used. Only runs count: cards in a row in one suit. Your "
            "fifteen cards must make exactly {shapes}. Several runs may share a suit. An ace is "
            "high or low, but a run doesn't turn the corner.",
            shapes=tr("{a}, {b} or {c}", **dict(zip("abc", map(shape_name, SHAPES), strict=True))),
        ),
        tr("Wild cards"): tr(
            "Jokers and deuces stand for any card, and a run may have any number of them."
        ),
        tr("Playing a hand"): tr(
            "The lowest cut deals first, then each hand's winner: fifteen cards each, and one face "
            "up. On your turn, draw from the stock or take the top discard, then discard, but not "
            "the card you just took. Nothing is laid down until someone goes out with all fifteen "
            "at once. On your first turn you may do that without drawing."
        ),
        tr("Scoring"): tr(
            "Going out scores {out}, plus {deuces} for each deuce, {jokers} for each joker, "
            "{no_wilds} for using neither, and {one_suit} if all your other cards are of one suit. "
            "Out on your first turn adds {first_turn}, or {dealt} without drawing. A deuce scores "
            "even where it stands for itself.",
            **{item.value: worth for item, worth in WORTH.items()},
        ),
        tr("When the stock runs out"): tr(
            "The discards under the top one are shuffled into a new stock. If it runs out after "
            "{shuffles} such shuffles, or nobody is out after {discards} turns, the hand is void "
            "and the same dealer deals again.",
            shuffles=MOST_RESHUFFLES,
            discards=MOST_DISCARDS,
        ),
        tr("The match"): tr(
            "It lasts {hands}, not counting void ones. The highest total wins, and a tie plays "
            "one more.",
            hands=hands_words(length),
        ),
    }


def glossary() -> dict[str, str]:
    return {
        tr("Away"): tr("How many cards you must still exchange before you can go out."),
        tr("Deuce"): tr("A two of any suit."),
        tr("Go out"): tr("To discard and lay all fifteen cards down in runs."),
        tr("Shape"): tr("The lengths of your runs."),
        tr("Twin"): tr("The same card from the other pack. It is a card of its own."),
    }

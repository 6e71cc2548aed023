"""A sentence for every kind of reason. Each speaks to whoever has the decision.

Several cards can be written {cards} (K♥ K♠), {cards:or} (K♥ or K♠) or {cards:and} (K♥ and K♠).
A `Plural` follows the fact `count`, or else the number of `cards`. Of a list of sentences, the
first is told whose facts are all there, none of them being empty or zero.
"""

from collections.abc import Mapping

from ginapp.coach.gin.reasons import Why
from ginapp.wording import Plural, later
from ginapp.wording.gin.reasons_to_discard import DISCARDING
from ginapp.wording.gin.reasons_to_knock import KNOCKING
from ginapp.wording.gin.their_hand import READING

SENTENCES: Mapping[Why, str | Plural | list[str | Plural]] = {
    Why.FORCED: later("You both passed the {card}, so you must draw from the stock."),
    Why.ALIKE: later("There is next to nothing between this and the best move."),
    Why.SCORE: [
        later(
            "You need only {i_need} for game and they only {they_need}, so this hand may settle it."
        ),
        later("You need only {i_need} more to win the game."),
        later("They need only {they_need} more to win the game."),
    ],
    Why.GIN_ONLY: [
        later("Only gin may go out; you need just {i_need} for game, and they just {they_need}."),
        later("Only gin may go out, and you need just {i_need} more to win the game."),
        later("Only gin may go out, and they need just {they_need} more to win the game."),
        later("Only gin may go out in this hand."),
    ],
    Why.LOW_LIMIT: [
        later(
            "The knock limit is {limit}; you need just {i_need} for game, "
            "and they just {they_need}."
        ),
        later("The knock limit is only {limit}, and you need just {i_need} more to win the game."),
        later(
            "The knock limit is only {limit}, and they need just {they_need} more to win the game."
        ),
        later("The knock limit is only {limit} in this hand."),
    ],
    Why.TAKE_GIN: later("The {card} gives you gin."),
    Why.TAKE_MELDS: [
        later(
            "The {card} makes {meld} in place of {was}, "
            "taking your deadwood from {before} to {after}."
        ),
        later("The {card} makes {meld}, taking your deadwood from {before} to {after}."),
    ],
    Why.TAKE_EXTENDS: later(
        "The {card} adds to your {meld}, taking your deadwood from {before} to {after}."
    ),
    Why.TAKE_LOW: later(
        "Swapping your {throw} for the {card} cuts your deadwood from {before} to {after}."
    ),
    Why.TAKE_TO_KNOCK: later("With the {card} you are low enough to knock."),
    Why.TAKE_FOR_GIN: later("With the {card} in hand, you can wait on the {cards:or} for gin."),
    Why.TAKE_OUTS: later("With the {card} in hand, the {cards:or} would make you a meld."),
    Why.TAKE_FREE: later("Taking the {card} costs you no draw: if you pass, they move first."),
    Why.TAKE_SPARES_STOCK: later("Taking the {card} spares the stock, which has all but run out."),
    Why.TAKE_REGROUPS: later(
        "The {card} makes {meld} in place of another meld, and gives you a choice of ways to go."
    ),
    Why.TAKE_FITS: later(
        "The {card} melds nothing yet, but is a little more use to you than the {throw}."
    ),
    Why.STOCK_WORSE: [
        Plural(
            "Only one unseen card would get you as low.",
            "Only {count} unseen cards would get you as low.",
        ),
        later("No card from the stock would get you as low."),
    ],
    Why.AS_GOOD_LEAVE: [
        later("Leaving the {card} is about as good, with the {cards:or} to draw for."),
        later("Leaving the {card} is about as good."),
    ],
    Why.NO_USE: later("The {card} makes no meld and saves you no deadwood."),
    Why.ONLY_PAIRS: later(
        "The {card} goes with your {cards:and}, but makes no meld and saves no deadwood."
    ),
    Why.ONLY_LOW: [
        later(
            "You could take the {card} and knock with {deadwood}, but a draw may do better, "
            "and you may still knock after it."
        ),
        later("The {card} would save you {saves} deadwood, but makes no meld."),
    ],
    Why.NO_NEARER_GIN: [
        later("The {card} goes with your {cards:and}, but makes no meld, and only gin may go out."),
        later(
            "The {card} makes no meld, and as only gin may go out, "
            "saving {saves} deadwood matters little."
        ),
        later("The {card} makes no meld, and only gin may go out."),
    ],
    Why.ONLY_TO_KNOCK: later(
        "The {card} would let you knock with {deadwood}, but makes no meld, "
        "and a draw may do better."
    ),
    Why.NOT_EVEN_FREE: [
        later(
            "The {card} makes no meld, "
            "and saving {saves} deadwood isn't worth offering them a fresh discard."
        ),
        later(
            "The {card} makes no meld and saves no deadwood, "
            "and taking it would offer them a fresh discard."
        ),
    ],
    Why.ONLY_EXTENDS: later("The {card} only lengthens your {meld}, and you need a new meld."),
    Why.ONLY_MELDS: later(
        "The {card} makes {meld}, but still leaves {after} deadwood, and a draw may do more."
    ),
    Why.OVERLAPS: later("To meld the {card} you would have to break up another meld."),
    Why.TAKE_SPOILS: later(
        "The {card} melds, but you would throw the {throw} for it, "
        "and lose your draw to the {cards:or}."
    ),
    Why.STOCK_GIN: [
        later(
            "Drawing the {cards:or} would give you gin; "
            "so would the {held:or}, which they may well hold."
        ),
        later("Drawing the {cards:or} would give you gin."),
        later("The {held:or} would give you gin, but may well be in their hand."),
    ],
    Why.STOCK_KNOCK: [
        later(
            "Drawing the {cards:or} would let you knock; "
            "so would the {held:or}, which they may well hold."
        ),
        later("Drawing the {cards:or} would let you knock."),
        later("The {held:or} would let you knock, but may well be in their hand."),
    ],
    Why.STOCK_MANY_KNOCKS: Plural(
        "One unseen card would let you knock.", "Any of {count} unseen cards would let you knock."
    ),
    Why.STOCK_OUTS: [
        later(
            "Drawing the {cards:or} would meld loose cards; "
            "so would the {held:or}, which they may well hold."
        ),
        later("Drawing the {cards:or} would meld loose cards."),
        later("The {held:or} would meld loose cards, but may well be in their hand."),
    ],
    Why.STOCK_EXTENDS: [
        later(
            "Drawing the {cards:or} would lengthen a meld; "
            "so would the {held:or}, which they may well hold."
        ),
        later("Drawing the {cards:or} would lengthen a meld."),
        later("The {held:or} would lengthen a meld, but may well be in their hand."),
    ],
    Why.STOCK_BETTER: Plural(
        "There is one unseen card that would leave you less deadwood.",
        "There are {count} unseen cards that would leave you less deadwood.",
    ),
    Why.LAST_DRAW: later("This is the last draw, so they get no further turn."),
    Why.AS_GOOD_TAKE: [
        later("Taking the {card} is about as good, for the {saves} deadwood that it saves."),
        later("Taking the {card} is about as good."),
    ],
    **DISCARDING,
    **KNOCKING,
    **READING,
}

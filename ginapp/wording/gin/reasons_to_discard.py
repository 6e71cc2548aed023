"""The sentences that set one discard against another. `reasons` says how they are filled in."""

from collections.abc import Mapping

from ginapp.coach.gin.reasons import Why
from ginapp.wording import Plural, later

DISCARDING: Mapping[Why, str | Plural | list[str | Plural]] = {
    Why.LEVEL: [
        later("The {card} and the {other} are level, though the {other} sheds {saves} more."),
        later("The {card} and the {other} are level."),
    ],
    Why.LEVEL_BUT_FOR_OUTS: later(
        "The {card} and the {other} are level, "
        "though throwing the {other} keeps your draw to the {cards:or}."
    ),
    Why.NEARLY_LEVEL: [
        later(
            "The {card} and the {other} are nearly level, though the {other} sheds {saves} more."
        ),
        later("The {card} and the {other} are nearly level."),
    ],
    Why.RISKIER_FIRST: [
        later(
            "There is little in it: the {other} is safer than the {card} and sheds {saves} more, "
            "but a safe card can wait, while a risky one seldom gets safer."
        ),
        later(
            "There is little in it: the {other} is safer than the {card}, "
            "but a safe card can wait, while a risky one seldom gets safer."
        ),
    ],
    Why.SAFE_CAN_WAIT: later(
        "They are likelier to take the {card} than the {other}, but a safe card can wait."
    ),
    Why.AS_GOOD: later("Throwing the {other} is about as good."),
    Why.AS_GOOD_OUTS: later(
        "Throwing the {other} is about as good: it keeps your draw to the {cards:or}."
    ),
    Why.AS_GOOD_SHEDS: later("Throwing the {other} is about as good: it sheds {saves} more."),
    Why.AS_GOOD_SAFER: later(
        "Throwing the {other} is about as good: they are less likely to take it."
    ),
    Why.BOTH_IDLE: later("No single draw would gain you a meld with the {card} or the {other}."),
    Why.BOTH_SAFE: later("They can't meld either the {card} or the {other}."),
    Why.BOTH_SHED: later("No other card sheds as much as the {card} or the {other}."),
    Why.OFTENER_GIN: later(
        "Keeping the {other} should lead to gin more often than keeping the {card}."
    ),
    Why.SCORES_MORE: later(
        "The {other} should be worth more to you than the {card} as the hand goes on."
    ),
    Why.SPARE: later("{meld} is still a meld without the {card}."),
    Why.LEFT_OVER: later("The {card} is loose, as {kept} serves you at least as well as {meld}."),
    Why.SWAPS_MELD: later("Throwing the {card} gives up {meld}, and keeps {kept}."),
    Why.GIVES_UP_MELD: later("Throwing the {card} gives up {meld}."),
    Why.BREAKS_MELD: later(
        "Throwing the {card} breaks up {meld}, "
        "and leaves you {saves} more deadwood than the {other}."
    ),
    Why.FROM_MELD: later(
        "The {card} belongs in {meld}: "
        "throwing it leaves you {saves} more deadwood than the {other}."
    ),
    Why.HIGHEST: [
        later(
            "The {card} is your highest loose card, "
            "and with your {tied:and} melded already, its only good draw is the {cards:or}."
        ),
        later(
            "The {card} is your highest loose card, "
            "and no single draw would meld it without taking the {tied:or} from another meld."
        ),
        later(
            "The {card} is your highest loose card, "
            "and with the {gone:and} gone only the {cards:or} would meld it."
        ),
        later("The {card} is your highest loose card, and only the {cards:or} would meld it."),
        later("The {card} is your highest loose card, and no single draw would meld it."),
    ],
    Why.HIGHEST_IDLE: [
        later("The {only} is your one loose card that no single draw would meld."),
        later(
            "The {card} is your highest card that no single draw would meld, "
            "short of taking the {tied:or} from another meld."
        ),
        later("The {card} is your highest card that no single draw would meld."),
    ],
    Why.HIGHEST_DEAD: [
        later("No loose card is higher than the {card}, a dead draw as they took the {taken:and}."),
        later("No loose card is higher than the {card}, a dead draw with the {cards:and} gone."),
    ],
    Why.HIGHEST_HELD: later(
        "No loose card is higher than the {card}, and it needs the {cards:or}, "
        "which they may well hold."
    ),
    Why.DEAD_CARD: later("The {card} can never meld for you: too many cards near it are gone."),
    Why.LONER: later("The {card} is a loner, two cards away from any meld."),
    Why.TIED: Plural(
        "The {card} connects only with the {cards:and}, which a meld of yours needs.",
        "The {card} connects only with the {cards:and}, which are needed in your melds.",
    ),
    Why.DEAD_DRAW: [
        later("The {card} is a dead draw: it needs the {taken:or}, which they took."),
        Plural(
            "The {card} is a dead draw: it needs the {cards:or}, which is gone.",
            "The {card} is a dead draw: it needs the {cards:or}, which are gone.",
        ),
    ],
    Why.THIN_DRAW: [
        later(
            "With your {tied:and} melded already, the only good draw for the {card} is the {out}."
        ),
        later("With the {cards:and} gone, only the {out} would meld the {card}."),
        later("Only the {out} would meld the {card}."),
    ],
    Why.NEEDS_HELD: later("The {card} needs the {cards:or}, which they may well hold."),
    Why.KEEP_OUTS: [
        later(
            "The {cards:or} would meld the {card}; "
            "with your {tied:and} melded, the only good draw for the {other} is the {fewer:or}."
        ),
        later(
            "The {cards:or} would meld the {card}, "
            "but no single draw would meld the {other} without taking the {tied:or} from a meld."
        ),
        later(
            "The {cards:or} would meld the {card}, "
            "but with the {gone:and} gone only the {fewer:or} would meld the {other}."
        ),
        later(
            "The {cards:or} would meld the {card}, but only the {fewer:or} would meld the {other}."
        ),
        later("The {cards:or} would meld the {card}, but no single draw would meld the {other}."),
    ],
    Why.WOULD_MELD: later("Keep the {card}: the {cards:or} would meld it."),
    Why.MORE_OUTS: [
        later(
            "Throwing the {card} loses only your draw to the {fewer:or}; "
            "throwing the {other} would lose the {cards:and}."
        ),
        later(
            "Throwing the {card} keeps your draw to the {cards:or}, "
            "which throwing the {other} would lose."
        ),
    ],
    Why.MORE_GIN: [
        later(
            "Throw the {card}, and the {cards:or} gives you gin; throw the {other}, "
            "and only the {fewer:or} does."
        ),
        later(
            "Throw the {card}, and the {cards:or} gives you gin; throw the {other}, "
            "and nothing does."
        ),
    ],
    Why.THEN_GIN: [
        later(
            "After the {card} goes, the {cards:or} gives you gin; "
            "so does the {held:or}, which they may well hold."
        ),
        later("After the {card} goes, the {cards:or} gives you gin."),
        later("After the {card} goes you need the {held:or} for gin, which they may well hold."),
    ],
    Why.THEN_KNOCK: [
        later(
            "After the {card} goes, the {cards:or} lets you knock; "
            "so does the {held:or}, which they may well hold."
        ),
        later("After the {card} goes, the {cards:or} lets you knock."),
        later("After the {card} goes you need the {held:or} to knock, which they may well hold."),
    ],
    Why.THEN_MANY_KNOCKS: Plural(
        "After the {card} goes, one unseen card lets you knock.",
        "After the {card} goes, any of {count} unseen cards lets you knock.",
    ),
    Why.MORE_KNOCKS: [
        Plural(
            "Throwing the {card} leaves one draw that lets you knock; the {other} leaves {fewer}.",
            "Throwing the {card} leaves {count} draws that let you knock; "
            "the {other} leaves {fewer}.",
        ),
        Plural(
            "Throwing the {card} leaves one draw that lets you knock; the {other} leaves none.",
            "Throwing the {card} leaves {count} draws that let you knock; the {other} leaves none.",
        ),
    ],
    Why.BETTER_DRAWS: later(
        "Drawing the {cards:or} does more for you with the {other} in hand than with the {card}."
    ),
    Why.MORE_WAYS: later(
        "Over two draws, you have {more} ways left to meld the {card}, "
        "and only {count} to meld the {other}."
    ),
    Why.SHEDS: later("The {card} sheds {saves} more deadwood than the {other}."),
    Why.SHEDS_LATE: later(
        "The hand may end at any turn, and the {card} sheds {saves} more than the {other}."
    ),
    Why.SHEDS_AT_SCORE: later(
        "They need only {they_need} for game, "
        "and the {card} sheds {saves} more deadwood than the {other}."
    ),
    Why.SHEDS_AGAINST_GIN: later(
        "The {card} sheds {saves} more than the {other}, which counts if they go gin first."
    ),
    Why.SAFE: [
        later(
            "With the {gone:and} gone and the {mine:and} yours, they can't meld the {safer}, "
            "but might the {riskier}."
        ),
        later("With the {gone:and} gone, they can't meld the {safer}, but might the {riskier}."),
        later("You hold the {mine:and}, so they can't meld the {safer}, but might the {riskier}."),
    ],
    Why.THEY_THREW: later("They threw the {theirs}, so the {safer} is safer than the {riskier}."),
    Why.THEY_PASSED: later(
        "They passed up the {theirs}, so the {safer} is safer than the {riskier}."
    ),
    Why.LET_IT_GO: later("They have let the {safer} go once, so it is safer than the {riskier}."),
    Why.FEWER_WAYS: [
        Plural(
            "They can't have the {blockers:or}, which leaves one way to meld the {safer}, "
            "against {more} for the {riskier}.",
            "They can't have the {blockers:or}, which leaves {count} ways to meld the {safer}, "
            "against {more} for the {riskier}.",
        ),
        Plural(
            "The {safer} is safer than the {riskier}: they have one way to meld it, "
            "against {more}.",
            "The {safer} is safer than the {riskier}: they have {count} ways to meld it, "
            "against {more}.",
        ),
    ],
    Why.LAYS_OFF: later(
        "They took {meld}, so throw the {safer} and keep the {riskier}: "
        "it would help them, and you may lay it off."
    ),
    Why.FEEDS: later(
        "They took the {cards:and}, so the {riskier} would meld for them: the {safer} is safer."
    ),
    Why.BELIEVED: later(
        "If they hold the {cards:and}, the {riskier} is more dangerous than the {safer}."
    ),
    Why.WANTED_BY_THEM: later(
        "They took the {cards:and}, so they would probably take the {riskier} too: "
        "the {safer} is safer."
    ),
    Why.MAY_HOLD_PAIR: [
        later(
            "They took the {taken}, and may well have melded it with the {cards:and}, "
            "so the {riskier} is more dangerous than the {safer}."
        ),
        later(
            "They may well hold the {cards:and}, "
            "so the {riskier} is more dangerous than the {safer}."
        ),
    ],
    Why.NEAR_TAKEN: later(
        "They took the {cards:and}, so the {riskier} is more dangerous than the {safer}."
    ),
    Why.LOW_CARD: later(
        "A card as low as the {riskier} is welcome in any hand, so the {safer} is safer."
    ),
    Why.RISKIER: [
        later(
            "They took the {taken:and}, and with the {cards:and} unseen, "
            "are likelier to want the {riskier} than the {safer}."
        ),
        later(
            "They are likelier to want the {riskier}, say to go with the {cards:and}, "
            "than the {safer}."
        ),
        later("They are likelier to take the {riskier} than the {safer}."),
    ],
    Why.ONLY_SAFETY: later(
        "The stock runs out before you draw again, so throw the {card} and play for a dead hand."
    ),
    Why.NO_WAY: [
        later("With the {gone:and} gone and the {mine:and} yours, they can't meld the {card}."),
        later("With the {gone:and} gone, they can't meld the {card}."),
        later("You hold the {mine:and}, so they can't meld the {card}."),
    ],
    Why.LIKELY_SAFE: later("They let the {theirs} go, so the {card} is probably safe."),
    Why.FEEDS_ANYWAY: later(
        "The {card} melds with the {cards:and} that they took, but keeping it would cost you more."
    ),
    Why.GIVEN_ANYWAY: later(
        "They took the {cards:and}, and will probably take the {card} too, "
        "but keeping it would cost you more."
    ),
    Why.RISK_RUN: later(
        "They took the {cards:and}, so the {card} is a risk, but one worth running."
    ),
    Why.RISK_AVOIDABLE: later(
        "They took the {cards:and}, so the {card} is a risk: "
        "the {other} is safer, and about as good."
    ),
    Why.SLIGHT_RISK: later("They took the {cards:and}, but are unlikely to want the {card}."),
    Why.LESSER_RISK: [
        later(
            "The {card} could go with the {cards:and} too, "
            "but they let the {theirs} go, which makes that meld less likely."
        ),
        later(
            "The {card} could go with the {cards:and} too, "
            "but only if they also hold the {needed:or}."
        ),
    ],
    Why.NO_RISK: Plural(
        "They took the {cards:and}, but can no longer make a meld of it and the {card}.",
        "They took the {cards:and}, but can no longer meld any of those with the {card}.",
    ),
    Why.HELD_BACK: later(
        "They took the {cards:and}, so by keeping the {card} you may be blocking a meld."
    ),
    Why.WORTH_DEADWOOD: [
        later("The {other} would shed {saves} more, but keep it: the {cards:or} would meld it."),
        later("That counts for more than the {saves} extra deadwood that the {other} would shed."),
    ],
    Why.MELDS_FOR_GIN: later(
        "Only gin may go out, so it matters little that the {other} sheds more."
    ),
    Why.MELDS_AT_SCORE: [
        later(
            "They need only {they_need}, "
            "so shedding the {other} would hardly save the game if they went out."
        ),
        later("This hand is the game, so shedding the {other} won't save it if they go out."),
    ],
    Why.WORTH_OUTS: later("It is worth giving up your draw to the {cards:or}."),
    Why.WORTH_GIN_CARDS: later(
        "That is worth more than the chance of gin with the {cards:or}, had the {other} gone."
    ),
    Why.WORTH_RISK: [
        later("The {other} would be safer than the {card}, but the {cards:or} would meld it."),
        later("The {other} would be safer than the {card}, but is worth more in your hand."),
    ],
}

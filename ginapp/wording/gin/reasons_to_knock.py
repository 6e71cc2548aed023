"""The sentences on ending a hand, or playing on. `reasons` says how they are filled in."""

from collections.abc import Mapping

from ginapp.coach.gin.reasons import Why
from ginapp.wording import Plural, later

KNOCKING: Mapping[Why, str | Plural | list[str | Plural]] = {
    Why.GIN: [
        later("Throwing the {card} is gin, doubled: {bonus} plus {times} times their deadwood."),
        later("Throwing the {card} is gin: {bonus} plus their deadwood, and no undercut."),
    ],
    Why.BIG_GIN: [
        later("All eleven cards meld: big gin scores {bonus} plus {times} times their deadwood."),
        later("All eleven cards meld: big gin scores {bonus} plus their deadwood."),
    ],
    Why.GIN_WINS: [
        later("You need only {i_need}, so it wins this game."),
        later("That wins the game."),
    ],
    Why.KNOCK_WINS: [
        later(
            "You need only {i_need}, "
            "so throwing the {card} and knocking with {deadwood} will probably win this game."
        ),
        later("Throwing the {card} and knocking with {deadwood} will probably win the game."),
    ],
    Why.KNOCK_MAY_WIN: [
        later(
            "You need {i_need}, so throwing the {card} and knocking with "
            "{deadwood} may well win this game."
        ),
        later("Throwing the {card} and knocking with {deadwood} may well win the game."),
    ],
    Why.LAST_CHANCE: later(
        "Throw the {card} and knock with {deadwood}, for any discard now makes the hand void."
    ),
    Why.GIN_THIN: [
        later(
            "If you threw the {other} and played on, only the {cards:or} would give you gin, "
            "or the {held:or}, which they may well hold."
        ),
        later(
            "If you threw the {other} and played on, you would need the {held:or} for gin, "
            "which they may well hold."
        ),
        later("If you threw the {other} and played on, only the {cards:or} would give you gin."),
        later("If you threw the {other} and played on, no single draw would give you gin."),
    ],
    Why.STOCK_SHORT: Plural(
        "Throw the {card} and knock with {deadwood}: one more draw, and the hand is void.",
        "Throw the {card} and knock with {deadwood}: {count} more draws, and the hand is void.",
    ),
    Why.CATCH_THEM: later(
        "Throw the {card} and knock with {deadwood}, "
        "while they probably still hold a lot of deadwood."
    ),
    Why.THEIR_GIN: [
        later(
            "Throw the {card} and knock with {deadwood}: "
            "they took the {cards:and}, and may go gin if you wait."
        ),
        later("Throw the {card} and knock with {deadwood}: they may go gin if you wait."),
    ],
    Why.THEY_TOOK: later(
        "Throw the {card} and knock with {deadwood}: "
        "they took the {cards:and}, and may go out first."
    ),
    Why.TAKE_THE_POINTS: later(
        "Throw the {card} and knock with {deadwood}, before they can improve."
    ),
    Why.WORTH_GIN: later(
        "Knocking beats throwing the {other} and waiting on the {cards:or} for gin."
    ),
    Why.AS_GOOD_WAIT: [
        later("Throwing the {other} and waiting on the {cards:or} for gin is about as good."),
        later("Throwing the {other} and playing on is about as good."),
    ],
    Why.LOWER_KNOCK: later(
        "Throwing the {card}, you can knock with {deadwood} deadwood instead of {more}."
    ),
    Why.FEWER_LAY_OFFS: later(
        "The better knock, throwing the {card}, leaves no place to lay off the {cards:or}."
    ),
    Why.BETTER_KNOCK: later("The melds shown with the {card} thrown should let them lay off less."),
    Why.WAIT_FOR_GIN: [
        later(
            "Don't knock yet: throw the {card}, and the {cards:or} then gives you gin; "
            "so does the {held:or}, which they may well hold."
        ),
        later("Don't knock yet: throw the {card}, and the {cards:or} then gives you gin."),
        later(
            "Don't knock yet: throw the {card} and play for gin, "
            "though they may well hold the {held:or} that you need."
        ),
    ],
    Why.WAIT_FOR_EITHER: later(
        "Don't knock yet: throw the {card}, and the {cards:or} then gives you gin, "
        "and your {deadwood} deadwood may undercut them if they knock."
    ),
    Why.WAIT_TO_BUILD: later(
        "Throw the {card} and play on: the {cards:or} would meld, and bring gin nearer."
    ),
    Why.WAIT_TO_LOWER: Plural(
        "Throw the {card} and play on: one unseen card would get you below {deadwood}.",
        "Throw the {card} and play on: {count} unseen cards would get you below {deadwood}.",
    ),
    Why.WAIT_TO_UNDERCUT: later(
        "If you throw the {card} and they knock, your {deadwood} deadwood may undercut them."
    ),
    Why.WAIT_FOR_MORE: later(
        "Throw the {card} and play on, as a knock now should bring less than waiting."
    ),
    Why.WAIT_TO_WIN: [
        later("You need {i_need}: gin would win this game, and a knock might fall short."),
        later("Gin would win the game, and a knock might not."),
    ],
    Why.WAIT_MAY_WIN: later(
        "You need {i_need}: gin may well win this game, and a knock might fall short."
    ),
    Why.KNOCK_PAYS_LITTLE: later(
        "Knocking with {deadwood} now is likely to bring far less than gin would."
    ),
    Why.AS_GOOD_KNOCK: later("Knocking now with {deadwood} is about as good."),
    Why.UNDERCUT_SLIGHT: [
        later(
            "A knock with {deadwood} might be undercut, and they need only {they_need} for game."
        ),
        later("A knock with {deadwood} carries some risk of an undercut."),
    ],
    Why.UNDERCUT_RISK: [
        later(
            "A knock with {deadwood} risks an undercut, "
            "which would give them the {they_need} that they need for game."
        ),
        later("A knock with {deadwood} runs a real risk of an undercut."),
    ],
    Why.UNDERCUT_EVEN: [
        later(
            "A knock with {deadwood} is undercut about half the time, "
            "and they need only {they_need} for game."
        ),
        later("A knock with {deadwood} is undercut about half the time here."),
    ],
    Why.UNDERCUT_OFTEN: [
        later(
            "A knock with {deadwood} is undercut more often than not, "
            "and they need only {they_need} for game."
        ),
        later("A knock with {deadwood} is undercut more often than not here."),
    ],
    Why.UNDERCUT_LIKELY: [
        later(
            "A knock with {deadwood} will probably be undercut, "
            "and they need only {they_need} for game."
        ),
        later("A knock with {deadwood} will probably be undercut."),
    ],
    Why.VOID: later("Any discard now ends the hand with no score."),
    Why.LAST_DRAW_OFFERED: later(
        "This is the last draw: they can then only take your discard to knock."
    ),
    Why.LAST_DISCARD: later(
        "This is the last discard: the hand is void unless they take it to knock."
    ),
    Why.LAST_KNOCK: later(
        "Throw the {card} and knock with {deadwood}, for after a discard only they can."
    ),
    Why.LAST_OFFER: later(
        "If you take the {card} you must knock, with {deadwood} deadwood at best; "
        "a pass makes the hand void."
    ),
    Why.LAST_KNOCK_PAYS: later("That knock stands to win more than an undercut would lose."),
    Why.LAST_KNOCK_LOSES: later("That knock stands to lose more to an undercut than it would win."),
    Why.NO_LAST_KNOCK: later("The {card} would not let you knock, so you must pass."),
    Why.MUST_KNOCK: later("You took the last discard, so you have to knock."),
    Why.LAY_OFF: later("Laying off the {cards:and} takes your deadwood from {before} to {after}."),
    Why.LAY_OFF_HURTS: later(
        "Laying off the {card} there leaves you at least {more} deadwood, "
        "when you could have {deadwood}."
    ),
    Why.LAY_OFF_UNDERCUTS: later("That undercuts the knocker's {deadwood}."),
    Why.NO_LAY_OFF: later("No lay-off would get your deadwood below {deadwood}."),
}

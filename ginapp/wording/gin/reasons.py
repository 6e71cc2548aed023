"""A sentence for every kind of reason. Each speaks to whoever has the decision."""

from collections.abc import Mapping
from typing import NamedTuple

from ginapp.coach.gin.reasons import Why
from ginapp.wording import later


class ByCount(NamedTuple):
    """Chosen by the fact `count`, or by the number of `cards`."""

    one: str
    many: str
    none: str = ""

    def choose(self, facts: Mapping[str, object]) -> str:
        return self.none if facts["count"] == 0 else self.one if facts["count"] == 1 else self.many


class ByBlockers(NamedTuple):
    """Chosen by where the cards lie that make a discard safe."""

    gone: str
    mine: str
    both: str

    def choose(self, facts: Mapping[str, object]) -> str:
        return self.gone if not facts["mine"] else self.both if facts["gone"] else self.mine


# Several cards can be written {cards} (K♥ K♠), {cards:or} (K♥ or K♠) or {cards:and} (K♥ and K♠).
SENTENCES: Mapping[Why, str | ByCount | ByBlockers] = {
    Why.FORCED: later("There is no other move."),
    Why.CLOSE: later("Close call: you could {move}, or just as well {other}."),
    Why.ALIKE: later("There is next to nothing between this and the best move."),
    Why.JUDGEMENT: later(
        "No single fact decides it, but on balance Master would {move} rather than {other}."
    ),
    Why.NO_ONE_FACT: later("No count of outs or deadwood shows why: it is Master's judgement."),
    Why.OFTENER_GIN: later(
        "If you {move}, you make gin {chance} of the time; if you {other}, {instead}."
    ),
    Why.OFTENER_WINS: later(
        "If you {move}, you win the hand {chance} of the time; if you {other}, {instead}."
    ),
    Why.RARER_LOSSES: later(
        "If you {move}, you lose the hand {chance} of the time; if you {other}, {instead}."
    ),
    Why.RARER_THEIR_GIN: later(
        "If you {move}, the opponent goes gin {chance} of the time; if you {other}, {instead}."
    ),
    Why.MORE_POINTS: later(
        "On average you end up {points} points better off if you {move} than if you {other}."
    ),
    Why.GIN_BY_WAITING: later(
        "Throw the {card} and play on, and you make gin {chance} of the time."
    ),
    Why.EITHER_WAY: later("Either way you win the hand about {chance} of the time."),
    Why.POINTS_APART: later("On average they are {points} points apart."),
    Why.BOTH_BEAT: later("Both are better than throwing the {card}, though that sheds more."),
    Why.GIN_OR_WINS: later(
        "If you {move}, you make more gins ({gin} to {less_gin}); "
        "if you {other}, you win more often ({wins} to {fewer_wins})."
    ),
    Why.WINS_OR_LOSSES: later(
        "If you {move}, you win more hands ({wins} to {fewer_wins}), "
        "but lose more too ({losses} to {fewer_losses})."
    ),
    Why.SHED_OR_OUTS: later(
        "The {card} sheds {saves} more deadwood; "
        "throw the {other}, and the {cards:or} can still meld."
    ),
    Why.SAFETY_OR_OUTS: later(
        "The {safer} is taken less often ({lower} to {chance}); "
        "throw the {riskier}, and the {cards:or} can still meld."
    ),
    Why.SAFETY_OR_SHED: later(
        "The {safer} is taken less often ({lower} to {chance}); "
        "the {riskier} sheds {saves} more deadwood."
    ),
    Why.TAKE_OR_DRAW: ByCount(
        later(
            "The {card} takes your deadwood from {before} to {after}; "
            "in the stock, one of the {unseen} unseen cards would meld."
        ),
        later(
            "The {card} takes your deadwood from {before} to {after}; "
            "in the stock, {count} of the {unseen} unseen cards would meld."
        ),
    ),
    Why.TAKE_GIN: later("The {card} gives you gin."),
    Why.TAKE_MELDS: later(
        "The {card} makes {meld}, taking your deadwood from {before} to {after}."
    ),
    Why.TAKE_EXTENDS: later(
        "The {card} adds to your {meld}, taking your deadwood from {before} to {after}."
    ),
    Why.TAKE_LOW: later(
        "Swapping your {throw} for the {card} cuts your deadwood from {before} to {after}."
    ),
    Why.TAKE_TO_KNOCK: later("That is low enough to knock."),
    Why.TAKE_OUTS: later("With the {card} in hand, the {cards:or} would make you a meld."),
    Why.STOCK_WORSE: ByCount(
        later("Only one of the {unseen} unseen cards would get you as low."),
        later("Only {count} of the {unseen} unseen cards would get you as low."),
        later("No card from the stock would get you as low."),
    ),
    Why.LAST_DRAW: later("This is the last draw, so the opponent gets no further turn."),
    Why.NO_USE: later("The {card} makes no meld and saves you no deadwood."),
    Why.ONLY_LOW: later(
        "The {card} makes no meld, and saving {saves} deadwood isn't worth your draw."
    ),
    Why.ONLY_EXTENDS: later("The {card} only lengthens your {meld}, and you need a new meld."),
    Why.OVERLAPS: later("To meld the {card} you would have to break up another meld."),
    Why.TAKE_SPOILS: later(
        "The {card} melds, but taking it and throwing the {throw} cuts the cards that would meld "
        "for you from {before} to {count}."
    ),
    Why.STOCK_GIN: later("Drawing the {cards:or} would give you gin."),
    Why.STOCK_OUTS: ByCount(
        later("The stock may bring the {cards:or}, which would meld."),
        later("{count} of the {unseen} unseen cards would meld for you: {cards}."),
    ),
    Why.STOCK_BETTER: ByCount(
        later("One of the {unseen} unseen cards would leave you less deadwood."),
        later("{count} of the {unseen} unseen cards would leave you less deadwood."),
    ),
    Why.BOTH_GIN: later("Either way, the {cards:or} then gives you gin."),
    Why.BOTH_IDLE: later("No single card would meld either the {card} or the {other} for you."),
    Why.BOTH_SAFE: later("The opponent can't meld either the {card} or the {other}."),
    Why.BOTH_SHED: later("The {card} and the {other} are the two that shed most deadwood."),
    Why.SPARE: later("{meld} is still a meld without the {card}."),
    Why.SWAPS_MELD: later("Throwing the {card} gives up {meld}, and keeps {kept}."),
    Why.GIVES_UP_MELD: later("Throwing the {card} gives up {meld}."),
    Why.BREAKS_MELD: later(
        "Throwing the {card} breaks up {meld} and leaves {more} deadwood instead of {deadwood}."
    ),
    Why.FROM_MELD: later(
        "The {card} belongs in {meld}: throwing it leaves {more} deadwood instead of {deadwood}."
    ),
    Why.LONER: later("The {card} is a loner, two cards away from any meld."),
    Why.TIED: ByCount(
        later("The {card} connects only with the {cards}, which a meld of yours needs."),
        later("The {card} connects only with the {cards:and}, which your melds need."),
    ),
    Why.DEAD_DRAW: ByCount(
        later("The {card} is a dead draw: it needs the {cards:or}, which is gone."),
        later("The {card} is a dead draw: it needs the {cards:or}, and they are gone."),
    ),
    Why.THIN_DRAW: ByCount(
        later("With the {cards:and} gone, only the {out} would meld the {card}."),
        later("With the {cards:and} gone, only the {out} would meld the {card}."),
        later("Only the {out} would meld the {card}."),
    ),
    Why.OUT_HELD: later(
        "The {card} needs the {out}, and the opponent may well hold it ({chance})."
    ),
    Why.KEEP_OUTS: later(
        "The {card} has more future than the {other}: the {cards:or} would meld it."
    ),
    Why.MORE_OUTS: ByCount(
        later("Throwing the {card} leaves one card to meld with; the {other} leaves none."),
        later("Throwing the {card} leaves {count} cards to meld with; the {other} leaves {fewer}."),
    ),
    Why.MORE_GIN: ByCount(
        later(
            "Throw the {card} and the {cards:or} gives you gin; throw the {other} and nothing does."
        ),
        later(
            "Throwing the {card} leaves {count} cards for gin ({cards}); "
            "the {other} leaves {fewer}."
        ),
    ),
    Why.MORE_KNOCKS: later(
        "Throwing the {card} leaves {count} cards that let you knock next turn; "
        "throwing the {other} leaves {fewer}."
    ),
    Why.MORE_WAYS: ByCount(
        later("With the right draws the {card} makes a new meld in {more} ways; the {other}, one."),
        later(
            "With the right draws the {card} makes a new meld in {more} ways; the {other}, {count}."
        ),
        later("With the right draws the {card} can still make a new meld, and the {other} can't."),
    ),
    Why.LOWER_NEXT: later(
        "After your next draw, throwing the {card} leaves {deadwood} deadwood on average; "
        "the {other} leaves {more}."
    ),
    Why.SHEDS: later("Throwing the {card} leaves {deadwood} deadwood; the {other} leaves {more}."),
    Why.SHEDS_LATE: later(
        "The hand could end at any turn now, and throwing the {card} leaves {deadwood} deadwood "
        "where the {other} leaves {more}."
    ),
    Why.SHEDS_AT_SCORE: later(
        "The opponent needs only {needs} for game, and throwing the {card} leaves {deadwood} "
        "deadwood where the {other} leaves {more}."
    ),
    Why.SAFE: ByBlockers(
        later(
            "With the {gone:and} gone, the opponent can't meld the {safer}, "
            "but takes the {riskier} {chance} of the time."
        ),
        later(
            "You hold the {mine:and}, so the opponent can't meld the {safer}, "
            "but takes the {riskier} {chance} of the time."
        ),
        later(
            "With the {gone:and} gone and the {mine:and} yours, the opponent can't meld "
            "the {safer}, but takes the {riskier} {chance} of the time."
        ),
    ),
    Why.THEY_THREW: later(
        "The opponent threw the {theirs}, and takes the {safer} only {lower} of the time; "
        "the {riskier}, {chance}."
    ),
    Why.THEY_PASSED: later(
        "The opponent passed up the {theirs}, and takes the {safer} only {lower} of the time; "
        "the {riskier}, {chance}."
    ),
    Why.FEWER_WAYS: ByCount(
        later(
            "The opponent has one way to meld the {safer} and {more} for the {riskier}, "
            "and takes them {lower} and {chance} of the time."
        ),
        later(
            "The opponent has {count} ways to meld the {safer} and {more} for the {riskier}, "
            "and takes them {lower} and {chance} of the time."
        ),
    ),
    Why.FEEDS: later(
        "The {riskier} melds with the {cards:and} that the opponent took, "
        "so it is taken {chance} of the time; the {safer}, {lower}."
    ),
    Why.NEAR_TAKEN: later(
        "The opponent took the {taken}, and so takes the {riskier} {chance} of the time; "
        "the {safer}, {lower}."
    ),
    Why.LOW_CARD: later(
        "A low card is welcome in any hand: the opponent takes the {riskier} {chance} of the time; "
        "the {safer}, {lower}."
    ),
    Why.RISKIER: later(
        "Going by the play so far, the opponent takes the {riskier} {chance} of the time; "
        "the {safer}, {lower}."
    ),
    Why.WORTH_DEADWOOD: later("That outweighs the {saves} deadwood saved by throwing the {other}."),
    Why.WORTH_OUTS: later("That outweighs your chance of a meld with the {cards:or}."),
    Why.WORTH_RISK: later("That outweighs the {chance} risk that the opponent takes the {card}."),
    Why.GIN: later(
        "Throwing the {card} is gin: {bonus} plus the opponent's deadwood, and no undercut."
    ),
    Why.BIG_GIN: later(
        "All eleven cards meld: big gin scores {bonus} plus the opponent's deadwood."
    ),
    Why.GIN_WINS: later("You need only {needs}, so it wins this game."),
    Why.KNOCK_PAYS: later(
        "Knocking with {deadwood} deadwood should gain about {points} points, "
        "and the risk of an undercut is {chance}."
    ),
    Why.KNOCK_WINS: later("You need {needs}, and a knock should win this game ({chance})."),
    Why.LAST_CHANCE: later("This is your last chance to knock: a discard makes the hand void."),
    Why.STOCK_SHORT: ByCount(
        later("Only one more card can be drawn before the hand is void."),
        later("Only {count} more cards can be drawn before the hand is void."),
    ),
    Why.GIN_FAR: later("If you throw the {card} and play on, no single card gives you gin."),
    Why.GIN_THIN: later("If you throw the {card} and play on, only the {cards:or} gives you gin."),
    Why.THEY_TOOK: later("The opponent has picked up the {cards:and}, and may go out first."),
    Why.LOWER_KNOCK: later("You can knock with {deadwood} deadwood instead of {more}."),
    Why.FEWER_LAY_OFFS: later("The better knock leaves no place to lay off the {cards:or}."),
    Why.WAIT_FOR_GIN: ByCount(
        later("If you wait, the {cards:or} gives you gin, worth {bonus} more."),
        later("If you wait, {count} cards give you gin, worth {bonus} more: {cards}."),
    ),
    Why.WAIT_TO_WIN: later("You need {needs}: gin would win this game, and a knock probably not."),
    Why.WAIT_TO_LOWER: ByCount(
        later("If you wait, one of the {unseen} unseen cards lowers your count."),
        later("If you wait, {count} of the {unseen} unseen cards lower your count."),
    ),
    Why.WAIT_TO_UNDERCUT: later(
        "With just {deadwood} deadwood, you may undercut if the opponent knocks."
    ),
    Why.UNDERCUT_RISK: later("Knocking with {deadwood} deadwood risks an undercut ({chance})."),
    Why.UNDERCUT_LOSES: later(
        "Knocking with {deadwood} deadwood risks an undercut ({chance}) that loses this game."
    ),
    Why.VOID: later("Any discard now ends the hand with no score."),
    Why.LAST_DRAW_OFFERED: later(
        "This is the last draw: the opponent can then only take your discard to knock."
    ),
    Why.LAST_DISCARD: later(
        "This is the last discard: the hand is void unless the opponent takes it to knock."
    ),
    Why.LAST_KNOCK: later(
        "This is your last chance to knock: after a discard, only the opponent can."
    ),
    Why.LAST_OFFER: later(
        "If you take the {card} you must knock, with {deadwood} deadwood at best; "
        "a pass makes the hand void."
    ),
    Why.MUST_KNOCK: later("You took the last discard, so you have to knock."),
    Why.LAY_OFF: later("Laying off the {cards:and} takes your deadwood from {before} to {after}."),
    Why.LAY_OFF_HURTS: later(
        "Laying off the {card} there leaves you at least {more} deadwood, "
        "when you could have {deadwood}."
    ),
    Why.LAY_OFF_UNDERCUTS: later("That undercuts the knocker's {deadwood}."),
    Why.NO_LAY_OFF: later("No lay-off would get your deadwood below {deadwood}."),
}

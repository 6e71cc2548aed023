"""The rules in force as a page to read, written from the rules value itself."""

from ginapp.engine.gin.rules import MOST_DISCARDS, SHUTOUT_BONUS, Rules
from ginapp.wording import later, tr


def _melds(rules: Rules) -> list[str]:
    return [
        tr("A meld is three or four cards of one rank, or three or more in a row in one suit."),
        tr("Each card serves in one meld. The rest are deadwood."),
        tr("Court cards count 10 and number cards their number."),
        tr("An ace is high or low, K-A-2 is a run, and an unmelded ace counts 15.")
        if rules.round_the_corner
        else tr("An ace counts 1 and is always low."),
    ]


def _deal(rules: Rules) -> list[str]:
    if rules.eleven_card_deal:
        return [
            tr("The lower cut deals first: eleven cards to the non-dealer, and ten to the dealer."),
            tr("The first upcard is the knock card. It lies under the stock, out of play.")
            if rules.has_knock_card
            else tr("No card is turned up."),
            tr("The non-dealer starts by discarding, or knocking."),
        ]
    return [
        tr("The lower cut deals first: ten cards each, and one face up."),
        tr("The non-dealer, then the dealer, may take it. If both pass, the non-dealer draws.")
        if rules.opening_offer
        else tr("The non-dealer starts with an ordinary turn."),
    ]


def _turns(rules: Rules) -> list[str]:
    return [
        *_deal(rules),
        tr("On your turn, draw from the stock or take the top discard, then discard."),
        tr("You can't throw back the card you just took."),
        tr(
            "After a discard with two cards left in the stock, the other player may take that "
            "card, but only to knock at once. Otherwise the hand is void, as it is if nobody "
            "knocks in {count} turns. The same dealer deals again.",
            count=MOST_DISCARDS,
        )
        if rules.fiftieth_card
        else tr(
            "The hand is void if a player discards with two cards left in the stock, "
            "or nobody knocks in {count} turns. The same dealer deals again.",
            count=MOST_DISCARDS,
        ),
    ]


def _knocking(rules: Rules) -> list[str]:
    if rules.knock_limit == "upcard":
        limit = [
            tr("You may knock with no more deadwood than the first upcard's value."),
            tr("If it is an ace, only gin will do.")
            if rules.ace_upcard == "gin_only"
            else tr("If it is an ace, the limit is 1."),
        ]
    elif rules.knock_limit:
        limit = [tr("You may knock with {limit} deadwood or less.", limit=rules.knock_limit)]
    else:
        return [tr("Only gin ends a hand: discard face down and show ten melded cards.")]
    return [
        *limit,
        tr("Discard face down and show your melds. You never have to."),
        tr("The defender then melds, and lays off cards that extend your melds, except on gin."),
    ]


def _scoring(rules: Rules) -> list[str]:
    lines = []
    if rules.knock_limit != 0:
        lines += [
            tr("The knocker scores the difference in deadwood."),
            tr(
                "A defender with less undercuts, and scores the difference plus {bonus}.",
                bonus=rules.undercut_bonus,
            ),
            tr("Equal deadwood is an undercut too.")
            if rules.tie_undercuts
            else tr("Equal deadwood scores nothing, and the same dealer deals again."),
        ]
    lines.append(tr("Gin scores {bonus} plus the defender's deadwood.", bonus=rules.gin_bonus))
    if rules.big_gin_bonus is not None:
        lines.append(
            tr("Big gin, all eleven cards, pays {bonus} instead.", bonus=rules.big_gin_bonus)
        )
    if rules.spades_double:
        lines.append(tr("If the first upcard is a spade, the hand scores double."))
    return lines


def _game(rules: Rules) -> list[str]:
    dealers = {
        "alternate": tr("The players deal in turn."),
        "winner": tr("The winner of a hand deals the next."),
        "loser": tr("The loser of a hand deals the next."),
    }
    lines = [
        tr("The first to {target} points wins.", target=rules.target),
        dealers[rules.next_dealer],
    ]
    if rules.one_hand:
        lines = [tr("Whoever wins a hand wins the game. It doesn't move your rating.")]
    if rules.hollywood:
        lines.append(
            tr(
                "Three games run at once. Your first win scores in game 1, your second in games 1 "
                "and 2, and later ones in all three. Whoever takes two games wins the series."
            )
        )
        if rules.last_game_double:
            lines.append(tr("The third game counts twice in the final score."))
    if rules.game_bonus:
        lines.append(tr("The winner adds {bonus}.", bonus=rules.game_bonus))
    if rules.box_bonus:
        lines.append(tr("Each player adds {bonus} for every hand won.", bonus=rules.box_bonus))
        for boxes, text in (
            (rules.gin_boxes, later("Gin counts as {count} hands for that.")),
            (rules.undercut_boxes, later("An undercut counts as {count} hands for that.")),
        ):
            lines += [tr(text, count=1 + boxes)] * bool(boxes)
        extra = rules.gin_boxes or rules.undercut_boxes
        if extra and rules.spades_double and rules.spades_double_boxes:
            lines.append(tr("A hand that spades double earns those extra boxes twice."))
    if rules.one_hand:
        return lines
    if rules.shutout == "bonus":
        lines.append(tr("If the loser won no hand, the winner adds {bonus}.", bonus=SHUTOUT_BONUS))
    if rules.shutout == "double":
        lines.append(tr("If the loser won no hand, the winner's hand points are doubled."))
    if rules.shutout == "double_all":
        lines.append(tr("If the loser won no hand, the winner's total is doubled, bonuses too."))
    return lines


def rulebook(rules: Rules) -> dict[str, str]:
    """Return the text of these rules, as a map from each heading to its paragraph."""
    sections = {
        tr("Melds"): _melds(rules),
        tr("Playing a hand"): _turns(rules),
        tr("Knocking"): _knocking(rules),
        tr("Scoring"): _scoring(rules),
        tr("The game"): _game(rules),
    }
    return {title: " ".join(lines) for title, lines in sections.items()}


def glossary() -> dict[str, str]:
    return {
        tr("Big gin"): tr("All eleven cards melded, with no discard."),
        tr("Box bonus"): tr("Points at the end of a game for each hand won."),
        tr("Dead card"): tr("One buried in the discards, which nobody can get."),
        tr("Deadwood"): tr("The cards outside your melds, or their total value."),
        tr("Defender"): tr("The player who didn't knock."),
        tr("Fiftieth card"): tr("The last discard, which some tables let you take to knock."),
        tr("Gin"): tr("A knock with no deadwood."),
        tr("Inaccuracy, mistake, blunder"): tr(
            "A slip that takes about 1%, 2% or 4% off your chance to win the game."
        ),
        tr("Knock"): tr("To end the hand by discarding face down and showing your melds."),
        tr("Lay off"): tr("To add a card to the knocker's melds, so that it doesn't count."),
        tr("Meld"): tr("A set or a run."),
        tr("Run"): tr("Three or more cards in a row in one suit."),
        tr("Set"): tr("Three or four cards of one rank."),
        tr("Shutout"): tr("A game in which the loser won no hand."),
        tr("Stock"): tr("The face-down pile to draw from."),
        tr("Undercut"): tr("The defender beats the knocker's count."),
        tr("Upcard"): tr("The card turned face up after the deal."),
    }

"""The tutorial: three staged hands, and what is said at each step."""

from ginapp.wording import later
from ginapp.wording.tutorial import Lesson, Step

LESSONS = (
    Lesson(
        later("Melds and knocking"),
        mine="7S 7H 7C JC QC 4D 5D KH 9S 2H",
        theirs="8H 9H TH AS 2S 3S 7D KS 4C QD",
        pack="TC 8C 6D",
        replies=("draw", "discard QD"),
        steps=(
            Step(
                later(
                    "Welcome! You hold ten cards, and your aim is to arrange them into melds.\n\n"
                    "One kind of meld is a set: three or four cards of one rank. "
                    "You already have one, your sevens."
                ),
                later("Your three sevens are a set"),
                lit="7S 7H 7C",
            ),
            Step(
                later(
                    "Cards outside melds are deadwood, and count against you: "
                    "court cards 10, aces 1, the rest their number.\n\n"
                    "Yours add up to 50. The count is always beside your hand."
                ),
                later("The other seven cards are deadwood"),
                lit="JC QC 4D 5D KH 9S 2H",
            ),
            Step(
                later(
                    "The other kind of meld is a run: three or more in a row in one suit. "
                    "Aces are low.\n\nEach turn starts with one new card. "
                    "The face-up 10♣ makes a run with your J♣ and Q♣, so click it, "
                    "or drag it into your hand."
                ),
                later("Take the 10♣"),
                "take",
                "JC QC",
            ),
            Step(
                later(
                    "Now you have two melds. Each turn ends with a discard, "
                    "so that you hold ten again. Any card will do but the one you just took.\n\n"
                    "The K♥ counts 10 and fits nothing. "
                    "Drag it to the discards, or double-click it."
                ),
                later("Throw the K♥"),
                "discard KH",
            ),
            Step(
                later(
                    "Rosa drew a card and threw the Q♦, which is no use to you.\n\n"
                    "Try your luck with the face-down stock instead."
                ),
                later("Draw from the stock"),
                "draw",
            ),
            Step(
                later(
                    "The 6♦ makes a third meld!\n\nWhen a discard would leave you 10 deadwood or "
                    "less, you may knock. That ends the hand, and the lower deadwood wins.\n\n"
                    "Press Knock, look over your melds, and confirm."
                ),
                later("Knock, throwing the 9♠"),
                "knock 9S",
            ),
            Step(
                later(
                    "Both hands open. Rosa added her 7♦ to your melds, so it doesn't count against "
                    "her. That is a lay-off.\n\nShe is left with 22 against your 2, "
                    "and you score the difference."
                ),
                later("You score the difference in deadwood"),
            ),
        ),
    ),
    Lesson(
        later("Lay-offs and undercut"),
        mine="2C 3C 4C 6S 6H 6D JH QH AS KS",
        theirs="8H 9H TH 5S 5D 5C KC KH 7C QC",
        pack="8D 2D",
        replies=("take", "knock QC / 8H 9H TH / 5S 5D 5C / KC KH KS"),
        steps=(
            Step(
                later(
                    "A new hand. This time you will see a knock from the other side.\n\n"
                    "The 8♦ doesn't help you, so draw."
                ),
                later("Draw from the stock"),
                "draw",
            ),
            Step(
                later("A low card is cheap to keep. Your lone king is not."),
                later("Throw the K♠"),
                "discard KS",
            ),
            Step(
                later(
                    "Ouch: Rosa took your king, and knocks with 7. You have 23.\n\n"
                    "But now you may lay off. Her run is 8♥ 9♥ 10♥, "
                    "so drag your J♥ up onto it."
                ),
                later("Lay off the J♥ on her run"),
                "lay_off JH 1",
            ),
            Step(
                later("Lay-offs chain. With the jack there, your queen fits too."),
                later("Lay off the Q♥"),
                "lay_off QH 1",
            ),
            Step(
                later("Nothing else fits, so tell her that you have finished."),
                later("Press Finished"),
                "settle",
            ),
            Step(
                later(
                    "That leaves you 3, less than the knocker's 7. This is an undercut: "
                    "you score the difference, and a bonus of 10.\n\n"
                    "So a knock is a bet that your deadwood is the lower. "
                    "If the two are equal, nobody scores."
                ),
                later("You undercut the knocker"),
            ),
        ),
    ),
    Lesson(
        later("Gin"),
        mine="3S 4S 5S 6S QD QH QC 8D 9D 2H",
        theirs="AC AD AH 4H 7S 7H 7C JH 9C 5D",
        pack="KS TD",
        replies=("pass",),
        opening_offer=True,
        steps=(
            Step(
                later(
                    "We have skipped one thing so far. A hand opens with an offer: each player in "
                    "turn may take the first face-up card, or pass.\n\nYou have no use for the K♠."
                ),
                later("Press Pass to refuse the K♠"),
                "pass",
            ),
            Step(
                later(
                    "Rosa passed too, so you start from the stock.\n\n"
                    "A 7♦ or a 10♦ would finish your last meld. Don't wait too long for a card: if "
                    "nobody knocks before the last two of the stock, the hand is void."
                ),
                later("Draw from the stock"),
                "draw",
                "8D 9D",
            ),
            Step(
                later(
                    "There it is. Without the 2♥, all ten cards are in melds: that is gin. "
                    "It can't be undercut, and nothing may be laid off on it.\n\n"
                    "Press Gin, and confirm."
                ),
                later("Go gin, throwing the 2♥"),
                "knock 2H",
            ),
            Step(
                later(
                    "Gin scores a bonus of 25, and all her deadwood.\n\nThat is the whole game. "
                    "The first to 100 points wins. Whenever you are unsure, press H for a hint. "
                    "A game with hints doesn't count for your rating."
                ),
                later("You are ready to play"),
            ),
        ),
    ),
)

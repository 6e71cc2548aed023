"""Each character's lines."""

from collections.abc import Mapping
from enum import Enum, auto

from ginapp.wording import later


class Occasion(Enum):
    """An event that a computer player remarks on. `MY_` means the computer, `YOUR_` the player."""

    MY_GIN = auto()
    YOUR_GIN = auto()
    MY_UNDERCUT = auto()
    YOUR_UNDERCUT = auto()
    CLOSE_FINISH = auto()
    MY_GAME = auto()
    YOUR_GAME = auto()


# Each character's two lines for each occasion, in the order of `Occasion`.
VOICES: Mapping[str, tuple[tuple[str, str], ...]] = {
    "beginner/gambler": (
        (later("Is that gin? That's gin!"), later("They all fit! Look!")),
        (later("Wow! Teach me that!"), later("All ten? No way!")),
        (later("Wait, I get the points?"), later("I didn't know I could do that!")),
        (later("Oops. Too soon?"), later("Ooh, sneaky! I like it.")),
        (later("I can't look!"), later("This is so exciting!")),
        (later("I won? Can we play again?"), later("That was the best game ever!")),
        (later("You're really good! Again?"), later("That was fun! I nearly had you.")),
    ),
    "casual/hunter": (
        (later("Well, would you look at that!"), later("The cards love me today.")),
        (later("Oh, beautiful, darling!"), later("Bravo! What a hand.")),
        (later("Sorry, dear. Pure luck."), later("Oh! I only just counted.")),
        (later("You had me fooled, dear!"), later("Serves me right for chatting.")),
        (later("My tea has gone cold!"), later("Oh, my poor nerves!")),
        (later("Lovely game, dear. Stay for another?"), later("Good company brings me luck.")),
        (later("Well played, darling!"), later("A pleasure to lose to you, dear.")),
    ),
    "club/knocker": (
        (later("That'll do nicely."), later("Worth the wait, that one.")),
        (later("Now that's proper gin."), later("Cap off to you.")),
        (later("Happens to the best of us."), later("A fair knock. I'd have done the same.")),
        (later("Caught fair and square."), later("Forty years, and I still fall for it.")),
        (later("Down to the wire, then."), later("Nothing in it now.")),
        (later("Good game. Same time tomorrow?"), later("You made me work for it.")),
        (later("Well earned, my friend."), later("They'll hear of this at the club.")),
    ),
    "baseline": (
        (later("Deadwood: zero. Ding!"), later("Click, click, gin.")),
        (later("Whirr! A perfect fit."), later("My springs salute you.")),
        (later("Ding? An unplanned success."), later("Recounting. Yes: mine.")),
        (later("Clunk. Nicely done."), later("That rattled my cogs.")),
        (later("Tick, tock, tick, tock."), later("My spring is fully wound.")),
        (later("Good game. Wind me up again?"), later("Result: happy. Company: excellent.")),
        (later("You win. I am oddly pleased."), later("Well played. Polishing your trophy.")),
    ),
    "expert/blocker": (
        (later("I do like a tidy hand."), later("There. All in order.")),
        (later("Elegant. Truly."), later("I never saw that coming.")),
        (later("A near thing. Bad luck."), later("Brave knock. It often works.")),
        (later("Oh, well laid."), later("You were waiting for me.")),
        (later("Now it gets interesting."), later("Every card counts now.")),
        (later("Thank you. I enjoyed that."), later("You kept me thinking.")),
        (later("Impressive. I'd like a rematch."), later("Beautifully played.")),
    ),
    "master": (
        (later("Patience, rewarded."), later("The night was kind.")),
        (later("Hoo! Finely woven."), later("A hand to remember.")),
        (later("Even good knocks go astray."), later("No shame in that one.")),
        (later("Hoo! You ruffle my feathers."), later("Quietly done. I approve.")),
        (later("One hand may settle it."), later("Now I am wide awake.")),
        (later("A good game. Come back soon."), later("Each game teaches us both.")),
        (later("Few have done that. Well flown."), later("The perch is yours tonight.")),
    ),
    "beginner/knocker": (
        (later("Gin? I was only going to knock!"), later("Signed, sealed, delivered!")),
        (later("Now that's first class."), later("Special delivery, that one!")),
        (later("Return to sender!"), later("Ooh, that one came to me.")),
        (later("Knocked at the wrong door."), later("Should have checked the address.")),
        (later("Last house on the round!"), later("Nearly there, keep moving!")),
        (later("Lovely. Must dash!"), later("And home before the rain.")),
        (later("Well done, love. Must dash!"), later("You got there first, for once.")),
    ),
    "casual/blocker": (
        (later("Fresh from the oven."), later("It has risen nicely.")),
        (later("Hm! Baked to perfection."), later("And I gave you not a crumb.")),
        (later("It needed five more minutes."), later("Good dough takes time.")),
        (later("Ach. Out of the oven too soon."), later("That one sank in the middle.")),
        (later("Now nobody opens the oven."), later("It is getting warm in here.")),
        (later("Good game. Take a roll for the road."), later("Early to bed, then. Thank you.")),
        (later("You take the cake."), later("Well played. The buns are on me.")),
    ),
    "club/gambler": (
        (later("And that's the high note!"), later("I just had a feeling, sugar.")),
        (later("Encore! Well, maybe not."), later("You stole my spotlight!")),
        (later("Didn't see that key change?"), later("Lady Luck knows my name.")),
        (later("Came in a bar too early."), later("Oh, that's the blues.")),
        (later("Here comes the big finish!"), later("Drum roll, please!")),
        (later("You've been a lovely audience."), later("Same song tomorrow night?")),
        (later("Take a bow, sugar."), later("I'll sing about this one.")),
    ),
    "club/hunter": (
        (later("There's the big one."), later("Hook, line and gin.")),
        (later("Now that's a catch."), later("You've fished here before.")),
        (later("Felt a little tug there."), later("They bite when you sit still.")),
        (later("Snagged my own line."), later("Reeled in too soon.")),
        (later("Steady. Mind the line."), later("The tide's on the turn.")),
        (later("A fine day on the water."), later("Worth getting up early for.")),
        (later("You're the one that got away."), later("Well landed, friend.")),
    ),
    "expert/gambler": (
        (later("The long shot comes home."), later("Never in doubt. Hardly ever.")),
        (later("I tip my hat to you."), later("Well, I'll be. All ten.")),
        (later("I'll call that, friend."), later("The river runs my way.")),
        (later("You called my bluff."), later("Dealt with, and neatly.")),
        (later("All the chips are in."), later("Now it's a real game.")),
        (later("A pleasure doing business."), later("Luck's a tide. Yours will turn.")),
        (later("You've cleaned me out, friend."), later("There's a seat for you on any boat.")),
    ),
    "master/hunter": (
        (later("All ten, in alignment."), later("Right when I calculated.")),
        (later("A brilliant constellation."), later("I must make a note of that.")),
        (later("A partial eclipse, I'm afraid."), later("I had been observing.")),
        (later("An error in my tables."), later("Clouds. It happens.")),
        (later("We are near the zenith."), later("Closest approach.")),
        (later("A clear night. Thank you."), later("The stars were punctual.")),
        (later("A new star. I'll name it for you."), later("Remarkable. I must see that again.")),
    ),
}

"""Sentences for the problems that only gin has."""

from ginapp.engine.gin.recall import BadStory
from ginapp.wording import later

SENTENCES = {
    BadStory.AT_MOVE: later("Move {number}, {text}: {cause}"),
    BadStory.MY_DRAW_UNNAMED: later('Your own draw needs its card, like "draw 2D"'),
    BadStory.THEIR_DRAW_NAMED: later("That draw is the opponent's, so its card can't be known"),
    BadStory.NOT_THEIRS: later("The opponent can't be holding the {card}"),
    BadStory.DRILL_DAMAGED: later("A saved drill can't be read"),
}

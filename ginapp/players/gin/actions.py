"""The network's numbering of moves: pass or draw, take, 52 discards, 52 knocks."""

from ginapp.engine.cards import PACK
from ginapp.engine.gin.moves import Knock, Move, Pass
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.gin.inputs import PLACE

REFUSE, TAKE, FIRST_DISCARD = 0, 1, 2
FIRST_KNOCK = FIRST_DISCARD + len(PACK)
ACTIONS = FIRST_KNOCK + len(PACK)

# Master looks again at the actor's first few moves, if they lie within this many logits.
SHORTLIST, CLOSE = 4, 10.0


def action_of(move: Move) -> int:
    match move:
        case Discard(card):
            return FIRST_DISCARD + PLACE[card]
        case Knock(card):
            return FIRST_KNOCK + PLACE[card]
        case Pass() | Draw():
            return REFUSE
        case Take():
            return TAKE
    raise ValueError(f"the network has no output for {move}")

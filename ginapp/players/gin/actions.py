"""The network's numbering of moves: pass or draw, take, 52 discards, 52 knocks."""

from ginapp.engine.cards import PACK
from ginapp.engine.gin.moves import Knock, Move, Pass
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.gin.mask_arrays import PLACE

REFUSE, TAKE, FIRST_DISCARD = 0, 1, 2
FIRST_KNOCK = FIRST_DISCARD + len(PACK)
ACTIONS = FIRST_KNOCK + len(PACK)


def actions_in(view: View) -> list[int]:
    """List the legal moves as the neural network's action numbers.

    Big gin is left out, and so is a plain discard that would pass up gin.
    """
    table = view.table
    if table.phase is not Phase.DISCARD:
        return [REFUSE, TAKE] if view.may_take else [REFUSE]
    left = view.discards()
    knocks = [FIRST_KNOCK + PLACE[card] for card in left if left[card] <= table.knock_limit]
    if table.must_knock:
        return knocks
    return [FIRST_DISCARD + PLACE[card] for card in left if left[card]] + knocks


def move_of(view: View, action: int) -> Move:
    """Return the move for one of the network's action numbers. A knock gets its best melds."""
    if action == REFUSE:
        return Pass() if view.table.phase is Phase.OFFER else Draw()
    if action == TAKE:
        return Take()
    if action < FIRST_KNOCK:
        return Discard(PACK[action - FIRST_DISCARD])
    return view.knock_with(PACK[action - FIRST_KNOCK])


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

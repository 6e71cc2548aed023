"""The simple player of the EAAI-2021 Gin Rummy challenge, the yardstick for the others."""

from dataclasses import dataclass

from ginapp.engine.gin.melds import can_meld
from ginapp.engine.gin.moves import Move, Pass
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.gin.player import dice_for


@dataclass(frozen=True)
class Baseline:
    """A simple rule-based computer player, which needs no neural network.

    It takes the top discard only if it melds, sheds the most deadwood, and knocks at once.
    """

    seed: int = 0

    def move(self, view: View) -> Move:
        table = view.table
        if table.last_offer:
            return Take() if view.may_take else Pass()
        if table.phase is not Phase.DISCARD:
            if table.may_take and can_meld(table.discards[-1], view.held, table.wrap):
                return Take()
            return Pass() if table.phase is Phase.OFFER else Draw()
        left = view.discards()
        least = min(left.values())
        card = dice_for(view, self.seed).choice([card for card in left if left[card] == least])
        return view.knock_with(card) if least <= table.knock_limit else Discard(card)

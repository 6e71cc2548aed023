"""What only a Continental player can mean."""

from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut
from ginapp.engine.turns import Discard
from ginapp.ui.continental.table.tableau import ContinentalTableau
from ginapp.ui.table.intents import Intents
from ginapp.wording import tr


class ContinentalIntents(Intents):
    _tableau: ContinentalTableau

    def play(self, move: object) -> None:
        """Play a move. A discard with which the player could go out is played as going out."""
        if isinstance(move, Discard) and GoOut(move.card) in self._tableau.ways_out():
            move = GoOut(move.card)
        super().play(move)

    def go_out(self, card: Card | None = None) -> None:
        tableau = self._tableau
        if card and (tableau.choosing or not tableau.ways_out()):
            self.play(GoOut(card))
        elif way := tableau.way_out():
            self.play(way)
        elif tableau.to_play() and (away := tableau.layout.distance):
            self.refuse(tr("You can't go out yet: you are {count} away", count=away))
        else:
            self.play(GoOut(tableau.view.newest))  # it is refused, which shows the player why

    def show_next_hand(self) -> None:
        self._tableau.show_next_hand()
        self._refresh()

"""The inks a deck is printed with."""

from dataclasses import dataclass

from ginapp.engine.cards import Suit


@dataclass(frozen=True)
class DeckStyle:
    """Colours of the paper, indices and pips. The illustrations keep their own."""

    paper: str = "#FBF7EC"
    edge: str = "#B9B09A"
    clubs: str = "#1B1D2A"
    diamonds: str = "#BE1E32"
    hearts: str = "#BE1E32"
    spades: str = "#1B1D2A"
    joker: str = "#223A68"

    def ink(self, suit: Suit) -> str:
        return (self.clubs, self.diamonds, self.hearts, self.spades)[suit]


CLASSIC = DeckStyle()

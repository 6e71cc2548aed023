"""The inks a deck is printed with."""

from dataclasses import dataclass

from ginapp.engine.cards import Suit

BACK_INKS = "#6E1222", "#8C1A2B", "#A83A38"  # dark to light, as the back is drawn


@dataclass(frozen=True)
class DeckStyle:
    """A deck's colours, and whether the ranks and suits in its corners are large."""

    paper: str = "#FBF7EC"
    edge: str = "#B9B09A"
    clubs: str = "#1B1D2A"
    diamonds: str = "#BE1E32"
    hearts: str = "#BE1E32"
    spades: str = "#1B1D2A"
    joker: str = "#223A68"
    back: tuple[str, str, str] = BACK_INKS
    large_indices: bool = False

    def ink(self, suit: Suit) -> str:
        return (self.clubs, self.diamonds, self.hearts, self.spades)[suit]


CLASSIC = DeckStyle()

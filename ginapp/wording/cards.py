"""Cards as a sentence names them."""

from collections.abc import Iterable

from ginapp.engine.cards import RANK_LETTERS, Card, Rank
from ginapp.wording import tr

SUIT_SIGNS = "♣♦♥♠"


def card_name(card: Card) -> str:
    if card.rank is Rank.JOKER:
        return tr("joker")
    rank = "10" if card.rank is Rank.TEN else RANK_LETTERS[card.rank - 1]
    return rank + SUIT_SIGNS[card.suit]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))
